import { CAMPAIGN_RECORD } from '../../rules/records';
import { GAME_TIME, type Seat, SEAT_JSON } from '../commands/load';
import type { Db } from '../connection/database';
import { arraysOf, findEach, keyRows, shared } from '../connection/shared-statement';
import { type Stamped, stampedColumns } from '../records/record-cache';
import type { StoredRecord } from '../records/stored-record';
import type { CampaignRow, MemberRow } from '../tables/campaigns';
import type { EntryRow, LedgerRow } from '../tables/journal';

// Each of these answers any number of look-ups, across campaigns, with one statement.

export interface Key<Local> {
  campaignId: string;
  id: Local;
}

export interface Membership extends Pick<CampaignRow, 'system' | 'sequence'> {
  campaignId: string;
  /** The game time of the latest entry. */
  time: number;
  seat: Seat;
  record: StoredRecord;
}

const MEMBERSHIPS = {
  name: 'memberships',
  text: `
    SELECT (
      SELECT json_build_object('system', c.system, 'sequence', c.sequence, 'time', ${GAME_TIME}, 'seat', ${SEAT_JSON}, 'record', (
        SELECT to_json(s) FROM (
          SELECT ${stampedColumns('k.held')} FROM records r WHERE r.campaign_id = k.campaign_id AND r.id = '${CAMPAIGN_RECORD}') s))
      FROM members m, campaigns c
      WHERE m.principal_id = k.principal_id AND m.campaign_id = k.campaign_id AND m.active AND c.id = k.campaign_id
    ) AS found
    FROM ${keyRows('campaign_id', 'principal_id', 'held')} ORDER BY n`,
};

/** A key's id is a principal's. */
export const findMemberships = shared<Key<string>, Membership | undefined>(async (db, keys) => {
  const held = keys.map(({ campaignId }) => db.records.find(campaignId, CAMPAIGN_RECORD));
  const rows = await findEach<Omit<Membership, 'campaignId' | 'record'> & { record: Stamped | null }>(db, MEMBERSHIPS, [
    ...arraysOf(keys, 'campaignId', 'id'),
    held.map((each) => each?.stamp),
  ]);
  return keys.map(({ campaignId }, index) => {
    const row = rows[index];
    return row?.record
      ? { ...row, campaignId, record: db.records.resolve(campaignId, row.record, held[index]) }
      : undefined;
  });
});

const RECORDS = {
  name: 'records',
  text: `
    SELECT (
      SELECT to_json(s) FROM (
        SELECT ${stampedColumns('k.held')} FROM records r WHERE r.campaign_id = k.campaign_id AND r.id = k.id) s
    ) AS found
    FROM ${keyRows('campaign_id', 'id', 'held')} ORDER BY n`,
};

export const findRecords = shared<Key<string>, StoredRecord | undefined>(async (db, keys) => {
  const held = keys.map(({ campaignId, id }) => db.records.find(campaignId, id));
  const rows = await findEach<Stamped>(db, RECORDS, [
    ...arraysOf(keys, 'campaignId', 'id'),
    held.map((each) => each?.stamp),
  ]);
  return keys.map(({ campaignId }, index) => {
    const row = rows[index];
    return row ? db.records.resolve(campaignId, row, held[index]) : undefined;
  });
});

const MEMBERS = {
  name: 'members',
  text: `
    SELECT to_json(m) AS named, campaign_id AS "campaignId", principal_id AS "principalId", joined_at AS "joinedAt", owns_campaign AS "ownsCampaign"
    FROM unnest($1::text[], $2::text[]) AS k (campaign_id, id) JOIN members m USING (campaign_id, id)`,
};

export const findMembers = async (db: Db, keys: readonly Key<string>[]): Promise<MemberRow[]> =>
  (await db.prepared<{ named: MemberRow }>(MEMBERS, arraysOf(keys, 'campaignId', 'id'))).map(({ named, ...rest }) =>
    Object.assign(named, rest),
  );

export const ENTRY_COLUMNS = `campaign_id AS "campaignId", sequence, at, game_time AS "gameTime", command, author, via, format, events, rolls, permanent, undoes, redoes, undone_by AS "undoneBy"`;

const ENTRIES = {
  name: 'entries',
  text: `SELECT ${ENTRY_COLUMNS} FROM unnest($1::text[], $2::int[]) AS k (campaign_id, sequence) JOIN entries USING (campaign_id, sequence)`,
};

export const findEntries = (db: Db, keys: readonly Key<number>[]): Promise<EntryRow[]> =>
  db.prepared<EntryRow>(ENTRIES, arraysOf(keys, 'campaignId', 'id'));

export interface LedgerRange {
  campaignId: string;
  holder: string;
  currency: string;
  after: { sequence: number; position: number };
  /** The last sequence to include. */
  through: number;
  limit: number;
}

export type LedgerLine = Pick<
  LedgerRow,
  'sequence' | 'position' | 'amount' | 'balance' | 'reason' | 'integration' | 'source'
>;

const LEDGERS = {
  name: 'ledgers',
  text: `
    SELECT (
      SELECT coalesce(json_agg(l ORDER BY sequence, position), '[]') FROM (
        SELECT sequence, position, amount, balance, reason, integration, source FROM ledger
        WHERE campaign_id = k.campaign_id AND holder = k.holder AND currency = k.currency
          AND (sequence, position) > (k.after_sequence, k.after_position) AND sequence <= k.through
        ORDER BY sequence, position LIMIT k.most) l) AS lines
    FROM unnest($1::text[], $2::text[], $3::text[], $4::bigint[], $5::bigint[], $6::int[], $7::int[])
      WITH ORDINALITY AS k (campaign_id, holder, currency, after_sequence, after_position, through, most, n)
    ORDER BY n`,
};

export async function findLedgerLines(db: Db, ranges: readonly LedgerRange[]): Promise<LedgerLine[][]> {
  const flat = ranges.map(({ after, ...range }) => ({ ...range, ...after }));
  const values = arraysOf(flat, 'campaignId', 'holder', 'currency', 'sequence', 'position', 'through', 'limit');
  const rows = await db.prepared<{ lines: LedgerLine[] }>(LEDGERS, values);
  return rows.map(({ lines }) => lines);
}

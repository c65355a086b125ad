import { CAMPAIGN_RECORD } from '../rules/core/records';
import { type Seat, SEAT_JSON } from './command-load';
import type { Session } from './database';
import type { CampaignRow, MemberRow } from './entities/campaigns';
import type { EntryRow, LedgerRow } from './entities/journal';
import type { StoredRecord } from './stored-record';

// Each of these answers any number of look-ups, across campaigns, with one statement.

export interface Key<Local> {
  campaignId: string;
  id: Local;
}

const columns = <Local>(keys: readonly Key<Local>[]) => [
  keys.map(({ campaignId }) => campaignId),
  keys.map(({ id }) => id),
];

export interface Membership extends Pick<CampaignRow, 'system' | 'sequence'> {
  campaignId: string;
  seat: Seat;
  record: StoredRecord;
}

const MEMBERSHIPS = {
  name: 'memberships',
  text: `
    SELECT c.id AS "campaignId", c.system, c.sequence, ${SEAT_JSON} AS seat,
      json_build_object('id', r.id, 'version', r.version, 'lineage', r.lineage, 'created', r.created, 'format', r.format, 'document', r.document) AS record
    FROM members m
    JOIN campaigns c ON c.id = m.campaign_id
    JOIN records r ON r.campaign_id = m.campaign_id AND r.id = '${CAMPAIGN_RECORD}'
    WHERE m.principal_id = $1 AND m.campaign_id = ANY($2) AND m.active`,
};

export const findMemberships = (
  session: Session,
  principalId: string,
  campaignIds: readonly string[],
): Promise<Membership[]> => session.prepared<Membership>(MEMBERSHIPS, [principalId, campaignIds]);

const RECORDS = {
  name: 'records',
  text: `
    SELECT r.campaign_id AS "campaignId", r.id, version, lineage, created, format, document
    FROM unnest($1::text[], $2::text[]) AS k (campaign_id, id) JOIN records r USING (campaign_id, id)`,
};

export const findRecords = (session: Session, keys: readonly Key<string>[]): Promise<(StoredRecord & Key<string>)[]> =>
  session.prepared<StoredRecord & Key<string>>(RECORDS, columns(keys));

const MEMBERS = {
  name: 'members',
  text: `
    SELECT m.campaign_id AS "campaignId", m.id, principal_id AS "principalId", name, role, scopes, active, joined_at AS "joinedAt",
      daily_budget AS "dailyBudget", needs_approval AS "needsApproval", budget_day AS "budgetDay", budget_spent AS "budgetSpent"
    FROM unnest($1::text[], $2::text[]) AS k (campaign_id, id) JOIN members m USING (campaign_id, id)`,
};

export const findMembers = (session: Session, keys: readonly Key<string>[]): Promise<MemberRow[]> =>
  session.prepared<MemberRow>(MEMBERS, columns(keys));

export const ENTRY_COLUMNS = `campaign_id AS "campaignId", sequence, at, command, author, via, format, events, rolls, permanent, undoes, redoes, undone_by AS "undoneBy"`;

const ENTRIES = {
  name: 'entries',
  text: `SELECT ${ENTRY_COLUMNS} FROM unnest($1::text[], $2::int[]) AS k (campaign_id, sequence) JOIN entries USING (campaign_id, sequence)`,
};

export const findEntries = (session: Session, keys: readonly Key<number>[]): Promise<EntryRow[]> =>
  session.prepared<EntryRow>(ENTRIES, columns(keys));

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

export async function findLedgerLines(session: Session, ranges: readonly LedgerRange[]): Promise<LedgerLine[][]> {
  const column = (pick: (range: LedgerRange) => unknown) => ranges.map(pick);
  const rows = await session.prepared<{ lines: LedgerLine[] }>(LEDGERS, [
    column(({ campaignId }) => campaignId),
    column(({ holder }) => holder),
    column(({ currency }) => currency),
    column(({ after }) => after.sequence),
    column(({ after }) => after.position),
    column(({ through }) => through),
    column(({ limit }) => limit),
  ]);
  return rows.map(({ lines }) => lines);
}

import { CAMPAIGN_RECORD } from '../../rules/records';
import { GAME_TIME, type Seat, SEAT_JSON } from '../commands/load';
import type { Db } from '../connection/database';
import { arraysOf } from '../connection/shared-statement';
import { ask, askForJson, type Question, questionOf } from '../look-ups/questions';
import { STAMP, stampedColumns } from '../records/record-cache';
import type { StoredRecord } from '../records/stored-record';
import type { CampaignRow, MemberRow } from '../tables/campaigns';
import type { LedgerRow } from '../tables/journal';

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

const recordOf = questionOf<[campaignId: string, id: string]>(
  (campaignId, id) => `
    SELECT CASE WHEN ${STAMP} = k.held THEN '' ELSE (SELECT to_json(s)::text FROM (SELECT ${stampedColumns('k.held')}) s) END
    FROM records r WHERE r.campaign_id = ${campaignId} AND r.id = ${id}`,
);

export function recordQuestion({ campaignId, id }: Key<string>): Question {
  const { kind, key } = recordOf(campaignId, id);
  return { kind, key, forRecord: true };
}

export const findRecords = async (db: Db, keys: readonly Key<string>[]): Promise<(StoredRecord | undefined)[]> =>
  (await ask(db, keys.map(recordQuestion))).map(({ record }) => record);

const seatOf = questionOf<[campaignId: string, principalId: string]>(
  (campaignId, principalId) => `
    SELECT json_build_object('system', c.system, 'seat', ${SEAT_JSON})::text FROM members m, campaigns c
    WHERE m.principal_id = ${principalId} AND m.campaign_id = ${campaignId} AND m.active AND c.id = ${campaignId}`,
);
const sequenceOf = questionOf<[campaignId: string]>((id) => `SELECT sequence::text FROM campaigns WHERE id = ${id}`);
const timeOf = questionOf<[campaignId: string]>((id) => `SELECT ${GAME_TIME}::text FROM campaigns c WHERE id = ${id}`);

/** A key's id is a principal's. The sequence and the time are asked apart, since most reads go by neither. */
export const membershipQuestions = ({ campaignId, id }: Key<string>): Question[] => [
  seatOf(campaignId, id),
  recordQuestion({ campaignId, id: CAMPAIGN_RECORD }),
  sequenceOf(campaignId),
  timeOf(campaignId),
];

export async function findMemberships(db: Db, keys: readonly Key<string>[]): Promise<(Membership | undefined)[]> {
  const answers = await ask(db, keys.flatMap(membershipQuestions));
  const each = answers.length / keys.length;
  return keys.map(({ campaignId }, index) => {
    const [seated, campaign, sequence, time] = answers.slice(index * each, (index + 1) * each);
    const text = seated?.text;
    const record = text && campaign?.record;
    if (!record) return undefined;
    const { system, seat } = JSON.parse(text) as Pick<Membership, 'system' | 'seat'>;
    return {
      campaignId,
      system,
      record,
      seat,
      get sequence() {
        return Number(sequence?.text);
      },
      get time() {
        return Number(time?.text);
      },
    };
  });
}

const MEMBER_JSON = `json_build_array(to_json(m), m.campaign_id, m.principal_id, m.owns_campaign, floor(extract(epoch FROM m.joined_at) * 1000))`;
type MemberJson = [named: MemberRow, campaignId: string, principalId: string | null, owns: boolean, joinedAt: number];

const memberFrom = ([named, campaignId, principalId, ownsCampaign, joined]: MemberJson): MemberRow =>
  Object.assign(named, { campaignId, principalId, ownsCampaign, joinedAt: new Date(joined) });

const memberOf = questionOf<[campaignId: string, id: string]>(
  (campaignId, id) => `SELECT ${MEMBER_JSON}::text FROM members m WHERE m.campaign_id = ${campaignId} AND m.id = ${id}`,
);

export const memberQuestion = ({ campaignId, id }: Key<string>): Question => memberOf(campaignId, id);

export const findMembers = async (db: Db, keys: readonly Key<string>[]): Promise<MemberRow[]> =>
  (await askForJson<MemberJson>(db, keys.map(memberQuestion))).flatMap((found) => (found ? memberFrom(found) : []));

const rosterOf = questionOf<[campaignId: string, formerToo: boolean]>(
  (campaignId, formerToo) => `
    SELECT json_agg(${MEMBER_JSON} ORDER BY m.joined_at, m.id)::text FROM members m
    WHERE m.campaign_id = ${campaignId} AND (m.active OR ${formerToo}::boolean)`,
);

/** In the order of joining. */
export async function findRoster(db: Db, campaignId: string, formerToo: boolean): Promise<MemberRow[]> {
  const [found = []] = await askForJson<MemberJson[]>(db, [rosterOf(campaignId, formerToo)]);
  return found.map(memberFrom);
}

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

// As a range of the primary key, which no other index can serve. Along the entries, it would pass everyone else's lines.
const LEDGERS = {
  name: 'ledgers',
  text: `
    SELECT (
      SELECT coalesce(json_agg(l ORDER BY sequence, position), '[]') FROM (
        SELECT sequence, position, amount, balance, reason, integration, source FROM ledger
        WHERE campaign_id = k.campaign_id
          AND (holder, currency, sequence, position) > (k.holder, k.currency, k.after_sequence, k.after_position)
          AND (holder, currency, sequence) <= (k.holder, k.currency, k.through)
        ORDER BY holder, currency, sequence, position LIMIT k.most) l) AS lines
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

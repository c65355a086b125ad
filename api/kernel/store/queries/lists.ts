import { CAMPAIGN_RECORD, type RecordKind } from '../../rules/records';
import type { Db } from '../connection/database';
import { askForJson, mightAsk, type Question, questionOf } from '../look-ups/questions';
import { STAMP } from '../records/record-cache';
import type { StoredRecord } from '../records/stored-record';
import { CampaignRow, MemberRow } from '../tables/campaigns';
import { RecordRow } from '../tables/journal';
import { findRecords, recordQuestion } from './look-ups';

/** A place in an ordered list: lists sort by a number, then by an id. */
export interface Place {
  rank: number;
  tie: string;
}

/** The next rows beyond a place, in the direction of travel. */
export interface Slice {
  beyond: Place | null;
  backward: boolean;
  limit: number;
}

/** The statement of a list for each direction. `past` compares a row with the place that it must be beyond. */
export function bothWays(name: string, textOf: (direction: string, past: string) => string) {
  const forth = { name: `${name}-ASC`, text: textOf('ASC', '>') };
  const back = { name: `${name}-DESC`, text: textOf('DESC', '<') };
  return (backward: boolean) => (backward ? back : forth);
}

interface RecordFilter {
  /** Null for both. */
  archived: boolean | null;
  player?: string | undefined;
  /** Folded. */
  search?: string | undefined;
}

type PageValues = [
  campaignId: string,
  kind: RecordKind,
  rank: number,
  tie: string,
  player: string | undefined,
  search: string | undefined,
  limit: number,
];

const pages = new Map<string, (...values: PageValues) => Question>();

/** Each filter that has an index of its own is a question of its own, so that no plan is made without it. */
function pageQuestion({ archived, player: whose }: RecordFilter, backward: boolean) {
  const [state, played] = [archived === null ? 'true' : archived ? 'archived' : 'NOT archived', whose !== undefined];
  const [direction, past] = backward ? ['DESC', '<'] : ['ASC', '>'];
  const variant = [state, played, direction].join();
  const question =
    pages.get(variant) ??
    questionOf<PageValues>(
      (campaignId, kind, rank, tie, player, search, limit) => `
        SELECT array_to_json(ARRAY(
          SELECT ARRAY[id, ${STAMP}] FROM records r
          WHERE campaign_id = ${campaignId} AND kind = ${kind} AND NOT removed AND (created, id) ${past} (${rank}::bigint, ${tie})
            AND ${state} AND ${played ? `player = ${player}` : 'true'} AND (${search} IS NULL OR strpos(search, ${search}) > 0)
          ORDER BY created ${direction}, id ${direction} LIMIT ${limit}::bigint))::text`,
    );
  pages.set(variant, question);
  return question;
}

/** The page says which records it has and their stamps; a second statement fetches any that the cache lacks. */
export async function listRecords(
  db: Db,
  campaignId: string,
  kind: RecordKind,
  filter: RecordFilter,
  { beyond, backward, limit }: Slice,
): Promise<StoredRecord[]> {
  const { rank, tie } = beyond ?? { rank: backward ? Number.MAX_SAFE_INTEGER : -1, tie: '' };
  const question = pageQuestion(filter, backward)(campaignId, kind, rank, tie, filter.player, filter.search, limit);
  const [page = []] = await askForJson<[id: string, stamp: string][]>(db, [question]);
  mightAsk(
    db,
    page.map(([id]) => recordQuestion({ campaignId, id })),
  );
  const records = new Map<string, StoredRecord>();
  for (const [id, stamp] of page) {
    const held = db.records.find(campaignId, id);
    if (held?.stamp === stamp) records.set(id, held.record);
  }
  const missing = page.flatMap(([id]) => (records.has(id) ? [] : { campaignId, id }));
  if (missing.length > 0)
    for (const record of await findRecords(db, missing)) if (record) records.set(record.id, record);
  return page.flatMap(([id]) => records.get(id) ?? []);
}

/** A principal's seats, in the order of taking them. */
export function listSeats(
  db: Db,
  principalId: string,
  filter: RecordFilter & {
    system?: string | undefined;
    role?: string | undefined;
    among?: readonly string[] | undefined;
  },
  { beyond, limit }: Slice,
): Promise<MemberRow[]> {
  const query = db.manager
    .createQueryBuilder(MemberRow, 'm')
    .innerJoin(CampaignRow, 'c', 'c.id = m.campaignId')
    .innerJoin(RecordRow, 'r', 'r.campaignId = m.campaignId AND r.id = :record', { record: CAMPAIGN_RECORD })
    .where({ principalId, active: true });
  if (filter.archived !== null) query.andWhere('r.archived = :archived', { archived: filter.archived });
  if (filter.search !== undefined) query.andWhere('strpos(r.search, :search) > 0', { search: filter.search });
  if (filter.system !== undefined) query.andWhere('c.system = :system', { system: filter.system });
  if (filter.role !== undefined) query.andWhere('m.role = :role', { role: filter.role });
  if (filter.among) query.andWhere('m.campaignId = ANY(:among)', { among: filter.among });
  if (beyond)
    query.andWhere('(m.joinedAt, m.campaignId) > (:at, :tie)', { at: new Date(beyond.rank), tie: beyond.tie });
  return query.orderBy('m.joinedAt').addOrderBy('m.campaignId').limit(limit).getMany();
}

import { CAMPAIGN_RECORD, type RecordKind } from '../rules/core/records';
import type { Session } from './database';
import { PrincipalRow } from './entities/accounts';
import { CampaignRow, MemberRow } from './entities/campaigns';
import { type EntryRow, RecordRow } from './entities/journal';
import { ENTRY_COLUMNS } from './look-ups';
import type { StoredRecord } from './stored-record';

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

export interface RecordFilter {
  /** Null for both. */
  archived: boolean | null;
  player?: string | undefined;
  /** Folded. */
  search?: string | undefined;
}

export function listRecords(
  session: Session,
  campaignId: string,
  kind: RecordKind,
  filter: RecordFilter,
  { beyond, backward, limit }: Slice,
): Promise<StoredRecord[]> {
  const direction = backward ? 'DESC' : 'ASC';
  const query = session.manager.createQueryBuilder(RecordRow, 'r').where({ campaignId, kind, removed: false });
  if (filter.archived !== null) query.andWhere({ archived: filter.archived });
  if (filter.player !== undefined) query.andWhere({ player: filter.player });
  if (filter.search !== undefined) query.andWhere('strpos(r.search, :search) > 0', { search: filter.search });
  if (beyond) query.andWhere(`(r.created, r.id) ${backward ? '<' : '>'} (CAST(:rank AS bigint), :tie)`, beyond);
  return query.orderBy('r.created', direction).addOrderBy('r.id', direction).limit(limit).getMany();
}

const entriesPage = (direction: 'ASC' | 'DESC') => ({
  name: `entries-${direction}`,
  text: `SELECT ${ENTRY_COLUMNS} FROM entries WHERE campaign_id = $1 AND sequence ${direction === 'ASC' ? '>' : '<'} $2::bigint ORDER BY sequence ${direction} LIMIT $3`,
});
const ENTRIES_FORWARD = entriesPage('ASC');
const ENTRIES_BACKWARD = entriesPage('DESC');

export function listEntries(
  session: Session,
  campaignId: string,
  { beyond, backward, limit }: Slice,
): Promise<EntryRow[]> {
  const from = beyond?.rank ?? (backward ? Number.MAX_SAFE_INTEGER : 0);
  return session.prepared<EntryRow>(backward ? ENTRIES_BACKWARD : ENTRIES_FORWARD, [campaignId, from, limit]);
}

/** A principal's seats, in the order of taking them. */
export function listSeats(
  session: Session,
  principalId: string,
  filter: RecordFilter & { system?: string | undefined; role?: string | undefined },
  { beyond, limit }: Slice,
): Promise<MemberRow[]> {
  const query = session.manager
    .createQueryBuilder(MemberRow, 'm')
    .innerJoin(CampaignRow, 'c', 'c.id = m.campaignId')
    .innerJoin(RecordRow, 'r', 'r.campaignId = m.campaignId AND r.id = :record', { record: CAMPAIGN_RECORD })
    .where({ principalId, active: true });
  if (filter.archived !== null) query.andWhere('r.archived = :archived', { archived: filter.archived });
  if (filter.search !== undefined) query.andWhere('strpos(r.search, :search) > 0', { search: filter.search });
  if (filter.system !== undefined) query.andWhere('c.system = :system', { system: filter.system });
  if (filter.role !== undefined) query.andWhere('m.role = :role', { role: filter.role });
  if (beyond)
    query.andWhere('(m.joinedAt, m.campaignId) > (:at, :tie)', { at: new Date(beyond.rank), tie: beyond.tie });
  return query.orderBy('m.joinedAt').addOrderBy('m.campaignId').limit(limit).getMany();
}

export function listUsers(session: Session, { beyond, limit }: Slice): Promise<PrincipalRow[]> {
  const query = session.manager.createQueryBuilder(PrincipalRow, 'p').where({ kind: 'USER' });
  if (beyond) query.andWhere('(p.createdAt, p.id) > (:at, :tie)', { at: new Date(beyond.rank), tie: beyond.tie });
  return query.orderBy('p.createdAt').addOrderBy('p.id').limit(limit).getMany();
}

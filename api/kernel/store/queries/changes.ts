import { isChronological, syncedKinds } from '../../rules/stored/record-kinds';
import type { Db } from '../connection/database';
import { RECORD_COLUMNS, type StoredRecord } from '../records/stored-record';
import type { Key } from './look-ups';

const WRITTEN = {
  name: 'written-records',
  text: `
    SELECT id FROM records WHERE campaign_id = $1 AND kind = ANY($4)
      AND id = ANY(ARRAY(SELECT DISTINCT record_id FROM revisions WHERE campaign_id = $1 AND sequence > $2 AND sequence <= $3))`,
};

/** The ids of the records that a span of entries wrote, of the kinds that are synced and not chronological. */
export async function findWritten(db: Db, campaignId: string, since: number, through: number): Promise<string[]> {
  const kinds = syncedKinds().filter((kind) => !isChronological(kind));
  return (await db.prepared<{ id: string }>(WRITTEN, [campaignId, since, through, kinds])).map(({ id }) => id);
}

const RUNNING = {
  name: 'running-encounters',
  text: `
    SELECT r.campaign_id AS "campaignId", ${RECORD_COLUMNS} FROM records r
    WHERE r.campaign_id = ANY($1) AND kind = 'encounter' AND NOT archived AND NOT removed ORDER BY created, id`,
};

export async function findRunningEncounters(db: Db, campaignIds: readonly string[]): Promise<StoredRecord[][]> {
  const rows = await db.prepared<StoredRecord & Key<string>>(RUNNING, [campaignIds]);
  return campaignIds.map((id) => rows.filter(({ campaignId }) => campaignId === id));
}

const PLAYED = {
  name: 'played-characters',
  text: `
    SELECT r.campaign_id AS "campaignId", ${RECORD_COLUMNS} FROM members m
    JOIN records r ON r.campaign_id = m.campaign_id AND r.kind = 'character' AND r.player = m.id
    WHERE m.principal_id = $1 AND m.active AND NOT r.archived AND NOT r.removed AND r.campaign_id || r.id > $2
      AND ($4::text[] IS NULL OR m.campaign_id = ANY($4))
    ORDER BY r.campaign_id || r.id LIMIT $3`,
};

/** The characters that a principal plays, across campaigns. `after` is a campaign's id and a character's, joined. */
export const listPlayed = (
  db: Db,
  principalId: string,
  among: readonly string[] | null,
  after: string,
  limit: number,
): Promise<(StoredRecord & Key<string>)[]> => db.prepared(PLAYED, [principalId, after, limit, among]);

const PLAYED_FROM = {
  name: 'characters-of-seats',
  text: `
    SELECT r.campaign_id AS "campaignId", ${RECORD_COLUMNS} FROM unnest($1::text[], $2::text[]) AS m (campaign, member)
    JOIN records r ON r.campaign_id = m.campaign AND r.kind = 'character' AND r.player = m.member
    WHERE NOT r.archived AND NOT r.removed AND r.campaign_id || r.id > $3
    ORDER BY r.campaign_id || r.id LIMIT $4`,
};

/** Likewise, those of one member in each of some campaigns. */
export const listPlayedFrom = (
  db: Db,
  members: ReadonlyMap<string, string>,
  after: string,
  limit: number,
): Promise<(StoredRecord & Key<string>)[]> =>
  db.prepared(PLAYED_FROM, [[...members.keys()], [...members.values()], after, limit]);

import type { Db } from '../connection/database';
import type { StoredRecord } from '../records/stored-record';
import { kernelPartOf } from '../records/upgraded';
import { findRecords } from './look-ups';
import { revisionJson, type SentRevision } from './revisions';

const TIMED = {
  name: 'timed-characters',
  text: 'SELECT id FROM records WHERE campaign_id = $1 AND next_due IS NOT NULL ORDER BY created, id',
};

/** The characters in no fight whom time changes, archived ones too; oldest first. */
export async function listTimed(db: Db, campaignId: string): Promise<StoredRecord[]> {
  const keys = (await db.prepared<{ id: string }>(TIMED, [campaignId])).map(({ id }) => ({ campaignId, id }));
  return keys.length === 0 ? [] : (await findRecords(db, keys)).filter((record) => record !== undefined);
}

const FOREMOST = {
  name: 'foremost-encounter',
  text: `
    (SELECT document->>'name' AS name, ended_at AS time FROM records
      WHERE campaign_id = $1 AND ended_at IS NOT NULL AND id <> ALL($2) ORDER BY ended_at DESC LIMIT 1)
    UNION ALL
    SELECT document->>'name', (document->'time')::float8 FROM records
    WHERE campaign_id = $1 AND kind = 'encounter' AND NOT archived AND NOT removed AND document ? 'time' AND id <> ALL($2)
    ORDER BY time DESC LIMIT 1`,
};

/** The encounter that has reached the latest time, of all but some. */
export async function findForemostEncounter(db: Db, campaignId: string, except: readonly string[]) {
  return (await db.prepared<{ name: string; time: number }>(FOREMOST, [campaignId, except])).at(0);
}

// The last condition only spares sending those whose timers never ran.
const BEFORE_CATCHING_UP = {
  name: 'before-catching-up',
  text: `
    SELECT r.lineage, ${revisionJson('o')} AS revision FROM records r,
      LATERAL (SELECT * FROM revisions WHERE campaign_id = $1 AND record_id = r.id AND version = r.lineage OFFSET 0) o
    WHERE r.campaign_id = $1 AND r.kind = 'character' AND r.lineage <> r.version
      AND coalesce((r.document#>>'{lived,until}')::float8 > $2, true)
      AND EXISTS (
        SELECT FROM revisions timed
        WHERE timed.campaign_id = $1 AND timed.record_id = r.id AND timed.version BETWEEN coalesce(o.base, o.version) AND o.version
          AND coalesce(timed.document#>>'{lived,until}', timed.patch#>>'{lived,0,until}') IS NOT NULL
        OFFSET 0)`,
};

/** The characters that an undo took past `time`, as they were before it did. */
export async function findBeforeCatchingUp(
  db: Db,
  campaignId: string,
  time: number,
): Promise<Pick<StoredRecord, 'id' | 'lineage' | 'format' | 'document'>[]> {
  const rows = await db.prepared<{ lineage: number; revision: SentRevision }>(BEFORE_CATCHING_UP, [campaignId, time]);
  return rows.flatMap(({ lineage, revision }) => {
    const record = kernelPartOf(revision);
    const lived = record.kind === 'character' && record.lived;
    return lived && lived.until <= time && (lived.nextDue ?? Infinity) > time
      ? { ...revision, id: record.id, lineage }
      : [];
  });
}

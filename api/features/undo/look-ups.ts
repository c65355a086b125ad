import type { Db } from '../../kernel/store/connection/database';
import { type Revision, revisionAsOf } from '../../kernel/store/queries/revisions';

/** A record that a run of entries wrote: how they left it, and how they found it. */
export interface Touched {
  id: string;
  lineage: number;
  /** Whether its timers are counted to another time than before, which alone does not change a lineage. */
  retimed: boolean;
  /** Null if they made it. */
  before: Revision | null;
}

const TOUCHED = {
  name: 'touched-records',
  text: `
    SELECT id, lineage, before, before IS NOT NULL AND lived IS DISTINCT FROM (before#>'{document,lived}')::jsonb AS retimed FROM (
      SELECT DISTINCT ON (record_id) record_id AS id, lineage, document->'lived' AS lived FROM revisions
      WHERE campaign_id = $1 AND sequence BETWEEN $2 AND $3 ORDER BY record_id, version DESC) touched,
      LATERAL (SELECT ${revisionAsOf('$1', 'touched.id', '$2::int - 1')} AS before OFFSET 0) earlier`,
};

export const findTouched = (db: Db, campaignId: string, first: number, last: number): Promise<Touched[]> =>
  db.prepared<Touched>(TOUCHED, [campaignId, first, last]);

const WRITERS = {
  name: 'later-writers',
  text: `
    SELECT e.sequence FROM entries e
    WHERE e.campaign_id = $1 AND e.undone_by IS NULL
      AND e.sequence IN (SELECT sequence FROM revisions WHERE campaign_id = $1 AND record_id = ANY($2) AND sequence > $3)
    ORDER BY e.undoes = '{}' AND e.redoes = '{}' DESC, e.sequence DESC LIMIT $4`,
};

/** The standing entries that wrote any of these records later: the latest first, and undos after all others. */
export const findLaterWriters = (db: Db, campaignId: string, ids: readonly string[], after: number, limit: number) =>
  db.prepared<{ sequence: number }>(WRITERS, [campaignId, ids, after, limit]);

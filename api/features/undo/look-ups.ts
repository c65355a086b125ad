import { isSameDocument } from '../../kernel/rules/stored/documents';
import type { Db } from '../../kernel/store/connection/database';
import { asOf, type Revision, revisionIn, revisionJson, type SentRevision } from '../../kernel/store/queries/revisions';
import { kernelPartOf } from '../../kernel/store/records/upgraded';

/** A record that a run of entries wrote: how they left it, and how they found it. */
export interface Touched {
  id: string;
  lineage: number;
  /** Whether they only counted its timers to another time, which does not change a lineage. */
  retimed: boolean;
  /** Null if they made it. */
  before: Revision | null;
}

// How they left it is sent only where the lineage does not tell whether they changed it.
const TOUCHED = {
  name: 'touched-records',
  text: `
    SELECT id, lineage, ${asOf(revisionJson('past'), '$1', 'touched.id', '$2::int - 1')} AS before,
      CASE WHEN lineage = ${asOf('past.lineage', '$1', 'touched.id', '$2::int - 1')}
        THEN ${asOf(revisionJson('past'), '$1', 'touched.id', '$3')} END AS after
    FROM (
      SELECT DISTINCT ON (record_id) record_id AS id, lineage FROM revisions
      WHERE campaign_id = $1 AND sequence BETWEEN $2 AND $3 ORDER BY record_id, version DESC) touched`,
};

function livedIn(revision: SentRevision) {
  const record = kernelPartOf(revision);
  return record.kind === 'character' ? record.lived : undefined;
}

export async function findTouched(db: Db, campaignId: string, first: number, last: number): Promise<Touched[]> {
  type Row = Pick<Touched, 'id' | 'lineage'> & Record<'before' | 'after', SentRevision | null>;
  return (await db.prepared<Row>(TOUCHED, [campaignId, first, last])).map(({ id, lineage, before, after }) => ({
    id,
    lineage,
    retimed: before !== null && after !== null && !isSameDocument(livedIn(before), livedIn(after)),
    before: before && revisionIn(before),
  }));
}

const WRITERS = {
  name: 'later-writers',
  text: `
    SELECT e.sequence FROM entries e
    WHERE e.campaign_id = $1 AND e.undone_by IS NULL
      AND e.sequence IN (
        SELECT later.sequence FROM unnest($2::text[]) AS k (id), LATERAL (
          SELECT sequence FROM revisions
          WHERE campaign_id = $1 AND record_id = k.id AND version > coalesce(${asOf('past.version', '$1', 'k.id', '$3')}, 0)
          OFFSET 0) later)
    ORDER BY e.undoes = '{}' AND e.redoes = '{}' DESC, e.sequence DESC LIMIT $4`,
};

/** The standing entries that wrote any of these records later: the latest first, and undos after all others. */
export const findLaterWriters = (db: Db, campaignId: string, ids: readonly string[], after: number, limit: number) =>
  db.prepared<{ sequence: number }>(WRITERS, [campaignId, ids, after, limit]);

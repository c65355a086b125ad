import { createHash } from 'node:crypto';
import type { Db } from '../connection/database';
import { arraysOf, shared } from '../connection/shared-statement';

/**
 * Tells an entry from the one that takes its sequence after the database has been taken back. It is made of the entry's
 * time, which every copy of the database keeps, so a cursor from before the copy stays good.
 */
export const markOf = ({ at }: { at: Date }): string =>
  createHash('sha256').update(at.toISOString()).digest('hex').slice(0, 8);

/** Of the place before the first entry, and of one past the last. */
export const NO_MARK = '';

const TIMES = {
  name: 'entry-times',
  text: `
    SELECT (SELECT at FROM entries WHERE campaign_id = k.campaign AND sequence = k.sequence) AS at
    FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS k (campaign, sequence, n) ORDER BY n`,
};

/** The mark of each of some entries, in their order. */
export async function findMarks(
  db: Db,
  entries: readonly { campaignId: string; sequence: number }[],
): Promise<string[]> {
  if (entries.length === 0) return [];
  const rows = await db.prepared<{ at: Date | null }>(TIMES, arraysOf(entries, 'campaignId', 'sequence'));
  return rows.map(({ at }) => (at ? markOf({ at }) : NO_MARK));
}

const findTogether = shared(findMarks);

export async function findMark(db: Db, campaignId: string, sequence: number): Promise<string> {
  return (await findTogether(db, [{ campaignId, sequence }]))[0] ?? NO_MARK;
}

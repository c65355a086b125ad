import type { Db } from '../connection/database';
import { REVERSES } from '../tables/journal';

const MOST_LISTED = 10;
/** Written with `= 0`, Postgres would take it to be rare, and read the whole journal. */
const IS_ORIGINAL = 'cardinality(undoes || redoes) < 1';

const latest = (name: string, condition: string) => ({
  name: `latest-${name}`,
  text: `
    SELECT sequence FROM entries WHERE campaign_id = $1 AND sequence > 1 AND sequence < $2 AND undone_by IS NULL AND ${condition}
    ORDER BY sequence DESC LIMIT ${MOST_LISTED}`,
});

const LATEST = {
  /** What was played, and can be undone. */
  PLAYED: latest('played', `NOT permanent AND ${IS_ORIGINAL}`),
  /** The undos and rewinds since anything was last played. */
  UNDOS: latest(
    'undos',
    `(${REVERSES}) AND redoes = '{}'
      AND sequence > (
        SELECT coalesce(max(sequence), 0) FROM entries WHERE campaign_id = $1 AND NOT permanent AND ${IS_ORIGINAL})`,
  ),
  /** What was sent in secret, and has not been revealed. */
  SECRET: {
    name: 'latest-secret',
    text: `
      SELECT created AS sequence FROM records r
      WHERE campaign_id = $1 AND kind = 'veil' AND created < $2 AND NOT removed AND document->>'visibility' = 'GAME_MASTER'
        AND (SELECT undone_by IS NULL FROM entries WHERE campaign_id = $1 AND sequence = r.created)
      ORDER BY created DESC LIMIT ${MOST_LISTED}`,
  },
};

export type EntrySort = keyof typeof LATEST;

/** The sequences of the latest entries of a sort that stand, newest first. */
export async function listLatestEntries(
  db: Db,
  campaignId: string,
  sort: EntrySort,
  before: number,
): Promise<number[]> {
  return (await db.prepared<{ sequence: number }>(LATEST[sort], [campaignId, before])).map(({ sequence }) => sequence);
}

import type { Db } from '../connection/database';
import { REVERSES } from '../tables/journal';

/** An entry that gave some of a currency, to one character or several. */
export interface Credit {
  sequence: number;
  reason: string;
}

const MOST_CREDITS = 20;

const CREDITS = {
  name: 'latest-credits',
  text: `
    SELECT sequence, (
      SELECT min(reason) FROM ledger WHERE campaign_id = $1 AND sequence = given.sequence AND currency = $2 AND amount > 0) AS reason
    FROM (
      SELECT DISTINCT sequence FROM ledger l WHERE campaign_id = $1 AND currency = $2 AND amount > 0
        AND (SELECT undone_by IS NULL AND NOT (${REVERSES}) FROM entries WHERE campaign_id = $1 AND sequence = l.sequence)
      ORDER BY sequence DESC LIMIT ${MOST_CREDITS}) given
    ORDER BY sequence DESC`,
};

/** The latest that stand, newest first. What an undo gave back is not among them. */
export const listCredits = (db: Db, campaignId: string, currency: string): Promise<Credit[]> =>
  db.prepared<Credit>(CREDITS, [campaignId, currency]);

import type { Db } from '../connection/database';

/** An entry that gave some of a currency, to one character or several. */
export interface Credit {
  sequence: number;
  reason: string;
}

const MOST_CREDITS = 20;

const CREDITS = {
  name: 'latest-credits',
  text: `
    SELECT l.sequence, min(l.reason) AS reason
    FROM ledger l JOIN entries e USING (campaign_id, sequence)
    WHERE l.campaign_id = $1 AND l.currency = $2 AND l.amount > 0
      AND e.undone_by IS NULL AND cardinality(e.undoes) = 0 AND cardinality(e.redoes) = 0
    GROUP BY l.sequence ORDER BY l.sequence DESC LIMIT ${MOST_CREDITS}`,
};

/** The latest that stand, newest first. What an undo gave back is not among them. */
export const listCredits = (db: Db, campaignId: string, currency: string): Promise<Credit[]> =>
  db.prepared<Credit>(CREDITS, [campaignId, currency]);

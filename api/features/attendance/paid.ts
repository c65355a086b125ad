import type { Db } from '../../kernel/store/connection/database';
import { fieldAsOf } from '../../kernel/store/queries/revisions';

/** Of the ledger's row `l`: the member who played its character at the time. Characters retire and change hands. */
export const PLAYER_THEN = fieldAsOf('player', 'l.campaign_id', 'l.holder', 'l.sequence');

const PAID = `
  SELECT ${PLAYER_THEN} AS member, source, integration FROM ledger l
  WHERE campaign_id = $1 AND source = ANY($2)
    AND (SELECT undone_by FROM entries WHERE campaign_id = l.campaign_id AND sequence = l.sequence) IS NULL`;

interface Payment {
  member: string | null;
  source: string;
  integration: string | null;
}

/** Who has been paid under any of these sources, by anyone, unless that was undone. */
export const findPaidPeople = (db: Db, campaignId: string, sources: readonly string[]): Promise<Payment[]> =>
  db.manager.query(PAID, [campaignId, sources]);

import type { Db } from '../../kernel/store/connection/database';

/** Of the ledger's row `l`: the member who played its character at the time. Characters retire and change hands. */
export const PLAYER_THEN = `(
  SELECT r.document ->> 'player' FROM revisions r
  WHERE r.campaign_id = l.campaign_id AND r.record_id = l.holder AND r.sequence <= l.sequence
  ORDER BY r.sequence DESC, r.version DESC LIMIT 1)`;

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

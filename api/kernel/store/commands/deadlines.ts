import { CAMPAIGN_RECORD } from '../../rules/records';
import type { Db } from '../connection/database';
import type { Key } from '../queries/look-ups';

const DUE = {
  name: 'due-deadlines',
  text: `
    SELECT r.campaign_id AS "campaignId", r.id FROM records r
    JOIN records c ON c.campaign_id = r.campaign_id AND c.id = '${CAMPAIGN_RECORD}' AND NOT c.archived
    JOIN campaigns listed ON listed.id = r.campaign_id AND listed.unlisted_until IS NULL
    WHERE r.due_at <= $1 AND r.campaign_id || r.id <> ALL($2) ORDER BY r.due_at LIMIT 100`,
};

/** The encounters whose deadline has passed, but for those that `except` names by campaign and id. */
export const findDue = (db: Db, now: number, except: readonly string[]): Promise<Key<string>[]> =>
  db.prepared(DUE, [now, except]);

const STILL_DUE = {
  name: 'still-due',
  text: 'SELECT FROM records WHERE campaign_id = $1 AND id = $2 AND due_at <= $3',
};

export const isDue = async (db: Db, { campaignId, id }: Key<string>, now: number): Promise<boolean> =>
  (await db.prepared(STILL_DUE, [campaignId, id, now])).length > 0;

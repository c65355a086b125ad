import { In } from 'typeorm';
import type { AccountContext } from '../../kernel/pipeline/account-command';
import type { Db } from '../../kernel/store/connection/database';
import { allowSlowStatements } from '../../kernel/store/connection/reply-deadline';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { CampaignRow, MemberRow } from '../../kernel/store/tables/campaigns';
import { RecordRow } from '../../kernel/store/tables/journal';
import { discard, DISCARDED, LONG_TABLES } from './sweeping';

// Foreign keys carry most of a deletion. Receipts have none, and that of a command outside any journal may name a
// campaign or a user anywhere in its result; ids are long and random, so a search of its text finds only them.

/** What the seat of a deleted user is called, in the journal and in every history. */
const NOBODY = 'Deleted user';

/**
 * With its integrations, their tokens, and every receipt that speaks of it. The transaction takes all that gives
 * access, and unlists the campaign. Its long tables follow before the reply.
 */
export async function eraseCampaign({ db, runtime, afterCommit }: AccountContext, campaignId: string): Promise<void> {
  const { manager } = db;
  const { database } = runtime;
  await allowSlowStatements(manager);
  await manager.query(
    `DELETE FROM receipts WHERE (campaign_id IS NULL AND strpos(result::text, $1) > 0)
       OR (campaign_id IS DISTINCT FROM $1 AND owner = ANY(ARRAY(SELECT id FROM principals WHERE home_campaign_id = $1)))`,
    [campaignId],
  );
  await manager.query(
    `DELETE FROM rate_limits WHERE starts_with(key, 'principal:') AND (split_part(key, ':', 3) = $1
       OR split_part(key, ':', 2) IN (SELECT id FROM principals WHERE home_campaign_id = $1))`,
    [campaignId],
  );
  // This lock waits for whoever is adding a row. The new sequence tells subscribers, and fails a command that has loaded.
  await manager.query('SELECT FROM campaigns WHERE id = $1 FOR UPDATE', [campaignId]);
  await manager.update(CampaignRow, { id: campaignId }, { unlistedUntil: DISCARDED, sequence: () => 'sequence + 1' });
  for (const table of database.tables.toReversed()) {
    const isOwned = database.source.getMetadata(table).hasColumnWithPropertyPath('campaignId');
    if (isOwned && !LONG_TABLES.includes(table)) await manager.delete(table, { campaignId });
  }
  // These are read without a seat.
  await manager.delete(RecordRow, { campaignId, kind: 'recruitment' });
  await manager.delete(PrincipalRow, { homeCampaignId: campaignId });
  afterCommit(() => discard(database, campaignId));
}

/** Registered integrations, with their tokens, links and receipts. Their seats stay, for the journals. */
export async function eraseIntegrations({ manager }: Db, ids: readonly string[]): Promise<void> {
  await allowSlowStatements(manager);
  await manager.query('DELETE FROM receipts WHERE owner = ANY($1)', [ids]);
  await manager.query(`DELETE FROM rate_limits WHERE split_part(key, ':', 2) = ANY($1)`, [ids]);
  await manager.delete(PrincipalRow, { id: In(ids) });
}

/** With their tokens, and every receipt of theirs or that speaks of them. Their seats stay, since journals point at those. */
export async function eraseUser({ manager }: Db, userId: string): Promise<void> {
  await allowSlowStatements(manager);
  await manager.query(
    `DELETE FROM receipts WHERE (owner = $1 AND (campaign_id = ANY(ARRAY(SELECT id FROM campaigns WHERE unlisted_until IS NOT NULL))) IS NOT TRUE) OR (
       (campaign_id IS NULL OR campaign_id = ANY(ARRAY(
         SELECT campaign_id FROM members WHERE principal_id = $1
         UNION SELECT campaign_id FROM applications WHERE principal_id = $1)))
       AND strpos(result::text, $1) > 0)`,
    [userId],
  );
  await manager.query(`DELETE FROM rate_limits WHERE key = 'principal:' || $1`, [userId]);
  await manager.update(MemberRow, { principalId: userId }, { principalId: null, name: NOBODY });
  await manager.delete(PrincipalRow, { id: userId });
}

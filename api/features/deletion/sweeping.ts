import { setTimeout } from 'node:timers/promises';
import { LessThan } from 'typeorm';
import type { Database } from '../../kernel/store/connection/database';
import { isOutage } from '../../kernel/store/connection/outage';
import { CampaignRow } from '../../kernel/store/tables/campaigns';

/** The `unlistedUntil` of a campaign that will never be listed again. */
export const DISCARDED = new Date(0);

/** Those that grow with play. Nothing reads a campaign's rows in them without a seat in it. */
export const LONG_TABLES = ['receipts', 'search_lines', 'ledger', 'entries', 'revisions', 'records'];

const ROWS_AT_ONCE = 500;
const LOOK_EVERY_MS = 30_000;

/** False once the table has no more. The lock makes two sweeps of one campaign take turns. */
const deleteSome = (database: Database, campaignId: string, table: string): Promise<boolean> =>
  database.transaction(async ({ manager }) => {
    const discarded = { id: campaignId, unlistedUntil: DISCARDED };
    if (!(await manager.findOne(CampaignRow, { where: discarded, lock: { mode: 'for_no_key_update' } }))) return false;
    // Only a plain index scan learns to pass over the rows that are already deleted.
    await manager.query('SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off');
    const [, deleted] = await manager.query<[unknown, number]>(
      `DELETE FROM ${table} WHERE ctid = ANY(ARRAY(SELECT ctid FROM ${table} WHERE campaign_id = $1 LIMIT ${ROWS_AT_ONCE}))`,
      [campaignId],
    );
    return deleted === ROWS_AT_ONCE;
  });

/** Deletes what is left of a discarded campaign, in short transactions. */
async function sweep(database: Database, campaignId: string, stopping?: AbortSignal): Promise<void> {
  for (const table of LONG_TABLES) while (await deleteSome(database, campaignId, table)) if (stopping?.aborted) return;
  await database.manager.delete(CampaignRow, { id: campaignId, unlistedUntil: DISCARDED });
}

/** Sweeps up a campaign unless it is listed. What an outage leaves is swept up later. */
export async function discard(database: Database, campaignId: string): Promise<void> {
  try {
    await database.manager.query('UPDATE campaigns SET unlisted_until = $2 WHERE id = $1 AND unlisted_until > $2', [
      campaignId,
      DISCARDED,
    ]);
    await sweep(database, campaignId);
  } catch (error) {
    if (!isOutage(error)) throw error;
  }
}

/** Sweeps up after imports and deletions that were cut short, until the function that it returns is called. */
export function keepSweeping(database: Database, onError: (error: unknown) => void): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function sweepAll(): Promise<void> {
    const { manager } = database;
    const lapsed = { unlistedUntil: LessThan(new Date()) };
    for (const { id } of await manager.findBy(CampaignRow, lapsed)) {
      if (signal.aborted) return;
      await manager.update(CampaignRow, { id, ...lapsed }, { unlistedUntil: DISCARDED });
      await sweep(database, id, signal);
    }
  }

  const running = (async () => {
    do await sweepAll().catch(onError);
    while (await setTimeout(LOOK_EVERY_MS, true, { signal }).catch(() => false));
  })();
  return () => {
    stopping.abort();
    return running;
  };
}

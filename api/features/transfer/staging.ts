import { MoreThan } from 'typeorm';
import { newGlobalId } from '../../kernel/identity/ids';
import { refuse } from '../../kernel/rules/refusal';
import type { Database, Db } from '../../kernel/store/connection/database';
import { CampaignRow } from '../../kernel/store/tables/campaigns';
import { discard, DISCARDED } from '../deletion/sweeping';

/** An import that has shown no sign of life for this long is swept up. */
const LEASE_MS = 120_000;

const leased = () => ({ unlistedUntil: new Date(Date.now() + LEASE_MS) });
const stillStaged = (id: string) => ({ id, unlistedUntil: MoreThan(DISCARDED) });

/** Makes an unlisted campaign for `fill`, and discards it afterwards unless `publish` has been committed. */
export async function withStagedCampaign<Result>(
  database: Database,
  campaign: Pick<CampaignRow, 'system' | 'sequence' | 'createdAt'>,
  fill: (campaignId: string) => Promise<Result>,
): Promise<Result> {
  const { manager } = database;
  const id = newGlobalId();
  await manager.insert(CampaignRow, { ...campaign, id, ...leased() });
  // A renewal that fails is either made up for by the next, or noticed by `publish`.
  const renew = () => void manager.update(CampaignRow, stillStaged(id), leased()).catch(() => undefined);
  const renewing = setInterval(renew, LEASE_MS / 4);
  try {
    return await fill(id);
  } finally {
    clearInterval(renewing);
    await discard(database, id);
  }
}

export async function publish({ manager }: Db, campaignId: string): Promise<void> {
  const { affected } = await manager.update(CampaignRow, stillStaged(campaignId), { unlistedUntil: null });
  if (affected !== 1) refuse('UNAVAILABLE', null, 'The import was interrupted, and nothing was imported. Try again.');
}

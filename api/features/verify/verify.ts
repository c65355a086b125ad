import type { Db } from '../../kernel/store/connection/database';
import { CampaignRow } from '../../kernel/store/tables/campaigns';
import { chainFaults } from './chains';
import { discrepancies } from './discrepancies';
import { entryFaults } from './entries';
import { recordFaults } from './records';

const MOST_FAULTS = 100;

/**
 * What is wrong with a campaign's stored data, a sentence for each of the first hundred faults. It reads in pages, so
 * `db` must be a snapshot, or a transaction in which nobody else can write to the campaign.
 */
export async function verifyCampaign(db: Db, campaignId: string): Promise<string[]> {
  const campaign = await db.manager.findOneBy(CampaignRow, { id: campaignId });
  if (!campaign) return ['The campaign does not exist.'];
  const system = db.systems.find(campaign.system);
  if (!system) return [`This version of the server has no rule system ${campaign.system}.`];

  const faults: string[] = [];
  for (const check of [
    discrepancies(db, campaignId, MOST_FAULTS),
    chainFaults(db, campaignId),
    recordFaults(db, campaignId, system),
    entryFaults(db, campaignId, system),
  ]) {
    for await (const fault of check) if (faults.push(fault) === MOST_FAULTS) return faults;
  }
  return faults;
}

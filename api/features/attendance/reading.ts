import type { CampaignView } from '../../kernel/reading/campaign-view';
import { isGameMasterInPerson } from '../../kernel/reading/people';
import { MemberAddressRow } from './tables';

export async function addressesOf(view: CampaignView, memberId: string): Promise<string[] | null> {
  if (!isGameMasterInPerson(view)) return null;
  const where = { campaignId: view.id, memberId };
  const rows = await view.reader.db.manager.find(MemberAddressRow, { where, order: { address: 'ASC' } });
  return rows.map(({ address }) => address);
}

import { useSeat } from '../../../data/seat';
import { Catalogs } from '../../../prepare/catalogs';
import { chaosEarthCatalogs } from './catalogs';

export function Homebrew() {
  const { client, campaignId, campaign } = useSeat();
  if (!campaign.chaosEarth) return null;
  return (
    <Catalogs
      catalogs={chaosEarthCatalogs(campaign.chaosEarth.catalog, (changes) =>
        client.configureChaosEarthCampaign({ ...changes, campaignId }),
      )}
      reach="A change reaches every sheet at once, but for armor that is worn. For another name, make a copy."
    />
  );
}

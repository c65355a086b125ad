import { asSeen } from '../../../campaign/settings/as-seen';
import { useSeat } from '../../../data/seat';
import { Catalogs } from '../../../prepare/catalogs';
import { chaosEarthCatalogs } from './catalogs';

export function Homebrew() {
  const { client, campaign } = useSeat();
  if (!campaign.chaosEarth) return null;
  return (
    <Catalogs
      catalogs={chaosEarthCatalogs(campaign.chaosEarth.catalog, (changes) =>
        client.configureChaosEarthCampaign({ ...changes, ...asSeen(campaign) }),
      )}
      reach="A change reaches every sheet at once, but for armor that is worn. For another name, make a copy."
    />
  );
}

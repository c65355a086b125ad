import { asSeen } from '../../../campaign/settings/as-seen';
import { useSeat } from '../../../data/seat';
import { Catalogs } from '../../../prepare/catalogs';
import { battleDiceCatalogs } from './catalogs';

export function Homebrew() {
  const { client, campaign } = useSeat();
  if (!campaign.battleDice) return null;
  return (
    <Catalogs
      catalogs={battleDiceCatalogs(campaign.battleDice.catalog, (changes) =>
        client.configureBattleDiceCampaign({ ...changes, ...asSeen(campaign) }),
      )}
      reach="A change holds for this campaign only. For another name, make a copy."
    />
  );
}

import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { Unread } from '../../../parts/refusal';
import { Catalogs } from '../../../prepare/catalogs';
import { bamfCatalogs } from './catalogs';

export function Homebrew() {
  const { client, campaignId, campaign } = useSeat();
  const { version } = campaign;
  const rules = useQuery(
    async (options) => {
      const [book, specialAbilities] = await Promise.all([
        client.bamfRules({ campaignId }, options),
        client.bamfAutomations({ campaignId }, options),
      ]);
      return book && { ...book, specialAbilities, version };
    },
    [client, campaignId, version],
  );
  if (!rules.value) return <Unread reading={rules} />;
  return (
    <Catalogs
      catalogs={bamfCatalogs(client, { id: campaignId, version: rules.value.version }, rules.value)}
      reach="A change holds for this campaign from now on. Sheets keep the copies that they have."
    />
  );
}

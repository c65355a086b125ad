import type { ConfigureBamfCampaignInput } from 'bamf-sdk';
import { asSeen } from '../../../campaign/settings/as-seen';
import { SettingsCard } from '../../../campaign/settings/settings-card';
import { useSeat } from '../../../data/seat';
import { CREATION, HOUSE_RULES, WORLD } from './shapes';

type Changes = Omit<ConfigureBamfCampaignInput, 'campaignId'>;

const orUsual = <Item,>(list: Item[] | null | undefined) => (list?.length === 0 ? null : list);

export function BamfSettings() {
  const { client, campaign } = useSeat();
  if (!campaign.bamf) return null;
  const { settings } = campaign.bamf;
  const saved = {
    ...settings,
    abilitySets: settings.abilitySets.map((set) => ({ ...set, abilities: set.abilities.map(({ name }) => name) })),
  };
  const save = ({ abilitySets, creation, ...rest }: Changes) =>
    client.configureBamfCampaign({
      ...rest,
      ...asSeen(campaign),
      abilitySets: abilitySets?.map(({ name, abilities }) => ({ name, abilities: orUsual(abilities) })),
      creation: creation && { ...creation, scoreArray: orUsual(creation.scoreArray) },
    });
  return (
    <>
      <SettingsCard title="The world" shapes={WORLD} saved={saved} save={save} />
      <SettingsCard title="Making characters" shapes={CREATION} saved={saved} save={save} />
      <SettingsCard title="House rules" shapes={HOUSE_RULES} saved={saved} save={save} />
    </>
  );
}

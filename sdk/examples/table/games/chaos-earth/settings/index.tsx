import { asSeen } from '../../../campaign/settings/as-seen';
import { SettingsCard } from '../../../campaign/settings/settings-card';
import { useSeat } from '../../../data/seat';
import { group, ints, type Shapes, text } from '../../../parts/shape';
import { ATTACKS, CHECKS, CREATION, LEVELS, RULINGS, TIMING } from './shapes';

const figures = (about: string, shapes: Shapes) => ({ figures: group(about, shapes, { patch: true }) });

const CARDS: Record<string, Shapes> = {
  'House rules': {
    startTime: text('Play starts at', { needed: true, help: 'Whoever is there by then is on time.' }),
    switches: group('Rulings', RULINGS, { patch: true }),
  },
  'Making characters': figures('What a player starts with', CREATION),
  'Levels and healing': {
    ...figures('Between fights', LEVELS),
    experienceTable: ints('Experience for each level', { help: 'For level 2, then 3 and so on, as in 2000, 4000.' }),
  },
  Checks: figures('What a roll must reach', CHECKS),
  Melees: figures('Time and actions', TIMING),
  Attacks: figures('Hitting and damage', ATTACKS),
};

export function ChaosEarthSettings() {
  const { client, campaign } = useSeat();
  return Object.entries(CARDS).map(([title, shapes]) => (
    <SettingsCard
      key={title}
      title={title}
      shapes={shapes}
      saved={campaign.chaosEarth ?? {}}
      save={(changes) => client.configureChaosEarthCampaign({ ...changes, ...asSeen(campaign) })}
    />
  ));
}

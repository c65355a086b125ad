import { asSeen } from '../../../campaign/settings/as-seen';
import { SettingsCard } from '../../../campaign/settings/settings-card';
import { useSeat } from '../../../data/seat';
import { type Draft, group, type Shapes } from '../../../parts/shape';
import { CREATION, FIGHTS, LEARNING, SURROUNDINGS } from './shapes';

const CARDS: [title: string, about: string, shapes: Shapes][] = [
  ['Making characters', 'What a player starts with', CREATION],
  ['Skills and growth', 'How characters learn', LEARNING],
  ['Fights', 'Time, reach and range', FIGHTS],
  ['Surroundings', 'Light, heat and water', SURROUNDINGS],
];

/** A table is a group in the form, and a list to the server. */
const withLists = (shapes: Shapes, figures: Draft): Draft =>
  Object.fromEntries(
    Object.entries(figures).map(([key, value]) => [
      key,
      shapes[key]?.kind === 'group' ? Object.values(value as Draft) : value,
    ]),
  );

export function BattleDiceSettings() {
  const { client, campaign } = useSeat();
  return CARDS.map(([title, about, shapes]) => (
    <SettingsCard<{ figures: Draft }>
      key={title}
      title={title}
      shapes={{ figures: group(about, shapes, { patch: true }) }}
      saved={campaign.battleDice ?? {}}
      save={({ figures }) =>
        client.configureBattleDiceCampaign({ ...asSeen(campaign), figures: withLists(shapes, figures) })
      }
    />
  ));
}

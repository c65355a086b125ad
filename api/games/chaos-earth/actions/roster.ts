import { campaignAction, encounterAction, type InCampaign } from '../../../kernel/graphql/declare/action';
import { askSides } from '../../../kernel/graphql/declare/sides';
import { addChaosEarthCombatants, startChaosEarthEncounter, updateChaosEarthCombatant } from '../commands/refereeing';
import { can } from '../rules/character/readiness';
import type { ChaosEarth } from '../rules/types';
import { lineupOf } from './fighting';

const group = 'Running the fight';

const freeToFight = async ({ characters }: InCampaign<ChaosEarth>) =>
  (await characters()).filter(({ character }) => character.encounter === null && can({ character }, 'BE_REACHED'));

const onSide = (side: string, chosen: readonly { value: string }[]) =>
  chosen.map(({ value }) => ({ characterId: value, side }));

export const startFight = campaignAction({
  key: 'start-fight',
  label: 'Start a fight',
  group,
  verbs: ['start fight', 'start a fight', 'start encounter'],
  command: startChaosEarthEncounter,
  async input(situation, ask) {
    const { party, foes } = askSides(ask, await freeToFight(situation));
    const name = ask.text('name', 'Name', { word: 'called', default: 'Fight' });
    return { campaignId: situation.campaignId, name, combatants: [...onSide('Party', party), ...onSide('Foes', foes)] };
  },
});

export const addCombatants = encounterAction({
  key: 'add-combatants',
  label: 'Add combatants',
  group,
  verbs: ['add'],
  command: addChaosEarthCombatants,
  async input(situation, ask) {
    const chosen = ask.someOf('characters', 'Who', await freeToFight(situation), { ifNone: 'There is nobody to add.' });
    const sides = [...new Set(situation.combatants.map(({ combatant }) => combatant.side))];
    const side = ask.oneOf(
      'side',
      'Side',
      sides.map((value) => ({ value, label: value })),
      { word: 'to' },
    );
    return { encounterId: situation.encounterId, combatants: onSide(side.value, chosen) };
  },
});

export const removeCombatant = encounterAction({
  key: 'remove-combatant',
  label: 'Take out of the fight',
  warning: 'They leave the fight, which may end it.',
  group,
  verbs: ['remove', 'withdraw'],
  command: updateChaosEarthCombatant,
  input(situation, ask) {
    const lineup = lineupOf(situation);
    const present = situation.combatants.filter(({ combatant }) => !lineup.get(combatant.id).fighter.withdrawn);
    const combatantId = ask.oneOf('combatant', 'Who', present).value;
    return { encounterId: situation.encounterId, combatantId, withdrawn: true };
  },
});

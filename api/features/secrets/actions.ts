import { encounterAction, type InEncounter } from '../../kernel/graphql/declare/action';
import { revealCharacter } from './commands';

const hiddenIn = ({ combatants }: InEncounter) =>
  combatants.filter(({ character }) => character.visibility === 'GAME_MASTER');

export const revealCombatant = encounterAction({
  key: 'reveal-combatant',
  label: 'Reveal a combatant',
  group: 'Running the fight',
  verbs: ['reveal'],
  command: revealCharacter,
  offered: (situation) => hiddenIn(situation).length > 0,
  input(situation, ask) {
    const { character } = ask.oneOf('combatant', 'Who', hiddenIn(situation));
    return { characterId: situation.idOf('character', character.id) };
  },
});

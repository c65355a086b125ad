import { encounterAction } from '../../kernel/graphql/declare/action';
import { advanceEncounter, endEncounter } from './commands';

const NOBODY = { value: '', label: 'Nobody' };

export const runFightOn = encounterAction({
  key: 'run-fight-on',
  label: 'Run the fight on',
  group: 'Running the fight',
  verbs: ['continue', 'go on', 'advance'],
  command: advanceEncounter,
  offered: ({ idle }) => idle,
  input: ({ encounterId }) => ({ encounterId }),
});

export const endFight = encounterAction({
  key: 'end-fight',
  label: 'End the fight',
  warning: 'The fight ends for everyone, whoever is still standing.',
  group: 'Running the fight',
  verbs: ['end fight', 'end the fight', 'end encounter'],
  command: endEncounter,
  input({ encounterId, encounter }, ask) {
    const sides = [...new Set(encounter.combatants.map(({ side }) => side))].map((side) => ({
      value: side,
      label: side,
    }));
    const winner = ask.oneOf('winner', 'Winning side', [NOBODY, ...sides], { word: 'for', default: NOBODY.value });
    return { encounterId, winningSide: winner.value || null };
  },
});

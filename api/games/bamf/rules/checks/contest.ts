import { explain, type Modifier, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { isFitTo } from '../character/readiness';
import { contestRoll } from '../character/scores';
import type { BamfCharacter, BamfScene } from '../types';
import type { Contest } from './events';
import { scoreName, scoreOrAverage } from './score-check';

export interface Contestant {
  character: BamfCharacter;
  ability: string;
  extra?: Modifier[];
}

/** The book leaves a tie to the game master. */
export type TieRule = 'DEFENDER_WINS' | 'ROLL_AGAIN' | 'STANDS';

const MOST_ROUNDS = 100;

export const usualTies = (ability: string, opposed: string): TieRule =>
  ability === opposed ? 'ROLL_AGAIN' : 'DEFENDER_WINS';

export const contestModifiers = ({ character, ability, extra = [] }: Contestant): Modifier[] => [
  { name: 'contest roll', amount: contestRoll(scoreOrAverage(character, ability)) },
  ...extra,
];

/**
 * "Contests and Opposed Rolls": 2d10 on top of the contest roll, and the lower wins. Returns whether the challenger
 * did, as they do without a roll against one who is senseless.
 */
export function contest(
  scene: BamfScene,
  challenger: Contestant,
  defender: Contestant,
  ties: TieRule = 'DEFENDER_WINS',
): boolean {
  if (!isFitTo(defender.character, 'RESIST')) return true;
  const rounds: Contest['rounds'] = [];
  const rollFor = (side: Contestant) => {
    const thrown = scene.roll('CONTEST', 2, 10, { by: side.character.id });
    const modifiers = contestModifiers(side);
    return { thrown, modifiers, total: sum(thrown.faces) + sumOf(modifiers) };
  };
  const told = ({ thrown, modifiers }: ReturnType<typeof rollFor>, lead: number) =>
    explain(thrown, lead === 0 ? 'a tie' : lead > 0 ? 'wins' : 'loses', { modifiers });

  let lead: number;
  do {
    const [first, second] = [rollFor(challenger), rollFor(defender)];
    lead = second.total - first.total;
    rounds.push({ challenger: told(first, lead), defender: told(second, -lead) });
  } while (lead === 0 && ties === 'ROLL_AGAIN' && rounds.length < MOST_ROUNDS);

  const winner = lead > 0 ? 'CHALLENGER' : lead < 0 || ties === 'DEFENDER_WINS' ? 'DEFENDER' : null;
  const scores = [challenger, defender].map(({ ability }) => scoreName(scene, ability));
  scene.emit({
    type: 'CONTEST_ROLLED',
    actor: challenger.character.id,
    target: defender.character.id,
    scores,
    rounds,
    winner,
  });
  return lead > 0;
}

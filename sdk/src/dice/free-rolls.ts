import type { DiceTerm, GameEvent, RolledDie } from '../generated/types.ts';
import { scoreOf, totalOf } from './formula.ts';
import { whole } from './ratio.ts';

type FreeRoll = Extract<GameEvent, { __typename: 'DiceRolledEvent' }>;

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const ascending = (numbers: readonly number[]): number[] => [...numbers].sort((a, b) => a - b);

function showsWhatWasThrown({ terms, rolls }: FreeRoll): boolean {
  const listed = (sides: number, faces: number[]) => faces.map((face) => `${face}/${sides}`);
  const shown = terms.flatMap(({ sides, dice }) =>
    dice.flatMap(({ face, rerolled, compounded }) => listed(sides, [face, ...rerolled, ...compounded])),
  );
  return (
    shown.sort().join() ===
    rolls
      .flatMap(({ sides, faces }) => listed(sides, faces))
      .sort()
      .join()
  );
}

function termsAddUp({ notation, formula, terms }: FreeRoll): boolean {
  // Penetration, a minimum and a maximum change what a die is worth.
  const adjusts = /[mp]/i.test(notation.normalize('NFKC'));
  const addsToEach = formula.includes('on each die');
  return terms.every(({ fate, successTarget, dice, total }: DiceTerm) => {
    const natural = ({ face, compounded }: RolledDie) =>
      sum([face, ...compounded].map((each) => (fate ? each - 2 : each)));
    function worth({ value, marks }: RolledDie): number {
      if (marks.includes('DROPPED')) return 0;
      if (successTarget === null) return value;
      if (addsToEach) return Number(marks.includes('SUCCESS')) - Number(marks.includes('FAILURE'));
      return scoreOf(whole(value), successTarget);
    }
    return (adjusts || dice.every((die) => die.value === natural(die))) && sum(dice.map(worth)) === total;
  });
}

const ADDEND = /([+-]|^)(?:(\d*)d(\d+|%)(?:([kd][hl]?)(\d*))?|(\d+))/gy;

/** A sum of numbers and of dice that may be kept or dropped, from its notation and faces alone. Null for any other. */
function plainTotal({ notation, terms }: FreeRoll): number | null {
  const addends = [...notation.toLowerCase().matchAll(ADDEND)];
  if (sum(addends.map(([all]) => all.length)) !== notation.length) return null;
  const left = [...terms];
  return sum(
    addends.map(([, sign, count, sides, choice = 'd', chosen = '0', number]) => {
      const factor = sign === '-' ? -1 : 1;
      if (number) return factor * Number(number);
      const term = left.shift();
      if (term?.dice.length !== Number(count || 1) || term.sides !== (sides === '%' ? 100 : Number(sides))) return NaN;
      const faces = ascending(term.dice.map(({ face }) => face));
      if (['k', 'kh', 'dh'].includes(choice)) faces.reverse();
      const many = Number(chosen || 1);
      return factor * sum(choice.startsWith('k') ? faces.slice(0, many) : faces.slice(many));
    }),
  );
}

function totalFollows(roll: FreeRoll): boolean {
  const totals = [plainTotal(roll) ?? roll.total, ...roll.rolls.map(({ outcome }) => outcome.number ?? roll.total)];
  try {
    return termsAddUp(roll) && [totalOf(roll.formula, roll.terms), ...totals].every((each) => each === roll.total);
  } catch {
    return false;
  }
}

/** What is wrong with a roll of dice notation, as the end of a sentence about its entry. */
export function faultOfFreeRoll(roll: FreeRoll): string | null {
  if (!showsWhatWasThrown(roll)) return `shows other dice for ${roll.notation} than were thrown`;
  return totalFollows(roll) ? null : `makes ${roll.total} of ${roll.notation}, which its dice do not give`;
}

import { signed } from '../text/wording';
import type { Throw } from './rolls';

export interface Modifier {
  name: string;
  amount: number;
}

/** A throw with its arithmetic. */
export interface ExplainedRoll extends Throw {
  /** What was added to the dice. */
  modifiers: Modifier[];
  /** Null, like `target`, where it would give away a figure of an opponent's closed sheet. */
  total: number | null;
  /** What the total was held against, with `targetModifiers` already in it. */
  target: number | null;
  targetModifiers: Modifier[];
  result: string;
}

/** As a teller gives it. Nothing of this is stored, so the oldest entries have it too. */
export interface ToldRoll extends ExplainedRoll {
  /** What each face adds to the total, where that is not the face itself. */
  values?: number[];
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
export const sumOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ amount }) => amount));

/** Leaves out the modifiers that change nothing. */
export const inEffect = (...modifiers: Modifier[]): Modifier[] => modifiers.filter(({ amount }) => amount !== 0);

export function explain(
  { purpose, sides, faces, entered }: Throw,
  result: string,
  { modifiers = [], total, target = null, targetModifiers = [] }: Partial<ExplainedRoll> = {},
): ExplainedRoll {
  // Spelt out, since V8 is many times slower at a spread that more fields follow, and every roll comes through here.
  return {
    purpose,
    sides,
    faces,
    entered,
    modifiers,
    total: total ?? sum(faces) + sumOf(modifiers),
    target,
    targetModifiers,
    result,
  };
}

/** For a roll of which one die counts, as it fell. */
export const keepingOne = (roll: ExplainedRoll, index: number): ToldRoll => ({
  ...roll,
  values: roll.faces.map((face, each) => (each === index ? face : 0)),
});

/** For a roll of which one die counts, as the total less the modifiers. */
export function countingOne(roll: ExplainedRoll, index: number): ToldRoll {
  if (roll.total === null) return roll;
  const value = roll.total - sumOf(roll.modifiers);
  return { ...roll, values: roll.faces.map((_, each) => (each === index ? value : 0)) };
}

export const modifiersText = (modifiers: readonly Modifier[]): string =>
  modifiers.map(({ name, amount }) => `${signed(amount)} ${name}`).join(' ');

export function diceText({ faces, sides, entered }: Throw): string {
  return `${faces.length > 1 ? faces.length : ''}d${sides} [${faces.join(', ')}]${entered ? ' (entered)' : ''}`;
}

/** Such as "d100 [34] +5 fatigue = 39 against 100 (with +40 easy)". */
export function rollText(roll: ExplainedRoll): string {
  const parts = [diceText(roll)];
  if (roll.modifiers.length > 0) parts.push(modifiersText(roll.modifiers));
  if (roll.total !== null && (roll.modifiers.length > 0 || roll.faces.length > 1)) parts.push(`= ${roll.total}`);
  if (roll.target !== null) parts.push(`against ${roll.target}`);
  if (roll.targetModifiers.length > 0) parts.push(`(with ${modifiersText(roll.targetModifiers)})`);
  return parts.join(' ');
}

export const outcomeText = (roll: ExplainedRoll): string => `${rollText(roll)}: ${roll.result}`;

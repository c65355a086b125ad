import type { ExplainedRoll } from '../dice/explained-roll';
import { readsSheet, type Sight } from './sight';

// A character's dice are part of its sheet. Their number and their sides are figures, and a face beside its result
// brackets the rating. So whoever does not read the sheet is told what came of a roll, and nothing of the roll. That
// goes for its `result` too, wherever that can speak of a natural or an exact roll.

/** Those of a character's rolls that the viewer is shown: all, or none. */
export const shownRolls = (to: Sight, roller: string, ...rolls: (ExplainedRoll | null)[]): ExplainedRoll[] =>
  readsSheet(to, roller) ? rolls.filter((roll) => roll !== null) : [];

/** A figure of a character's sheet, or null for a viewer who does not read it. */
export const onSheet = <Value>(to: Sight, character: string, value: Value): Value | null =>
  readsSheet(to, character) ? value : null;

/** A roll less the modifiers that come from someone else's sheet, and less the total that would give them away. */
export const withoutModifiers = (roll: ExplainedRoll, foreign: (name: string) => boolean): ExplainedRoll => ({
  ...roll,
  modifiers: roll.modifiers.filter(({ name }) => !foreign(name)),
  total: null,
});

/** "Ana checks Stealth: d100 [12] against 50: success", or without its dice "Ana checks Stealth: success". */
export const clauses = (...parts: string[]): string => parts.filter((part) => part !== '').join(': ');

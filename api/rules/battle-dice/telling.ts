import type { EventParties, Telling } from '../core/events';
import { asSeen, type ExplainedRoll, rollText } from '../core/explained-roll';
import { readsSheet, type Sight } from '../core/sight';

export interface Rolled {
  actor: string;
  rolls: ExplainedRoll[];
}

/** An event with its rolls. What a roll was held against comes from the sheet of the target, if it has one. */
export function withRolls(
  event: Rolled & EventParties,
  to: Sight,
  words: (dice: string, result: string) => string,
): Telling {
  const readsTarget = event.target === undefined || readsSheet(to, event.target);
  const rolls = event.rolls
    .map((roll) => asSeen(roll, readsSheet(to, event.actor)))
    .map((roll) => (readsTarget ? roll : { ...roll, target: null, targetModifiers: [] }));
  return { text: words(rolls.map(rollText).join(', '), rolls.at(-1)?.result ?? ''), rolls };
}

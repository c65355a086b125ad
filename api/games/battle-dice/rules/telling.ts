import { type ExplainedRoll, rollText } from '../../../kernel/rules/dice/explained-roll';
import type { Detail, EventParties, Telling } from '../../../kernel/rules/events';
import { clauses, shownRolls } from '../../../kernel/rules/secrets/closed-sheets';
import { readsSheet, type Sight } from '../../../kernel/rules/secrets/sight';

export interface Rolled {
  actor: string;
  rolls: ExplainedRoll[];
}

/** The rolls of an event that the viewer is shown. What one was held against comes from the target's sheet, if it has one. */
export function rollsOf({ actor, target, rolls }: Rolled & EventParties, to: Sight): ExplainedRoll[] {
  const readsTarget = target === undefined || readsSheet(to, target);
  return shownRolls(to, actor, ...rolls).map((roll) =>
    readsTarget ? roll : { ...roll, target: null, targetModifiers: [] },
  );
}

export const poolRollText = (rolls: readonly ExplainedRoll[]): string => rolls.map(rollText).join(', ');

/** A deed, its dice and their result. `outcome` is what a viewer who is shown no dice reads in their place. */
export const tellRolled = (deed: string, detail: Detail, rolls: ExplainedRoll[], outcome = ''): Telling => ({
  text: `${clauses(deed, poolRollText(rolls), rolls.at(-1)?.result ?? outcome)}.`,
  rolls,
  detail,
});

/** Likewise for dice that decide nothing by themselves, whose result only says what they count as. */
export function tellTotal(deed: string, detail: Detail, rolls: ExplainedRoll[]): Telling {
  const last = rolls.at(-1);
  return { text: `${clauses(deed, poolRollText(rolls))}${last ? ` (${last.result})` : ''}.`, rolls, detail };
}

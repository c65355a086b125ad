import { Refusal } from '../../../../kernel/rules/refusal';
import type { Action } from '../combat/action';
import type { CombatContext } from '../combat/context';
import type { Participant } from '../combat/participant';
import type { Plan } from '../combat/plan';
import { planAction } from '../combat/planning';

/** An action that the rules allow now. */
export interface Choice {
  action: Action;
  plan: Plan;
}

/** An action that has yet to be put to the rules, with a guess at the damage that it does for each segment. */
export interface Idea {
  action: Action;
  worth: number;
}

/** The mean of the d10 that follows each action. */
export const USUAL_INITIATIVE = 5.5;

export const PASS = { deed: { description: 'wait', segments: 1 } } satisfies Action;

export function unlessRefused<Result>(ask: () => Result): Result | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function ifAllowed(combat: CombatContext, actor: Participant, action: Action): Choice | undefined {
  const plan = unlessRefused(() => planAction(combat, actor, action));
  return plan?.objections.length === 0 ? { action, plan } : undefined;
}

/** Planning is the costly part, so it stops at the first that is allowed. */
export function bestAllowed(combat: CombatContext, actor: Participant, ideas: Idea[]): Choice | undefined {
  for (const { action } of ideas.length > 1 ? ideas.sort((a, b) => b.worth - a.worth) : ideas) {
    const choice = ifAllowed(combat, actor, action);
    if (choice) return choice;
  }
  return undefined;
}

// How any action is aimed at a combatant or a place. docs/actions.md, "On a map", has the conventions.
import type { Action, ActionParameter, Encounter, Position } from 'bamf-sdk';
import type { Chosen } from '../actions/performing';

const offers = ({ choices }: ActionParameter, id: string) => choices?.some(({ value }) => value === id) ?? false;

/** The first parameter that chooses among combatants. */
export const whomOf = ({ parameters }: Action, { combatants }: Encounter): ActionParameter | undefined =>
  parameters.find((parameter) => combatants.some(({ id }) => offers(parameter, id)));

/** The arguments that aim it at a combatant, if it can be. */
export function atCombatant(action: Action, encounter: Encounter, id: string): Chosen | null {
  const whom = whomOf(action, encounter);
  return whom && offers(whom, id) ? { [whom.key]: [id] } : null;
}

export const pointAsChosen = ({ x, y }: Position): Chosen => ({ x: [String(x)], y: [String(y)] });

/** The arguments that aim it at a place, if it can be. */
export function atPoint({ parameters }: Action, point: Position): Chosen | null {
  const opener = parameters.find(({ pointValue }) => pointValue !== null);
  if (opener?.pointValue) return { [opener.key]: [opener.pointValue], ...pointAsChosen(point) };
  return parameters.some(({ key }) => key === 'x') ? pointAsChosen(point) : null;
}

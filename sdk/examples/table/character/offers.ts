import type { Action } from 'bamf-sdk';
import type { Chosen } from '../actions/performing';

/** `Approval` does these, and first saves what is unsaved. */
const APPROVING = ['mark-ready', 'approve', 'approve-draft', 'send-back', 'send-back-draft'];

/** A character's own actions, and those of the campaign that can be done to it, such as healing it. */
export interface Offers {
  actions: Action[];
  givenTo: (action: Action) => Chosen | undefined;
}

export function offersFor(characterId: string, all: readonly Action[]): Offers {
  function givenTo({ actor, parameters }: Action): Chosen | undefined {
    const naming = parameters.find(({ choices }) => choices?.some(({ value }) => value === characterId));
    // One that draws up several lists, as a fight does its sides, is not about any one character.
    const wider = parameters.some((each) => each !== naming && each.kind === 'SOME_OF');
    return !actor && naming && !wider ? { [naming.key]: [characterId] } : undefined;
  }
  const about = all.filter((action) => action.actor !== null || givenTo(action));
  return { actions: about.filter(({ key }) => !APPROVING.includes(key)), givenTo };
}

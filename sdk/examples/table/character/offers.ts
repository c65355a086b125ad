import type { Action } from 'bamf-sdk';
import type { Chosen } from '../actions/performing';

/** `Approval` does these, and first saves what is unsaved. */
const APPROVING = ['mark-ready', 'approve', 'approve-draft', 'send-back', 'send-back-draft'];

/** A character's own actions, and those of the campaign that can be done to it, such as healing it. */
export interface Offers {
  actions: Action[];
  givenTo: (action: Action) => Chosen | undefined;
}

export function offersFor(characterId: string, own: readonly Action[], ofCampaign: readonly Action[]): Offers {
  function givenTo({ actor, parameters }: Action): Chosen | undefined {
    const [naming, another] = parameters.filter(({ choices }) => choices?.some(({ value }) => value === characterId));
    return !actor && naming && !another ? { [naming.key]: [characterId] } : undefined;
  }
  return { actions: [...own, ...ofCampaign.filter(givenTo)].filter(({ key }) => !APPROVING.includes(key)), givenTo };
}

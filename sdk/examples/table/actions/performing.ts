import type { Action, ActionParameter, BamfClient, PerformActionInput, RequestOptions } from 'bamf-sdk';
import { type Performed, PerformMutationDocument } from '../generated/documents';

/** Arguments by the keys of their parameters. */
export type Chosen = Record<string, string[]>;

export const argumentsOf = (chosen: Chosen) => Object.entries(chosen).map(([key, values]) => ({ key, values }));

export const perform = async (client: BamfClient, input: PerformActionInput): Promise<Performed> =>
  (await client.request(PerformMutationDocument, { input })).performAction;

/** Whether there is anything to decide about it. */
export const isQuestion = ({ kind, choices, min, max, required }: ActionParameter): boolean =>
  kind === 'NUMBER' ? min !== max : !choices || choices.length > Number(required);

/** What was chosen, without the parameters and the choices that the action no longer has. */
export function stillOffered(chosen: Chosen, { parameters }: Action): Chosen {
  const pairs = parameters.filter(isQuestion).flatMap(({ key, choices }): [string, string[]][] => {
    const values = chosen[key];
    if (!values) return [];
    const left = values.filter((value) => choices?.some((choice) => choice.value === value) ?? true);
    return left.length === 0 && values.length > 0 ? [] : [[key, left]];
  });
  return Object.fromEntries(pairs);
}

/**
 * The action as the server sees it with these arguments, or null once it is no longer offered. An earlier choice can take a
 * later one away; that is then left out, and the server is asked again. What is `given` always stays.
 */
export async function revise(
  client: BamfClient,
  { id, chosen, given }: { id: string; chosen: Chosen; given: Chosen },
  options?: RequestOptions,
): Promise<Action | null> {
  const action = await client.action({ id, arguments: argumentsOf({ ...chosen, ...given }) }, options);
  if (!action) return null;
  const left = stillOffered(chosen, action);
  const size = (each: Chosen) => Object.entries(each).flat(2).length;
  return size(left) === size(chosen) ? action : revise(client, { id, chosen: left, given }, options);
}

/** Every parameter as it is shown. Left to itself, the server might by now have another default. */
export function asShown(action: Action, chosen: Chosen, given: Chosen): Chosen {
  const defaults = Object.fromEntries(action.parameters.map((each) => [each.key, each.default]));
  return { ...defaults, ...stillOffered(chosen, action), ...given };
}

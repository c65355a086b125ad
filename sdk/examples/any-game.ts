// Plays a fight of any game to its end, choosing at random among what the server offers. It knows no rule.
import type { Action, ActionArgumentInput, ActionParameter, BamfClient } from 'bamf-sdk';

/** Gives a whole number from 0 up to, and not including, its bound. */
export type Random = (bound: number) => number;

export function valuesFor(parameter: ActionParameter, random: Random): string[] {
  const { kind, choices, min, max, example } = parameter;
  const pick = () => choices?.[random(choices.length)]?.value ?? [];
  if (kind === 'ONE_OF') return [pick()].flat();
  if (kind === 'SOME_OF') return [...new Set([pick(), pick()].flat())].slice(0, max ?? 1);
  if (kind === 'NUMBER') return [String((min ?? 0) + random(Math.min((max ?? 0) - (min ?? 0), 20) + 1))];
  if (kind === 'FLAG') return [String(random(4) === 0)];
  return parameter.default.length > 0 || example === null ? parameter.default : [example];
}

/** Tries other values for some parameters, and keeps each that the server accepts. */
async function argumentsFor(client: BamfClient, offered: Action, random: Random): Promise<ActionArgumentInput[]> {
  let [action, chosen]: [Action, ActionArgumentInput[]] = [offered, []];
  for (let index = 0; index < action.parameters.length; index++) {
    const parameter = action.parameters[index];
    if (!parameter || (random(3) > 0 && (parameter.default.length > 0 || !parameter.required))) continue;
    const tried = [...chosen, { key: parameter.key, values: valuesFor(parameter, random) }];
    const answer = await client.action({ id: action.id, arguments: tried });
    if (answer?.refusal === null) [action, chosen] = [answer, tried];
  }
  return chosen;
}

const isAllowed = ({ refusal }: Action) => refusal === null;

/** Half the time it does as the server suggests, so that the fight gets somewhere. Now and then it does anything at all. */
async function nextAction(seats: readonly BamfClient[], id: string, random: Random) {
  for (const client of seats) {
    const due = (await client.encounterActions({ id })).filter((action) => action.due && isAllowed(action));
    const suggested = due.find((action) => action.suggested);
    if (due.length === 0) continue;
    if (!suggested) throw new Error('The fight waits for a decision, and nothing is suggested.');
    if (random(2) === 0) return { client, action: suggested, chosen: [] };
    const all = suggested.actor && random(5) === 0 ? await client.characterActions({ id: suggested.actor.id }) : due;
    const action = all.filter(isAllowed)[random(all.filter(isAllowed).length)] ?? suggested;
    return { client, action, chosen: await argumentsFor(client, action, random) };
  }
  throw new Error('The fight has not ended, and nobody can decide anything.');
}

/** `seats` are the game master and the players. Returns the key of each action that was taken. */
export async function playToTheEnd(seats: readonly BamfClient[], id: string, random: Random): Promise<string[]> {
  const taken: string[] = [];
  while (taken.length < 5000) {
    const { client, action, chosen } = await nextAction(seats, id, random);
    const { encounter } = await client.performAction({ actionId: action.id, arguments: chosen });
    taken.push(action.key);
    if (encounter?.ended ?? true) return taken;
  }
  throw new Error(`The fight goes on for ever: ${taken.slice(-10).join(', ')}.`);
}

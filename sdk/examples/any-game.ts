// Plays a fight of any game to its end, choosing at random among what the server offers. It knows no rule.
import type { Action, ActionArgumentInput, ActionParameter, BamfClient } from 'bamf-sdk';

/** Gives a whole number from 0 up to, and not including, its bound. */
export type Random = (bound: number) => number;

function valuesFor({ kind, choices, min, max, default: usual }: ActionParameter, random: Random): string[] {
  const pick = () => choices?.[random(choices.length)]?.value ?? [];
  if (kind === 'ONE_OF') return [pick()].flat();
  if (kind === 'SOME_OF') return [...new Set([pick(), pick()].flat())].slice(0, max ?? 1);
  if (kind === 'NUMBER') return [String((min ?? 0) + random(Math.min((max ?? 0) - (min ?? 0), 20) + 1))];
  if (kind === 'FLAG') return [String(random(4) === 0)];
  return usual.length > 0 ? usual : ['Something'];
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

async function nextDecision(seats: readonly BamfClient[], id: string) {
  for (const client of seats) {
    const due = (await client.encounterActions({ id })).filter((action) => action.due && action.refusal === null);
    if (due.length > 0) return { client, due };
  }
  throw new Error('The fight has not ended, and nobody can decide anything.');
}

/** `seats` are the game master and the players. Returns the key of each action that was taken. */
export async function playToTheEnd(seats: readonly BamfClient[], id: string, random: Random): Promise<string[]> {
  const taken: string[] = [];
  for (let ended = false; !ended;) {
    const { client, due } = await nextDecision(seats, id);
    // Half the time it does as the server suggests, so that the fight gets somewhere.
    const suggested = random(2) === 0 ? due.find((action) => action.suggested) : undefined;
    const action = suggested ?? due[random(due.length)];
    if (!action) continue;
    const chosen = suggested ? [] : await argumentsFor(client, action, random);
    const { encounter } = await client.performAction({ actionId: action.id, arguments: chosen });
    taken.push(action.key);
    ended = encounter?.ended ?? true;
  }
  return taken;
}

// What must hold of every game's actions.
import 'reflect-metadata';
import { MODULES } from '../../api/server/modules';
import { SPECIMENS } from './specimens';
import { mutate } from './table';

export const argumentsOf = (values) =>
  Object.entries(values).map(([key, value]) => ({ key, values: [value].flat().map(String) }));

export const byKey = (actions) => Object.fromEntries(actions.map((action) => [action.key, action]));

/** The game's mutations that none of its actions runs. */
export function unreachedMutations(system) {
  const { actions } = MODULES.games.find(({ rules }) => rules.key === system);
  const reached = new Set(actions.map(({ command }) => command.name));
  return Object.keys(SPECIMENS).filter((name) => SPECIMENS[name].system === system && !reached.has(name));
}

const CANNOT_BE_UNDONE = new Set(
  MODULES.features.flatMap(({ actions = [] }) =>
    actions.filter(({ command }) => command.permanent).map(({ key }) => key),
  ),
);

/** Keys, field paths and the names of mutations. */
const JARGON = /\b[a-z]+[A-Z]\w*|\b[A-Z]+_[A-Z_]+\b|\b[a-z]+\.\d|\bundefined\b|\bNaN\b|\[object/;

const wordsOf = ({ label, group, refusal, quote, text, parameters }) => [
  ...[label, group, refusal ?? '', quote ?? '', text],
  ...parameters.flatMap((each) => [each.label, ...(each.choices ?? []).map((choice) => choice.label)]),
];

/**
 * Takes each action that is allowed and can be undone, with its defaults and then as its line, and undoes it. Returns what went wrong, which
 * includes any wording that is not a player's.
 */
export async function faultsOfOffers({ gm, campaignId }, client, actions) {
  const faults = actions.flatMap(wordsOf).filter((words) => JARGON.test(words));
  const allowed = actions.filter(({ key, refusal }) => refusal === null && !CANNOT_BE_UNDONE.has(key));
  for (const { id, key, text, actor, parameters } of allowed) {
    const unfilled = parameters.filter((each) => each.required && each.default.length === 0);
    const given = argumentsOf(
      Object.fromEntries(unfilled.map((each) => [each.key, each.key === 'dice' ? 'd6' : 'Some'])),
    );
    const commands = new Set();
    for (const [mutation, input] of Object.entries({
      performAction: { actionId: id, arguments: given },
      performText: { campaignId, characterId: actor?.id, text },
    })) {
      try {
        const { entry } = await mutate(client, mutation, input, 'entry { id command }');
        commands.add(entry.command);
        await mutate(gm, 'undoEntry', { entryId: entry.id });
      } catch ({ message }) {
        faults.push(`${mutation} of ${key}, "${text}": ${message}`);
      }
    }
    if (commands.size > 1) faults.push(`"${text}" does not do what ${key} does`);
  }
  return faults;
}

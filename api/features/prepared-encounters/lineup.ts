import type { CommandContext } from '../../kernel/pipeline/command-context';
import { requireRoomForCombatants } from '../../kernel/rules/fights/roster';
import { refuse } from '../../kernel/rules/refusal';
import { charactersAt } from '../bestiary/groups';
import { type Group, headcount, type Party } from '../bestiary/mustering';
import { savedTemplate } from '../bestiary/templates';
import type { GroupSource, PreparationRecord, StoredGroup, StoredParty } from './stored';

// Between the groups that a prepared encounter stores, and those that the bestiary musters.

function storedSource(source: Group['source']): GroupSource {
  if ('character' in source) return { kind: 'character', id: source.character.id };
  const { record, key, name } = source.template;
  return record ? { kind: 'template', id: record.id } : { kind: 'game', key, name };
}

export function storedGroups(groups: readonly Group[]): StoredGroup[] {
  requireRoomForCombatants(headcount(groups), 'groups');
  const characters = groups.flatMap(({ source }) => ('character' in source ? source.character : []));
  if (new Set(characters).size < characters.length) refuse('BAD_USER_INPUT', 'groups', 'A character is listed twice.');
  return groups.map((group) => ({ ...group, source: storedSource(group.source) }));
}

export const storedParty = (party: Party): StoredParty => ({
  ...party,
  characters: party.characters?.map(({ id }) => id) ?? null,
});

const refuseLost = (name: string): never =>
  refuse('RULE_VIOLATION', null, `The campaign no longer has "${name}"; change the prepared encounter.`);

function sourceIn({ scene, system }: CommandContext, source: GroupSource): Group['source'] {
  if (source.kind === 'game') {
    const template = system.templates?.(scene.campaign).find(({ key }) => key === source.key);
    return { template: template ?? refuseLost(source.name) };
  }
  const record = scene.get(source.kind, source.id);
  if (record.removed) refuseLost(record.name);
  return record.kind === 'character' ? { character: record } : { template: savedTemplate(system, record) };
}

/** With the templates and the characters as they are today. `partyIds` take the place of its own party. */
export async function lineupOf(
  context: CommandContext,
  { name, groups, party }: PreparationRecord,
  partyIds: readonly string[] | null | undefined,
): Promise<{ name: string; groups: Group[]; party: Party }> {
  const named = (id: string) =>
    context.scene.find('character', id) ?? refuseLost(context.scene.get('character', id).name);
  const characters = partyIds ? await charactersAt(context, partyIds, 'partyIds') : party.characters?.map(named);
  return {
    name,
    groups: groups.map((group) => ({ ...group, source: sourceIn(context, group.source) })),
    party: { ...party, characters: characters ?? null },
  };
}

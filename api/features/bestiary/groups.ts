import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, listOf, name, nested, plain, whole } from '../../kernel/graphql/declare/kinds';
import { Visibility } from '../../kernel/graphql/types/character';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import type { Place } from '../../kernel/rules/bestiary';
import { LIMITS } from '../../kernel/rules/limits';
import type * as records from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import type { RuleSystem } from '../../kernel/rules/system';
import { type Group, type Party, SIDES } from './mustering';
import { templateFinder } from './templates';

/** It leaves room for a whole row of combatants within every game's field. */
const FARTHEST = 100_000;

@Input('A point on the ground, in feet.')
class GroundPointInput {
  @Required(whole(-FARTHEST, FARTHEST), 'In feet.') x!: number;
  @Required(whole(-FARTHEST, FARTHEST), 'In feet.') y!: number;
}

@Input('Where some combatants stand.')
class PlaceInput {
  @Optional(nested(GroundPointInput), 'In a game with positions. Several stand five feet apart, along y.')
  position?: GroundPointInput | null;
  @Optional(name, 'In a game with zones.') zone?: string | null;
}

@Input('Copies of a template, or one character of the campaign.')
export class GroupInput extends PlaceInput {
  @Optional(name, 'An entry of the bestiary, by name, key or id.') template?: string | null;
  @Optional(id, 'Or a character, as it is.') characterId?: string | null;
  @Optional(whole(1, LIMITS.combatants), 'How many copies; one unless given.') count?: number | null;
  @Optional(name, 'What the copies are called, if not as their template. Several of one name are numbered.')
  name?: string | null;
  @Optional(name, `Any name; "${SIDES.foes}" unless given.`) side?: string | null;
  @Optional(
    plain(Visibility),
    'Who knows of them once they are in. Unless given, the table knows of copies, and a character stays as it is.',
  )
  visibility?: records.Visibility | null;
}

export const groups = listOf(nested(GroupInput), { least: 1, most: LIMITS.combatants });

@Input('The players’ side of a fight.')
export class PartyInput extends PlaceInput {
  @Optional(
    listOf(id, { most: LIMITS.combatants }),
    'Unless given: everyone who has a player, is in play and is not dead when the fight starts.',
  )
  characterIds?: string[] | null;
  @Optional(name, `Any name; "${SIDES.party}" unless given.`) side?: string | null;
}

function placeOf({ name: game, joining }: RuleSystem, { position, zone }: PlaceInput, field: string): Place {
  for (const [part, given] of Object.entries({ position, zone })) {
    if (given == null || part === joining?.placedBy) continue;
    const instead = joining?.placedBy ? `; give a ${joining.placedBy}` : '';
    refuse('BAD_USER_INPUT', `${field}.${part}`, `${game} has no ${part}s${instead}.`);
  }
  return { position: position ? { x: position.x, y: position.y } : null, zone: zone ?? null };
}

/** Loads them first, since a load plan does not know the ids that lie deep in an input. */
export async function charactersAt(
  context: CommandContext,
  ids: readonly string[],
  field: string,
): Promise<records.CharacterRecord[]> {
  await context.load(ids.map((each, index) => context.localId('character', each, `${field}.${index}`)));
  return context.characters(ids, field);
}

async function characterIn(context: CommandContext, { count, name }: GroupInput, characterId: string, at: string) {
  if ((count ?? 1) > 1 || name != null)
    refuse('BAD_USER_INPUT', `${at}.characterId`, 'A character joins as it is. To have copies, save it as a template.');
  await context.load([context.localId('character', characterId, `${at}.characterId`)]);
  return context.find('character', characterId, `${at}.characterId`);
}

export async function groupsOf(context: CommandContext, inputs: readonly GroupInput[]): Promise<Group[]> {
  const findTemplate = templateFinder(context);
  const found: Group[] = [];
  for (const [index, input] of inputs.entries()) {
    const field = `groups.${index}`;
    const { template, characterId } = input;
    if ((template == null) === (characterId == null))
      refuse('BAD_USER_INPUT', `${field}.template`, 'Give either a template or a character.');
    found.push({
      source:
        characterId == null
          ? { template: await findTemplate(template ?? '', `${field}.template`) }
          : { character: await characterIn(context, input, characterId, field) },
      count: input.count ?? 1,
      name: input.name ?? null,
      side: input.side ?? SIDES.foes,
      visibility: input.visibility ?? null,
      ...placeOf(context.system, input, field),
    });
  }
  return found;
}

export async function partyOf(
  context: CommandContext,
  input: PartyInput | null | undefined,
  field: string,
): Promise<Party> {
  const ids = input?.characterIds;
  return {
    characters: ids ? await charactersAt(context, ids, `${field}.characterIds`) : null,
    side: input?.side ?? SIDES.party,
    ...placeOf(context.system, input ?? {}, field),
  };
}

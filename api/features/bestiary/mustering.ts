import type { CommandContext } from '../../kernel/pipeline/command-context';
import type { Entrant, Joining, Place } from '../../kernel/rules/bestiary';
import { newCharacter, whyNotInPlay } from '../../kernel/rules/characters';
import { hasTwoSides } from '../../kernel/rules/fights/encounters';
import { requireRoomForCombatants } from '../../kernel/rules/fights/roster';
import { freeNames, namesKnownWith } from '../../kernel/rules/labels';
import type { CampaignRecord, CharacterRecord, EncounterRecord, Visibility } from '../../kernel/rules/records';
import { Refusal, refuse } from '../../kernel/rules/refusal';
import type { RuleSystem } from '../../kernel/rules/system';
import { sameName } from '../../kernel/rules/text/names';
import { setVisibility } from '../secrets/visibility';
import type { AnyTemplate } from './templates';

export const SIDES = { party: 'Party', foes: 'Foes' };

/** Those of one group stand in a row, so many feet apart. */
const SPACING = 5;

export interface Group extends Place {
  source: { template: AnyTemplate } | { character: CharacterRecord };
  count: number;
  name: string | null;
  side: string;
  visibility: Visibility | null;
}

export interface Party extends Place {
  /** Null for whoever is in it on the day. */
  characters: CharacterRecord[] | null;
  side: string;
}

export const headcount = (groups: readonly { count: number }[]): number =>
  groups.reduce((sum, { count }) => sum + count, 0);

export const joiningOf = ({ name, joining }: RuleSystem): Joining =>
  joining ?? refuse('RULE_VIOLATION', null, `${name} has no fights to bring anyone into.`);

export const isInParty = (system: RuleSystem, campaign: CampaignRecord, character: CharacterRecord): boolean =>
  character.player !== null &&
  !character.extra &&
  whyNotInPlay(character) === null &&
  system.outwardState(character, campaign).condition !== 'DEAD';

const inRow = (characters: readonly CharacterRecord[], { side, position, zone }: Place & { side: string }): Entrant[] =>
  characters.map((character, place) => ({
    character,
    side,
    zone,
    position: position && { x: position.x, y: position.y + SPACING * place },
  }));

/** A group without a place stands beside the last of its side. One who is hidden would be given away by that. */
export function besideItsSide({ scene, system }: CommandContext, encounter: EncounterRecord, group: Group): Group {
  if (group.position !== null || group.zone !== null) return group;
  const last = encounter.combatants.findLast(
    ({ side, character }) => sameName(side, group.side) && scene.get('character', character).visibility === 'TABLE',
  );
  const { position = null, zone = null } = (last && system.joining?.placeOf?.(encounter, last.character)) ?? {};
  return { ...group, zone, position: position && { x: position.x, y: position.y + SPACING } };
}

interface Purpose {
  /** The copies are extras, and leave with the fight. */
  forFight: boolean;
  /** The server decides for all of them who have no player. */
  autopilot: boolean;
}

/** Makes the copies of each group. Their labels are free in the whole campaign, so that a typed line can name each. */
export async function muster(context: CommandContext, groups: readonly Group[], purpose: Purpose): Promise<Entrant[]> {
  const { scene } = context;
  requireRoomForCombatants(headcount(groups), 'groups');
  const present = await context.everyCharacter();
  const labelOf = ({ source, name }: Group) => name ?? ('template' in source ? source.template.name : '');

  function copiesOf(template: AnyTemplate, group: Group): CharacterRecord[] {
    const identity = { visibility: group.visibility ?? 'TABLE', player: null, alias: null };
    // A number would tell the table of a hidden namesake.
    const seenWith = groups.filter(({ visibility }) => visibility !== 'GAME_MASTER' || visibility === group.visibility);
    const alone = headcount(seenWith.filter((each) => sameName(labelOf(each), labelOf(group)))) === 1;
    const names = freeNames(labelOf(group), alone, namesKnownWith(identity, present));
    return Array.from({ length: group.count }, () => {
      const copy = newCharacter(scene, { ...identity, name: names.next().value }, template.sheet(scene));
      present.push(
        scene.addCharacter(purpose.forFight ? Object.assign(copy, { extra: true, expendable: true }) : copy),
      );
      return copy;
    });
  }

  function membersOf(group: Group): CharacterRecord[] {
    const { source, visibility } = group;
    if ('template' in source) return copiesOf(source.template, group);
    if (visibility !== null && visibility !== source.character.visibility)
      setVisibility(scene, source.character, visibility);
    return [source.character];
  }

  // The hidden are numbered last, so that they leave no gap and share no label.
  const hiddenLast = groups.toSorted(
    (a, b) => Number(a.visibility === 'GAME_MASTER') - Number(b.visibility === 'GAME_MASTER'),
  );
  const members = new Map(hiddenLast.map((group) => [group, membersOf(group)]));
  const entrants = groups.flatMap((group) => inRow(members.get(group) ?? [], group));
  if (purpose.autopilot)
    for (const { character } of entrants) if (character.player === null) character.autopilot = true;
  return entrants;
}

/** Everyone with whom a new fight begins. A character who is in a group is not in the party as well. */
export async function musterFight(
  context: CommandContext,
  { groups, party }: { groups: readonly Group[]; party: Party },
  autopilot: boolean,
): Promise<Entrant[]> {
  const { scene, system } = context;
  const members =
    party.characters ?? (await context.everyCharacter()).filter((each) => isInParty(system, scene.campaign, each));
  const others = await muster(context, groups, { forFight: true, autopilot });
  const unplaced = members.filter((each) => !others.some(({ character }) => character === each));
  const entrants = [...inRow(unplaced, party), ...others];
  if (!hasTwoSides(entrants))
    refuse(
      'RULE_VIOLATION',
      null,
      `A fight takes two sides${unplaced.length === 0 ? ', and the party is empty' : ''}.`,
    );
  return entrants;
}

/** A game's refusals name the fields of its own commands, which mean nothing here. */
export function withoutFields<Result>(join: () => Result): Result {
  try {
    return join();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.code,
      error.violations.map(({ message }) => ({ field: null, message })),
    );
  }
}

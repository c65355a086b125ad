import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, id, name, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import { Visibility } from '../../../../kernel/graphql/types/character';
import { type EnteredRollInput, EnteredRolls } from '../../../../kernel/graphql/types/inputs';
import type { CommandContext } from '../../../../kernel/pipeline/command-context';
import { acceptRolls } from '../../../../kernel/pipeline/entered-rolls';
import type { Target } from '../../../../kernel/pipeline/load-plan';
import { LIMITS } from '../../../../kernel/rules/limits';
import type { Visibility as Shown } from '../../../../kernel/rules/records';
import { refuse } from '../../../../kernel/rules/refusal';
import type { Entrant } from '../../rules/combat/joining';
import { muster, type Source } from '../../rules/creatures/mustering';
import type { Bamf, BamfCharacter } from '../../rules/types';
import { position, PositionInput } from '../../types/combat/inputs';

@Input('An opponent from a few numbers.')
class BamfImprovisedInput {
  @Optional(whole(1, 10_000), 'Of each kind; 25 unless given.') hitPoints?: number | null;
  @Optional(whole(0, 1000), 'None unless given.') soak?: number | null;
  @Optional(whole(0, 100), '10 unless given.') combatSpeed?: number | null;
  @Optional(whole(1, 100), 'Its row of the attack chart; 50 unless given.') skill?: number | null;
  @Optional(name, 'From the catalog.') weapon?: string | null;
  @Optional(whole(0, 1000), 'For each category of a hit; the weapon’s, or 1, unless given.') damage?: number | null;
  @Optional(whole(1, 100), 'Between two rolls of initiative; one unless given.') attacks?: number | null;
}

@Input('Who fights: a character, or extras that are made for the fight and stay off the campaign’s list of characters.')
export class BamfCombatantInput {
  @Optional(id, 'A character of the campaign.') characterId?: string | null;
  @Optional(
    name,
    'Or a monster of the catalog, by name or key. "A pack of Dog Men" is a senior, two adults and five juniors.',
  )
  monster?: string | null;
  @Optional(nested(BamfImprovisedInput), 'Or an improvised opponent, which needs a `name`.')
  improvised?: BamfImprovisedInput | null;
  @Optional(id, 'Or a fresh copy of this character.') copyOfId?: string | null;
  @Optional(name, 'What the extras are called. Several of one name are numbered.') name?: string | null;
  @Optional(whole(1, LIMITS.combatants), 'How many extras, or packs; one unless given.') count?: number | null;
  @Optional(whole(1, 100), 'Of a hydra; five unless given.') heads?: number | null;
  @Optional(
    plain(Visibility),
    'Who knows of the extras. Unless given, the table; of a copy, whoever knows of its original.',
  )
  visibility?: Shown | null;
  @Required(name, 'Any name; the fight ends when one side is left standing.') side!: string;
  @Optional(
    position,
    'Without positions, everyone is within reach and at short range. Several stand five feet apart, along y.',
  )
  position?: PositionInput | null;
  @Optional(flag, 'The one who starts the fight decides at once, and rolls no initiative. Of several, the first.')
  instigator?: boolean | null;
  @EnteredRolls('Initiative, thrown at the table; of several, one roll each, in order.') rolls?:
    EnteredRollInput[] | null;
}

export const charactersAmong = (entrants: readonly BamfCombatantInput[]): Target[] =>
  entrants.flatMap((entrant, index) =>
    (['characterId', 'copyOfId'] as const).flatMap((key) => {
      const id = entrant[key];
      return id == null ? [] : { kind: 'character', id, field: `combatants.${index}.${key}` };
    }),
  );

function charactersFor(
  context: CommandContext<Bamf>,
  input: BamfCombatantInput,
  field: string,
  present: BamfCharacter[],
): BamfCharacter[] {
  const { characterId, monster, heads = null, improvised, copyOfId, name = null, count, visibility } = input;
  if ([characterId, monster, improvised, copyOfId].filter((given) => given != null).length !== 1)
    refuse(
      'BAD_USER_INPUT',
      `${field}.characterId`,
      'A combatant is exactly one of a character, a monster, an improvised opponent and a copy.',
    );
  if (heads !== null && monster == null)
    refuse('BAD_USER_INPUT', `${field}.heads`, 'Only a monster has its heads counted.');
  if (characterId != null) {
    const [stray] = Object.entries({ name, count, visibility }).find(([, given]) => given != null) ?? [];
    if (stray)
      refuse(
        'BAD_USER_INPUT',
        `${field}.${stray}`,
        `A character joins as it is; \`${stray}\` is for those who are made for the fight.`,
      );
    return [context.find('character', characterId, `${field}.characterId`)];
  }
  const source: Source =
    copyOfId != null
      ? { copyOf: context.find('character', copyOfId, `${field}.copyOfId`) }
      : improvised
        ? { improvised }
        : { monster: monster ?? '', heads };
  return muster(context.scene, { source, name, count: count ?? 1, visibility: visibility ?? null, field }, present);
}

/** Several from one entry stand in a row, so many feet apart. */
export const SPACING = 5;

/** `present` are those who are in the encounter already. Entered initiative rolls go to the members of a group in turn. */
export function entrantsOf(
  context: CommandContext<Bamf>,
  inputs: readonly BamfCombatantInput[],
  present: readonly BamfCharacter[],
): Entrant[] {
  const gathered = [...present];
  return inputs.flatMap((input, index) => {
    const field = `combatants.${index}`;
    const { side, position, instigator } = input;
    const rolls = acceptRolls(context, input.rolls, `${field}.rolls`);
    const characters = charactersFor(context, input, field, gathered);
    return characters.map((character, place) => ({
      character,
      side,
      position: position ? { x: position.x, y: position.y + SPACING * place } : null,
      instigator: place === 0 && instigator === true,
      rolls: rolls.slice(place, place === characters.length - 1 ? undefined : place + 1),
      field: `${field}.characterId`,
    }));
  });
}

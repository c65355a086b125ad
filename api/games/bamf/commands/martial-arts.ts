import { Resolver } from 'type-graphql';
import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { name, plain } from '../../../kernel/graphql/declare/kinds';
import { AddedField, Repeatable } from '../../../kernel/graphql/declare/output';
import { CharacterInput, CharacterRollInput, InSecret } from '../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import { asItsPlayer } from '../../../kernel/pipeline/characters';
import { theCharacter } from '../../../kernel/pipeline/load-plan';
import { breakStuff as attempt } from '../rules/martial-arts/breaking';
import { chooseMove } from '../rules/martial-arts/choosing';
import { senseDanger } from '../rules/martial-arts/danger-sense';
import { type Move, MOVES, type Tier } from '../rules/martial-arts/moves';
import { bamf } from '../rules/system';
import { CheckPayload } from '../types/check-payload';
import { MartialArtsTier } from '../types/combat/enums';
import { MartialArtsMove } from '../types/martial-arts';
import { BamfRules } from '../types/rules';

@Resolver(() => BamfRules)
export class MovesResolver {
  @AddedField([MartialArtsMove], 'The 21 moves, then the steps of the six paths.')
  @Repeatable()
  martialArtsMoves(): readonly Move[] {
    return MOVES;
  }
}

@Input('A move for a threshold.')
class MoveInput extends CharacterInput {
  @Required(name, 'The skill: Martial Arts, one of its styles, or another unarmed skill such as Boxing.') art!: string;
  @Required(name, 'The key or name of a move, or the name of a path.') move!: string;
  @Optional(
    plain(MartialArtsTier),
    'The lowest open one unless given. A game master may name one that has a move, to replace it.',
  )
  tier?: Tier | null;
  @Optional(name, 'With Walk off the Path: the path whose step of the tier below is taken.') path?: string | null;
  @Optional(name, 'With Weapon Use: a melee weapon of the catalog.') weapon?: string | null;
}

export const chooseMartialArtsMove = command({
  name: 'chooseMartialArtsMove',
  description: 'Chooses the move of a threshold that an art has reached.',
  input: MoveInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  run: (context, input) => chooseMove(context.scene, context.character(input), input),
});

@Input('Something to break.')
class BreakingInput extends CharacterRollInput {
  @Required(plain(MartialArtsTier), 'The step of the path that it calls for.') tier!: Tier;
}

export const breakStuff = command({
  name: 'breakStuff',
  description: 'Break Stuff Path, outside a fight: a check of the art.',
  input: BreakingInput,
  payload: CheckPayload,
  system: bamf,
  ...asItsPlayer,
  run: (context, input) => attempt(context.scene, context.character(input), input.tier),
});

@Input('One who may sense an ambush.')
class SensingInput extends CharacterRollInput {
  @InSecret() secret?: boolean | null;
}

export const checkDangerSense = command({
  name: 'checkDangerSense',
  description:
    'Sense Path: rolls whether an ambush is noticed. The player hears only of a success, and a combatant who notices is no longer unaware.',
  input: SensingInput,
  payload: CheckPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCharacter,
  run: (context, input) => senseDanger(context.scene, context.character(input)),
});

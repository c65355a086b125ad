import { ArgsType, Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../../kernel/graphql/context';
import { command } from '../../../kernel/graphql/declare/command';
import { CheckedArgs, Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, line, listOf, name, nested, plain, whole } from '../../../kernel/graphql/declare/kinds';
import { Costs, Maybe, MaybeQueryField, Output } from '../../../kernel/graphql/declare/output';
import { CharacterInput, CharacterRollInput, InSecret } from '../../../kernel/graphql/types/inputs';
import { CheckOdds, UNLESS_READ } from '../../../kernel/graphql/types/odds';
import { CharacterPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import { asItsPlayer } from '../../../kernel/pipeline/characters';
import { theCharacter } from '../../../kernel/pipeline/load-plan';
import { computeOdds } from '../../../kernel/pipeline/odds';
import { checkOdds } from '../../../kernel/rules/dice/odds';
import { LIMITS } from '../../../kernel/rules/limits';
import { refuse } from '../../../kernel/rules/refusal';
import { drawVeil } from '../../../kernel/rules/secrets/veils';
import { checkSkill, rollLuck } from '../rules/skills/check';
import { type Difficulty, rollPerception, setWatch } from '../rules/skills/perception';
import { chaosEarth } from '../rules/system';
import type { ChaosEarth } from '../rules/types';
import { ChaosEarthDifficulty } from '../types/enums';
import { ChaosEarthModifierInput, FEW, RerollWithGem } from '../types/inputs';

const byGameMaster = { system: chaosEarth, allow: GAME_MASTERS, loads: theCharacter };

@Output('With the result.')
class TryPayload extends CharacterPayload {
  @Maybe(Boolean, 'Of the last roll; null for a caller from whom it is kept.')
  async success(): Promise<boolean | undefined> {
    return (await this.details('ChaosEarthCheck')).at(-1)?.success;
  }
}

@Input('A bonus or a penalty to a skill roll, in percent.')
class ChaosEarthSkillModifierInput extends ChaosEarthModifierInput {
  @Optional(flag, 'A major affinity does not halve it.') irreducible?: boolean | null;
}

const SkillModifiers = () =>
  Optional(listOf(nested(ChaosEarthSkillModifierInput), FEW), 'An affinity eases each penalty by itself.');

@Input('A skill roll.')
class SkillRollInput extends CharacterRollInput {
  @Required(name, 'The key or name of any skill, known or not.') skill!: string;
  @SkillModifiers() modifiers?: ChaosEarthSkillModifierInput[] | null;
  @Optional(flag, 'From a game master, outside a fight: a failure is rolled once more.') timeToCheck?: boolean | null;
  @RerollWithGem() rerollWithGem?: boolean | null;
  @InSecret() secret?: boolean | null;
}

export const checkChaosEarthSkill = command({
  name: 'checkChaosEarthSkill',
  description:
    'Rolls d100 against a skill, or against what an affinity leaves of a missing one. 100 always fails. Only a game master gives a bonus.',
  input: SkillRollInput,
  payload: TryPayload,
  system: chaosEarth,
  ...asItsPlayer,
  run(context, input) {
    if (input.timeToCheck) context.requireGameMaster('timeToCheck', 'allow the time to check one’s work');
    if (input.modifiers?.some(({ amount }) => amount > 0))
      context.requireGameMaster('modifiers', 'give a roll a bonus');
    if (input.secret && input.rerollWithGem)
      refuse('BAD_USER_INPUT', 'rerollWithGem', 'A spent gem would give a secret roll away.');
    checkSkill(context.scene, context.character(input), input);
  },
});

@ArgsType()
class SkillArgs {
  @Required(id, 'Who would roll.') characterId!: string;
  @Required(name, 'The key or name of any skill, known or not.') skill!: string;
  @SkillModifiers() modifiers?: ChaosEarthSkillModifierInput[] | null;
  @Optional(flag, 'Supposes that there is time to roll a failure once more.') timeToCheck?: boolean | null;
  @Optional(flag, 'Supposes that a gem is spent on one more.') rerollWithGem?: boolean | null;
}

@Resolver()
export class OddsResolver {
  @MaybeQueryField(CheckOdds, `The odds of a skill roll. ${UNLESS_READ}`)
  @Costs(10_000)
  chaosEarthCheckOdds(
    @CheckedArgs(SkillArgs) asked: SkillArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<CheckOdds | null> {
    return computeOdds(reader, chaosEarth, [asked.characterId], ({ scene: known }, { id }) =>
      checkOdds<ChaosEarth>({
        records: known.copier(),
        sight: known.sight,
        readings: { CHECK: 'RESULT' },
        play: (scene) => checkSkill(scene, scene.get('character', id), asked),
      }),
    );
  }
}

@Input('A stroke of fortune, good or ill.')
class LuckInput extends CharacterRollInput {
  @Required(whole(2, LIMITS.dieSides), 'The odds for anyone else: 1 in this many.') oneIn!: number;
  @Optional(line, 'What may happen.') reason?: string | null;
  @InSecret() secret?: boolean | null;
}

export const checkChaosEarthLuck = command({
  name: 'checkChaosEarthLuck',
  description: 'Rolls whether something unlikely befalls a character: on a 1. An affinity to Luck makes the die a d2.',
  input: LuckInput,
  payload: TryPayload,
  ...byGameMaster,
  run(context, input) {
    rollLuck(context.scene, context.character(input), input.oneIn, input.reason ?? null);
  },
});

@Input('A watch token.')
class WatchInput extends CharacterInput {
  @Optional(whole(0, 2), 'Added to perception, for a player who will play it; 0 unless given.') paranoia?:
    number | null;
  @Optional(name, 'One of the character’s skills, which adds 1 for each full 30%.') skill?: string | null;
  @Optional(flag, 'Takes the token up instead.') remove?: boolean | null;
}

export const setChaosEarthWatch = command({
  name: 'setChaosEarthWatch',
  description: 'Puts down a watch token, with the paranoia and the skill that perception rolls will use.',
  input: WatchInput,
  payload: CharacterPayload,
  system: chaosEarth,
  ...asItsPlayer,
  run: (context, input) => setWatch(context.scene, context.character(input), input),
});

@Input('A perception roll.')
class PerceptionInput extends CharacterRollInput {
  @Required(plain(ChaosEarthDifficulty), 'How hard the thing is to notice.') difficulty!: Difficulty;
  @Optional(listOf(name, FEW), 'The affinities that would help, beside those of the token’s skill.') tags?:
    string[] | null;
  @Optional(flag, 'The token’s skill is of no use here.') skillIrrelevant?: boolean | null;
  @Optional(listOf(nested(ChaosEarthModifierInput), FEW), 'Any others.')
  modifiers?: ChaosEarthModifierInput[] | null;
  @Optional(flag, 'True unless given: only game masters see the roll, until `revealEntry`.') secret?: boolean | null;
}

export const checkChaosEarthPerception = command({
  name: 'checkChaosEarthPerception',
  description: 'Rolls d20 with a character’s bonus, watch token and affinity.',
  input: PerceptionInput,
  payload: TryPayload,
  ...byGameMaster,
  run(context, input) {
    if (input.secret == null) drawVeil(context.scene, context.sequence);
    rollPerception(context.scene, context.character(input), input);
  },
});

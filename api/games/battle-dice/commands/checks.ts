import { ArgsType, Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../../kernel/graphql/context';
import { command } from '../../../kernel/graphql/declare/command';
import { CheckedArgs, Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { flag, id, line, name } from '../../../kernel/graphql/declare/kinds';
import { Costs, Maybe, MaybeQueryField, Output } from '../../../kernel/graphql/declare/output';
import { CharacterRollInput, InSecret } from '../../../kernel/graphql/types/inputs';
import { CheckOdds, UNLESS_READ } from '../../../kernel/graphql/types/odds';
import { CharacterPayload, CharactersPayload } from '../../../kernel/graphql/types/payloads';
import type { CommandContext } from '../../../kernel/pipeline/command-context';
import { computeOdds } from '../../../kernel/pipeline/odds';
import { entryFor } from '../rules/campaign/catalog';
import { requireAble } from '../rules/character/readiness';
import type { Tier } from '../rules/scales';
import { checkAttribute, checkSkill } from '../rules/skills/checks';
import { holdMatch } from '../rules/skills/matches';
import { oddsOfCheck } from '../rules/skills/odds';
import type { Stakes } from '../rules/skills/pool';
import { battleDice } from '../rules/system';
import type { BattleDice, DiceCharacter } from '../rules/types';
import * as kinds from '../types/enums';
import { BY_NAME } from '../types/inputs';
import { atPair, byGameMaster, byItsPlayer } from './access';

@Input('A check.')
class TestInput extends CharacterRollInput {
  @Required(kinds.tier, 'How hard it is.') tier!: Tier;
  @Optional(line, 'What it is for.') reason?: string | null;
  @InSecret() secret?: boolean | null;
}

@Output('With the result.')
class CheckPayload extends CharacterPayload {
  @Maybe(Boolean, 'Null for a caller from whom it is kept.')
  async success(): Promise<boolean | undefined> {
    return (await this.detail('BattleDiceCheck'))?.success;
  }
}

const SANCTIONED = 'Only when a game master calls for it in the open';

/** Only a game master's open call can make anything grow, since a player could roll until it did. Any change would tell of a secret roll. */
function trialOf(
  { scene }: CommandContext<BattleDice>,
  character: DiceCharacter,
  { tier, reason = null, secret }: TestInput,
) {
  requireAble(scene, character, 'CHECK');
  const stakes: Stakes = secret ? 'NONE' : scene.sight.gameMaster ? 'GROWTH' : 'OWN';
  return { tier, reason, stakes, counts: stakes === 'GROWTH' };
}

@Input('A check of an attribute.')
class AttributeTestInput extends TestInput {
  @Required(name, BY_NAME) attribute!: string;
}

export const checkBattleDiceAttribute = command({
  name: 'checkBattleDiceAttribute',
  description: `Rolls three dice against an attribute. ${SANCTIONED} does an exact roll earn a self growth check.`,
  input: AttributeTestInput,
  payload: CheckPayload,
  ...byItsPlayer,
  run(context, input) {
    const character = context.character(input);
    const attribute = entryFor(context.scene, 'attributes', input.attribute, 'attribute').key;
    checkAttribute(context.scene, character, { attribute, ...trialOf(context, character, input) });
  },
});

@Input('A check of a skill.')
class SkillTestInput extends TestInput {
  @Required(name, BY_NAME) skill!: string;
}

export const checkBattleDiceSkill = command({
  name: 'checkBattleDiceSkill',
  description: `Rolls a skill’s dice to beat the tier’s number. Any open check is a use, against forgetting. ${SANCTIONED} can the pool grow or shrink.`,
  input: SkillTestInput,
  payload: CheckPayload,
  ...byItsPlayer,
  run(context, input) {
    const character = context.character(input);
    checkSkill(context.scene, character, { skill: input.skill, ...trialOf(context, character, input) });
  },
});

@Input('A match of skills, or one of attributes.')
class MatchInput extends CharacterRollInput {
  @Required(id, 'The other character, who rolls second.') opponentId!: string;
  @Optional(name, BY_NAME) skill?: string | null;
  @Optional(name, 'The opponent’s, if it is another.') opponentSkill?: string | null;
  @Optional(name, BY_NAME) attribute?: string | null;
  @Optional(name, 'The opponent’s, if it is another.') opponentAttribute?: string | null;
  @Optional(kinds.tier, 'Of both attribute checks; easy unless given.') tier?: Tier | null;
}

export const rollBattleDiceMatch = command({
  name: 'rollBattleDiceMatch',
  description: 'Sets two characters against each other, and rolls again on a tie.',
  input: MatchInput,
  payload: CharactersPayload,
  ...byGameMaster,
  loads: (input) => atPair(input, input.opponentId, 'opponentId'),
  run(context, input) {
    holdMatch(
      context.scene,
      context.character(input),
      context.find('character', input.opponentId, 'opponentId'),
      input,
    );
  },
});

@ArgsType()
class CheckArgs {
  @Required(id, 'Who would roll.') characterId!: string;
  @Required(kinds.tier, 'How hard it is.') tier!: Tier;
  @Optional(name, 'A skill’s key or name.') skill?: string | null;
  @Optional(name, 'An attribute’s, in place of a skill’s.') attribute?: string | null;
  @Optional(flag, 'Supposes a game master’s open call, in which a critical adds dice to the roll.')
  mayGrow?: boolean | null;
}

@Resolver()
export class OddsResolver {
  @MaybeQueryField(CheckOdds, `The odds of a skill or a stat check. ${UNLESS_READ}`)
  @Costs(100_000)
  battleDiceCheckOdds(
    @CheckedArgs(CheckArgs) asked: CheckArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<CheckOdds | null> {
    return computeOdds(reader, battleDice, [asked.characterId], ({ scene }, character) =>
      oddsOfCheck(scene, character, asked),
    );
  }
}

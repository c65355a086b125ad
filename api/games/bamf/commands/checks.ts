import { command } from '../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../kernel/graphql/declare/input';
import { id, listOf, name, plain, whole } from '../../../kernel/graphql/declare/kinds';
import { enumOf, Maybe, Output } from '../../../kernel/graphql/declare/output';
import {
  CharacterRollInput,
  type EnteredRollInput,
  EnteredRolls,
  InSecret,
  KeyedInput,
} from '../../../kernel/graphql/types/inputs';
import { EntryPayload } from '../../../kernel/graphql/types/payloads';
import { GAME_MASTERS } from '../../../kernel/identity/permission';
import { asItsPlayer } from '../../../kernel/pipeline/characters';
import { theCharacters } from '../../../kernel/pipeline/load-plan';
import { inEffect } from '../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../kernel/rules/refusal';
import { requireCan } from '../rules/character/readiness';
import { attemptScore, challenge, checkSkill } from '../rules/checks/attempts';
import type { TieRule } from '../rules/checks/contest';
import type { Contest } from '../rules/checks/events';
import { checkPerception } from '../rules/checks/score-check';
import type { Difficulty } from '../rules/skills/difficulty';
import { concentrate, type Disturbance } from '../rules/special-abilities/concentration';
import { checkExhaustion } from '../rules/special-abilities/fatigue';
import { bamf } from '../rules/system';
import { CheckPayload, KEPT } from '../types/check-payload';
import { BamfContestWinner, BamfDifficulty, BamfTieRule } from '../types/enums';
import { bothCharacters } from './characters';

@Input('A check that may be made in secret.')
class SecretCheckInput extends CharacterRollInput {
  @InSecret() secret?: boolean | null;
}

const Graded = () => Optional(plain(BamfDifficulty), 'AVERAGE unless given.');

@Input('A skill check.')
class SkillCheckInput extends SecretCheckInput {
  @Required(name, 'The skill’s key or name.') skill!: string;
  @Optional(name, 'The governing ability; needed only to try a skill that neither the sheet nor a catalog has.')
  ability?: string | null;
  @Graded() difficulty?: Difficulty | null;
}

@Output('With the outcome of a check that changes nothing.')
class SuccessPayload extends EntryPayload {
  @Maybe(Boolean, KEPT)
  async success(): Promise<boolean | undefined> {
    return (await this.detail('BamfCheck'))?.success;
  }
}

export const checkBamfSkill = command({
  name: 'checkBamfSkill',
  description: 'Rolls a percentile check against a skill, or untrained against the base skill.',
  input: SkillCheckInput,
  payload: SuccessPayload,
  system: bamf,
  ...asItsPlayer,
  run(context, input) {
    checkSkill(context.scene, context.character(input), input, input.difficulty ?? 'AVERAGE');
  },
});

@Input('A check of an ability score.')
class ScoreCheckInput extends SecretCheckInput {
  @Required(name, 'The score’s key or name.') ability!: string;
  @Graded() difficulty?: Difficulty | null;
}

export const checkBamfAbilityScore = command({
  name: 'checkBamfAbilityScore',
  description: 'Rolls a percentile check against a whole ability score.',
  input: ScoreCheckInput,
  payload: SuccessPayload,
  system: bamf,
  ...asItsPlayer,
  run(context, input) {
    attemptScore(context.scene, context.character(input), input.ability, input.difficulty ?? 'AVERAGE');
  },
});

@Input('A perception check.')
class PerceptionInput extends KeyedInput {
  @Required(listOf(id, { least: 1 }), 'The group. Its wisest member rolls, a step easier if there are five or more.')
  characterIds!: string[];
  @Graded() difficulty?: Difficulty | null;
  @EnteredRolls() rolls?: EnteredRollInput[] | null;
  @InSecret() secret?: boolean | null;
}

export const checkBamfPerception = command({
  name: 'checkBamfPerception',
  description: 'Rolls one Wisdom check for a whole group.',
  input: PerceptionInput,
  payload: SuccessPayload,
  system: bamf,
  allow: GAME_MASTERS,
  loads: theCharacters,
  run(context, { characterIds, difficulty }) {
    checkPerception(context.scene, context.characters(characterIds, 'characterIds'), difficulty ?? 'AVERAGE');
  },
});

const BamfDisturbance = enumOf<Disturbance>('BamfDisturbance', 'What calls for a concentration check.', {
  DISTRACTION: 'Doing two things at once: Control.',
  WALKING: 'Three segments at a walk: Control, 20 better.',
  RUNNING: 'Three segments at more than a walk: Control, 20 worse.',
  DAMAGE: 'Being hurt: Resistance.',
});

@Input('A concentration check.')
class ConcentrationInput extends CharacterRollInput {
  @Required(plain(BamfDisturbance), 'What calls for it.') disturbance!: Disturbance;
  @Optional(whole(-100, 100), 'Added to the roll; only a game master may make it negative.') modifier?: number | null;
}

export const checkBamfConcentration = command({
  name: 'checkBamfConcentration',
  description: 'Rolls Control or Resistance; a failure breaks an activation that is under way.',
  input: ConcentrationInput,
  payload: CheckPayload,
  system: bamf,
  ...asItsPlayer,
  run(context, input) {
    if (input.modifier != null && input.modifier < 0) context.requireGameMaster('modifier', 'make a check easier');
    requireCan(context.scene, context.character(input), 'RESIST');
    concentrate(
      context.scene,
      context.character(input),
      input.disturbance,
      inEffect({ name: 'circumstances', amount: input.modifier ?? 0 }),
    );
  },
});

export const checkBamfExhaustion = command({
  name: 'checkBamfExhaustion',
  description: 'Rolls Willpower for one who is taxed to stay awake, or for one who is spent to stay conscious.',
  input: CharacterRollInput,
  payload: CheckPayload,
  system: bamf,
  ...asItsPlayer,
  run(context, input) {
    requireCan(context.scene, context.character(input), 'RESIST');
    checkExhaustion(context.scene, context.character(input));
  },
});

@Input('A contest.')
class ContestInput extends SecretCheckInput {
  @Required(name, 'The challenger’s score.') ability!: string;
  @Required(id, 'The character who is challenged.') opponentId!: string;
  @Optional(name, 'The opponent’s score; the same unless given.') opponentAbility?: string | null;
  @Optional(
    plain(BamfTieRule),
    'For game masters. Without it, the same score rolls again, and different ones go to the opponent.',
  )
  ties?: TieRule | null;
}

@Output('With the outcome of a contest.')
class ContestPayload extends EntryPayload {
  @Maybe(BamfContestWinner, 'Null for a tie that stands, and when the result is kept from the caller.')
  async winner(): Promise<Contest['winner'] | undefined> {
    return (await this.detail('BamfContest'))?.winner;
  }
}

export const rollBamfContest = command({
  name: 'rollBamfContest',
  description: 'Rolls an opposed contest of two ability scores, the challenger’s dice first.',
  input: ContestInput,
  payload: ContestPayload,
  system: bamf,
  ...asItsPlayer,
  loads: (input) => bothCharacters(input, input.opponentId, 'opponentId'),
  run(context, input) {
    const [character, opponent] = [context.character(input), context.find('character', input.opponentId, 'opponentId')];
    if (opponent === character) refuse('BAD_USER_INPUT', 'opponentId', 'A contest takes two.');
    if (input.ties != null) context.requireGameMaster('ties', 'say what a tie means');

    challenge(context.scene, character, opponent, input);
  },
});

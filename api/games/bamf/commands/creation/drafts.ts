import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, id, listOf, name, nested, plain } from '../../../../kernel/graphql/declare/kinds';
import { CharacterInput, CharacterRollInput, NewCharacterInput } from '../../../../kernel/graphql/types/inputs';
import { CharacterPayload } from '../../../../kernel/graphql/types/payloads';
import { PLAYERS } from '../../../../kernel/identity/permission';
import { asItsPlayer, identityOf } from '../../../../kernel/pipeline/characters';
import { callersDrafts } from '../../../../kernel/pipeline/drafts';
import { theCampaign } from '../../../../kernel/pipeline/load-plan';
import { approveCharacter } from '../../../../kernel/rules/drafts';
import type { Choices } from '../../rules/character/choices';
import { createCharacter } from '../../rules/character/creation';
import { updateDraft } from '../../rules/creation/draft';
import { rateCharacter } from '../../rules/creation/peer-rating';
import { rollDraftScores } from '../../rules/creation/rolling';
import type { ScoreRating } from '../../rules/creation/score-methods';
import type { ScoreMethod } from '../../rules/settings';
import { bamf } from '../../rules/system';
import { BamfScoreMethod, BamfScoreRating } from '../../types/creation/enums';
import {
  BamfProfileInput,
  bestSkills,
  profile,
  scores,
  skills,
  specialAbilities,
  weapons,
} from '../../types/creation/inputs';
import { BamfItemInput } from '../../types/items/inputs';
import { asAnyPlayer, asGameMaster, itemsToRemove } from '../characters';

const scoreMethod = plain(BamfScoreMethod);
const BEST_SKILLS = 'Skill Method I: up to five, best first. Their ratings follow the scores.';
const items = listOf(nested(BamfItemInput));
const ALLOW_FAULTS = 'Keeps a draft that breaks the campaign’s methods; `draft.faults` then says how.';

@Input('A new Bamf character.')
class NewBamfCharacterInput extends NewCharacterInput {
  @Optional(scoreMethod, 'For a draft. Without it, scores may follow self rating or the array.')
  scoreMethod?: ScoreMethod | null;
  @Optional(scores, 'Its ability scores, before a profession raises them.') abilityScores?: Choices['abilityScores'];
  @Optional(name, 'The key or name of its profession.') profession?: string | null;
  @Optional(bestSkills, BEST_SKILLS) bestSkills?: Choices['bestSkills'];
  @Optional(skills, 'Its skills, with their ratings.') skills?: Choices['skills'];
  @Optional(specialAbilities, 'Its special abilities.') specialAbilities?: Choices['specialAbilities'];
  @Optional(weapons, 'Its weapons.') weapons?: Choices['weapons'];
  @Optional(name, 'The key or name of the armor that it wears.') armor?: string | null;
  @Optional(items, 'Whatever else it carries: a shield, money, gear, spare arms.') items?: Choices['items'];
  @Optional(profile, 'Who it is.') profile?: BamfProfileInput | null;
  @Optional(flag, ALLOW_FAULTS) allowFaults?: boolean | null;
}

export const createBamfCharacter = command({
  name: 'createBamfCharacter',
  description:
    'Makes a character. A player’s follows the campaign’s methods and is a draft until approved; a game master’s takes any legal numbers and is in play at once. A catalog entry is named by its key or its name, in any letter case.',
  input: NewBamfCharacterInput,
  payload: CharacterPayload,
  system: bamf,
  allow: PLAYERS,
  loads: theCampaign,
  run: async (context, input) => ({ made: createCharacter(context.scene, await identityOf(context, input), input).id }),
});

@Input('Changes to a draft.')
class DraftInput extends CharacterInput {
  @Optional(scoreMethod, 'A change to or from peer rating or rolling clears the scores.')
  scoreMethod?: ScoreMethod | null;
  @Optional(scores, 'Scores to set, before a profession raises them.') abilityScores?: Choices['abilityScores'];
  @Optional(name, 'A profession, in the place of any other; null for none.') profession?: string | null;
  @Optional(bestSkills, `${BEST_SKILLS} They replace all other skills.`) bestSkills?: Choices['bestSkills'];
  @Optional(skills, 'Skills to add or set.') skills?: Choices['skills'];
  @Optional(specialAbilities, 'Special abilities to add.') specialAbilities?: Choices['specialAbilities'];
  @Optional(weapons, 'Weapons to add.') weapons?: Choices['weapons'];
  @Optional(name, 'Armor to wear; null for none.') armor?: string | null;
  @Optional(items, 'Anything else to add: a shield, money, gear, spare arms.') items?: Choices['items'];
  @Optional(listOf(name), 'Skills to take off.') removeSkills?: string[] | null;
  @Optional(listOf(name), 'Special abilities to take off.') removeSpecialAbilities?: string[] | null;
  @Optional(listOf(id), 'Items of any type to take off, each with its whole stack.') removeItemIds?: string[] | null;
  @Optional(flag, ALLOW_FAULTS) allowFaults?: boolean | null;
}

export const updateBamfDraft = command({
  name: 'updateBamfDraft',
  description: 'Builds on a draft. What is left out stays, and a change is refused with every fault that it adds.',
  input: DraftInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  evenIfDraft: true,
  run(context, input) {
    updateDraft(context.scene, context.character(input), {
      ...input,
      removeItems: itemsToRemove(context, input.removeItemIds),
    });
  },
});

@Input('A draft to roll for.')
class ScoreRollInput extends CharacterRollInput {
  @Optional(flag, 'For game masters: throws away the scores that were rolled before.') again?: boolean | null;
}

export const rollBamfScores = command({
  name: 'rollBamfScores',
  description:
    'Rolls the ability scores of a draft, in the order of the campaign’s sets and in the place of any that were chosen. Each is rolled once, and a player has one rolled draft at a time.',
  input: ScoreRollInput,
  payload: CharacterPayload,
  system: bamf,
  ...asItsPlayer,
  evenIfDraft: true,
  async run(context, input) {
    if (input.again) context.requireGameMaster('again', 'roll scores again');
    rollDraftScores(context.scene, context.character(input), await callersDrafts(context), input.again ?? false);
  },
});

@Input('What one member thinks of one ability score.')
class BamfScoreRatingInput {
  @Required(name, 'Its key or name, such as `strength`.') ability!: string;
  @Required(plain(BamfScoreRating), 'How good it is.') rating!: ScoreRating;
}

@Input('Ratings of another player’s draft.')
class PeerRatingInput extends CharacterInput {
  @Required(listOf(nested(BamfScoreRatingInput), { least: 1 }), 'Each replaces your earlier one of that score.')
  ratings!: BamfScoreRatingInput[];
}

export const rateBamfCharacter = command({
  name: 'rateBamfCharacter',
  description:
    'Rates the draft of another player who has chosen PEER_RATING. Each score is the mean of its ratings, to the nearest 10.',
  input: PeerRatingInput,
  payload: CharacterPayload,
  ...asAnyPlayer,
  evenIfDraft: true,
  run(context, input) {
    rateCharacter(context.scene, context.character(input), context.seat.id, input.ratings);
  },
});

@Input('A draft to approve.')
class ApprovalInput extends CharacterInput {
  @Optional(flag, 'Approves it whatever its faults, and records them for the game masters.') allowFaults?:
    boolean | null;
}

export const approveBamfCharacter = command({
  name: 'approveBamfCharacter',
  description: 'The same as `approveCharacter`, with `allowFaults` for `overrule`.',
  input: ApprovalInput,
  neverMerges: true,
  payload: CharacterPayload,
  ...asGameMaster,
  run(context, input) {
    approveCharacter(context.scene, bamf, context.character(input), input.allowFaults ?? false);
  },
});

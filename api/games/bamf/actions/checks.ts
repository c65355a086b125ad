import { type AsCharacter, campaignAction, characterAction } from '../../../kernel/graphql/declare/action';
import { askSecret, constants } from '../../../kernel/graphql/declare/questions';
import { oddsIn } from '../../../kernel/pipeline/odds';
import { CampaignView } from '../../../kernel/reading/campaign-view';
import { percent } from '../../../kernel/rules/text/wording';
import {
  checkBamfAbilityScore,
  checkBamfConcentration,
  checkBamfExhaustion,
  checkBamfPerception,
  checkBamfSkill,
  rollBamfContest,
} from '../commands/checks';
import { breakStuff, checkDangerSense } from '../commands/martial-arts';
import { fatigueOf } from '../rules/character/vitals';
import { masteryOf } from '../rules/martial-arts/artistry';
import { type CheckQuestion, oddsOfCheck } from '../rules/odds/checks';
import { bamf } from '../rules/system';
import type { Bamf } from '../rules/types';
import {
  askDifficulty,
  askGroup,
  breakables,
  charactersInPlay,
  everySkill,
  isAtLeisure,
  ownAbilities,
  scoreChoices,
} from './choices';

async function quote(
  { characterId }: AsCharacter<Bamf>,
  asked: CheckQuestion,
  view: CampaignView,
): Promise<string | null> {
  const odds = await oddsIn(view, bamf, [characterId], ({ scene }, character) => oddsOfCheck(scene, character, asked));
  return odds && percent(odds.success);
}

const check = { group: 'Checks', verbs: ['roll', 'check', 'test', 'try'], quote } as const;

export const rollSkill = characterAction({
  key: 'check-skill',
  label: 'Try a skill',
  ...check,
  command: checkBamfSkill,
  input(situation, ask) {
    const { characterId } = situation;
    const skill = ask.oneOf('skill', 'Skill', everySkill(situation)).value;
    return { characterId, skill, difficulty: askDifficulty(ask), secret: askSecret(ask) };
  },
});

export const rollScore = characterAction({
  key: 'check-score',
  label: 'Test an ability score',
  ...check,
  command: checkBamfAbilityScore,
  input(situation, ask) {
    const { characterId } = situation;
    const ability = ask.oneOf('ability', 'Ability score', scoreChoices(situation)).value;
    return { characterId, ability, difficulty: askDifficulty(ask), secret: askSecret(ask) };
  },
});

export const rollContest = characterAction({
  key: 'contest',
  label: 'Contest an ability score',
  group: 'Checks',
  verbs: ['contest', 'challenge'],
  command: rollBamfContest,
  offered: isAtLeisure,
  async input(situation, ask) {
    const { character, characterId } = situation;
    const ability = ask.oneOf('ability', 'Ability score', scoreChoices(situation)).value;
    const others = (await charactersInPlay(situation)).filter((each) => each.character !== character);
    const opponent = ask.oneOf('opponent', 'Opponent', others, {
      word: 'with',
      ifNone: 'There is nobody to challenge.',
    });
    const theirs = ask.oneOf('their-ability', 'Their score', scoreChoices(situation), {
      word: 'versus',
      needsWord: true,
      default: ability,
    });
    return { characterId, ability, opponentId: opponent.value, opponentAbility: theirs.value, secret: askSecret(ask) };
  },
});

const DISTURBANCES = constants(['DISTRACTION', 'WALKING', 'RUNNING', 'DAMAGE']);

export const rollConcentration = characterAction({
  key: 'check-concentration',
  label: 'Keep concentrating',
  group: 'Checks',
  verbs: ['concentrate', 'roll concentration'],
  command: checkBamfConcentration,
  offered: (situation) => ownAbilities(situation).length > 0,
  input: ({ characterId }, ask) => ({
    characterId,
    disturbance: ask.oneOf('disturbance', 'Disturbance', DISTURBANCES, { word: 'against', default: 'DISTRACTION' })
      .value,
  }),
});

export const rollExhaustion = characterAction({
  key: 'check-exhaustion',
  label: 'Fight off exhaustion',
  group: 'Checks',
  verbs: ['stay awake', 'roll exhaustion'],
  command: checkBamfExhaustion,
  offered: ({ character }) => ['TAXED', 'SPENT'].includes(fatigueOf(character.sheet)),
  input: ({ characterId }) => ({ characterId }),
});

export const rollBreaking = characterAction({
  key: 'break-stuff',
  label: 'Break something',
  group: 'Checks',
  verbs: ['break'],
  command: breakStuff,
  offered: (situation) => isAtLeisure(situation) && breakables(situation).length > 0,
  input: (situation, ask) => ({
    characterId: situation.characterId,
    tier: ask.oneOf('tier', 'What', breakables(situation)).value,
  }),
});

export const rollDangerSense = characterAction({
  key: 'check-danger-sense',
  label: 'Sense danger',
  group: 'Checks',
  verbs: ['sense danger', 'roll danger sense'],
  command: checkDangerSense,
  offered: ({ character }) => masteryOf(character.sheet, 'dangerSense') > 0,
  input: ({ characterId }, ask) => ({ characterId, secret: askSecret(ask) }),
});

export const rollPerception = campaignAction({
  key: 'check-perception',
  label: 'Roll a group’s perception',
  group: 'Checks',
  verbs: ['perception', 'roll perception'],
  command: checkBamfPerception,
  input: async (situation, ask) => ({
    characterIds: askGroup(ask, await charactersInPlay(situation), 'for'),
    difficulty: askDifficulty(ask),
    secret: askSecret(ask),
  }),
});

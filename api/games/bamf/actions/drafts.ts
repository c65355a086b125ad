import { NEW_CHARACTER } from '../../../features/characters/new-character';
// Making a character, step by step.
import {
  type AsCharacter,
  campaignAction,
  characterAction,
  type InCampaign,
} from '../../../kernel/graphql/declare/action';
import { capitalized, type Choice, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { readsSheet } from '../../../kernel/rules/secrets/sight';
import { updateBamfProfile } from '../commands/character/profile';
import { createBamfCharacter, rateBamfCharacter, rollBamfScores, updateBamfDraft } from '../commands/creation/drafts';
import { claimBamfCharacter, offerBamfCharacter, withdrawBamfOffer } from '../commands/creation/ready-made';
import { withoutHiddenParts } from '../rules/character/portable';
import { hasRolled } from '../rules/creation/draft';
import { isOnOffer } from '../rules/creation/ready-made';
import { reviewDraft } from '../rules/creation/review';
import { allowedScoreMethods, isByHand, SCORE_RATINGS } from '../rules/creation/score-methods';
import { HIGHEST_STARTING_SKILL, METHOD_I_BONUSES } from '../rules/creation/skill-methods';
import type { Bamf } from '../rules/types';
import {
  catalogChoices,
  everySkill,
  isAtLeisure,
  itemChoices,
  keysOf,
  lacking,
  newSkills,
  none,
  ownAbilities,
  scoreChoices,
} from './choices';
import { askNewItem } from './items';

const group = 'Making a character';

export const newCharacterAction = campaignAction({
  ...NEW_CHARACTER,
  group,
  command: createBamfCharacter,
  input: ({ campaignId }, ask) => ({ campaignId, name: ask.text('name', 'Name', { example: 'Someone' }), draft: true }),
});

const rulesOf = ({ scene }: InCampaign<Bamf>) => scene.campaign.settings.creation;

const step = (when: (situation: AsCharacter<Bamf>) => boolean = () => true) => ({
  group,
  command: updateBamfDraft,
  offered: (situation: AsCharacter<Bamf>) => situation.character.draft !== undefined && when(situation),
});

const review = ({ scene, character }: AsCharacter<Bamf>) =>
  reviewDraft(scene.campaign.settings, withoutHiddenParts(character, scene.sight).sheet);

export const chooseScoreMethod = characterAction({
  key: 'choose-score-method',
  label: 'Choose how to get ability scores',
  verbs: ['score by', 'method'],
  ...step(({ character }) => !hasRolled(character.sheet)),
  input: ({ scene, characterId }, ask) => ({
    characterId,
    scoreMethod: ask.oneOf('method', 'Method', constants(allowedScoreMethods(scene.campaign.settings))).value,
  }),
});

export const rollDraft = characterAction({
  key: 'roll-scores',
  label: 'Roll ability scores',
  verbs: ['roll scores'],
  ...step((situation) => rulesOf(situation).scoreMethods.includes('ROLLING') && !hasRolled(situation.character.sheet)),
  command: rollBamfScores,
  input: ({ characterId }) => ({ characterId }),
});

export const setScore = characterAction({
  key: 'set-score',
  label: 'Set an ability score',
  verbs: ['set'],
  ...step(({ character }) => isByHand(character.sheet.creation.scoreMethod)),
  input(situation, ask) {
    const { missingScores: missing, scoreChoices: scale, arrayLeft } = review(situation);
    const isSet = ({ value }: Choice) => Number(!missing.includes(value));
    const scores = scoreChoices(situation).sort((a, b) => isSet(a) - isSet(b));
    const ability = ask.oneOf('ability', 'Ability score', scores).value;
    const numbers = [...new Set([...(arrayLeft ?? []), ...scale])].map((each) => ({
      value: `${each}`,
      label: `${each}`,
    }));
    const score = ask.oneOf('score', 'Score', numbers, { word: 'to', ifNone: 'Scores are not set by hand here.' });
    return { characterId: situation.characterId, abilityScores: [{ ability, score: Number(score.value) }] };
  },
});

export const chooseProfession = characterAction({
  key: 'choose-profession',
  label: 'Choose a profession',
  verbs: ['profession', 'choose'],
  ...step((situation) => rulesOf(situation).professions),
  input(situation, ask) {
    const { value } = ask.oneOf('profession', 'Profession', [
      ...catalogChoices(situation, 'professions'),
      none('None'),
    ]);
    return { characterId: situation.characterId, profession: value === 'none' ? null : value };
  },
});

export const rankSkills = characterAction({
  key: 'rank-skills',
  label: 'Name the best skills, best first',
  verbs: ['rank', 'best skills'],
  ...step((situation) => rulesOf(situation).skillMethods.includes('METHOD_I')),
  input(situation, ask) {
    const skills = ask.someOf('skills', 'Skills', everySkill(situation), { most: METHOD_I_BONUSES.length });
    return { characterId: situation.characterId, bestSkills: skills.map(({ value }) => ({ skill: value })) };
  },
});

const USUAL_RATING = 50;

export const buySkill = characterAction({
  key: 'set-skill',
  label: 'Put points into a skill',
  verbs: ['learn', 'set'],
  ...step((situation) => rulesOf(situation).skillMethods.includes('METHOD_II')),
  input(situation, ask) {
    const { characterId, character } = situation;
    const skills = [...newSkills(situation), ...keyed(character.sheet.skills)];
    const skill = ask.oneOf<Choice>('skill', 'Skill', skills).value;
    const usual = Math.min(USUAL_RATING, review(situation).skillPointsLeft ?? USUAL_RATING);
    const rating = ask.number('rating', 'Rating', {
      min: 1,
      max: HIGHEST_STARTING_SKILL,
      default: usual,
      stated: true,
    });
    return { characterId, skills: [{ skill, rating }] };
  },
});

export const chooseAbility = characterAction({
  key: 'choose-ability',
  label: 'Choose a special ability',
  verbs: ['choose', 'learn'],
  ...step(({ scene }) => scene.campaign.settings.specialAbilities),
  input(situation, ask) {
    const abilities = lacking(catalogChoices(situation, 'specialAbilities'), ownAbilities(situation));
    const specialAbility = ask.oneOf('ability', 'Special ability', abilities).value;
    return { characterId: situation.characterId, specialAbilities: [{ specialAbility }] };
  },
});

export const chooseGear = characterAction({
  key: 'choose-gear',
  label: 'Take arms, armor or gear',
  verbs: ['take', 'buy'],
  ...step(),
  input(situation, ask) {
    const item = askNewItem(situation, ask);
    const equipped = item.type !== 'GEAR' && item.type !== 'MONEY';
    return { characterId: situation.characterId, items: [{ ...item, equipped }] };
  },
});

function removables(situation: AsCharacter<Bamf>) {
  const { skills, items } = situation.character.sheet;
  return [
    ...keyed(skills).map(({ value, label }) => ({ value, label, change: { removeSkills: [value] } })),
    ...keyed(ownAbilities(situation)).map(({ value, label }) => ({
      value,
      label,
      change: { removeSpecialAbilities: [value] },
    })),
    ...itemChoices(situation, items).map(({ value, label }) => ({ value, label, change: { removeItemIds: [value] } })),
  ];
}

export const takeOffDraft = characterAction({
  key: 'remove-choice',
  label: 'Take something off the sheet',
  verbs: ['remove', 'drop'],
  ...step((situation) => removables(situation).length > 0),
  input: (situation, ask) => ({
    characterId: situation.characterId,
    ...ask.oneOf('choice', 'What', removables(situation)).change,
  }),
});

const PROFILE_PARTS = (
  ['appearance', 'personality', 'biography', 'notes', 'birthday', 'height', 'weight'] as const
).map((value) => ({ value, label: capitalized(value) }));

export const describe = characterAction({
  key: 'describe',
  label: 'Describe',
  group: 'Character',
  verbs: ['describe'],
  command: updateBamfProfile,
  offered: isAtLeisure,
  input({ characterId }, ask) {
    const { value: part } = ask.oneOf('part', 'What', PROFILE_PARTS);
    return { characterId, profile: { [part]: ask.text('text', 'Text', { word: 'as', example: 'tall and quiet' }) } };
  },
});

/** Those whose sheets the caller reads. */
const readable = async ({ scene, characters }: InCampaign<Bamf>) =>
  (await characters()).filter(({ character }) => readsSheet(scene.sight, character.id));

export const ratePeer = campaignAction({
  key: 'rate-character',
  label: 'Rate another’s character',
  group,
  verbs: ['rate'],
  command: rateBamfCharacter,
  offered: (situation) => rulesOf(situation).scoreMethods.includes('PEER_RATING'),
  async input(situation, ask) {
    const isOnlyWay = allowedScoreMethods(situation.scene.campaign.settings).length === 1;
    const drafts = (await readable(situation)).filter(
      ({ character: { draft, sheet } }) => draft && (isOnlyWay || sheet.creation.scoreMethod === 'PEER_RATING'),
    );
    const characterId = ask.oneOf('character', 'Character', drafts, { ifNone: 'Nobody waits to be rated.' }).value;
    const ability = ask.oneOf('ability', 'Ability score', scoreChoices(situation)).value;
    const rating = ask.oneOf('rating', 'Rating', constants(keysOf(SCORE_RATINGS)), { word: 'as' }).value;
    return { characterId, ratings: [{ ability, rating }] };
  },
});

export const offerReadyMade = characterAction({
  key: 'offer-character',
  label: 'Offer to the players',
  group: 'Character',
  verbs: ['offer'],
  command: offerBamfCharacter,
  offered: (situation) => {
    const { player, extra, sheet } = situation.character;
    return isAtLeisure(situation) && player === null && !extra && !sheet.offered;
  },
  input: ({ characterId }) => ({ characterId }),
});

export const withdrawReadyMade = characterAction({
  key: 'withdraw-offer',
  label: 'Take off offer',
  group: 'Character',
  verbs: ['withdraw offer'],
  command: withdrawBamfOffer,
  offered: ({ character }) => isOnOffer(character),
  input: ({ characterId }) => ({ characterId }),
});

export const claimReadyMade = campaignAction({
  key: 'claim-character',
  label: 'Claim a ready-made character',
  group,
  verbs: ['claim'],
  command: claimBamfCharacter,
  async input(situation, ask) {
    const offered = (await readable(situation)).filter(({ character }) => isOnOffer(character));
    return { characterId: ask.oneOf('character', 'Character', offered, { ifNone: 'No character is on offer.' }).value };
  },
});

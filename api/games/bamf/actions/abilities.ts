import { type AsCharacter, characterAction } from '../../../kernel/graphql/declare/action';
import { type Ask, askSecret, constants, keyed } from '../../../kernel/graphql/declare/questions';
import { encounterOf } from '../../../kernel/rules/fights/roster';
import { readOnlyScene } from '../../../kernel/rules/scene';
import { MINUTE, WEEK } from '../../../kernel/rules/time/units';
import { endBamfEffect } from '../commands/effects';
import {
  activateSpecialAbility,
  checkLatentAbility,
  interruptSpecialAbility,
} from '../commands/special-abilities/activation';
import { answerBamfQuestion } from '../commands/special-abilities/questions';
import { hideSpecialAbility, revealSpecialAbility, setSpecialAbilityTerms } from '../commands/special-abilities/terms';
import { automationOf } from '../rules/automation/automation-of';
import { isLeftOpen, stepsOfKind } from '../rules/automation/summary';
import { combatOf } from '../rules/combat/context';
import { isLatent } from '../rules/creation/starting-abilities';
import { definitionOf, SIDE_EFFECT_LEVELS, type SpecialAbility } from '../rules/special-abilities/ability';
import { type ActivationRequest, prepare } from '../rules/special-abilities/preparation';
import type { Bamf } from '../rules/types';
import { askUse, isActivated, priceText } from './ability-use';
import {
  askDifficulty,
  askOptional,
  askText,
  catalogChoices,
  charactersInPlay,
  isAtLeisure,
  none,
  ownAbilities,
  ownEffects,
  scoreChoices,
  valuesOf,
} from './choices';

const group = 'Special abilities';

/** In a fight, all others take a turn. */
const usableAtOnce = (situation: AsCharacter<Bamf>) =>
  ownAbilities(situation).filter(
    (ability) => isActivated(ability) && (situation.character.encounter === null || definitionOf(ability).zeroPhase),
  );

export const useAbility = characterAction({
  key: 'use-ability',
  label: 'Use a special ability',
  group,
  verbs: ['use', 'cast', 'activate'],
  command: activateSpecialAbility,
  offered: (situation) => !situation.character.archived && usableAtOnce(situation).length > 0,
  async input(situation, ask) {
    const { scene, character, characterId } = situation;
    const inPlay = await charactersInPlay(situation);
    const near = inPlay.filter((each) => each.character.encounter === character.encounter);
    const combat = combatOf(scene, character);
    const actor = combat?.of(character.id);
    const { request, targets } = askUse(situation, ask, usableAtOnce(situation), {
      targets: (offensive) => near.filter((each) => !offensive || each.character !== character),
      position: combat && actor ? combat.positionOf(actor) : null,
    });
    return { characterId, ...request, targetIds: valuesOf(targets) };
  },
  async quote(
    { scene, character, characters },
    input: ActivationRequest & { characterId: string; targetIds?: string[] | null },
  ) {
    const everyone = await characters();
    const targets = everyone.filter(({ value }) => input.targetIds?.includes(value)).map((each) => each.character);
    const fight = encounterOf(scene, character) ?? [];
    // A command's own scene would have to count the campaign's characters, to price a summons.
    const records = [scene.campaign, scene.worldRecord, fight, everyone.map((each) => each.character)].flat();
    return priceText(prepare(readOnlyScene<Bamf>(records, scene.sight, scene.time), character, { ...input, targets }));
  },
});

export const breakOffAbility = characterAction({
  key: 'interrupt-ability',
  label: 'Break off the activation',
  group,
  verbs: ['interrupt', 'break off'],
  command: interruptSpecialAbility,
  offered: (situation) =>
    isAtLeisure(situation) &&
    ownAbilities(situation).some(({ key }) => key === situation.character.sheet.activating?.ability.key),
  input: ({ characterId }) => ({ characterId }),
});

export const dismiss = characterAction({
  key: 'end-effect',
  label: 'End an effect',
  group,
  verbs: ['dismiss', 'end effect', 'end'],
  command: endBamfEffect,
  offered: (situation) => ownEffects(situation).length > 0,
  input(situation, ask) {
    const { idOf, characterId } = situation;
    const effects = ownEffects(situation).map(({ id, name }) => ({ value: idOf('effect', id), label: name }));
    return { characterId, effectId: ask.oneOf('effect', 'Effect', effects).value };
  },
});

function askAbility(situation: AsCharacter<Bamf>, ask: Ask, which: (ability: SpecialAbility) => boolean) {
  const abilities = keyed(ownAbilities(situation).filter(which));
  return { characterId: situation.characterId, specialAbility: ask.oneOf('ability', 'Ability', abilities).value };
}

/** For an action on one of the abilities that pass a test. */
const onAbility = (which: (ability: SpecialAbility) => boolean) => ({
  group,
  offered: (situation: AsCharacter<Bamf>) => ownAbilities(situation).some(which),
  input: (situation: AsCharacter<Bamf>, ask: Ask) => askAbility(situation, ask, which),
});

export const rollLatentAbility = characterAction({
  key: 'check-latent',
  label: 'Roll a latent ability',
  verbs: ['roll', 'check'],
  command: checkLatentAbility,
  ...onAbility(isLatent),
  input: (situation, ask) => ({
    ...askAbility(situation, ask, isLatent),
    difficulty: askDifficulty(ask),
    secret: askSecret(ask),
  }),
});

export const hideAbility = characterAction({
  key: 'hide-ability',
  label: 'Hide an ability',
  verbs: ['hide'],
  command: hideSpecialAbility,
  ...onAbility(({ hidden }) => !hidden),
});

export const revealAbility = characterAction({
  key: 'reveal-ability',
  label: 'Reveal an ability',
  verbs: ['reveal'],
  command: revealSpecialAbility,
  ...onAbility(({ hidden }) => hidden),
});

/** Without damage or a score to weaken, it is a penalty on rolls. */
function askToll(situation: AsCharacter<Bamf>, ask: Ask) {
  const hint = 'With none, it weakens a score or hinders all rolls.';
  const damage = ask.number('damage', 'Damage', { min: 0, max: 100, default: 0, word: 'damage', hint });
  if (damage > 0) return { damage };
  return {
    weakens: askOptional(ask, 'weakens', 'Weakens', scoreChoices(situation), { word: 'weakens' })?.value,
    seconds: ask.number('seconds', 'Seconds that it lasts', { min: 1, max: WEEK, default: MINUTE, word: 'seconds' }),
  };
}

export const setSideEffect = characterAction({
  key: 'set-side-effect',
  label: 'Give an ability a side effect',
  group,
  verbs: ['side effect'],
  command: setSpecialAbilityTerms,
  offered: (situation) => isAtLeisure(situation) && ownAbilities(situation).length > 0,
  input(situation, ask) {
    const ability = askAbility(situation, ask, () => true);
    const { value: level } = ask.oneOf('level', 'Level', [...constants(SIDE_EFFECT_LEVELS), none('None')]);
    if (level === 'none') return { ...ability, sideEffect: null };
    const toll = level === 'MODERATE' || level === 'SEVERE' ? askToll(situation, ask) : {};
    const description = ask.text('description', 'What it feels like', { word: 'as', example: 'a headache' });
    return { ...ability, sideEffect: { level, description, ...toll } };
  },
});

export const answer = characterAction({
  key: 'answer-question',
  label: 'Answer an ability’s question',
  group,
  verbs: ['answer'],
  command: answerBamfQuestion,
  offered: ({ character }) => character.sheet.questions.length > 0,
  input(situation, ask) {
    const { character, characterId, idOf } = situation;
    const open = character.sheet.questions.map((each) => ({
      value: idOf('question', each.id),
      label: each.name,
      each,
    }));
    const { value: questionId, each: question } = ask.oneOf('question', 'Question', open);
    const verdicts = [
      { value: 'granted', label: 'Granted', aliases: ['yes'] },
      { value: 'denied', label: 'Denied', aliases: ['no'] },
    ];
    const granted = question.waiting && ask.oneOf('verdict', 'Verdict', verdicts).value === 'granted';
    const ability = character.sheet.specialAbilities.find(({ key }) => key === question.ability.key);
    const summons = granted && ability && stepsOfKind(automationOf(definitionOf(ability)), 'SUMMONS').some(isLeftOpen);
    const monster = askOptional(ask, 'monster', 'What comes', summons ? catalogChoices(situation, 'monsters') : []);
    return {
      characterId,
      questionId,
      granted,
      monster: monster?.value,
      answer: askText(ask, 'answer', 'Answer', 'with'),
    };
  },
  quote: ({ character, idOf }, { questionId }) =>
    character.sheet.questions.find(({ id }) => idOf('question', id) === questionId)?.text ?? null,
});

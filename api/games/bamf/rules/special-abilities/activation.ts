import { requireInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { sameName } from '../../../../kernel/rules/text/names';
import { areaFeet } from '../automation/reach';
import { runAutomation } from '../automation/run';
import { isOffensive } from '../automation/summary';
import { fatigueOf, tal } from '../character/vitals';
import { CombatContext, combatOf } from '../combat/context';
import { endEffect, endOn } from '../effects/course';
import { effectWith, isHelpless } from '../effects/workings';
import type { Difficulty } from '../skills/difficulty';
import type { BamfCharacter, BamfScene } from '../types';
import { definitionOf } from './ability';
import { Casting } from './casting';
import { interrupt } from './concentration';
import { checkExhaustion, spendTal } from './fatigue';
import { HOOKS } from './hooks';
import { checkAbility, checkLatent } from './latents';
import { ownAbility, requireSpecialAbilitiesOn } from './own-ability';
import type { Preparation } from './preparation';
import { secretOf } from './secrecy';
import { sufferSideEffect } from './side-effects';

/** Pays at once. The ability takes effect after so many seconds, unless concentration breaks first. */
export function beginActivation(
  { scene, character, ability, use, price, gem }: Preparation,
  seconds: number,
  atOnce = seconds === 0,
): void {
  const { sheet, id } = character;
  const wasSpent = fatigueOf(sheet) === 'SPENT';
  spendTal(sheet, price.total);
  const [target, ...others] = use.targets;
  scene.emit({
    type: 'SPECIAL_ABILITY_ACTIVATED',
    actor: id,
    ...(target !== undefined && others.length === 0 && { target }),
    name: ability.name,
    rating: ability.rating,
    times: use.times,
    price,
    seconds,
    left: tal(sheet)?.current ?? 0,
    fatigue: fatigueOf(sheet),
    secrets: [secretOf(character, ability)],
  });
  if (gem) endEffect(scene, character, gem);
  sheet.activating = {
    ability: { key: ability.key, hidden: ability.hidden },
    use,
    paid: price.total,
    upkeep: price.upkeep,
    remaining: seconds,
  };
  if (atOnce) completeActivation(scene, character);
  if (!wasSpent && fatigueOf(sheet) === 'SPENT' && sheet.condition.state === 'CONSCIOUS')
    checkExhaustion(scene, character);
}

/** With no target left, or no way back to the body, the TAL is spent for nothing. */
function isOutOfReach({ aim, targets, use }: Casting): boolean {
  if (aim && (aim.pointIsTooFar || aim.feetToBody > aim.reach)) return true;
  return use.targets.length > 0 && targets.length === 0 && !aim?.footprint;
}

/** It cannot refuse, since time may have passed: a target that is gone or out of range by now is passed over, and a user who is helpless fails. */
export function completeActivation(scene: BamfScene, character: BamfCharacter, fight?: CombatContext): void {
  const { sheet } = character;
  if (isHelpless(sheet)) interrupt(scene, character);
  const pending = sheet.activating;
  sheet.activating = null;
  const ability = sheet.specialAbilities.find(({ key }) => key === pending?.ability.key);
  if (!pending || !ability) return;
  const { use } = pending;
  const targets = use.targets
    .flatMap((id) => scene.find('character', id) ?? [])
    .filter(({ archived, extra }) => !(archived && extra));
  const combat = fight ?? combatOf(scene, character);
  const casting = new Casting({ scene, character, ability, use, targets }, pending.upkeep, combat);
  if (isOutOfReach(casting)) {
    const secrets = [secretOf(character, ability)];
    casting.aim?.combat.tell(casting.aim.actor, { type: 'ACTION_LOST', cause: 'the target is out of reach', secrets });
  } else if ((!definitionOf(ability).rolled || checkAbility(scene, character, ability)) && learnsSpell(casting))
    takeEffect(casting);
  sufferSideEffect(scene, character, ability);
}

function takeEffect(casting: Casting): void {
  const { scene, character, ability, use, automation } = casting;
  const { choices } = ability;
  const { detail } = use;
  if (
    detail !== null &&
    choices.length < (automation.detail?.most ?? 0) &&
    !choices.some((each) => sameName(each, detail))
  )
    choices.push(detail);
  const aimed = use.targets.length > 0 || use.at !== undefined || areaFeet(casting) > 0;
  const image = aimed && effectWith(character.sheet, 'CASTS_THROUGH_IMAGE');
  if (image) endEffect(scene, character, image);
  if (isOffensive(automation)) endOn(scene, character, 'ATTACK');
  runAutomation(casting);
  HOOKS.get(ability.key)?.apply?.(casting);
}

/** "Scaleable": a spell is made by trying it, on a Control roll. A try that fails does nothing. */
function learnsSpell(casting: Casting): boolean {
  const { ability, use } = casting;
  const { saveAs: name, scaling } = use;
  if (name === null) return true;
  if (!casting.control(`to make the spell "${name}"`)) return false;
  ability.spells = [
    ...ability.spells.filter((spell) => !sameName(spell.name, name)),
    { name, scaling: structuredClone(scaling) },
  ];
  return true;
}

/** "Defining Special Abilities": the game master rolls for an ability that its owner does not control. */
export function rollLatent(scene: BamfScene, character: BamfCharacter, wanted: string, difficulty: Difficulty): void {
  requireSpecialAbilitiesOn(scene);
  requireInPlay(scene, character);
  const ability = ownAbility(scene, character, wanted);
  if (definitionOf(ability).type !== 'LATENT')
    refuse('RULE_VIOLATION', 'specialAbility', `${ability.name} is not latent; activate it instead.`);
  if (!checkLatent(scene, character, ability, difficulty)) return;
  const use = {
    times: 1,
    scaling: [],
    targets: [],
    tal: null,
    detail: null,
    subject: null,
    keptUp: false,
    saveAs: null,
  };
  runAutomation(new Casting({ scene, character, ability, use, targets: [] }, 0, combatOf(scene, character)));
}

import { requireInPlay } from '../../../../kernel/rules/characters';
import { refuse } from '../../../../kernel/rules/refusal';
import { sameName } from '../../../../kernel/rules/text/names';
import { fatigueOf, tal } from '../character/vitals';
import { endEffect } from '../effects/course';
import { isHelpless } from '../effects/workings';
import { check } from '../skills/check';
import type { Difficulty } from '../skills/difficulty';
import type { BamfCharacter, BamfScene } from '../types';
import { definitionOf, type SpecialAbility } from './ability';
import { behaviorOf } from './behaviors';
import { Casting } from './casting';
import { interrupt } from './concentration';
import { checkExhaustion, spendTal } from './fatigue';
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

/** It cannot refuse, since time may have passed: a target that is gone by now is passed over, and a user who is helpless fails. */
export function completeActivation(scene: BamfScene, character: BamfCharacter): void {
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
  const casting = new Casting(scene, character, ability, use, targets, pending.upkeep);
  const works =
    (targets.length > 0 || use.targets.length === 0) &&
    (!definitionOf(ability).rolled || checkAbility(scene, character, ability)) &&
    learnsSpell(casting);
  if (works) behaviorOf(ability).apply(casting);
  sufferSideEffect(scene, character, ability);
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

function checkAbility(
  scene: BamfScene,
  character: BamfCharacter,
  ability: SpecialAbility,
  difficulty: Difficulty = 'AVERAGE',
): boolean {
  return scene.inSecret([secretOf(character, ability)], () => {
    const outcome = check(scene, character, ability.rating, difficulty);
    scene.emit({
      type: 'SKILL_CHECKED',
      actor: character.id,
      name: ability.name,
      untrained: false,
      difficulty,
      ...outcome,
    });
    return outcome.success;
  });
}

/** "Defining Special Abilities": the game master rolls for an ability that its owner does not control. */
export function rollLatent(scene: BamfScene, character: BamfCharacter, wanted: string, difficulty: Difficulty): void {
  requireSpecialAbilitiesOn(scene);
  requireInPlay(scene, character);
  const ability = ownAbility(scene, character, wanted);
  if (definitionOf(ability).type !== 'LATENT')
    refuse('RULE_VIOLATION', 'specialAbility', `${ability.name} is not latent; activate it instead.`);
  checkLatent(scene, character, ability, difficulty);
}

export function checkLatent(
  scene: BamfScene,
  character: BamfCharacter,
  ability: SpecialAbility,
  difficulty: Difficulty = 'AVERAGE',
): boolean {
  const works = checkAbility(scene, character, ability, difficulty);
  if (works) sufferSideEffect(scene, character, ability);
  return works;
}

import { automationOf } from '../automation/automation-of';
import type { Sheet } from '../character/sheet';
import type { Status } from '../effects/workings';
import { check } from '../skills/check';
import type { Difficulty } from '../skills/difficulty';
import type { BamfCharacter, BamfScene } from '../types';
import { definitionOf, type SpecialAbility } from './ability';
import { secretOf } from './secrecy';
import { sufferSideEffect } from './side-effects';

export function checkAbility(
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

/** A campaign that gives up special abilities leaves them on the sheets, where they do nothing. */
export const latentWith = (
  scene: BamfScene,
  { specialAbilities }: Sheet,
  status: Status,
): SpecialAbility | undefined =>
  specialAbilities.length > 0 && scene.campaign.settings.specialAbilities
    ? specialAbilities.find((ability) => automationOf(definitionOf(ability)).always.includes(status))
    : undefined;

/** The latent ability that gives a status on this occasion, for which some must be rolled. */
export function latentAtWork(scene: BamfScene, character: BamfCharacter, status: Status): SpecialAbility | undefined {
  const ability = latentWith(scene, character.sheet, status);
  return ability && (!definitionOf(ability).rolled || checkLatent(scene, character, ability)) ? ability : undefined;
}

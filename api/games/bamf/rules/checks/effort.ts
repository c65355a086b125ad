import { can } from '../character/readiness';
import { fatigueOf } from '../character/vitals';
import { concentrate } from '../special-abilities/concentration';
import { checkExhaustion } from '../special-abilities/fatigue';
import type { BamfCharacter, BamfScene } from '../types';

/** "TAL Fatigue": anything strenuous that the spent do calls for another check. A spirit has no body to tire. */
export const isStrained = (character: BamfCharacter): boolean =>
  fatigueOf(character.sheet) === 'SPENT' && can(character, 'USE_BODY');

export function checkStrain(scene: BamfScene, character: BamfCharacter): void {
  if (isStrained(character)) checkExhaustion(scene, character);
}

/** Follows a roll that a character chose to make. "Concentration Checks": during an activation it is a second thing at once. */
export function checkEffort(scene: BamfScene, character: BamfCharacter, strenuous: boolean): void {
  if (character.sheet.activating) concentrate(scene, character, 'DISTRACTION');
  if (strenuous) checkStrain(scene, character);
}

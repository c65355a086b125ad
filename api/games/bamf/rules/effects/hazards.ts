import type { Secret } from '../../../../kernel/rules/secrets/sight';
import { combatOf } from '../combat/context';
import { isLifeless } from '../creatures/creature';
import { latentAtWork } from '../special-abilities/latents';
import { secretOf } from '../special-abilities/secrecy';
import type { BamfCharacter, BamfScene } from '../types';
import { secretsOf } from './course';
import { amountOf, effectWith, type Hazard, type Status } from './workings';

const IMMUNITIES: Record<Hazard, Status[]> = {
  POISON: ['IMMUNE_TO_POISON'],
  GAS: ['OWN_AIR', 'IMMUNE_TO_POISON'],
  AGING: ['AGELESS'],
};

/** "Change Surroundings, gas": its user and, with positions, all who stand near enough. */
function cleanAirAround(scene: BamfScene, character: BamfCharacter): Secret[] | undefined {
  const combat = combatOf(scene, character);
  const self = combat?.of(character.id);
  for (const bearer of combat?.participants.map((each) => each.character) ?? [character]) {
    const other = combat?.of(bearer.id);
    const feet = bearer === character ? 0 : ((self && other && combat?.feetBetween(self, other)) ?? Infinity);
    const air = bearer.sheet.effects.find(({ does }) => amountOf(does, 'CLEAN_AIR_RADIUS') >= Math.max(1, feet));
    if (air) return secretsOf(bearer, air);
  }
  return undefined;
}

/** The secrets of whatever protects the character, if anything does. Ours: what has no life is not poisoned, and does not age. */
function protectionOf(scene: BamfScene, character: BamfCharacter, hazard: Hazard): Secret[] | undefined {
  if (isLifeless(character.sheet)) return [];
  const air = hazard === 'GAS' ? cleanAirAround(scene, character) : undefined;
  if (air) return air;
  for (const status of IMMUNITIES[hazard]) {
    const effect = effectWith(character.sheet, status);
    if (effect) return secretsOf(character, effect);
    const ability = latentAtWork(scene, character, status);
    if (ability) return [secretOf(character, ability)];
  }
  return undefined;
}

/** Whether a hazard passes the character by. Only those who know why are told. */
export function withstands(scene: BamfScene, character: BamfCharacter, hazard: Hazard | null | undefined): boolean {
  const protection = hazard && protectionOf(scene, character, hazard);
  if (!protection) return false;
  const { id } = character;
  scene.emit({ type: 'HAZARD_WITHSTOOD', actor: id, hazard, secrets: [{ kind: 'sheet', id }, ...protection] });
  return true;
}

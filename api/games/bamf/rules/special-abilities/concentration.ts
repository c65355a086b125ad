import { inEffect, type Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { refuse } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { checkScore } from '../checks/score-check';
import type { BamfCharacter, BamfScene } from '../types';
import { halfOf } from './cost';
import { secretOf } from './secrecy';

/** "Concentration Checks": Control for doing two things at once, and Resistance for pain. */
const DISTURBANCES = {
  DISTRACTION: { ability: 'control', name: '', amount: 0 },
  WALKING: { ability: 'control', name: 'walking', amount: -20 },
  RUNNING: { ability: 'control', name: 'running', amount: 20 },
  DAMAGE: { ability: 'resistance', name: '', amount: 0 },
} as const;
export type Disturbance = keyof typeof DISTURBANCES;

/** A failure breaks the activation that is under way, if there is one. */
export function concentrate(
  scene: BamfScene,
  character: BamfCharacter,
  disturbance: Disturbance,
  extra: Modifier[] = [],
): boolean {
  const { ability, name, amount } = DISTURBANCES[disturbance];
  const { activating } = character.sheet;
  const holds = scene.inSecret(activating ? [secretOf(character, activating.ability)] : [], () =>
    checkScore(scene, character, ability, { why: 'to concentrate', extra: inEffect({ name, amount }, ...extra) }),
  );
  if (!holds) interrupt(scene, character);
  return holds;
}

/** Half of what the activation cost is lost, and the rest comes back. */
export function interrupt(scene: BamfScene, character: BamfCharacter): void {
  const { sheet, id } = character;
  if (!sheet.activating) return;
  const { ability, paid } = sheet.activating;
  const lost = halfOf(paid);
  sheet.talSpent = Math.max(0, sheet.talSpent - (paid - lost));
  sheet.activating = null;
  const name = sheet.specialAbilities.find(({ key }) => key === ability.key)?.name ?? ability.key;
  scene.emit({ type: 'ACTIVATION_BROKEN', actor: id, name, paid, lost, secrets: [secretOf(character, ability)] });
}

export function breakOff(scene: BamfScene, character: BamfCharacter): void {
  requireCan(scene, character, 'RESIST');
  const { activating } = character.sheet;
  if (!activating || !scene.sight.knows(secretOf(character, activating.ability)))
    refuse('RULE_VIOLATION', 'characterId', `${scene.nameOf(character)} is activating nothing.`);
  interrupt(scene, character);
}

import { figuresOf } from '../campaign/catalog';
import { can } from '../character/readiness';
import { conditionOf, scoreOf, type Sheet } from '../character/sheet';
import type { DiceCharacter, DiceScene } from '../types';

/** Tells of it if `change` knocks the character out, kills them or brings them round. */
export function watchingCondition(scene: DiceScene, { id, sheet }: DiceCharacter, change: () => void): void {
  const before = conditionOf(sheet, figuresOf(scene));
  change();
  const condition = conditionOf(sheet, figuresOf(scene));
  if (condition !== before) scene.emit({ type: 'CONDITION_CHANGED', target: id, condition });
}

/** "Taking Damage". Returns the points of Body that it costs. */
export function injure(sheet: Sheet, points: number): number {
  const body = scoreOf(sheet, 'body');
  if (sheet.bodyLost >= body) return 0;
  const toward = sheet.bodyRemainder + points;
  const lost = Math.min(body - sheet.bodyLost, Math.floor(toward / body));
  sheet.hitPointsLost += points;
  sheet.bodyLost += lost;
  sheet.bodyRemainder = toward % body;
  return lost;
}

export function heal(scene: DiceScene, character: DiceCharacter, points: number): void {
  const { sheet, id } = character;
  const amount = Math.min(points, sheet.hitPointsLost);
  if (amount === 0 || !can(scene, character, 'LIVE')) return;
  watchingCondition(scene, character, () => {
    sheet.hitPointsLost -= amount;
    sheet.bodyRemainder = Math.max(0, sheet.bodyRemainder - amount);
    scene.emit({ type: 'WOUNDS_HEALED', target: id, amount });
  });
}

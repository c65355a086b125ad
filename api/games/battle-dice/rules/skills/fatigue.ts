import { can } from '../character/readiness';
import { scoreOf, type Sheet } from '../character/sheet';
import { watchingCondition } from '../damage/injury';
import { checkDie, shifted, TIERS } from '../scales';
import type { DiceCharacter, DiceScene } from '../types';
import { checkAttribute } from './checks';

export function exert(sheet: Sheet, points: number): void {
  if (points === 0) return;
  sheet.fatigue += points;
  sheet.restedSeconds = 0;
}

interface Strain {
  /** It makes the checks so many tiers easier. */
  relief?: number;
  /** "Spell Pumping Stress": a spell brings a check on reaching Health, and all else only on passing it. */
  spell?: boolean;
  mayGrow?: boolean;
}

/** "Fatigue Checks". */
export function checkFatigue(scene: DiceScene, character: DiceCharacter, strain: Strain = {}): void {
  const { sheet } = character;
  if (sheet.fatigue === 0) return;
  const { relief = 0, spell = false, mayGrow = true } = strain;
  const health = scoreOf(sheet, 'health');
  let lost = 0;
  while (sheet.fatigue >= health + (spell ? 0 : 1) && can(scene, character, 'STIR')) {
    sheet.fatigue -= health;
    const tier = shifted(TIERS, sheet.fatigueTier, -relief);
    if (lost > 0) {
      lost += Math.max(0, 3 * checkDie(tier) - health);
      continue;
    }
    const check = checkAttribute(scene, character, {
      attribute: 'health',
      tier,
      reason: 'fatigue',
      purpose: 'FATIGUE',
      counts: mayGrow,
    });
    if (check.passed) sheet.fatigueTier = shifted(TIERS, sheet.fatigueTier, 1);
    else lost = check.overshoot;
  }
  if (lost === 0) return;
  watchingCondition(scene, character, () => {
    sheet.hitPointsLost += lost;
    scene.emit({ type: 'EXHAUSTED', actor: character.id, lost });
  });
}

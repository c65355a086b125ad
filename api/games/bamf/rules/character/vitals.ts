import { inEffect, type Modifier } from '../../../../kernel/rules/dice/explained-roll';
import { WEIGHT_MODIFIER } from '../catalog/armor';
import { totalOf } from '../effects/workings';
import { type Armor, heldShield, soakLeft, wornArmor } from '../items/item';
import { bonusOf } from '../martial-arts/artistry';
import { scoreOf, steadyScore } from './scores';
import type { Creature, Sheet } from './sheet';

export interface Pool {
  current: number;
  max: number;
}

/** "Hit Points". What the book here calls Constitution is the Physical set's Endurance. */
function hitPoints(sheet: Sheet, kind: 'surfaceHitPoints' | 'deepHitPoints', damage: number): Pool | null {
  const endurance = steadyScore(sheet, 'endurance');
  const max = sheet.creature ? sheet.creature[kind] : endurance && Math.round(endurance / 2);
  return max === null ? null : { current: Math.max(0, max - damage), max };
}

export const surfaceHitPoints = (sheet: Sheet): Pool | null =>
  hitPoints(sheet, 'surfaceHitPoints', sheet.surfaceDamage);
export const deepHitPoints = (sheet: Sheet): Pool | null => hitPoints(sheet, 'deepHitPoints', sheet.deepDamage);

/** "TAL". It can be overdrawn. A monster has it only for the sake of special abilities. */
export function tal(sheet: Sheet): Pool | null {
  if (sheet.creature && sheet.specialAbilities.length === 0) return null;
  let total = 0;
  for (const ability of sheet.talScores) {
    const score = steadyScore(sheet, ability);
    if (score === null) return null;
    total += score;
  }
  const max = Math.round(total / 5);
  return { current: max - sheet.talSpent, max };
}

/** "TAL Fatigue". The levels do not add up, and Spent keeps the penalties of Taxed. */
export const FATIGUE = {
  FRESH: { speed: 0, roll: 0 },
  FATIGUED: { speed: -2, roll: 5 },
  TAXED: { speed: -4, roll: 10 },
  SPENT: { speed: -4, roll: 10 },
} as const;
export type Fatigue = keyof typeof FATIGUE;

export function fatigueOf(sheet: Sheet): Fatigue {
  const pool = sheet.talSpent === 0 ? null : tal(sheet);
  if (!pool || pool.current >= pool.max / 2) return 'FRESH';
  if (pool.current >= pool.max / 4) return 'FATIGUED';
  return pool.current >= 0 ? 'TAXED' : 'SPENT';
}

/** What is added to every percentile roll that the character wants low. */
export const rollPenalties = (sheet: Sheet): Modifier[] =>
  inEffect(
    { name: 'fatigue', amount: FATIGUE[fatigueOf(sheet)].roll },
    { name: 'hindered', amount: totalOf(sheet, 'ROLL_PENALTY') },
  );

/** "Calculating Combat Speed". The modifiers of armor, shield and load add up. */
export function combatSpeed(sheet: Sheet): number | null {
  const strength = scoreOf(sheet, 'strength');
  const agility = scoreOf(sheet, 'agility');
  if (strength === null || agility === null) return null;
  const burden =
    WEIGHT_MODIFIER[wornArmor(sheet)?.weight ?? 'NONE'] +
    WEIGHT_MODIFIER[heldShield(sheet)?.weight ?? 'NONE'] +
    WEIGHT_MODIFIER[sheet.encumbrance];
  const base = sheet.creature?.combatSpeed ?? Math.round((strength + agility) / 10);
  return Math.max(
    0,
    base + burden + FATIGUE[fatigueOf(sheet)].speed + totalOf(sheet, 'COMBAT_SPEED') + bonusOf(sheet, 'combatSpeed'),
  );
}

/** "Evasion". */
export function evasionAt(speed: number): number {
  if (speed <= 8) return 0;
  if (speed <= 11) return 1;
  if (speed <= 15) return 2;
  return speed <= 19 ? 3 : 4;
}

export const evasion = (sheet: Sheet): number =>
  Math.max(0, evasionAt(combatSpeed(sheet) ?? 0) + totalOf(sheet, 'EVASION') + bonusOf(sheet, 'evasion'));

/** Appendix F gives Dog Men their soak "by armor type", so what is worn and a monster's hide do not add up. */
export function armorOf(sheet: Sheet): Armor | Creature | undefined {
  const [worn, hide] = [wornArmor(sheet), sheet.creature ?? undefined];
  return worn && hide && soakLeft(hide) > soakLeft(worn) ? hide : (worn ?? hide);
}

export function armorSoak(sheet: Sheet): number {
  const armor = armorOf(sheet);
  return (armor ? soakLeft(armor) : 0) + totalOf(sheet, 'SOAK');
}

import { greatestOf, totalOf } from '../effects/workings';
import type { Sheet } from './sheet';

export const PHYSICAL: readonly string[] = ['strength', 'agility', 'endurance', 'comeliness'];
/** The book gives a monster few scores, or none. */
const CREATURE_SCORE = 50;

const isPhysical = (ability: string): boolean => PHYSICAL.includes(ability);

/** The score in the body that the character has now, before passing weaknesses. Hit points and TAL go by this. */
export function steadyScore({ scores, body, creature }: Sheet, ability: string): number | null {
  const borrowed = body?.kind === 'OTHER' ? body.scores.find(({ key }) => key === ability) : undefined;
  return (borrowed ?? scores.find(({ key }) => key === ability))?.score ?? (creature ? CREATURE_SCORE : null);
}

/** The score as it counts for a roll now. */
export function scoreOf(sheet: Sheet, ability: string): number | null {
  const score = sheet.body?.kind === 'NONE' && isPhysical(ability) ? null : steadyScore(sheet, ability);
  if (score === null || sheet.effects.length === 0) return score;
  const lost = Math.round((score * greatestOf(sheet, 'PERCENT_OFF_SCORE', ability)) / 100);
  return Math.min(100, Math.max(1, score - lost + totalOf(sheet, 'SCORE', ability)));
}

/** "Base Skill Rating". The book's "round off" is half up, as `Math.round` is. */
export const baseSkill = (score: number): number => Math.round(score / 2);

/** "Contest Roll". */
export const contestRoll = (score: number): number => 100 - baseSkill(score);

/** "Aptitude Rolls". */
export function aptitudeRolls(score: number): number {
  if (score <= 50) return 1;
  if (score <= 75) return 2;
  if (score <= 90) return 3;
  return score <= 99 ? 4 : 5;
}

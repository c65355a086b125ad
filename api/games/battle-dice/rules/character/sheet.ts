import type { Named } from '../../../../kernel/rules/text/names';
import type { Spell } from '../campaign/entries';
import type { Gear } from '../campaign/gear';
import type { Figures } from '../campaign/settings';
import type { Channel, Size, Tier } from '../scales';

export interface Skill extends Named {
  difficulty: number;
  /** What training has reached; 0 while the first rank is being learned. */
  rank: number;
  /** The sides of each die, largest first. */
  dice: number[];
  progress: number;
  aptitudeFailed: boolean;
  /** How many faces below the top also keep a new die. */
  keepWindow: number;
  /** Its last die has shrunk, and no die has gained a size since. */
  shrunk: boolean;
  /** It has rolled its maximum at its present size. */
  proven: boolean;
  clumpCost: number;
  idleSeconds: number;
  forgotten: number;
  /** A player's own check has brought some of it back, and no time has passed since. */
  recalled: boolean;
}

export interface KnownSpell extends Spell {
  /** Steps by which it has grown easier than very easy. */
  ease: number;
  /** Earned, and not yet chosen. */
  improvements: number;
}

export type ItemState = 'WORKING' | 'JAMMED' | 'DISABLED' | 'FROZEN' | 'BROKEN' | 'DESTROYED';

export type Handling = 'ACTIVATE' | 'DEACTIVATE' | 'RELOAD';

export interface Item {
  id: string;
  /** A copy, which later changes to the catalog leave alone. */
  gear: Gear;
  state: ItemState;
  /** Worn, piloted or switched on. */
  active: boolean;
  /** It has locked up, and has not been used since. */
  lockedUp: boolean;
  /** An overhaul has been tried today. */
  overhauled: boolean;
  shots: number;
  energy: number;
  fuel: number;
  damageTaken: number;
  /** What each layer of its armor has stopped. */
  absorbed: number[];
  ruinedSensors: Channel[];
}

export interface Lingering {
  points: number;
  intensity: number;
}

export interface Sheet {
  attributes: { key: string; score: number }[];
  size: Size;
  living: boolean;
  trainedSenses: Channel[];
  skills: Skill[];
  spells: KnownSpell[];
  items: Item[];
  hitPointsLost: number;
  bodyLost: number;
  /** Damage that has not yet added up to a point of Body. */
  bodyRemainder: number;
  fatigue: number;
  fatigueTier: Tier;
  /** Since the last exertion, up to a full rest. */
  restedSeconds: number;
  /** Spells cast outside a fight since time last passed. */
  recentCasts: number;
  learningSpent: number;
  fire: Lingering | null;
  cold: Lingering | null;
  water: number;
  /** Since the last drenching, while there is water. */
  wetSeconds: number;
  glue: number;
}

export type Condition = 'CONSCIOUS' | 'UNCONSCIOUS' | 'DEAD';

/** For an attribute that the campaign added after the character was made. */
export const AVERAGE = 10;

export function scoreOf({ attributes }: Sheet, wanted: string): number {
  for (const { key, score } of attributes) if (key === wanted) return score;
  return AVERAGE;
}

export function setScore(sheet: Sheet, key: string, score: number): void {
  const index = sheet.attributes.findIndex((each) => each.key === key);
  sheet.attributes[index < 0 ? sheet.attributes.length : index] = { key, score };
}

export const skillOf = ({ skills }: Sheet, wanted: string | null): Skill | undefined =>
  skills.find(({ key }) => key === wanted);

export const fullHitPoints = (sheet: Sheet, { hitPointsPerBody }: Figures): number =>
  hitPointsPerBody * scoreOf(sheet, 'body') + scoreOf(sheet, 'health');

export const isDead = (sheet: Sheet): boolean => sheet.bodyLost > 0 && sheet.bodyLost >= scoreOf(sheet, 'body');

export function conditionOf(sheet: Sheet, figures: Figures): Condition {
  if (isDead(sheet)) return 'DEAD';
  // A fight asks this of everyone at every step, and most are unhurt.
  return sheet.hitPointsLost > 0 && sheet.hitPointsLost >= fullHitPoints(sheet, figures) ? 'UNCONSCIOUS' : 'CONSCIOUS';
}

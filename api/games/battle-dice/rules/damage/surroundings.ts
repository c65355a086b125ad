import type { DamageType } from '../campaign/gear';
import type { Medium } from '../combat/fight';

interface Surroundings {
  /** What a hit is multiplied by, where it is not 1. */
  carries: Partial<Record<DamageType, number>>;
  /** What cannot stay on anyone there. */
  removes: ('fire' | 'glue')[];
}

/** "Sonic", "Water" and "Glue". That nothing burns on in a vacuum is ours. */
const MEDIA: Record<Medium, Surroundings> = {
  AIR: { carries: {}, removes: [] },
  WATER: { carries: { SONIC: 5, FIRE: 0, GLUE: 0 }, removes: ['fire', 'glue'] },
  ROCK: { carries: { SONIC: 2 }, removes: [] },
  VACUUM: { carries: { SONIC: 0 }, removes: ['fire'] },
};

export const carried = (medium: Medium, type: DamageType): number => MEDIA[medium].carries[type] ?? 1;

export const lingersIn = (medium: Medium, what: 'fire' | 'glue'): boolean => !MEDIA[medium].removes.includes(what);

import type { Named } from '../../../../kernel/rules/text/names';
import type { Automation } from '../automation/tree';
import type { Column } from '../special-abilities/tal-line';

export type AbilityType = 'LATENT' | 'INSTANTANEOUS' | 'MAINTAINED';

/** A figure that may grow with the character: `times` for every `per` points of the ability's rating, or of Power. */
export interface Measure {
  of: 'RATING' | 'POWER' | 'NOTHING';
  per: number;
  times: number;
  /** How a part of `per` counts. `AT_LEAST_ONE` rounds down, but never to none. */
  round: 'UP' | 'DOWN' | 'OFF' | 'AT_LEAST_ONE';
  unit: string;
}

/** Short for the commonest trees, for each use. */
export interface PlainNumbers {
  healsSurface: number;
  healsDeep: number;
  /** So many d10, at one target. */
  damageDice: number;
  /** While it lasts. */
  soak: number;
}

export interface SpecialAbilityDefinition extends Named {
  description: string;
  type: AbilityType;
  cost: Column | 'ANY' | 'ALL' | 'NOTHING';
  group: string | null;
  /** Skill does not move its cost. */
  constant: boolean;
  /** It works only on a roll against its rating. */
  rolled: boolean;
  /** In a fight it takes no time. */
  zeroPhase: boolean;
  /** Words, such as "touch", or a distance. */
  range: string | Measure | null;
  /** In seconds; for a maintained ability, one increment. A lasting one stays until something ends it. */
  duration: Measure | 'LASTING' | null;
  sizes: (Measure & { name: string })[];
  /** The key of the ability that is gained with this one. */
  companion: string | null;
  numbers: PlainNumbers | null;
  /** A campaign's own tree. Read it through `automationOf`. */
  automation?: Automation;
}

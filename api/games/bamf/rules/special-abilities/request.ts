import type { Modifier } from '../../../../kernel/rules/dice/explained-roll';
import type { Point } from '../combat/geometry';
import { definitionOf, type Scaling, type SpecialAbility } from './ability';
import type { LineCost } from './cost';

/** "Increasing Activation Time": the seconds that each pace takes, and the columns that it saves. */
export const PACES = {
  SNAP: { seconds: 0, columns: -1 },
  ACTION: { seconds: 5, columns: 0 },
  ONE_MINUTE: { seconds: 60, columns: 1 },
  TEN_MINUTES: { seconds: 600, columns: 2 },
  ONE_HOUR: { seconds: 3600, columns: 3 },
} as const;
export type Pace = keyof typeof PACES;

/** How an ability is to be used. */
export interface Use {
  /** One, and one more for each push. */
  times: number;
  scaling: Scaling;
  /** Characters. */
  targets: string[];
  /** The point that it is aimed at. */
  at?: Point;
  /** What goes into an ability that costs any amount, or is handed over. */
  tal: number | null;
  /** A shape, an animal, a gem, a vessel. */
  detail: string | null;
  /** Another ability to store, or a monster to summon, by key. */
  subject: string | null;
  keptUp: boolean;
  /** The name to save it under as a spell. */
  saveAs: string | null;
}

export const timesTaken = ({ scaling }: Use, key: string): number =>
  scaling.find(({ option: taken }) => taken === key)?.times ?? 0;

/** Whether upkeep will be charged for this use. */
export function isKeptUp(ability: SpecialAbility, { keptUp }: Use): boolean {
  const { type, duration } = definitionOf(ability);
  return keptUp && type === 'MAINTAINED' && duration !== null && duration !== 'LASTING';
}

export interface Price {
  line: LineCost | null;
  /** In TAL; they sum to the total. */
  items: Modifier[];
  total: number;
  upkeep: number;
}

/** A use that has been paid for and takes effect in `remaining` seconds. */
export interface Activation {
  ability: { key: string; hidden: boolean };
  use: Use;
  paid: number;
  /** What each further increment will cost. */
  upkeep: number;
  remaining: number;
}

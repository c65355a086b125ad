import type { Difference } from '../stored/differences';
import { keyOf, type Named } from '../text/names';

// The small values that the facts of many events are made of.

/** `ALL_OUT_ATTACK` and `allOutAttack` as `all-out-attack`. */
export const keyFor = (identifier: string): string =>
  identifier
    .replace(/(?<=[a-z])(?=[A-Z])/g, '-')
    .replaceAll('_', '-')
    .toLowerCase();

export function named(name: string): Named;
export function named(name: string | null): Named | null;
export function named(name: string | null): Named | null {
  return name === null ? null : { key: keyOf(name), name };
}

export interface Figure {
  key: string;
  number: number | null;
}

export const figures = (numbers: Record<string, number | null>): Figure[] =>
  Object.entries(numbers).map(([name, number]) => ({ key: keyFor(name), number }));

export interface GaugeChange {
  key: string;
  change: number | null;
  left: number | null;
}

export function gauge(key: string, change: number | null, left: number | null = null): GaugeChange {
  // The negative of no loss is -0.
  return { key, change: change === 0 ? 0 : change, left };
}

export const status = (name: string, active: boolean, points: number | null = null) => ({
  ...named(name),
  active,
  points,
});

export interface FieldChange extends Named {
  before: string | null;
  after: string | null;
}

export const changed = (name: string, after: string | null = null, before: string | null = null): FieldChange => ({
  key: keyOf(keyFor(name)),
  name,
  before,
  after,
});

/** Where an event says which fields changed, and not how. */
export const changedFields = (names: readonly string[]): FieldChange[] => names.map((name) => changed(name));

export const changedAt = ({ path, from, to }: Difference): FieldChange => ({
  key: path.map((step) => keyOf(keyFor(step))).join('.'),
  name: path.join(' › '),
  before: from,
  after: to,
});

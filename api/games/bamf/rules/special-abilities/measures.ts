import { sameName } from '../../../../kernel/rules/text/spelling';
import type { Measure } from '../catalog/special-ability';
import { scoreOf } from '../character/scores';
import type { Sheet } from '../character/sheet';
import { definitionOf, type SpecialAbility } from './ability';

const ROUNDING: Record<Measure['round'], (parts: number) => number> = {
  UP: Math.ceil,
  DOWN: Math.floor,
  OFF: Math.round,
  AT_LEAST_ONE: (parts) => Math.max(1, Math.floor(parts)),
};

export function measured(sheet: Sheet, { rating }: SpecialAbility, { of, per, times, round }: Measure): number {
  const base = { RATING: rating, POWER: scoreOf(sheet, 'power') ?? 0, NOTHING: per }[of];
  return ROUNDING[round](base / per) * times;
}

export function sizeOf(sheet: Sheet, ability: SpecialAbility, name: string): number | undefined {
  const size = definitionOf(ability).sizes.find((each) => sameName(each.name, name));
  return size && measured(sheet, ability, size);
}

/** In seconds; null for one that is over at once, or lasts. */
export function durationOf(sheet: Sheet, ability: SpecialAbility): number | null {
  const { duration } = definitionOf(ability);
  return duration === null || duration === 'LASTING' ? null : Math.max(1, measured(sheet, ability, duration));
}

/** Null for a range in words, or none. */
export function rangeFeet(sheet: Sheet, ability: SpecialAbility): number | null {
  const { range } = definitionOf(ability);
  if (range === null || typeof range === 'string') return null;
  return measured(sheet, ability, range) * ({ yards: 3, miles: 5280 }[range.unit] ?? 1);
}

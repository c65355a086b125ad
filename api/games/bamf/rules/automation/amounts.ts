import { LIMITS } from '../../../../kernel/rules/limits';
import { sameName } from '../../../../kernel/rules/text/spelling';
import type { SpecialAbility } from '../special-abilities/ability';
import { durationOf, rangeFeet, sizeOf } from '../special-abilities/measures';
import { timesTaken, type Use } from '../special-abilities/request';
import type { BamfCharacter } from '../types';
import type { Amount, Part } from './tree';

/** A use of an ability by one character. */
export interface Usage {
  character: BamfCharacter;
  ability: SpecialAbility;
  use: Use;
}

/** What an `Int` holds. */
export const MOST_SECONDS = 2 ** 31 - 1;

function sized({ character: { sheet }, ability, use }: Usage, size: string): number {
  const own = sizeOf(sheet, ability, size);
  if (own !== undefined) return own;
  if (sameName(size, 'rating')) return ability.rating;
  if (sameName(size, 'tal')) return use.tal ?? 0;
  return (sameName(size, 'range') ? rangeFeet(sheet, ability) : durationOf(sheet, ability)) ?? 0;
}

/** Never below `least` or above `limit`, whatever a homebrew's figures multiply to. */
export function reckon(usage: Usage, amount: Amount, least = 0, limit: number = LIMITS.amount): number {
  const { fixed, size, times, scaling, most } = amount;
  let value = fixed + (size === null ? 0 : times * sized(usage, size));
  for (const { option, multiply } of scaling) if (value !== 0) value *= multiply ** timesTaken(usage.use, option);
  for (const { option, add } of scaling) value += add * timesTaken(usage.use, option);
  return Math.max(least, Math.min(value, limit, most === null ? limit : sized(usage, most)));
}

/** Whether the options that were taken call for this part. */
export const happens = ({ use }: Usage, part: Part): boolean =>
  part.with.every((option) => timesTaken(use, option) > 0) &&
  part.without.every((option) => timesTaken(use, option) === 0);

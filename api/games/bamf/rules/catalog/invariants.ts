import { LIMITS } from '../../../../kernel/rules/limits';

type Ranges = ReadonlyMap<string, readonly [least: number, most: number]>;

const ranging = (least: number, most: number, ...names: string[]) =>
  names.map((name) => [name, [least, most]] as const);

/** By the name of its field, wherever in an entry that is. They are the widest that a command for homebrew allows. */
const FIGURES: Ranges = new Map([
  ...ranging(0, 99, 'lethality'),
  ...ranging(0, 100, 'blocks', 'soaks', 'combatSpeed'),
  ...ranging(0, 1000, 'cost', 'years', 'speed', 'piercing', 'soak', 'healsSurface', 'healsDeep'),
  ...ranging(0, 10_000, 'damage'),
  ...ranging(0, 100_000, 'pointBlank', 'short', 'medium', 'long'),
  ...ranging(0, LIMITS.dicePerRoll, 'damageDice'),
  ...ranging(1, 100, 'rating', 'score', 'amount', 'attacks', 'per'),
  ...ranging(1, 1000, 'reach', 'surfaceCap'),
  ...ranging(1, 10_000, 'magazine'),
  ...ranging(1, LIMITS.amount, 'quantity', 'times', 'surfaceHitPoints', 'deepHitPoints'),
]);

/** An automation's other figures are terms of sums, and may be anything. */
const OF_AUTOMATION: Ranges = new Map([
  ...ranging(-10, 10, 'columns'),
  ...ranging(0, 10, 'dice'),
  ...ranging(1, 31, 'most'),
  ...ranging(1, 100, 'percent', 'per'),
  ...ranging(1, LIMITS.amount, 'every'),
]);

function faultsOf(value: unknown, name: string, ranges: Ranges): string[] {
  if (typeof value === 'number') {
    const [least, most] = ranges.get(name) ?? [value, value];
    return value >= least && value <= most ? [] : [`its ${name} is ${value}, and must be from ${least} to ${most}`];
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    faultsOf(part, Array.isArray(value) ? name : key, key === 'automation' ? OF_AUTOMATION : ranges),
  );
}

/** The figures of a catalog's entry that are out of their range. */
export const brokenFigures = (entry: object): string[] => faultsOf(entry, '', FIGURES);

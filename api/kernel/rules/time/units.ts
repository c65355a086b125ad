import { counted, listed } from '../text/wording';

// Game time is counted in seconds.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const YEAR = 365 * DAY;

const partsOf = (seconds: number) => ({
  day: Math.floor(seconds / DAY),
  hour: Math.floor((seconds % DAY) / HOUR),
  minute: Math.floor((seconds % HOUR) / MINUTE),
  second: seconds % MINUTE,
});

export function durationText(seconds: number): string {
  return (
    listed(Object.entries(partsOf(seconds)).flatMap(([unit, count]) => (count > 0 ? counted(count, unit) : []))) ||
    '0 seconds'
  );
}

const UNITS: Partial<Record<string, number>> = { day: DAY, hour: HOUR, minute: MINUTE, second: 1 };

/** Reads back what `durationText` wrote. */
export const secondsIn = (duration: string): number =>
  [...duration.matchAll(/(\d{1,9}) (day|hour|minute|second)/g)].reduce(
    (seconds, [, count, unit = '']) => seconds + Number(count) * (UNITS[unit] ?? 0),
    0,
  );

/** A campaign begins at "day 1, 00:00:00". */
export function clockText(seconds: number): string {
  const { day, ...time } = partsOf(seconds);
  return `day ${day + 1}, ${Object.values(time)
    .map((count) => String(count).padStart(2, '0'))
    .join(':')}`;
}

// The game's ladders. Rules move along them by steps, and stop at their ends.

export const TIERS = ['VERY_EASY', 'EASY', 'MEDIUM', 'DIFFICULT', 'VERY_DIFFICULT', 'HEROIC', 'IMPOSSIBLE'] as const;
export type Tier = (typeof TIERS)[number];

export const SPEEDS = ['VERY_FAST', 'QUICK', 'NORMAL', 'SLOW', 'EXTREMELY_SLOW'] as const;
export type Speed = (typeof SPEEDS)[number];

export const SIZES = ['VERY_SMALL', 'SMALL', 'MEDIUM', 'LARGE', 'HUGE'] as const;
export type Size = (typeof SIZES)[number];

export const DIE_SIZES: readonly number[] = [4, 6, 8, 10, 12, 20];

export function rung<Rung>(ladder: readonly Rung[], index: number): Rung {
  const found = ladder[Math.max(0, Math.min(index, ladder.length - 1))];
  if (found === undefined) throw new Error('A ladder has no rungs.');
  return found;
}

export const shifted = <Rung>(ladder: readonly Rung[], from: Rung, steps: number): Rung =>
  rung(ladder, ladder.indexOf(from) + steps);

/** "Stat Checks": three of these. */
export const checkDie = (tier: Tier): number => rung([4, 6, 8, 10, 12, 20, 100], TIERS.indexOf(tier));

export const CHANNELS = ['THERMAL', 'LUMINESCENCE', 'ELECTROMAGNETIC', 'SONIC'] as const;
export type Channel = (typeof CHANNELS)[number];

export interface Radiation {
  channel: Channel;
  points: number;
}

export const pointsOn = (radiation: readonly Radiation[], wanted: Channel): number =>
  radiation.reduce((total, { channel, points }) => (channel === wanted ? total + points : total), 0);

// Spans of game time, in seconds. The length of a round is ours.
export const ROUND = 3;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

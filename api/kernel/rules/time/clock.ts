import type { GameRecord, WorldRecord } from '../records';

// The campaign's time is the greatest of its world's and its encounters'. So a fight moves it by writing only itself, and
// two that run side by side neither add up nor stand in the way of each other's undo.

/** 100,000 years: the seconds stay exact as a JSON number, and readable as a date. */
export const LAST_MOMENT = 100_000 * 365 * 24 * 3600;

export const timeOfWorld = ({ time, unstamped }: WorldRecord): number => time ?? unstamped?.fights ?? 0;

/** The time that a record holds the campaign's clock to, at the least. */
export function timeHeldBy(record: GameRecord): number {
  if (record.kind === 'world') return timeOfWorld(record);
  return record.kind === 'encounter' && !record.removed ? (record.time ?? 0) : 0;
}

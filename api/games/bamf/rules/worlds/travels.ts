import { clockText, WEEK } from '../../../../kernel/rules/time/units';

/** Where a character has been thrown, and what that has taught them. */
export interface Travels {
  /** Null until they first leave home. */
  world: string | null;
  /** Every teleportation, willing or not. */
  trips: number;
  /** The calls that the sphere answered. */
  calls: number;
  /** By the campaign's clock. */
  lastCallAt: number | null;
  /** The sphere has answered, and waits. Without a destination it goes where it will. */
  sphere: { destination: string | null } | null;
  /** Those of the character's own body, while they are out of it. */
  ownWounds: { surfaceDamage: number; deepDamage: number };
}

export const untravelled = (): Travels => ({
  world: null,
  trips: 0,
  calls: 0,
  lastCallAt: null,
  sphere: null,
  ownWounds: { surfaceDamage: 0, deepDamage: 0 },
});

/** "Campaign Evolution": 3% for each. */
const chanceAfter = (times: number): number => Math.min(100, 3 * times);

export const callChance = ({ trips }: Travels): number => chanceAfter(trips);

/** Of the next call that is answered, which itself counts. */
export const steerChance = ({ calls }: Travels): number => chanceAfter(calls + 1);

export const nextCallAt = ({ lastCallAt }: Travels): number | null => (lastCallAt === null ? null : lastCallAt + WEEK);

export function viewTravels(travels: Travels) {
  const { world, trips, calls, sphere } = travels;
  const next = nextCallAt(travels);
  return {
    world,
    trips,
    calls,
    sphere,
    callChance: callChance(travels),
    steerChance: steerChance(travels),
    nextCall: next === null ? null : { seconds: next, text: clockText(next) },
  };
}

import { DAY, HOUR } from '../../../../kernel/rules/time/units';

/** Progress towards the next gain of each kind, in seconds. It is kept so that time can be split anywhere. */
export interface Recovery {
  /** Without spending TAL, and the part of that asleep. */
  resting: number;
  sleeping: number;
  /** Without strain, for surface hit points. */
  calm: number;
  /** Of the day that deep hit points heal by, and the poorest rate of it so far. */
  day: number;
  dayRate: number | null;
  /** Left of an hour of regeneration. */
  regenerating: number;
  /** Until a meal, or a snack, brings TAL again. */
  mealIn: number;
  snackIn: number;
}

export const rested = (): Recovery => ({
  resting: 0,
  sleeping: 0,
  calm: 0,
  day: 0,
  dayRate: null,
  regenerating: 0,
  mealIn: 0,
  snackIn: 0,
});

export const hasProgress = ({
  resting,
  sleeping,
  calm,
  day,
  dayRate,
  regenerating,
  mealIn,
  snackIn,
}: Recovery): boolean => resting + sleeping + calm + day + (dayRate ?? 0) + regenerating + mealIn + snackIn > 0;

/** Time could not pass progress that is beyond its goal. */
export const isInStep = ({ resting, sleeping, calm, day, regenerating }: Recovery): boolean =>
  [resting / HOUR, sleeping / HOUR, calm / HOUR, day / DAY, regenerating / (HOUR + 1)].every(
    (share) => share >= 0 && share < 1,
  );

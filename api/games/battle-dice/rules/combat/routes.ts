import { paceOf, propulsionOf } from '../character/items';
import { movementLeft } from './actions/movement';
import { feetBetween, type Lineup, type Participant } from './context';
import type { Point } from './fight';

/** The feet of one movement point, on the ground or in the air. */
export const strideOf = ({ figures }: Lineup, { sheet, fighter }: Participant): number =>
  (fighter.level > 0 && propulsionOf(sheet, figures)) || paceOf(sheet, figures);

/** As far as the points in hand can take someone this turn. */
export const rangeOf = (lineup: Lineup, mover: Participant): number =>
  strideOf(lineup, mover) * Math.min(movementLeft(mover), mover.fighter.actionPoints + mover.fighter.round.divePoints);

/** At most so many feet along the line to a goal, or away from it if negative. From the goal itself, the line runs east. */
export function pointToward(from: Point, goal: Point, feet: number): Point {
  const [x, y] = [goal.x - from.x, goal.y - from.y];
  const length = Math.hypot(x, y);
  if (length === 0) return { x: from.x + feet, y: from.y };
  const along = (round: (value: number) => number) => ({
    x: from.x + round((x * feet) / length),
    y: from.y + round((y * feet) / length),
  });
  const nearest = along(Math.round);
  return feetBetween(from, nearest) > Math.abs(feet) ? along(Math.trunc) : nearest;
}

/** The shortest way over the ground that ends within melee reach of another. */
export function feetToReach({ figures }: Lineup, mover: Participant, other: Participant): number {
  const [from, goal] = [mover.fighter.position, other.fighter.position];
  const gap = feetBetween(from, goal);
  let feet = Math.max(0, gap - figures.meleeReach);
  while (feet < gap && feetBetween(pointToward(from, goal, feet), goal) > figures.meleeReach) feet++;
  return feet;
}

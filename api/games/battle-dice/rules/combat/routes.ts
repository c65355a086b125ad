import { paceOf, propulsionOf } from '../character/items';
import { movementLeft } from './actions/movement';
import { distanceBetween, feetBetween, heightBetween, type Lineup, type Participant } from './context';
import type { Action, Point } from './fight';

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

/** On foot, or in level flight for one who is aloft. */
export const goingTo = ({ fighter }: Participant, to: Point): Action<'MOVE' | 'FLY'> =>
  fighter.level > 0 ? { kind: 'FLY', to, levels: 0, hover: false } : { kind: 'MOVE', to };

/** The shortest way over the ground that ends within so many feet of another. */
export function feetToReach(
  { figures }: Lineup,
  mover: Participant,
  other: Participant,
  reach = figures.meleeReach,
): number {
  const [from, goal] = [mover.fighter.position, other.fighter.position];
  const gap = feetBetween(from, goal);
  let feet = Math.max(0, gap - reach);
  while (feet < gap && feetBetween(pointToward(from, goal, feet), goal) > reach) feet++;
  return feet;
}

/** Where to go, to have another within reach. Null if they are so already, or if this turn's movement will not do it. */
export function wayToReach(lineup: Lineup, mover: Participant, other: Participant, reach: number): Point | null {
  const height = heightBetween(mover, other);
  if (distanceBetween(mover, other) <= reach || height > reach) return null;
  const feet = feetToReach(lineup, mover, other, Math.floor(Math.sqrt(reach ** 2 - height ** 2)));
  return feet <= rangeOf(lineup, mover) ? pointToward(mover.fighter.position, other.fighter.position, feet) : null;
}

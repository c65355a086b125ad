import { HOUR } from '../../../../kernel/rules/time/units';
import type { Sheet } from '../character/sheet';
import { evasion } from '../character/vitals';
import { greatestOf } from '../effects/workings';
import { type Fighter, stepsOf } from './fight';
import { type Point, rounded } from './geometry';
import type { Gait, Step } from './step';

const FEET_A_MILE = 5280;

/**
 * "Calculating Movement": segments for ten feet, pro-rated and rounded up. The book gives running no speed; ours is twice
 * a walk. A move skips initiative when another follows, so it takes at least a segment.
 */
export function movingTime(sheet: Sheet, feet: number, gait: Gait = 'WALKING'): number {
  const sprint = greatestOf(sheet, 'FEET_PER_SEGMENT');
  const onFoot = (Math.max(1, 4 - evasion(sheet)) * feet) / (gait === 'RUNNING' ? 20 : 10);
  const flight = gait === 'RUNNING' ? Math.round((greatestOf(sheet, 'FLYING_SPEED') * FEET_A_MILE) / HOUR) : 0;
  return Math.max(1, Math.ceil(sprint ? feet / sprint : Math.min(onFoot, flight ? feet / flight : Infinity)));
}

/** Nobody walks at Hyper-speed. */
export const gaitOf = (sheet: Sheet, wanted: Gait): Gait =>
  greatestOf(sheet, 'FEET_PER_SEGMENT') > 0 ? 'RUNNING' : wanted;

export const plannedMove = (fighter: Fighter) => stepsOf(fighter).find((step) => step.kind === 'MOVE');

/** The move that is under way on this segment. */
export function moveAt(fighter: Fighter, segment: number): Step<'MOVE'> | undefined {
  const move = plannedMove(fighter);
  return move && move.until - move.segments <= segment && segment < move.until ? move : undefined;
}

export function positionAt(fighter: Fighter, segment: number): Point | null {
  return placeOn(plannedMove(fighter), segment) ?? fighter.position;
}

/** How far a move has come by this segment; null before it begins, and without positions. */
export function placeOn(move: Step<'MOVE'> | undefined, segment: number): Point | null {
  if (!move?.path || segment <= move.until - move.segments) return null;
  const { from, to } = move.path;
  if (segment >= move.until) return to;
  const share = 1 - (move.until - segment) / move.segments;
  return { x: rounded(from.x + (to.x - from.x) * share), y: rounded(from.y + (to.y - from.y) * share) };
}

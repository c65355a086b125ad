import type { Action } from '../combat/action';
import type { CombatContext } from '../combat/context';
import { stepsOf } from '../combat/fight';
import { along, bearing, feetBetween, type Point } from '../combat/geometry';
import { movingTime, placeOn, plannedMove } from '../combat/movement';
import type { Participant } from '../combat/participant';
import { markOf } from '../combat/places';
import { farthestFeet } from '../combat/range';
import type { Wielded } from '../combat/wielding';
import { heeds } from './foes';

export type Approach = Pick<Action, 'move' | 'deed'>;

/** The table is told how far a move goes, so its end is plain once its first step shows the way. */
function placeInSight(combat: CombatContext, other: Participant): Point | null {
  const move = plannedMove(other.fighter);
  return move?.path && placeOn(move, combat.segment) ? move.path.to : combat.positionOf(other);
}

/**
 * Where the actor can expect another to be once any move is over. Until that has begun its destination is secret, and
 * the only clue is whom the mover goes for.
 */
export function expectedPlace(combat: CombatContext, actor: Participant, other: Participant): Point | null {
  const move = plannedMove(other.fighter);
  if (!move?.path || placeOn(move, combat.segment)) return placeInSight(combat, other);
  const quarry = combat.find(stepsOf(other.fighter).find((step) => step.kind === 'ATTACK')?.target);
  const goal = quarry && heeds(actor, quarry) ? placeInSight(combat, quarry) : null;
  const { from } = move.path;
  return goal ? along(from, bearing(from, goal), move.feet) : from;
}

/** A run that brings a place within so many feet, unless it is. */
export function runUpTo(here: Point | null, there: Point | null, limit: number): Approach {
  if (!here || !there || feetBetween(here, there) <= limit) return {};
  const to = along(there, bearing(there, here), Math.max(0, limit - 1));
  return { move: { to, gait: 'RUNNING', erratic: false, meanwhile: false, keepMoving: false } };
}

export const segmentsOf = ({ character }: Participant, here: Point | null, { move, deed }: Approach): number =>
  (move && here && typeof move.to !== 'number'
    ? movingTime(character.sheet, feetBetween(here, move.to), move.gait)
    : 0) + (deed?.segments ?? 0);

/** What brings a foe within a weapon's reach: a run to where they are expected, and a wait while they come. */
export function approach(combat: CombatContext, actor: Participant, foe: Participant, wielded: Wielded): Approach {
  const limit = wielded.ranges ? farthestFeet(wielded.ranges) : (wielded.reach ?? combat.reach);
  const here = combat.positionOf(actor);
  const now = here && markOf(combat, actor, foe, here);
  const move = plannedMove(foe.fighter);
  if (!here || !now || !move?.path) return runUpTo(here, now, limit);
  const run = runUpTo(here, expectedPlace(combat, actor, foe), limit);
  const stand = run.move && typeof run.move.to !== 'number' ? run.move.to : here;
  const segments = move.until - combat.segment - segmentsOf(actor, here, run);
  const mustWait = segments > 0 && feetBetween(stand, now) > limit;
  return mustWait ? { ...run, deed: { description: 'wait for the enemy', segments } } : run;
}

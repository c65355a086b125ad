import { refuse } from '../../../../kernel/rules/refusal';
import { planFlight, planMove } from './actions/movement';
import type { Planner } from './actions/plan';
import { type CombatContext, distanceBetween, nearestTo, type Participant } from './context';
import { goingTo, pointToward, rangeOf } from './routes';

// The text has no rule for leaving a fight, so these are ours.

/** A move straight away from the nearest foe, as far as the points in hand go. */
export const planFlee: Planner<'FLEE'> = (combat, runner) => {
  const { fighter, character } = runner;
  const feet = rangeOf(combat, runner);
  if (feet === 0) refuse('RULE_VIOLATION', 'action.flee', `${combat.nameOf(runner)} can move no further this turn.`);
  const foe = nearestTo(runner, combat.foesOf(runner)) ?? runner;
  const way = goingTo(runner, pointToward(fighter.position, foe.fighter.position, -feet));
  const run = way.kind === 'MOVE' ? planMove(combat, runner, way) : planFlight(combat, runner, way);

  function perform(): void {
    combat.scene.emit({ type: 'TURN_CHANGED', actor: character.id, deed: 'FLEES' });
    run.perform();
    fighter.exit = 'FLEEING';
  }
  return { cost: run.cost, speed: run.speed, intent: 'MOVE', perform };
};

/** As the next turn of one who flees comes. Returns whether they have got away. */
export function settleFlight(combat: CombatContext, runner: Participant): boolean {
  const { fighter, character } = runner;
  const caught = combat.foesOf(runner).some((foe) => distanceBetween(runner, foe) <= combat.figures.meleeReach);
  combat.scene.emit({ type: 'TURN_CHANGED', actor: character.id, deed: caught ? 'IS_CAUGHT' : 'GETS_AWAY' });
  delete fighter.exit;
  fighter.withdrawn = !caught;
  return !caught;
}

/** At any moment, and for nothing. It stops no blow that is on its way. */
export function surrender(combat: CombatContext, actor: Participant): void {
  combat.requireAble(actor, 'STAND');
  actor.fighter.exit = 'SURRENDERED';
  combat.scene.emit({ type: 'TURN_CHANGED', actor: actor.character.id, deed: 'SURRENDERS' });
}

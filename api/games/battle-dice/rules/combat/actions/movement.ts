import { refuse } from '../../../../../kernel/rules/refusal';
import { counted } from '../../../../../kernel/rules/text/wording';
import { hasWings, paceOf, propulsionOf } from '../../character/items';
import { checkSkill } from '../../skills/checks';
import { exert } from '../../skills/fatigue';
import { angleBetween, bearing, type CombatContext, feetBetween, type Participant } from '../context';
import { type Fighter, levelFlight, type Point } from '../fight';
import type { Planner } from './plan';

const MOST_MOVEMENT_POINTS = 5;

/** From its fifth stage on, cold takes movement points. */
export function movementLeft({ sheet: { cold }, fighter }: Participant): number {
  const most = MOST_MOVEMENT_POINTS - (cold && cold.intensity >= 5 ? cold.points : 0);
  return Math.max(0, most - fighter.turn.movementPoints);
}

function requireMovement(combat: CombatContext, mover: Participant, points: number, field: string): void {
  const left = movementLeft(mover);
  if (points > left)
    refuse(
      'RULE_VIOLATION',
      field,
      `That takes ${counted(points, 'movement point')}; ${combat.nameOf(mover)} has ${left} left this turn.`,
    );
}

function shift(fighter: Fighter, to: Point, level: number, movementPoints: number): void {
  // "Charging": one who doubles back has run from where they turned.
  if (feetBetween(fighter.position, to) > feetBetween(fighter.turn.origin, to)) fighter.turn.origin = fighter.position;
  fighter.position = to;
  fighter.level = level;
  fighter.turn.movementPoints += movementPoints;
}

const arrivalOf = (mover: Participant, to: Point, level: number, cost: number) => (): Participant => {
  const fighter = { ...mover.fighter };
  fighter.turn = { ...fighter.turn };
  fighter.actionPoints -= cost;
  shift(fighter, to, level, cost);
  return { ...mover, fighter };
};

function travel(
  { scene }: CombatContext,
  { fighter, sheet, character }: Participant,
  to: Point,
  level: number,
  movementPoints: number,
): void {
  const feet = feetBetween(fighter.position, to);
  shift(fighter, to, level, movementPoints);
  fighter.round.feetMoved += feet;
  exert(sheet, movementPoints);
  scene.emit({ type: 'MOVED', actor: character.id, to, level, feet, movementPoints });
}

/** "Movement". */
export const planMove: Planner<'MOVE'> = (combat, mover, { to }) => {
  const field = 'action.moveTo';
  const [feet, pace] = [feetBetween(mover.fighter.position, to), paceOf(mover.sheet, combat.figures)];
  if (mover.fighter.level > 0) refuse('RULE_VIOLATION', field, `${combat.nameOf(mover)} is in the air.`);
  if (pace === 0) refuse('RULE_VIOLATION', field, `${combat.nameOf(mover)} carries too much to move.`);
  if (feet === 0) refuse('RULE_VIOLATION', field, `${combat.nameOf(mover)} is there already.`);
  const cost = Math.ceil(feet / pace);
  requireMovement(combat, mover, cost, field);
  const arrival = arrivalOf(mover, to, 0, cost);
  return { cost, speed: 'SLOW', intent: 'MOVE', arrival, perform: () => travel(combat, mover, to, 0, cost) };
};

/** "Flying", "Wings" and "Diving". The points of a dive pay for distance, and with wings for height too. */
export const planFlight: Planner<'FLY'> = (combat, flier, { to, levels, hover }) => {
  const { fighter, sheet } = flier;
  const { flight, round, position } = fighter;
  const object = (message: string) => refuse('RULE_VIOLATION', 'action.fly', message);
  const [thrust, wings, name] = [propulsionOf(sheet, combat.figures), hasWings(sheet), combat.nameOf(flier)];
  const [goal, level] = [to ?? position, fighter.level + levels];
  const feet = feetBetween(position, goal);
  if (thrust === 0 && !wings) object(`${name} has no wings, and no engine that can lift the load.`);
  if (flight.fallRounds > 0) object(`${name} is falling, and must pull out first.`);
  if (level < 0) object(`The ground is ${counted(fighter.level, 'level')} below.`);
  if (level === 0 && levels === 0) object(`${name} is on the ground, and must climb to fly.`);
  if (feet === 0 && levels === 0 && !hover) object('Say where to fly.');

  const heading = feet > 0 ? bearing(position, goal) : flight.heading;
  const turns =
    wings && heading !== null && flight.heading !== null ? Math.round(angleBetween(heading, flight.heading) / 90) : 0;
  const across = Math.ceil(feet / (thrust || Math.max(1, paceOf(sheet, combat.figures))));
  const lift = Math.max(levels, 0) + (hover && levels === 0 ? 1 : 0);
  const dive = Math.max(0, -levels - (round.dived ? 0 : 1));
  const free = Math.min(round.divePoints, across + (wings ? lift : 0));
  if (thrust === 0 && across + lift > free)
    object(
      `Without an engine that takes ${counted(across + lift, 'point')} from a dive; ${name} has ${round.divePoints}.`,
    );
  const cost = across + lift + dive + turns - free;
  requireMovement(combat, flier, cost, 'action.fly');

  function perform(): void {
    travel(combat, flier, goal, level, cost);
    round.divePoints -= free;
    round.keptAloft ||= lift > 0;
    round.dived ||= levels < 0;
    round.levelsDropped += Math.max(0, -levels);
    fighter.flight = level === 0 ? levelFlight() : { ...flight, heading, airspeed: round.feetMoved, coastRounds: 0 };
  }
  return { cost, speed: 'SLOW', intent: 'MOVE', arrival: arrivalOf(flier, goal, level, cost), perform };
};

export const canPullOut = ({ figures }: CombatContext, { sheet }: Participant): boolean =>
  propulsionOf(sheet, figures) > 0 || hasWings(sheet);

/** Returns whether it came off. */
export function pullOut({ scene }: CombatContext, { fighter: { flight, round }, character }: Participant): boolean {
  if (!checkSkill(scene, character, { skill: 'piloting', tier: 'MEDIUM', reason: 'pulling out', stakes: 'GROWTH' }))
    return false;
  round.divePoints += round.levelsDropped;
  round.levelsDropped = flight.fallRounds = flight.levelsFallen = 0;
  scene.emit({ type: 'PULLED_OUT', actor: character.id, points: round.divePoints });
  return true;
}

export const planPullOut: Planner<'PULL_OUT'> = (combat, flier) => {
  const { fighter } = flier;
  const object = (message: string) => refuse('RULE_VIOLATION', 'action.pullOut', `${combat.nameOf(flier)} ${message}.`);
  if (fighter.level === 0 || fighter.round.levelsDropped + fighter.flight.fallRounds === 0)
    object('is neither diving nor falling');
  if (!canPullOut(combat, flier)) object('has neither wings nor thrust to pull out with');
  return { cost: 1, speed: 'NORMAL', intent: 'MOVE', perform: () => pullOut(combat, flier) };
};

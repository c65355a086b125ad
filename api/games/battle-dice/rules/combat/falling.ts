import { TORSO } from '../campaign/catalog';
import { hasWings, propulsionOf } from '../character/items';
import { inflict } from '../damage/inflict';
import { canPullOut, pullOut } from './actions/movement';
import type { CombatContext, Participant } from './context';
import { levelFlight } from './fight';
import { rollDamage } from './striking';

const TERMINAL_LEVELS = 10;
const GLIDE_ROUNDS = 5;

const isPowered = (combat: CombatContext, flier: Participant) =>
  combat.can(flier, 'STIR') && propulsionOf(flier.sheet, combat.figures) > 0;

/** "Falling": without propulsion, a flier keeps its heading and loses 10 feet of speed, and then 20 a round. */
export function coast(combat: CombatContext, flier: Participant): void {
  const { fighter, character } = flier;
  const { flight, position, level, round } = fighter;
  if (level === 0 || flight.heading === null || round.feetMoved > 0) return;
  flight.airspeed = isPowered(combat, flier)
    ? 0
    : Math.max(0, flight.airspeed - (flight.coastRounds++ === 0 ? 10 : 20));
  const [feet, angle] = [flight.airspeed, (flight.heading * Math.PI) / 180];
  if (feet === 0) return;
  fighter.position = {
    x: position.x + Math.round(feet * Math.cos(angle)),
    y: position.y + Math.round(feet * Math.sin(angle)),
  };
  combat.scene.emit({ type: 'MOVED', actor: character.id, to: fighter.position, level, feet, movementPoints: 0 });
}

const isGliding = (combat: CombatContext, flier: Participant) => combat.can(flier, 'STIR') && hasWings(flier.sheet);

const isFalling = (combat: CombatContext, flier: Participant) =>
  flier.fighter.flight.fallRounds > 0 || !(isGliding(combat, flier) || isPowered(combat, flier));

function drop(combat: CombatContext, flier: Participant, levels: number, falling: boolean): void {
  const { fighter, character } = flier;
  const { flight } = fighter;
  fighter.level -= levels;
  if (falling) flight.levelsFallen += levels;
  combat.scene.emit({ type: 'DESCENDED', actor: character.id, levels, level: fighter.level, falling });
  if (fighter.level > 0) return;
  fighter.flight = levelFlight();
  if (!falling) return;
  const amount = rollDamage(combat, flier, 'fall', [[Math.min(flight.levelsFallen, TERMINAL_LEVELS), 10]], []);
  inflict(combat.scene, character, { amount, type: 'BLUDGEONING', part: TORSO });
}

/** "Falling" and "Wings": one round of it. Returns the levels of a fall that goes on. */
export function descend(combat: CombatContext, flier: Participant): number {
  const { fighter } = flier;
  const { flight, round } = fighter;
  if (fighter.level === 0) return 0;
  const falling = isFalling(combat, flier);
  flight.glideRounds = isGliding(combat, flier) && !round.keptAloft ? flight.glideRounds + 1 : 0;
  const sinks = !round.keptAloft && flight.glideRounds % GLIDE_ROUNDS === 0;
  const levels = Math.min(fighter.level, falling ? Math.min(++flight.fallRounds, TERMINAL_LEVELS) : Number(sinks));
  if (levels > 0) drop(combat, flier, levels, falling);
  return falling && fighter.level > 0 ? levels : 0;
}

/** All the way down. One who falls, and has the means to pull out, gets a last try. */
export function comeDown(combat: CombatContext, flier: Participant): void {
  const { level } = flier.fighter;
  if (level === 0) return;
  if (isFalling(combat, flier) && combat.can(flier, 'STIR') && canPullOut(combat, flier)) pullOut(combat, flier);
  drop(combat, flier, level, isFalling(combat, flier));
}

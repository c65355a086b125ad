import type { Spell } from '../campaign/entries';
import { type DamageType, isMelee, type Weapon } from '../campaign/gear';
import { strengthOf } from '../character/items';
import { AVERAGE, scoreOf, type Sheet, skillOf } from '../character/sheet';
import { type CombatContext, distanceBetween, inSightOf, type Participant } from '../combat/context';
import { MOST_RANGED_AIM } from '../combat/exchange';
import type { Action, Offense } from '../combat/fight';
import { bandOf, multiplierIn, sizeStepsIn } from '../combat/range';
import { rung, SIZES } from '../scales';
import { diceFor } from '../skills/pool';

// A player's rules of thumb. They read the decider's own sheet, and take every foe for an average person.

/** Roughly how much of each kind of damage becomes injury. */
const BITE: Partial<Record<DamageType, number>> = {
  WATER: 0,
  GLUE: 0,
  SONIC: 0.1,
  LIGHT: 0.1,
  IONIZATION: 0.25,
  FREEZING: 0.5,
};

/** The points that a foe is expected to spend on evading, if they have any. */
export const EVASION = 2;

/** An average person's hit points. Harm beyond them is wasted. */
export const FELLING = 3 * AVERAGE;

export interface Move {
  action: Action;
  /** The attack that the movement is for. */
  sequel?: Action;
  /** What a movement without an attack is for. */
  closing?: { on: string; feet: number };
}

/** A move with its chance of doing harm, and the harm that it then does. */
export interface Prospect {
  move: Move;
  chance: number;
  harm: number;
}

export function harmOf({ diceCount, sides, bonus, damageType }: Weapon | Spell): number {
  return damageType === null ? 0 : ((diceCount * (sides + 1)) / 2 + bonus) * (BITE[damageType] ?? 1);
}

export const worthOf = (sheet: Sheet, weapon: Weapon): number =>
  harmOf(weapon) + (isMelee(weapon) ? 2 + strengthOf(sheet) / 5 : 0);

export interface Pool {
  mean: number;
  most: number;
  deviation: number;
}

export function poolOf(dice: readonly number[], penalty = 0): Pool {
  let [most, variance] = [0, 0];
  for (const sides of dice) {
    most += sides;
    variance += (sides * sides - 1) / 12;
  }
  return {
    mean: Math.max(1, (most + dice.length) / 2 - penalty),
    most: most - penalty,
    deviation: Math.sqrt(variance),
  };
}

export const skillPool = ({ scene }: CombatContext, { character, sheet }: Participant, skill: string): Pool =>
  poolOf(diceFor(scene, character, skill), skillOf(sheet, skill)?.forgotten);

/** The logistic curve is near enough to that of a few dice. */
export const chanceToBeat = ({ mean, most, deviation }: Pool, number: number): number =>
  number >= most ? 0 : 1 / (1 + Math.exp((1.7 * (Math.floor(number) + 0.5 - mean)) / deviation));

/** The points that can be spent before a fatigue check. */
export const breathOf = ({ sheet }: Participant): number => Math.max(0, scoreOf(sheet, 'health') - sheet.fatigue);

/** The decider too, and the fallen. */
export const friendsOf = (combat: CombatContext, actor: Participant): Participant[] =>
  combat.participants.filter(
    (each) => each.side === actor.side && inSightOf(actor, each) && combat.can(each, 'BE_TARGETED'),
  );

export interface Terms {
  weapon: Weapon;
  /** What there is to bid. */
  points: number;
  /** The recoil of a shot, or what a charge takes off a blow. */
  penalty: number;
}

/** A bid that should beat the usual evasion, and its chance against half of that. */
export function bidFor(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  { weapon, points, penalty }: Terms,
): { bid: Offense; chance: number } {
  const pool = skillPool(combat, attacker, weapon.skill);
  if (isMelee(weapon)) {
    const number = AVERAGE + penalty;
    const aim = Math.min(points, Math.max(0, Math.ceil(number + EVASION + 1 - pool.mean)));
    const power = Math.min(points - aim, Math.max(1, Math.floor((breathOf(attacker) - aim) / 3)));
    return { bid: { aim, power, followThrough: false }, chance: chanceToBeat(pool, number + EVASION / 2 - aim) };
  }
  const band = bandOf(combat, weapon, distanceBetween(attacker, target));
  const size = rung(combat.figures.sizeDifficulties, SIZES.indexOf('MEDIUM') + sizeStepsIn(weapon, band));
  const number = (size + attacker.fighter.turn.movementPoints + penalty) * multiplierIn(combat, weapon, band);
  const aim = Math.min(points, MOST_RANGED_AIM, Math.floor((number * (1 + EVASION)) / pool.mean));
  const chance = chanceToBeat(pool, (number * (1 + EVASION / 2)) / (1 + aim));
  return { bid: { aim, power: 0, followThrough: false }, chance };
}

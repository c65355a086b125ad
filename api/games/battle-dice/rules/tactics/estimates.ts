import { sum } from '../../../../kernel/rules/dice/explained-roll';
import type { Spell } from '../campaign/entries';
import { type DamageType, isMelee, type Weapon } from '../campaign/gear';
import { strengthOf } from '../character/items';
import { AVERAGE, scoreOf, type Sheet, skillOf } from '../character/sheet';
import { type CombatContext, distanceBetween, type Participant } from '../combat/context';
import { MOST_RANGED_AIM } from '../combat/exchange';
import type { Offense } from '../combat/fight';
import { bandOf } from '../combat/range';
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

/** The points that a foe is expected to spend on evading a blow. */
const EVASION = 2;

export function harmOf({ diceCount, sides, bonus, damageType }: Weapon | Spell): number {
  return damageType === null ? 0 : ((diceCount * (sides + 1)) / 2 + bonus) * (BITE[damageType] ?? 1);
}

export const worthOf = (sheet: Sheet, weapon: Weapon): number =>
  harmOf(weapon) + (isMelee(weapon) ? 2 + strengthOf(sheet) / 5 : 0);

export const meanRoll = ({ scene }: CombatContext, { character, sheet }: Participant, skill: string): number =>
  Math.max(
    1,
    sum(diceFor(scene, character, skill).map((sides) => (sides + 1) / 2)) - (skillOf(sheet, skill)?.forgotten ?? 0),
  );

/** The points that can be spent before a fatigue check. */
export const breathOf = ({ sheet }: Participant): number => Math.max(0, scoreOf(sheet, 'health') - sheet.fatigue);

/** A bid out of so many points, and whether a middling roll should then hit. */
export function bidFor(
  combat: CombatContext,
  attacker: Participant,
  target: Participant,
  { weapon, recoil, points }: { weapon: Weapon; recoil: number; points: number },
): { bid: Offense; promising: boolean } {
  const mean = meanRoll(combat, attacker, weapon.skill);
  if (isMelee(weapon)) {
    const aim = Math.min(points, Math.max(0, Math.ceil(AVERAGE + EVASION + 1 - mean)));
    const power = Math.min(points - aim, Math.max(1, Math.floor((breathOf(attacker) - aim) / 3)));
    return { bid: { aim, power, followThrough: false }, promising: mean + aim > AVERAGE };
  }
  const { sizeDifficulties, bandMultipliers } = combat.figures;
  const base = rung(sizeDifficulties, SIZES.indexOf('MEDIUM')) + attacker.fighter.turn.movementPoints + recoil;
  const number = base * rung(bandMultipliers, bandOf(combat, weapon, distanceBetween(attacker, target)));
  const aim = Math.min(points, MOST_RANGED_AIM, Math.floor((number * (1 + EVASION)) / mean));
  return { bid: { aim, power: 0, followThrough: false }, promising: mean * (1 + aim) > number };
}

import { inEffect, type Modifier, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { entryAt } from '../campaign/catalog';
import { isMelee, type Weapon } from '../campaign/gear';
import { bestOf, running, sizeOf } from '../character/items';
import { rung, SIZES } from '../scales';
import { type CombatContext, distanceBetween, type Participant } from './context';
import type { Exchange } from './fight';

export const reachOf = ({ figures }: CombatContext, weapon: Weapon): number =>
  isMelee(weapon) ? figures.meleeReach : weapon.shortRange * rung(figures.bandReaches, Infinity);

/** From 0, short, to 3, extreme; -1 beyond that. */
export const bandOf = ({ figures }: CombatContext, weapon: Weapon, feet: number): number =>
  figures.bandReaches.findIndex((reach) => feet <= reach * weapon.shortRange);

/** "Spread": double at short range, and halved in each band after it. */
export const spreadOf = (weapon: Weapon, band: number): number =>
  weapon.traits.includes('SPREAD') ? 2 / 2 ** band : 1;

/** "Spread" and "Laser": the sizes by which a target counts as larger in a band. */
export const sizeStepsIn = (weapon: Weapon, band: number): number =>
  (weapon.traits.includes('SPREAD') ? band : 0) - (weapon.damageType === 'LASER' ? band : 0);

export const multiplierIn = ({ figures }: CombatContext, weapon: Weapon, band: number): number =>
  rung(figures.bandMultipliers, weapon.damageType === 'LASER' ? 0 : band);

/** `steps` makes the part count as so many sizes larger. */
export function sizeDifficulty(combat: CombatContext, target: Participant, part: string, steps = 0): number {
  const size = SIZES.indexOf(entryAt(combat.scene, 'bodyParts', part)?.size ?? 'MEDIUM');
  const stature = SIZES.indexOf(sizeOf(target.sheet)) - SIZES.indexOf('MEDIUM');
  return rung(combat.figures.sizeDifficulties, size + stature + steps);
}

/** "Trying to Hit", "Dodge", "Cloak" and "Laser": the number that a shot must beat, and how it comes about. */
export function shotDifficulty(combat: CombatContext, exchange: Exchange, part: string, poorLight: boolean) {
  const [attacker, target] = [combat.get(exchange.actor), combat.get(exchange.target)];
  const { weapon } = exchange.arms;
  const band = bandOf(combat, weapon, distanceBetween(attacker, target));
  const steps = sizeStepsIn(weapon, band);
  const dodges = combat.can(target, 'STIR');
  const dodge = dodges ? combat.figures.passiveDodge + bestOf(target.sheet, (gear) => gear.passiveDodge) : 0;
  const moved = dodges ? target.fighter.turn.movementPoints : 0;
  const cloaked =
    running(target.sheet).some(({ gear }) => gear.cloakUpkeep !== null) &&
    !running(attacker.sheet).some(({ gear }) => gear.targetingComputer);
  const base: Modifier[] = inEffect(
    { name: 'size', amount: sizeDifficulty(combat, target, part, steps) },
    { name: 'dodge', amount: dodge },
    { name: 'target moving', amount: moved },
    { name: 'cloak', amount: cloaked ? 2 * Math.max(1, dodge + moved) - dodge - moved : 0 },
    { name: 'shooter moving', amount: attacker.fighter.turn.movementPoints },
    { name: 'recoil', amount: exchange.recoil },
    { name: 'poor light', amount: poorLight ? combat.figures.poorLightDodge : 0 },
  );
  const ranged = sumOf(base) * multiplierIn(combat, weapon, band);
  const { evasion } = exchange.defense;
  const targetModifiers = inEffect(
    ...base,
    { name: 'range', amount: ranged - sumOf(base) },
    { name: `evasion ×${1 + evasion}`, amount: ranged * evasion },
  );
  return { target: sumOf(targetModifiers), targetModifiers };
}

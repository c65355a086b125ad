import { explain, inEffect, type Modifier, sum, sumOf } from '../../../../kernel/rules/dice/explained-roll';
import { entryAt, TORSO } from '../campaign/catalog';
import { isMelee, type Weapon } from '../campaign/gear';
import { massOf, propulsionOf, strengthOf } from '../character/items';
import { scoreOf } from '../character/sheet';
import { explode, inflict } from '../damage/inflict';
import type { Hit } from '../damage/wound';
import { type CombatContext, distanceBetween, type Participant } from './context';
import type { Exchange } from './fight';
import { bandOf, spreadOf } from './range';

export const hitBy = ({ character }: Participant, weapon: Weapon, amount: number, part: string): Hit => ({
  amount: Math.floor(amount),
  type: weapon.damageType,
  intensity: weapon.intensity,
  armorPiercing: weapon.traits.includes('ARMOR_PIERCING'),
  part,
  source: character.id,
});

/** Rolls and tells a total of damage. The last of the dice carries the arithmetic. */
export function rollDamage(
  { scene }: CombatContext,
  { character }: Participant,
  cause: string,
  dice: [number, number][],
  extras: Modifier[],
): number {
  const throws = dice
    .filter(([count]) => count > 0)
    .map(([count, sides]) => scene.roll('DAMAGE', count, sides, { by: character.id }));
  const totals = throws.map(({ faces }) => sum(faces));
  const amount = Math.max(0, sum(totals) + sumOf(extras));
  if (scene.untold) return amount;
  const earlier = sum(totals.slice(0, -1));
  const modifiers = inEffect({ name: 'other dice', amount: earlier }, ...extras);
  const rolls = throws.map((thrown, index) =>
    index < throws.length - 1
      ? explain(thrown, 'part of the damage')
      : explain(thrown, `${amount} damage`, { modifiers, total: amount }),
  );
  scene.emit({ type: 'DAMAGE_ROLLED', actor: character.id, cause, amount, rolls });
  return amount;
}

export const rollWeapon = (
  combat: CombatContext,
  shooter: Participant,
  name: string,
  { diceCount, sides, bonus }: Weapon,
): number => rollDamage(combat, shooter, name, [[diceCount, sides]], [{ name: 'weapon', amount: bonus }]);

/** The feet moved this round, or else those coasted as the last one ended. */
export const feetTravelled = ({ fighter: { round, flight } }: Pick<Participant, 'fighter'>): number =>
  round.feetMoved || (flight.coastRounds > 0 ? flight.airspeed : 0);

/** "Smacking into things". */
export function collide(combat: CombatContext, mover: Participant): void {
  const dice = Math.min(10, Math.floor(feetTravelled(mover) / 10));
  if (dice === 0) return;
  const amount = rollDamage(combat, mover, 'collision', [[dice, 6]], []);
  inflict(combat.scene, mover.character, { amount, type: 'BLUDGEONING', part: TORSO });
}

/** Deals the damage of an attack that has hit. `followThrough` is what the attacker added afterwards. */
export function strike(combat: CombatContext, exchange: Exchange, followThrough: number): void {
  const [attacker, target] = [combat.get(exchange.actor), combat.get(exchange.target)];
  const { weapon, name } = exchange.arms;
  const amount = isMelee(weapon)
    ? meleeDamage(combat, attacker, exchange, followThrough)
    : (exchange.share ?? rollWeapon(combat, attacker, name, weapon)) *
      spreadOf(weapon, bandOf(combat, weapon, distanceBetween(attacker, target)));
  if (weapon.traits.includes('EXPLOSIVE'))
    explode(combat.scene, {
      at: target.character,
      item: name,
      amount: Math.floor(amount),
      source: attacker.character.id,
    });
  else inflict(combat.scene, target.character, hitBy(attacker, weapon, amount, exchange.part));
  if (exchange.style === 'RAM') collide(combat, attacker);
}

/** "Melee Combat Damage" and "Charging". */
function meleeDamage(combat: CombatContext, attacker: Participant, exchange: Exchange, followThrough: number): number {
  const { scene, figures } = combat;
  const { weapon, name } = exchange.arms;
  const { sheet, character } = attacker;
  const bids = [
    { name: 'power', amount: exchange.offense?.power ?? 0 },
    { name: 'follow-through', amount: followThrough },
    { name: 'soak', amount: -exchange.defense.soak },
  ];
  if (exchange.style !== 'RAM') {
    return rollDamage(
      combat,
      attacker,
      name,
      [
        [weapon.diceCount, weapon.sides],
        [1, 4],
      ],
      [
        { name: 'strength', amount: Math.floor(strengthOf(sheet) / 5) },
        { name: 'weapon', amount: weapon.bonus },
        { name: 'charge', amount: Math.min(exchange.momentum, figures.momentumCap) },
        ...bids,
      ],
    );
  }
  const thrown = scene.roll('DAMAGE', 1, 4, { by: character.id });
  // "Propulsion": in the air it takes the place of Speed.
  const speed = (attacker.fighter.level > 0 && propulsionOf(sheet, figures)) || scoreOf(sheet, 'speed');
  const force = Math.floor((speed * massOf(sheet)) / sum(thrown.faces));
  const amount = Math.max(0, Math.min(force, figures.momentumCap) + sumOf(bids));
  const rolls = [explain(thrown, `${amount} damage`, { modifiers: inEffect(...bids), total: amount })];
  scene.emit({ type: 'DAMAGE_ROLLED', actor: character.id, cause: 'ram, Speed × Body ÷ the die', amount, rolls });
  return amount;
}

export const partName = ({ scene }: CombatContext, part: string): string =>
  entryAt(scene, 'bodyParts', part)?.name ?? part;

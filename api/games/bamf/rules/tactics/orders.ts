import { requireRunning } from '../../../../kernel/rules/fights/encounters';
import { Objections } from '../../../../kernel/rules/refusal';
import { requireCan } from '../character/readiness';
import { deepHitPoints, surfaceHitPoints } from '../character/vitals';
import { areFoes } from '../combat/allegiance';
import type { CombatContext } from '../combat/context';
import { isStanding, type Participant } from '../combat/participant';
import { weaponsOf } from '../items/item';
import type { Order, StandingOrders } from './order';

export const MOST_ORDERS = 10;
const CONDITIONS = ['deepBelow', 'surfaceBelow', 'foeWithin'] as const;

export function applies({ deepBelow, surfaceBelow, foeWithin }: Order, { character }: Participant, foeFeet: number) {
  return (
    (deepBelow === null || (deepHitPoints(character.sheet)?.current ?? Infinity) < deepBelow) &&
    (surfaceBelow === null || (surfaceHitPoints(character.sheet)?.current ?? Infinity) < surfaceBelow) &&
    (foeWithin === null || foeFeet <= foeWithin)
  );
}

/** An attack on one target, or with one weapon, gives way once that is gone. Any attack or flight can have a fallback. */
function overrides(later: Order, earlier: Order): boolean {
  const canFail = later.kind === 'ATTACK' || later.kind === 'FLEE';
  const isFallback = canFail && later.kind !== earlier.kind && CONDITIONS.every((key) => earlier[key] === later[key]);
  if (isFallback || later.target !== null || later.weapon !== null) return false;
  return CONDITIONS.every((key) => (earlier[key] ?? Infinity) <= (later[key] ?? Infinity));
}

/** Each reason why an order could never be followed, with the field that it lies in. */
function faultsOf(combat: CombatContext, actor: Participant, order: Order): (false | [string, string])[] {
  const { sheet } = actor.character;
  const name = combat.nameOf(actor);
  const weapon = weaponsOf(sheet).find(({ id }) => id === order.weapon);
  const target = combat.find(order.target);
  const attacks = order.kind === 'ATTACK';
  return [
    order.weapon !== null && !weapon && ['weaponId', `${name} does not have that weapon.`],
    weapon?.kind === 'GRENADE' && ['weaponId', 'Orders throw no grenades.'],
    order.weapon !== null && !attacks && ['weaponId', 'Only an order to attack names a weapon.'],
    order.target !== null && !attacks && ['targetId', 'Only an order to attack names a target.'],
    target?.side === actor.side &&
      !areFoes(combat, actor, target) && ['targetId', `${combat.nameOf(target)} is on the side of ${name}.`],
    target !== undefined && !isStanding(target) && ['targetId', `${combat.nameOf(target)} is out of the fight.`],
    order.deepBelow !== null && !deepHitPoints(sheet) && ['deepHitPointsBelow', `${name} has no deep hit points.`],
    order.deepBelow === 1 && ['deepHitPointsBelow', 'Nobody stands with less than 1 deep hit point.'],
    order.surfaceBelow !== null &&
      !surfaceHitPoints(sheet) && ['surfaceHitPointsBelow', `${name} has no surface hit points.`],
    order.foeWithin !== null && !actor.fighter.position && ['foeWithinFeet', `${name} has no position.`],
    order.kind === 'DEFEND' &&
      sheet.creature?.traits.includes('NEVER_DEFENDS') === true && ['kind', `${name} never defends.`],
  ];
}

/** They replace any that stood. An empty list leaves none. */
export function giveOrders(combat: CombatContext, actor: Participant, orders: StandingOrders): void {
  requireRunning(combat.encounter);
  requireCan(combat.scene, actor, 'TAKE_ORDERS', 'combatantId');
  const objections = new Objections();
  orders.list.forEach((order, index) => {
    for (const fault of faultsOf(combat, actor, order))
      if (fault) objections.add('RULE_VIOLATION', `orders.${index}.${fault[0]}`, fault[1]);
    const later = orders.list.findIndex((each, at) => at > index && overrides(each, order));
    if (later < 0) return;
    const message = `Order ${index + 1} can never apply: order ${later + 1} comes later, and applies whenever it does.`;
    objections.add('RULE_VIOLATION', `orders.${index}`, message);
  });
  objections.throwIfAny();
  if (orders.list.length > 0) actor.fighter.orders = orders;
  else delete actor.fighter.orders;
  const secrets = [{ kind: 'intent', id: actor.character.id } as const];
  combat.tell(actor, { type: 'ORDERS_GIVEN', count: orders.list.length, secrets });
}

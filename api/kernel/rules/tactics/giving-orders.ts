import { requireUnarchived } from '../characters';
import { battlefieldOf, requireRunning } from '../fights/encounters';
import type { Combatant, EncounterRecord, SystemTypes } from '../records';
import { Objections, refuse } from '../refusal';
import type { Scene } from '../scene';
import type { RuleSystem } from '../system';
import { listed } from '../text/wording';
import { isFighting } from './combatants';
import { gaugesOf } from './following';
import type { Order, StandingOrders } from './order';
import type { OrderFault, Tactics } from './tactics';

export const MOST_ORDERS = 10;

export const tacticsOf = <T extends SystemTypes>({ tactics, name }: RuleSystem<T>): Tactics<T> =>
  tactics ?? refuse('RULE_VIOLATION', null, `The server cannot play the fights of ${name}.`);

const limitOn = ({ below }: Order, gauge: string): number =>
  Math.min(...below.filter((each) => each.gauge === gauge).map(({ value }) => value));

/** Whether `wider` applies whenever `narrower` does. */
const covers = (wider: Order, narrower: Order): boolean =>
  wider.below.every(({ gauge, value }) => limitOn(narrower, gauge) <= value) &&
  (narrower.foeWithin ?? Infinity) <= (wider.foeWithin ?? Infinity);

/** An attack on one target, or with one weapon, gives way once that is gone. Any attack or flight can have a fallback. */
function overrides(later: Order, earlier: Order): boolean {
  const canFail = later.kind === 'ATTACK' || later.kind === 'FLEE';
  const isFallback = canFail && later.kind !== earlier.kind && covers(earlier, later);
  return !isFallback && later.target === null && later.weapon === null && covers(later, earlier);
}

export interface Briefing<T extends SystemTypes> {
  scene: Scene<T>;
  system: RuleSystem<T>;
  encounter: EncounterRecord<T>;
  combatant: Combatant;
}

/** Each reason why an order could never be followed. */
function faultsOf<T extends SystemTypes>(briefing: Briefing<T>, order: Order): OrderFault[] {
  const { scene, system, encounter, combatant } = briefing;
  const pilot = tacticsOf(system).pilot(scene, encounter);
  const name = scene.sight.nameOf(combatant.character);
  const faults = pilot.faultsOf?.(combatant.id, order) ?? [];
  const object = (field: OrderFault['field'], message: string) => {
    if (!faults.some((each) => each.field === field)) faults.push({ field, message });
  };

  if (order.kind !== 'ATTACK' && order.weapon !== null) object('weaponId', 'Only an order to attack names a weapon.');
  if (order.kind !== 'ATTACK' && order.target !== null) object('targetId', 'Only an order to attack names a target.');
  const target = encounter.combatants.find(({ id }) => id === order.target);
  if (target) {
    const called = scene.sight.nameOf(target.character);
    if (target.side === combatant.side && !pilot.areFoes?.(combatant.id, target.id))
      object('targetId', `${called} is on the side of ${name}.`);
    if (!isFighting(system, battlefieldOf(scene, encounter), target))
      object('targetId', `${called} is out of the fight.`);
  }
  if (order.foeWithin !== null && !pilot.feetToFoe) object('foeWithinFeet', `${system.name} has no distances.`);
  const keys = gaugesOf(system, scene.get('character', combatant.character), scene.campaign).map(({ key }) => key);
  for (const { gauge } of order.below.filter((each) => !keys.includes(each.gauge)))
    object({ gauge }, `${name} has no gauge "${gauge}", only ${listed(keys.map((key) => `"${key}"`))}.`);
  return faults;
}

/** They replace any that stood, and an empty list leaves none. `fieldOf` says where in an order's input a gauge was named. */
export function giveOrders<T extends SystemTypes>(
  briefing: Briefing<T>,
  orders: StandingOrders,
  fieldOf: (gauge: string, order: Order) => string,
): void {
  const { scene, system, encounter, combatant } = briefing;
  requireRunning(encounter);
  const character = scene.get('character', combatant.character);
  requireUnarchived(scene, character, 'combatantId');
  if (system.outwardState(character, scene.campaign).condition === 'DEAD')
    refuse('RULE_VIOLATION', 'combatantId', `${scene.nameOf(character)} is dead and cannot take orders.`);
  const objections = new Objections();
  orders.list.forEach((order, index) => {
    for (const { field, message } of faultsOf(briefing, order)) {
      const part = typeof field === 'string' ? field : fieldOf(field.gauge, order);
      objections.add('RULE_VIOLATION', `orders.${index}.${part}`, message);
    }
    const later = orders.list.findIndex((each, at) => at > index && overrides(each, order));
    if (later < 0) return;
    const message = `Order ${index + 1} can never apply: order ${later + 1} comes later, and applies whenever it does.`;
    objections.add('RULE_VIOLATION', `orders.${index}`, message);
  });
  objections.throwIfAny();
  if (orders.list.length > 0) combatant.orders = orders;
  else delete combatant.orders;
  const { id } = character;
  scene.emit({ type: 'ORDERS_GIVEN', actor: id, count: orders.list.length, secrets: [{ kind: 'intent', id }] });
}

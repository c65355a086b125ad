import type { CombatContext } from '../combat/context';
import type { Participant } from '../combat/participant';
import type { Choice } from './choice';
import { nearestOf } from './foes';
import type { Order } from './order';
import { applies } from './orders';
import { asOrdered } from './pilot';

/** What the last order that applies, and can be carried out, comes to. Undefined if a person must decide. */
export function choose(combat: CombatContext, actor: Participant, orders: readonly Order[]): Choice | undefined {
  const { feet } = nearestOf(combat, actor);
  for (const order of orders.toReversed()) {
    if (!applies(order, actor, feet)) continue;
    if (order.kind === 'ASK') return undefined;
    const choice = asOrdered(combat, actor, { ...order, below: [] });
    if (choice) return choice;
  }
  return undefined;
}

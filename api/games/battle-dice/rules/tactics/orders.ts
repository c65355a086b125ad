import type { Order } from '../../../../kernel/rules/tactics/order';
import type { OrderFault } from '../../../../kernel/rules/tactics/tactics';
import type { CombatContext, Participant } from '../combat/context';
import { MOST_EVASION } from '../combat/exchange';
import { stageOf } from '../combat/stage';
import { decide, type Decision, declaring, fleeing, PATIENCE, replyTo } from './decide';
import { nextMove } from './turn';

function attacking(combat: CombatContext, actor: Participant, order: Order): Decision | undefined {
  if (order.target !== null && !combat.foesOf(actor).some(({ id }) => id === order.target)) return undefined;
  if (stageOf(combat).stage !== 'TURN' || combat.fight.round > PATIENCE) return decide(combat, actor);
  const move = nextMove(combat, actor, order);
  if (move) return { kind: 'ACT', move };
  return actor.fighter.round.actions > 0 ? { kind: 'END_TURN' } : undefined;
}

/** The decision that follows a standing order, or undefined if it cannot be followed now. */
export function obey(combat: CombatContext, actor: Participant, order: Order): Decision | undefined {
  const now = stageOf(combat);
  if (order.kind === 'ATTACK') return attacking(combat, actor, order);
  if (order.kind === 'SURRENDER') return combat.can(actor, 'STAND') ? { kind: 'SURRENDER' } : undefined;
  const flees = order.kind === 'FLEE';
  if (now.stage === 'DECLARING') return declaring(flees ? 'MOVE' : 'OTHER');
  if (now.stage === 'TURN') return flees ? fleeing(combat, actor) : { kind: 'END_TURN' };
  if (now.stage === 'ANSWER') return { kind: 'ANSWER', reply: replyTo(combat, actor, now.exchange, MOST_EVASION) };
  return decide(combat, actor);
}

export function faultsOfOrder(combat: CombatContext, actor: Participant, { weapon }: Order): OrderFault[] {
  if (weapon === null || actor.sheet.items.some(({ id, gear }) => id === weapon && gear.weapon)) return [];
  return [{ field: 'weaponId', message: `${combat.nameOf(actor)} has no such weapon.` }];
}

import type { Order } from '../../../../kernel/rules/tactics/order';
import type { OrderFault } from '../../../../kernel/rules/tactics/tactics';
import { knowsOf } from '../../../../kernel/rules/secrets/sight';
import { declare } from '../melee/declarations';
import { allowedDefenses, defend, freeDefense } from '../melee/defense';
import { type Action, type Hit, isAttack } from '../melee/fight';
import { isStanding, type Melee, type Participant } from '../melee/melee';
import { surrender } from '../melee/movement';
import { costOfPlan, targetOf } from '../melee/plan';
import { replan, takeAction } from '../melee/turns';
import { nearestFoe, plannedMove } from './choose';
import { bestAssault } from './plans';

type Deed = (() => void) | undefined;

/** What a new plan can use: a replan burns an action. */
const actionsFor = ({ fight }: Melee, { fighter }: Participant): number =>
  fighter.actionsLeft - Number(fight.phase === 'RESOLVING');

function adopting(melee: Melee, actor: Participant, plan: Action[] | undefined): Deed {
  if (!plan || costOfPlan(melee, actor, plan) > actionsFor(melee, actor)) return undefined;
  return () => (melee.fight.phase === 'DECLARING' ? declare : replan)(melee, actor, plan);
}

/** A plan is given up only for an attack of its own that goes at another, or with another weapon. */
function attacking(melee: Melee, actor: Participant, { target: wanted, weapon }: Order): Deed {
  const { sight } = melee.scene;
  const target = wanted === null ? nearestFoe(melee, actor, sight) : melee.find(wanted);
  if (!target || target === actor || !isStanding(target) || !knowsOf(sight, target.character.id)) return undefined;
  const planned = melee.fight.phase === 'RESOLVING' ? plannedMove(melee, actor, sight) : undefined;
  if (planned) {
    const { action } = planned;
    if (!isAttack(action)) return () => takeAction(melee, actor, {});
    const free = melee.fight.extraAttacks || !targetOf(melee, action);
    const onTarget = free || wanted === null || planned.target === wanted;
    if (onTarget && (weapon === null || action.weapon === weapon))
      return () => takeAction(melee, actor, { target: wanted ?? planned.target });
  }
  return adopting(melee, actor, bestAssault(melee, actor, target.id, actionsFor(melee, actor), weapon)?.plan);
}

const fleeing = (melee: Melee, actor: Participant): Deed =>
  melee.fight.phase === 'RESOLVING' && melee.nextActionOf(actor)?.kind === 'FLEE'
    ? () => takeAction(melee, actor, {})
    : adopting(melee, actor, [{ kind: 'FLEE' }]);

/** One on the defensive pays for a defense whenever it has no free one. */
function warding(melee: Melee, actor: Participant, hit: Hit): Deed {
  const free = freeDefense(melee, hit);
  return () => defend(melee, actor, free === 'NONE' ? (allowedDefenses(melee, hit)[0]?.defense ?? free) : free);
}

/** What makes an awaited combatant's decision as an order says, if the order bears on it and can be followed. */
export function following(melee: Melee, actor: Participant, order: Order): Deed {
  const [hit] = melee.fight.hits;
  if (order.kind === 'SURRENDER') return () => surrender(melee, actor);
  if (order.kind === 'DEFEND') return hit ? warding(melee, actor, hit) : adopting(melee, actor, []);
  if (hit) return undefined;
  return order.kind === 'FLEE' ? fleeing(melee, actor) : attacking(melee, actor, order);
}

export const faultsOfOrder = ({ scene }: Melee, { character }: Participant, { weapon }: Order): OrderFault[] =>
  weapon === null || character.sheet.weapons.some(({ id }) => id === weapon)
    ? []
    : [{ field: 'weaponId', message: `${scene.nameOf(character)} carries no such weapon.` }];

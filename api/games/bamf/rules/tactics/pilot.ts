import type { Order } from '../../../../kernel/rules/tactics/order';
import type { OrderFault, Pilot } from '../../../../kernel/rules/tactics/tactics';
import { can } from '../character/readiness';
import { areFoes } from '../combat/allegiance';
import { advance, concludeIfDecided, deciding, settle } from '../combat/clock';
import type { CombatContext } from '../combat/context';
import { commit } from '../combat/declaration';
import { isAble, type Participant } from '../combat/participant';
import { carryOn, payAttention } from '../combat/pauses';
import { abort, snap, switchTarget } from '../combat/reactions';
import { directSword, strikeLikeLightning } from '../combat/zero-phase';
import { weaponsOf } from '../items/item';
import { armsOf, assault, stanceOf } from './blows';
import { bestAllowed, type Choice, ifAllowed } from './choice';
import { foesOf, isFoe, nearestOf } from './foes';
import { barehanded, type Decision, onNearest, sensibleDecision } from './sensible';

/** As the command of the suggested action does. */
function carryOut(combat: CombatContext, actor: Participant, decision: Decision): void {
  switch (decision.kind) {
    case 'DECLARE':
      commit(decision.choice.plan, decision.choice.action);
      return payAttention(actor, true);
    case 'SNAP':
      snap(combat, actor, decision.action);
      return payAttention(actor, true);
    case 'SWITCH':
      return switchTarget(combat, actor, decision.target);
    case 'ABORT':
      return abort(combat, actor);
    case 'CARRY_ON':
      return carryOn(combat, actor);
    case 'LIGHTNING':
      return strikeLikeLightning(combat, actor, decision.attack);
    case 'DIRECT_SWORD':
      return directSword(combat, actor, decision.target, null);
  }
}

/** An order to attack spends no TAL and no grenade. */
function attackAsOrdered(combat: CombatContext, actor: Participant, { target, weapon }: Order): Choice | undefined {
  const { sheet } = actor.character;
  const attack = (foe: Participant) => {
    const ideas = armsOf(sheet, weapon).map((wielded) => assault(combat, actor, foe, wielded));
    return bestAllowed(combat, actor, ideas) ?? (weapon === null ? barehanded(combat, actor, foe) : undefined);
  };
  const named = combat.find(target);
  if (target !== null) return named && isFoe(combat, actor, named) ? attack(named) : undefined;
  const foes = foesOf(combat, actor);
  return onNearest(combat, actor, foes, nearestOf(combat, actor, foes).foe, attack);
}

/** An order is for a turn, and has no bearing on a reaction. */
export function asOrdered(combat: CombatContext, actor: Participant, order: Order): Choice | undefined {
  const { reacting, turn } = actor.fighter;
  if (reacting && turn.phase !== 'HOLDING') return undefined;
  if (order.kind === 'SURRENDER') return ifAllowed(combat, actor, { surrender: true });
  if (!can(actor, 'MANEUVER')) return ifAllowed(combat, actor, { struggle: true });
  if (order.kind === 'FLEE') return ifAllowed(combat, actor, { flee: true });
  if (order.kind === 'DEFEND') return ifAllowed(combat, actor, { stance: stanceOf(actor, 'FULL_DEFENSE') });
  return attackAsOrdered(combat, actor, order);
}

function faultsOf(combat: CombatContext, actor: Participant, order: Order): OrderFault[] {
  const { sheet } = actor.character;
  const name = combat.nameOf(actor);
  const weapon = weaponsOf(sheet).find(({ id }) => id === order.weapon);
  const faults: OrderFault[] = [];
  if (order.weapon !== null && !weapon)
    faults.push({ field: 'weaponId', message: `${name} does not have that weapon.` });
  if (weapon?.kind === 'GRENADE') faults.push({ field: 'weaponId', message: 'Orders throw no grenades.' });
  if (order.foeWithin !== null && !actor.fighter.position)
    faults.push({ field: 'foeWithinFeet', message: `${name} has no position.` });
  if (order.kind === 'DEFEND' && sheet.creature?.traits.includes('NEVER_DEFENDS'))
    faults.push({ field: 'kind', message: `${name} never defends.` });
  if (order.below.some(({ gauge, value }) => gauge === 'deep-hit-points' && value <= 1))
    faults.push({ field: { gauge: 'deep-hit-points' }, message: 'Nobody stands with less than 1 deep hit point.' });
  return faults;
}

export const holders = ({ participants }: CombatContext): Participant[] =>
  participants.filter((each) => each.fighter.turn.phase === 'HOLDING' && isAble(each));

const idsOf = (participants: readonly Participant[]): string[] => participants.map(({ id }) => id);

export const pilotOf = (combat: CombatContext): Pilot => ({
  awaiting: () => (combat.encounter.ended ? [] : idsOf(deciding(combat))),
  decide(combatant) {
    const actor = combat.get(combatant);
    carryOut(combat, actor, sensibleDecision(combat, actor));
  },
  plan(combatant, order) {
    const choice = asOrdered(combat, combat.get(combatant), order);
    return choice && (() => commit(choice.plan, choice.action));
  },
  advance: (until) => void advance(combat, until),
  settle() {
    settle(combat);
    concludeIfDecided(combat);
  },
  // The fight stops for the attentive by itself, and names them.
  holding: () => idsOf(holders(combat).filter(({ fighter, character }) => character.autopilot ?? !fighter.attentive)),
  feetToFoe: (combatant) => nearestOf(combat, combat.get(combatant)).feet,
  areFoes: (one, other) => areFoes(combat, combat.get(one), combat.get(other)),
  faultsOf: (combatant, order) => faultsOf(combat, combat.get(combatant), order),
});

import { Refusal } from '../../../../kernel/rules/refusal';
import { can } from '../character/readiness';
import type { Sheet } from '../character/sheet';
import type { Action } from '../combat/action';
import { areFoes } from '../combat/allegiance';
import type { CombatContext } from '../combat/context';
import { stepsOf } from '../combat/fight';
import { along, bearing, feetBetween } from '../combat/geometry';
import { plannedMove } from '../combat/movement';
import { isAble, isStanding, type Participant } from '../combat/participant';
import { feetToMark, markOf } from '../combat/places';
import type { Plan } from '../combat/plan';
import { planAction } from '../combat/planning';
import { farthestFeet } from '../combat/range';
import { hasRounds, ROUNDS } from '../combat/shooting';
import { canSee } from '../combat/sighting';
import type { Movement, Step } from '../combat/step';
import { attacksWith, isMelee, wield, type Wielded } from '../combat/wielding';
import { weaponsOf } from '../items/item';
import type { Order } from './order';
import { applies } from './orders';

/** An action that the rules allow now. */
export interface Choice {
  action: Action;
  plan: Plan;
}

/** The mean of the d10 that follows each action. */
export const USUAL_INITIATIVE = 5.5;
const RUNNING: Omit<Movement, 'to'> = { gait: 'RUNNING', erratic: false, meanwhile: false, keepMoving: false };

export function ifAllowed(combat: CombatContext, actor: Participant, action: Action): Choice | undefined {
  try {
    const plan = planAction(combat, actor, action);
    return plan.objections.length === 0 ? { action, plan } : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A player's character takes no heed of one who is hidden from its player. */
export const heeds = (actor: Participant, other: Participant): boolean =>
  actor.character.player === null || other.character.visibility === 'TABLE';

export const holders = ({ participants }: CombatContext): Participant[] =>
  participants.filter((each) => each.fighter.turn.phase === 'HOLDING' && isAble(each));

const isFoe = (combat: CombatContext, actor: Participant, other: Participant): boolean =>
  areFoes(combat, actor, other) &&
  isStanding(other) &&
  heeds(actor, other) &&
  canSee(actor.character.sheet, other.character.sheet);

function crowdOn({ participants }: CombatContext, actor: Participant, { fighter: { id } }: Participant): number {
  const aimsAtIt = (step: Step) => step.kind === 'ATTACK' && step.target === id;
  return participants.filter((each) => heeds(actor, each) && stepsOf(each.fighter).some(aimsAtIt)).length;
}

/** Of those who are equally near, as all are without positions, the one whom the fewest are already attacking. */
export function nearestOf(combat: CombatContext, actor: Participant): { foe: Participant | undefined; feet: number } {
  const here = combat.positionOf(actor);
  let nearest: Participant | undefined;
  let least = Infinity;
  for (const foe of combat.participants) {
    if (!isFoe(combat, actor, foe)) continue;
    const feet = feetToMark(combat, actor, foe, here) ?? 0;
    if (feet > least) continue;
    if (nearest && feet === least && crowdOn(combat, actor, foe) >= crowdOn(combat, actor, nearest)) continue;
    nearest = foe;
    least = feet;
  }
  return { foe: nearest, feet: least };
}

const worthOf = ({ rating, damage, segments }: Wielded): number => (rating * damage) / (segments + USUAL_INITIATIVE);

/** Best first, with bare hands as the last resort. */
export function* armsOf(sheet: Sheet, named: string | null): Generator<Wielded> {
  const arms = weaponsOf(sheet)
    .filter(({ id, kind }) => kind !== 'GRENADE' && (named ?? id) === id)
    .map((weapon) => wield(sheet, weapon));
  const artful = named === null && !sheet.creature && arms.length > 0 && attacksWith(sheet, []) > 1;
  if (artful) arms.push(wield(sheet, null));
  yield* arms.sort((a, b) => worthOf(b) - worthOf(a));
  if (named === null && !artful) yield wield(sheet, null);
}

/** What brings a foe within reach: a run to where they are going, or a wait while they come. */
export function approach(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  { ranges, reach }: Wielded,
): Action {
  const limit = ranges ? farthestFeet(ranges) : (reach ?? combat.reach);
  const [here, move] = [combat.positionOf(actor), plannedMove(foe.fighter)];
  const there = move?.path?.to ?? (here && markOf(combat, actor, foe, here));
  if (!here || !there) return {};
  if (feetBetween(here, there) > limit)
    return { move: { to: along(there, bearing(there, here), Math.max(0, limit - 1)), ...RUNNING } };
  const coming = move && move.until > combat.segment && (feetToMark(combat, actor, foe, here) ?? 0) > limit;
  return coming ? { deed: { description: 'wait for the enemy', segments: move.until - combat.segment } } : {};
}

export function attackOn(
  combat: CombatContext,
  actor: Participant,
  foe: Participant,
  named: string | null,
): Choice | undefined {
  const { sheet } = actor.character;
  for (const wielded of armsOf(sheet, named)) {
    const { weapon } = wielded;
    const attack = { target: foe.fighter.id, weapon: weapon?.id ?? null };
    const action = approach(combat, actor, foe, wielded);
    if (weapon && !hasRounds(weapon, ROUNDS.shot)) action.reload = weapon.id;
    action.attacks = [attack];
    for (let left = isMelee(wielded) ? attacksWith(sheet, [wielded]) : 1; left > 1; left--) action.attacks.push(attack);
    const choice = ifAllowed(combat, actor, action);
    if (choice) return choice;
  }
  return undefined;
}

function carryOut(
  combat: CombatContext,
  actor: Participant,
  order: Order,
  nearest: Participant | undefined,
): Choice | undefined {
  const { held } = actor.fighter;
  if (order.kind === 'SURRENDER') return ifAllowed(combat, actor, { surrender: true });
  if (!can(actor, 'MANEUVER')) return ifAllowed(combat, actor, { struggle: true });
  if (order.kind === 'FLEE') return ifAllowed(combat, actor, { flee: true });
  if (order.kind === 'DEFEND') {
    const guard = weaponsOf(actor.character.sheet).find(
      ({ id, kind, equipped }) => kind === 'MELEE' && equipped && id !== held?.weapon,
    );
    const stance = { kind: 'FULL_DEFENSE', way: null, weapon: guard?.id ?? null, redirectAt: null } as const;
    return ifAllowed(combat, actor, { stance });
  }
  const foe = order.target === null ? nearest : combat.find(order.target);
  return foe && isFoe(combat, actor, foe) ? attackOn(combat, actor, foe, order.weapon) : undefined;
}

/** What the last order that applies, and can be carried out, comes to. Undefined if a person must decide. */
export function choose(combat: CombatContext, actor: Participant, orders: readonly Order[]): Choice | undefined {
  const { foe, feet } = nearestOf(combat, actor);
  for (const order of orders.toReversed()) {
    if (!applies(order, actor, feet)) continue;
    if (order.kind === 'ASK') return undefined;
    const choice = carryOut(combat, actor, order, foe);
    if (choice) return choice;
  }
  return undefined;
}

import { noteDecided } from '../../../../kernel/rules/fights/decisions';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { counted, spoken } from '../../../../kernel/rules/text/wording';
import { type Speed, SPEEDS } from '../scales';
import { planArea, planAttack, planSustain, speedOf } from './actions/attacks';
import { planCast, planGive, planHandle, planRepair, planTask } from './actions/deeds';
import { planFlight, planMove, planPullOut } from './actions/movement';
import type { Plan, Planner } from './actions/plan';
import type { CombatContext, Participant } from './context';
import { attackOn, giveAnswer } from './exchange';
import type { Action, ActionKind, Opening, Turn } from './fight';
import { planFlee } from './leaving';
import { abandon, turnOf } from './openings';

/** No more than so many things wait on one another. */
const MOST_FRAMES = 60;

const PLANNERS: { [Kind in ActionKind]: Planner<Kind> } = {
  MOVE: planMove,
  FLY: planFlight,
  PULL_OUT: planPullOut,
  FLEE: planFlee,
  ATTACK: planAttack,
  SUSTAIN: planSustain,
  AREA: planArea,
  CAST: planCast,
  REPAIR: planRepair,
  HANDLE: planHandle,
  GIVE: planGive,
  TASK: planTask,
};

export const planOf = <Kind extends ActionKind>(
  combat: CombatContext,
  actor: Participant,
  action: Action<Kind>,
): Plan => PLANNERS[action.kind](combat, actor, action);

export function requireRoom({ fight }: CombatContext): void {
  if (fight.frames.length >= MOST_FRAMES)
    refuse('LIMIT_EXCEEDED', null, `At most ${MOST_FRAMES} actions interrupt one another.`);
}

function payFor(combat: CombatContext, actor: Participant, cost: number, { reserve = 0 }: Plan): void {
  combat.requirePoints(actor, cost + reserve, 'action', reserve > 0 ? 'With the bid, that' : 'That');
  actor.fighter.actionPoints -= cost;
  actor.fighter.round.actions++;
  if (actor.fighter.exit === 'FLEEING') delete actor.fighter.exit;
}

/** On one's own turn. Sent while one's last action still waits on watchers, it is a change of mind. `sequel` follows a move. */
export function act(combat: CombatContext, actor: Participant, action: Action, sequel?: Action): void {
  const { top, scene } = combat;
  combat.requireAble(actor, 'ACT');
  if (top?.actor !== actor.id || top.kind === 'EXCHANGE')
    refuse('RULE_VIOLATION', 'combatantId', `It is not ${combat.nameOf(actor)}'s turn to act.`);
  const plan = planOf(combat, actor, action);
  const paid = top.kind === 'OPENING' ? Math.max(1, plan.cost) : plan.cost;
  if (sequel) {
    const { cost, reserve = 0 } = planOf(combat, plan.arrival?.() ?? actor, sequel);
    combat.requirePoints(actor, paid + cost + reserve, 'action', 'With the move, that');
  }
  payFor(combat, actor, paid, plan);
  if (top.kind === 'OPENING') abandon(combat, actor);
  else top.acted = true;
  const turn = sequel && turnOf(combat, actor);
  if (turn) turn.sequel = sequel;
  noteDecided(combat.encounter, actor.id);

  const watchers = combat.participants
    .filter(
      (other) =>
        other.fighter.watching && other.side !== actor.side && other !== plan.defender && combat.notices(other, actor),
    )
    .filter((other) => mayCutIn(combat, other))
    .map(({ id }) => id);
  if (watchers.length === 0) {
    plan.perform();
    return;
  }
  const { speed } = plan;
  combat.fight.frames.push({
    kind: 'OPENING',
    serial: combat.nextSerial(),
    actor: actor.id,
    action,
    speed,
    paid,
    watchers,
  });
  scene.emit({ type: 'ACTION_BEGUN', actor: actor.character.id, action: action.kind, speed });
}

/** The attack that was sent with a move, once that is over. Returns false if there is none. */
export function takeSequel(combat: CombatContext, actor: Participant, turn: Turn): boolean {
  const { sequel } = turn;
  if (!sequel) return false;
  delete turn.sequel;
  const plan = planIfPossible(combat, actor, sequel);
  if (plan && plan.cost + (plan.reserve ?? 0) <= actor.fighter.actionPoints) act(combat, actor, sequel);
  else combat.scene.emit({ type: 'ACTION_FOILED', actor: actor.character.id });
  return true;
}

const mayCutIn = (combat: CombatContext, watcher: Participant): boolean =>
  combat.can(watcher, 'REACT') && (watcher.fighter.actionPoints > 0 || watcher.fighter.round.holding);

/** Returns false if it must wait for someone. What happened meanwhile may have made the action impossible. */
export function advanceOpening(combat: CombatContext, opening: Opening): boolean {
  const actor = combat.get(opening.actor);
  opening.watchers = opening.watchers.filter((id) => mayCutIn(combat, combat.get(id)));
  if (opening.watchers.length > 0 && combat.can(actor, 'ACT')) return false;
  combat.drop(opening);
  const plan = combat.can(actor, 'ACT') ? planIfPossible(combat, actor, opening.action) : null;
  if (plan) plan.perform();
  else combat.scene.emit({ type: 'ACTION_FOILED', actor: actor.character.id });
  return true;
}

export function planIfPossible(combat: CombatContext, actor: Participant, action: Action): Plan | null {
  try {
    return planOf(combat, actor, action);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** "Pre-empting": for a watcher, or for the target of an attack in place of an answer. Without an action, a watcher lets it pass. */
export function preempt(combat: CombatContext, actor: Participant, action: Action | null): void {
  const { top, scene } = combat;
  combat.requireAble(actor, 'REACT');
  const watched = top?.kind === 'OPENING' && top.watchers.includes(actor.id) ? top : undefined;
  const pending =
    watched ??
    attackOn(combat, actor) ??
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(actor)} has nothing to pre-empt.`);
  const rival = combat.get(pending.actor);
  const plan = action && planOf(combat, actor, action);
  if (plan) {
    requireRoom(combat);
    const speed =
      pending.kind === 'OPENING' ? pending.speed : pending.share !== null ? 'VERY_FAST' : speedOf(pending.style);
    requireFaster(actor, rival, plan, speed);
    payFor(combat, actor, Math.max(1, plan.cost), plan);
    abandon(combat, actor);
  }
  if (pending.kind === 'EXCHANGE') giveAnswer(combat, pending, plan ? 'PREEMPT' : 'TAKE');
  else {
    pending.watchers = pending.watchers.filter((id) => id !== actor.id);
    const { id } = actor.character;
    scene.emit({
      type: 'WATCH_KEPT',
      actor: id,
      target: rival.character.id,
      preempts: plan !== null,
      secrets: [{ kind: 'record', id }],
    });
  }
  plan?.perform();
}

const nOf = (speed: Speed): string => (speed === 'EXTREMELY_SLOW' ? 'n' : '');

function requireFaster({ fighter: { round } }: Participant, rival: Participant, plan: Plan, against: Speed): void {
  const lead = SPEEDS.indexOf(against) - SPEEDS.indexOf(plan.speed);
  const declared = plan.intent === round.intent;
  const quicker = (round.standing ?? Infinity) < (rival.fighter.round.standing ?? Infinity);
  if (lead >= (!declared ? 2 : quicker ? 0 : 1)) return;
  const needs = declared
    ? `${counted(1, 'step')} faster, or as fast with the better initiative`
    : '2 steps faster, as a change of mind';
  refuse(
    'RULE_VIOLATION',
    'action',
    `A${nOf(plan.speed)} ${spoken(plan.speed)} action cannot pre-empt a${nOf(against)} ${spoken(against)} one: it must be ${needs}.`,
  );
}

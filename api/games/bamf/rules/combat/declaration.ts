import { noteDecided } from '../../../../kernel/rules/fights/decisions';
import { requireRunning } from '../../../../kernel/rules/fights/encounters';
import { holdRolls } from '../../../../kernel/rules/fights/pending-rolls';
import type { Action } from './action';
import type { CombatContext } from './context';
import { dropStance, halt } from './halting';
import { letGo } from './holds';
import { awaitTurn, rollInitiative } from './initiative';
import type { Participant } from './participant';
import { endPause, pauseAfterDeclaration } from './pauses';
import type { Plan } from './plan';
import { planAction, requireFighting } from './planning';
import { keptAim } from './shooting';

/** Why it is not this combatant's turn, if it is not. */
export function whyNotNow(combat: CombatContext, actor: Participant): string | undefined {
  const { segment } = combat;
  const { turn } = actor.fighter;
  if (turn.phase === 'ACTING')
    return `${combat.nameOf(actor)} is acting until segment ${turn.steps.at(-1)?.until ?? segment}; it is segment ${segment}.`;
  if (turn.phase === 'WAITING' && turn.until > segment)
    return `It is not ${combat.nameOf(actor)}'s turn until segment ${turn.until}; it is segment ${segment}.`;
  return undefined;
}

const keepsFiring = (plan: Plan): boolean =>
  plan.steps.length > 0 &&
  plan.steps.every(
    (step) =>
      (step.kind === 'ATTACK' && keptAim(plan, step.target, step.weapon)) ||
      (step.kind === 'SPRAY' && keptAim(plan, step.targets[0] ?? '', step.weapon)),
  );

/** Whether an initiative roll that was put off comes before this action. */
export function waitsFirst(plan: Plan): boolean {
  const { owesInitiative: owed, stance } = plan.actor.fighter;
  // "Actively defending yourself": a stance changes only with a new initiative.
  if (owed !== null && plan.stance?.kind !== stance?.kind) return true;
  if (owed === 'UNLESS_FIRING') return !keepsFiring(plan);
  if (owed === 'UNLESS_SAME_STANCE') return plan.steps.length === 0;
  return owed === 'UNLESS_MOVING' ? !plan.has('MOVE') : owed !== null;
}

/** Schedules the action and leaves the clock where it is. */
export function declare(combat: CombatContext, actor: Participant, action: Action, overrule = false): void {
  requireRunning(combat.encounter);
  requireFighting(combat, actor);
  const plan = planAction(combat, actor, action);
  const early = whyNotNow(combat, actor);
  if (early) plan.objections.unshift({ field: 'combatantId', message: early });
  plan.approve(overrule);
  commit(plan, action);
}

/** The rest of a declaration, once its plan stands. */
export function commit(plan: Plan, action: Action): void {
  const { combat, actor } = plan;
  const { fighter } = actor;
  noteDecided(combat.encounter, fighter.id);

  endPause(actor);
  if (fighter.turn.phase === 'ACTING') halt(combat, actor);
  // "Holding Your Action": one who held begins on the next segment.
  let start = fighter.turn.phase === 'HOLDING' ? Math.max(combat.segment + 1, fighter.turn.since) : combat.segment;
  const waits = waitsFirst(plan);
  if (waits) start = rollInitiative(combat, actor);
  carryOverStance(plan);
  dropStance(combat, actor);
  if (action.hold) {
    // A brace lasts until the shooter moves or changes target, and holding does neither.
    fighter.turn = { phase: 'HOLDING', since: start };
    combat.tell(actor, { type: 'ACTION_HELD' });
  } else if (plan.steps.length > 0) begin(plan, start);
  else {
    takeStance(plan);
    // One who holds may still be waiting out an initiative roll, and cannot trade it for another.
    if (waits || start > combat.segment + 1) fighter.turn = { phase: 'WAITING', until: start };
    else awaitTurn(combat, actor);
  }
}

/** With no initiative between, a stance that is declared again is the same one. Only a new shot or move earns new defenses. */
function carryOverStance({ actor, stance }: Plan): void {
  const { owesInitiative: owed, stance: before } = actor.fighter;
  if (owed === null || !stance || !before) return;
  stance.countered = before.countered;
  if (owed === 'UNLESS_SAME_STANCE' && stance.left !== null)
    stance.left = Math.min(stance.left, before.left ?? Infinity);
}

/** Entered defense rolls stay with the stance, which outlasts the action. */
export function takeStance({ combat, actor, stance }: Plan): void {
  if (!stance) return;
  const { dice } = combat.scene;
  const entered = dice.takeUnused();
  const own = entered.filter(
    ({ purpose, by }) => purpose === 'DEFENSE' && (by ?? actor.character.id) === actor.character.id,
  );
  dice.enter(entered.filter((roll) => !own.includes(roll)));
  actor.fighter.stance = { ...stance, rolls: own };
  combat.tell(actor, { type: 'STANCE_TAKEN', kind: stance.kind });
}

export function begin(plan: Plan, start: number, outOfTurn = false): void {
  const { combat, actor } = plan;
  const { fighter } = actor;
  const struck = outOfTurn || fighter.owesInitiative === 'UNLESS_FIRING';
  letGo(combat, actor);
  takeStance(plan);
  if (!keepsFiring(plan) && !plan.steps.every(({ kind }) => kind === 'RELOAD')) fighter.aim = null;
  fighter.owesInitiative = null;
  if (fighter.situation.unaware) delete fighter.situation.unaware;
  plan.announce(start);
  for (const step of plan.steps) step.until += start;
  fighter.turn = {
    phase: 'ACTING',
    since: start,
    steps: plan.steps,
    struck,
    rolls: holdRolls(combat.scene),
    ...(plan.objections.length > 0 && { overruled: true }),
  };
  pauseAfterDeclaration(combat, actor);
}

import { requireRunning } from '../../../../kernel/rules/fights/encounters';
import { refuse } from '../../../../kernel/rules/refusal';
import { checkScore } from '../checks/score-check';
import { hasFeat } from '../martial-arts/artistry';
import { secretOf } from '../special-abilities/secrecy';
import type { Action } from './action';
import type { CombatContext } from './context';
import { begin, takeStance } from './declaration';
import { stepsOf } from './fight';
import { halt } from './halting';
import { awaitTurn } from './initiative';
import { isAble, isStanding, type Participant } from './participant';
import { endPause } from './pauses';
import { Plan } from './plan';
import { attacksAtAll, isOffensive, onlyDefends, planAction, requireFighting } from './planning';
import { resolveStep } from './resolution';
import { requireTarget } from './steps/readiness';

/** "Snap Actions". One who aborts decides on the next segment, between a snap action and a roll of initiative. */
export function abort(combat: CombatContext, actor: Participant): void {
  requireRunning(combat.encounter);
  requireFighting(combat, actor);
  const { fighter, character } = actor;
  const { turn } = fighter;
  if (turn.phase !== 'ACTING')
    refuse('RULE_VIOLATION', 'combatantId', `${combat.nameOf(actor)} has no action to abort.`);
  // A free abort must be no way round the initiative that follows a blow or a snap action.
  const free = hasFeat(character.sheet, 'ABORTS_FREELY') && !turn.struck;
  combat.tell(actor, { type: 'ACTION_ABORTED' });
  halt(combat, actor);
  fighter.snapsFrom = Math.max(fighter.snapsFrom, combat.segment + (free ? 0 : 1));
  fighter.turn = { phase: 'WAITING', until: Math.max(turn.since, combat.segment + (free ? 0 : 1)) };
  fighter.owesInitiative = free ? fighter.stance && 'UNLESS_SAME_STANCE' : 'ALWAYS';
}

/** Why a combatant cannot try a snap action now, if they cannot. */
export function whyNoSnap(combat: CombatContext, actor: Participant): string | undefined {
  const { turn, snapsFrom } = actor.fighter;
  if (turn.phase === 'ACTING') return `${combat.nameOf(actor)} is in the middle of an action, and must abort it first.`;
  return snapsFrom > combat.segment
    ? `${combat.nameOf(actor)} can try a snap action on segment ${snapsFrom}.`
    : undefined;
}

/** It begins at once on a check, which one who holds does not need. A failure leaves all as it was. */
export function snap(combat: CombatContext, actor: Participant, action: Action, overrule = false): void {
  requireRunning(combat.encounter);
  requireFighting(combat, actor);
  const { scene } = combat;
  const { fighter, character } = actor;
  if (action.hold) refuse('BAD_USER_INPUT', 'action.hold', 'Holding is no snap action.');
  const plan = planAction(combat, actor, action, true);
  const holding = fighter.turn.phase === 'HOLDING' && fighter.turn.since <= combat.segment;
  const barred = whyNoSnap(combat, actor);
  if (barred) plan.forbid('combatantId', barred);
  if (action.stance && fighter.stance)
    plan.forbid('action.stance', 'A stance cannot change until the next initiative.');
  if (onlyDefends(fighter.stance) && attacksAtAll(plan, action))
    plan.forbid('action', `${plan.name} cannot attack while only defending.`);
  // Or a step aside would lead on to an attack, with no initiative before it.
  if (action.move?.keepMoving && !holding) plan.forbid('action.keepMoving', 'Initiative follows a snap action.');
  if ((isOffensive(action) || action.struggle) && !holding)
    plan.forbid(
      'action',
      'Only one who holds may attack or struggle as a snap action, unless a game master allows it.',
    );
  plan.approve(overrule);

  endPause(actor);
  fighter.snapsFrom = combat.segment + 1;
  const planned = plan.steps.find((step) => step.kind === 'BEGIN_ACTIVATION');
  const ability = character.sheet.specialAbilities.find(({ key }) => key === planned?.ability);
  const passes = () => checkScore(scene, character, ability ? 'control' : 'agility', { why: 'for a snap action' });
  if (!holding && !scene.inSecret(ability ? [secretOf(character, ability)] : [], passes)) return;

  if (fighter.turn.phase === 'ACTING') halt(combat, actor);
  if (plan.steps.length > 0) {
    begin(plan, combat.segment, !holding);
    while (isAble(actor) && stepsOf(fighter)[0]?.until === combat.segment) resolveStep(combat, actor);
    return;
  }
  takeStance(plan);
  if (fighter.turn.phase === 'WAITING' && fighter.turn.until > combat.segment) return;
  fighter.owesInitiative = null;
  awaitTurn(combat, actor);
}

/** "Attacking": each change of target costs one of the attacks that are left. */
export function switchTarget(combat: CombatContext, actor: Participant, target: Participant): void {
  requireRunning(combat.encounter);
  requireFighting(combat, actor);
  const { turn } = actor.fighter;
  const [forgone, ...others] = stepsOf(actor.fighter).filter((step) => step.kind === 'ATTACK');
  if (turn.phase !== 'ACTING' || !forgone || others.length === 0)
    refuse(
      'RULE_VIOLATION',
      'combatantId',
      `A change of target costs an attack, and ${combat.nameOf(actor)} has none to spare; abort instead.`,
    );
  const plan = new Plan(combat, actor);
  requireTarget(plan, target, 'targetId');
  if (others.some(({ technique }) => technique === 'TRICK_ATTACK') && actor.fighter.tricked.includes(target.fighter.id))
    plan.forbid('targetId', 'A trick works once on each opponent in an encounter.');
  plan.approve(false);
  endPause(actor);
  turn.steps = turn.steps.filter((step) => step !== forgone);
  for (const step of others) {
    step.target = target.fighter.id;
    delete step.circumstances;
    delete step.brace;
    if (isStanding(target)) delete step.finishing;
    else step.finishing = true;
  }
  combat.tell(actor, {
    type: 'TARGET_SWITCHED',
    target: target.character.id,
    secrets: [{ kind: 'record', id: actor.character.id }],
  });
}

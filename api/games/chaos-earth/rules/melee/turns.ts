import { refuse } from '../../../../kernel/rules/refusal';
import { secondChance } from '../gems/gems';
import { reload } from '../shots/reloading';
import type { Given } from '../types';
import { attack } from './attack';
import { landUndefended } from './defense';
import { type Action, isAttack } from './fight';
import { byTurn, costOf, type Melee, type Participant } from './melee';
import { moveTo, withdraw } from './movement';
import { aimedAt, obstacleTo, requireCalled, requireFairTarget, soundPlan, targetOf } from './plan';
import { settle } from './settling';

export type Detail = Given<{ target: string; location: string; rerollWithGem: boolean }>;

function requireNoHitWaiting(melee: Melee): void {
  melee.requirePhase('RESOLVING');
  if (melee.fight.hits.length > 0) refuse('RULE_VIOLATION', 'encounterId', 'A defender must answer an attack first.');
}

/** Extra information is free: a location, or a target where there is none to hit. An extra attack may go anywhere. */
function withDetail(melee: Melee, actor: Participant, action: Action, { target, location }: Detail): Action {
  if (location != null) requireCalled(action, 'location');
  if (target != null) {
    if (!isAttack(action)) refuse('RULE_VIOLATION', 'targetId', 'Only an attack has a target.');
    requireFairTarget(melee, actor, target, 'targetId');
    if (target !== action.target && targetOf(melee, action) && !melee.fight.extraAttacks)
      refuse('RULE_VIOLATION', 'targetId', 'The declared target is still there; turning on another takes a replan.');
  }
  if (!isAttack(action)) return action;
  const aimed = target == null ? action : aimedAt(melee, action, target);
  return aimed.kind === 'SHOOT' && location != null ? { ...aimed, location } : aimed;
}

/** Step 5, by the combatant whose turn it is. */
export function takeAction(melee: Melee, actor: Participant, detail: Detail): void {
  requireNoHitWaiting(melee);
  melee.requireInMelee(actor);
  const { fighter, character } = actor;
  const planned = melee.nextUp === actor ? melee.nextActionOf(actor) : undefined;
  if (!planned) refuse('RULE_VIOLATION', 'combatantId', `It is not the turn of ${melee.scene.nameOf(character)}.`);
  const action = withDetail(melee, actor, planned, detail);
  const finishes =
    (planned === fighter.plan[0] ? fighter.paid : 0) + 1 >= costOf(action, character.sheet, melee.settings);
  if (finishes && isAttack(action) && !targetOf(melee, action))
    refuse('RULE_VIOLATION', 'targetId', 'The attack has no standing target. Name one, or pass.');
  perform(melee, actor, action, secondChance(melee.scene, character, detail.rerollWithGem));
}

/** Not before the next step is taken: until then a waiver could make them fit again. */
function dropWhatCannotFit(melee: Melee, actor: Participant): void {
  const { fighter } = actor;
  const next = melee.nextActionOf(actor);
  if (!next || next === fighter.plan[0]) return;
  fighter.plan.splice(0, fighter.plan.indexOf(next));
  fighter.paid = 0;
}

/** Puts one action into the first of the plan, which takes effect with the last that it needs. */
export function perform(melee: Melee, actor: Participant, action: Action, payForReroll = () => false): void {
  const { scene, fight, settings } = melee;
  const { fighter, character } = actor;
  // Those with nothing to do have let their turns go by.
  for (const idle of melee.participants)
    if (byTurn(idle, actor) < 0) idle.fighter.nextPass = fighter.nextPass + (idle.fighter.rank < fighter.rank ? 1 : 0);
  dropWhatCannotFit(melee, actor);
  fight.step++;
  fighter.nextPass++;
  fighter.actionsLeft--;
  fighter.plan[0] = action;
  const needed = costOf(action, character.sheet, settings);
  if (++fighter.paid < needed) {
    const { paid } = fighter;
    if (action.kind === 'FLEE') scene.emit({ type: 'FLIGHT_BEGUN', actor: character.id });
    else scene.emit({ type: 'ACTION_PREPARED', actor: character.id, aiming: action.kind === 'SHOOT', paid, needed });
    return;
  }
  fighter.paid = 0;
  fighter.plan.shift();
  takeEffect(melee, actor, action, payForReroll);
  landUndefended(melee);
  settle(melee);
}

function takeEffect(melee: Melee, actor: Participant, action: Action, payForReroll: () => boolean): void {
  const { scene, settings } = melee;
  const { character } = actor;
  const { id, sheet } = character;
  const obstacle = obstacleTo(action, sheet, settings);
  const target = targetOf(melee, action);
  if (obstacle) scene.emit({ type: 'ACTION_LAPSED', actor: id, reason: obstacle });
  else if (action.kind === 'FLEE') withdraw(melee, actor, 'FLED');
  else if (action.kind === 'OTHER') {
    scene.emit({ type: 'ACTION_TAKEN', actor: id, description: action.description });
    moveTo(melee, actor, action.zone);
  } else if (action.kind === 'RELOAD') {
    for (const weapon of sheet.weapons) if (weapon.id === action.weapon) reload(scene, character, weapon);
  } else if (target) {
    if (action.kind === 'STRIKE') moveTo(melee, actor, target.fighter.zone);
    attack(melee, actor, target, action, payForReroll);
  } else scene.emit({ type: 'ACTION_LAPSED', actor: id, reason: 'It has no standing target.' });
}

/** Burns the combatant's next action, with any that went into an unfinished one, and the extra attack. */
export function replan(melee: Melee, actor: Participant, plan: Action[]): void {
  requireNoHitWaiting(melee);
  melee.requireInMelee(actor);
  const { fighter, character } = actor;
  if (fighter.actionsLeft === 0)
    refuse('RULE_VIOLATION', 'combatantId', `${melee.scene.nameOf(character)} has no action left to replan with.`);
  const sound = soundPlan(melee, actor, plan, fighter.actionsLeft - 1);
  // Out of turn, it leaves whoever is up at the same decision.
  if (melee.nextUp === actor) melee.fight.step++;
  fighter.plan = sound;
  fighter.actionsLeft--;
  fighter.nextPass++;
  fighter.paid = 0;
  fighter.repeats = null;
  melee.scene.emit({ type: 'PLAN_REPLACED', actor: character.id });
  settle(melee);
}

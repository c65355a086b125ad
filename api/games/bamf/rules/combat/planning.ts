import { refuse } from '../../../../kernel/rules/refusal';
import { automationOf } from '../automation/automation-of';
import { isOffensive as harms } from '../automation/summary';
import { requireCan } from '../character/readiness';
import { isStrained } from '../checks/effort';
import { definitionOf } from '../special-abilities/ability';
import type { Action } from './action';
import type { CombatContext } from './context';
import type { StanceChoice } from './fight';
import type { Participant } from './participant';
import { Plan } from './plan';
import { planStance, STANCES } from './stance';
import { planActivation } from './steps/ability';
import { planAttacks } from './steps/attack';
import { planGrenade } from './steps/grenade';
import { planBreak, planDeed, planReadying, planReload } from './steps/handling';
import { FLIGHT, planFlight, planMove } from './steps/move';
import { planSpray } from './steps/spray';

const ALONE = ['hold', 'surrender', 'struggle'] as const;

export function requireFighting(combat: CombatContext, actor: Participant): void {
  requireCan(combat.scene, actor, 'FIGHT', 'combatantId');
}

export const isOffensive = ({ attacks, spray, grenade }: Action): boolean =>
  (attacks ?? spray ?? grenade) !== undefined;

/** "TAL Fatigue": the spent cannot support their own weight, so even a walk is. */
const isStrenuous = (action: Action): boolean =>
  isOffensive(action) || [action.move, action.flee, action.struggle, action.breaks].some(Boolean);

/** With a weapon or with a special ability. */
export function attacksAtAll({ sheet, steps }: Plan, action: Action): boolean {
  const key = steps.find((step) => step.kind === 'BEGIN_ACTIVATION')?.ability;
  return (
    isOffensive(action) ||
    sheet.specialAbilities.some((each) => each.key === key && harms(automationOf(definitionOf(each))))
  );
}

export const onlyDefends = (stance: StanceChoice | null | undefined): boolean =>
  stance != null && !STANCES[stance.kind].attacks;

function checkShape(action: Action): void {
  const parts = Object.values(action).filter(Boolean).length;
  const bad = (message: string) => refuse('BAD_USER_INPUT', 'action', message);
  if (parts === 0) bad('An action needs at least one part, such as a move, an attack or holding.');
  const alone = ALONE.find((part) => action[part]);
  if (alone && parts > 1) bad(`An action that has \`${alone}\` has nothing else.`);
  if ([action.attacks, action.spray, action.grenade].filter(Boolean).length > 1)
    bad('An action has attacks, a spray or a grenade, but only one of the three.');
}

/** "Taking a Combat Action": the times of the parts add up. */
export function planAction(combat: CombatContext, actor: Participant, action: Action, snap = false): Plan {
  checkShape(action);
  const plan = new Plan(combat, actor);
  const { held } = actor.fighter;
  const { stance } = action;
  if (action.struggle && !held) refuse('RULE_VIOLATION', 'action.struggle', `Nobody holds ${plan.name}.`);
  if (!action.struggle && !action.surrender) plan.requires('MANEUVER', 'action');
  if (action.draw ?? action.reload ?? action.breaks ?? action.struggle) plan.requires('USE_BODY', 'action');
  if (stance) plan.requires('DODGE', 'action.stance');
  if (isStrenuous(action) && isStrained(actor.character)) plan.add(0, { kind: 'STRAIN' });

  if (action.surrender)
    plan.add(0, { kind: 'WITHDRAW', how: 'SURRENDERED' }, { type: 'ACTION_DECLARED', deed: 'surrender' });
  if (action.struggle) plan.add(0, { kind: 'STRUGGLE' }, { type: 'ACTION_DECLARED', deed: 'struggle free' });
  const move = action.move ?? (action.flee ? FLIGHT : undefined);
  if (move)
    planMove(
      plan,
      move,
      !action.move ? 'action.flee' : typeof move.to === 'number' ? 'action.moveFeet' : 'action.moveTo',
    );
  // Appendix G: one who shoots on the run rolls initiative.
  if (move?.keepMoving && (isOffensive(action) || action.ability))
    plan.forbid('action.keepMoving', 'Initiative follows an attack or an activation, even for one who keeps moving.');
  if (action.draw) planReadying(plan, action.draw, 'action.drawId');
  if (action.reload) planReload(plan, action.reload, 'action.reloadId');
  if (action.deed) planDeed(plan, action.deed.description, action.deed.segments);
  if (action.breaks) planBreak(plan, action.breaks, 'action.breakStuff');
  if (action.ability) planActivation(plan, action.ability, 'action.activate', snap);
  if (action.spray) planSpray(plan, action.spray, 'action.spray');
  if (action.grenade) planGrenade(plan, action.grenade, 'action.grenade');
  const spent = action.attacks
    ? planAttacks(plan, action.attacks, stance ? STANCES[stance.kind].extra : 0)
    : isOffensive(action)
      ? { attacks: 1, used: 1 }
      : null;
  if (stance) planStance(plan, stance, spent);
  if (onlyDefends(stance) && (actor.fighter.lightning !== null || attacksAtAll(plan, action)))
    plan.forbid('action.stance', `${plan.name} cannot attack while only defending.`);
  if (action.flee) planFlight(plan, 'action.flee');
  if (plan.steps.length > 1) plan.steps.sort((a, b) => a.until - b.until);
  return plan;
}

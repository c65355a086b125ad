import { refuse } from '../../../../../kernel/rules/refusal';
import { requireCan } from '../../character/readiness';
import type { Weapon } from '../../items/item';
import { hasFeat } from '../../martial-arts/artistry';
import { areFoes, mustSpare } from '../allegiance';
import { isAble, type Participant } from '../participant';
import type { Plan } from '../plan';
import { canSee } from '../sighting';

// What every kind of attack asks of its maker, its target and its weapon.

/** The book adds the time of a move to that of a blow; only shots and activations have a price for overlapping one. */
export function requireStill(plan: Plan, field: string, deed: string): void {
  if (plan.gait) plan.forbid(field, `${plan.name} cannot ${deed} on the move; do it on arrival.`);
}

export function requireFreeWill(plan: Plan, target: Participant, field: string): void {
  const { combat, actor } = plan;
  if (mustSpare(combat, actor, target))
    plan.forbid(field, `${plan.name} is under another’s control, and will not attack ${combat.nameOf(target)}.`);
}

export function requireTarget(plan: Plan, target: Participant, field: string): void {
  const { combat, sheet } = plan;
  if (target === plan.actor) refuse('RULE_VIOLATION', field, `${plan.name} cannot be their own target.`);
  requireCan(combat.scene, target, 'BE_ATTACKED', field);
  requireFreeWill(plan, target, field);
  if (!canSee(sheet, target.character.sheet)) plan.forbid(field, `${plan.name} cannot see ${combat.nameOf(target)}.`);
}

export function requireUsable(plan: Plan, { id, name, quantity }: Weapon, field: string): void {
  const { held, thrown } = plan.actor.fighter;
  const throwing = plan.steps.filter((step) => step.kind === 'ATTACK' && step.thrown && step.weapon === id);
  if (held?.weapon === id) plan.forbid(field, `${name} is trapped; struggle to free it.`);
  if (thrown.filter((each) => each === id).length + throwing.length >= quantity)
    plan.forbid(field, `${plan.name} has thrown ${name}, and gets it back after the fight.`);
}

/** That the Quickness Path allows a throw in a melee shows that others cannot make one. */
export function requireFreeToThrow(plan: Plan, field: string): void {
  const { combat, actor } = plan;
  const presses = (other: Participant) =>
    areFoes(combat, actor, other) &&
    isAble(other) &&
    combat.scene.sight.knows({ kind: 'record', id: other.character.id }) &&
    (combat.feetTo(other, plan.origin) ?? Infinity) <= combat.reach;
  if (
    (actor.fighter.situation.surrounded || combat.participants.some(presses)) &&
    !hasFeat(plan.sheet, 'THROWS_IN_MELEE')
  )
    plan.forbid(field, `${plan.name} is in a melee, and cannot throw without the middle step of the Quickness Path.`);
}

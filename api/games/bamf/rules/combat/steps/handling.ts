import { LIMITS } from '../../../../../kernel/rules/limits';
import { refuse } from '../../../../../kernel/rules/refusal';
import { heldShield, type Item, weaponsOf } from '../../items/item';
import { isUsedSingly, singleOut } from '../../items/stacks';
import { attemptBreak, breakableAt, breakingTime, cannotBreak } from '../../martial-arts/breaking';
import type { Tier } from '../../martial-arts/moves';
import type { CombatContext } from '../context';
import type { Participant } from '../participant';
import type { Plan } from '../plan';
import type { Steps } from '../step';
import { requireStill, requireUsable } from './readiness';

/** "Other actions". The book times only the first. */
export const SEGMENTS = { draw: 1, reload: 3, stand: 2 };

/** Does nothing for what is in hand, or will be. */
export function planDraw(plan: Plan, { id, name, equipped }: Item): void {
  if (equipped || plan.steps.some((step) => step.kind === 'DRAW' && step.item === id)) return;
  plan.add(SEGMENTS.draw, { kind: 'DRAW', item: id }, { type: 'ACTION_DECLARED', deed: `draw ${name}` });
}

export function planReadying(plan: Plan, id: string, field: string): void {
  const item = plan.sheet.items.find((each) => each.id === id && (each.type === 'WEAPON' || each.type === 'SHIELD'));
  if (!item) refuse('RULE_VIOLATION', field, `${plan.name} does not have that weapon or shield.`);
  if (item.equipped) refuse('RULE_VIOLATION', field, `${item.name} is in hand already.`);
  if (item.type === 'WEAPON') requireUsable(plan, item, field);
  planDraw(plan, item);
}

export function resolveDraw(combat: CombatContext, actor: Participant, { item: id }: Steps['DRAW']): void {
  const { sheet } = actor.character;
  const item = sheet.items.find((each) => each.id === id);
  if (!item) return;
  if (isUsedSingly(item) && sheet.items.length < LIMITS.listLength)
    singleOut(combat.scene, actor.character, item, 'action.drawId');
  const replaced = item.type === 'SHIELD' ? heldShield(sheet) : undefined;
  if (replaced) replaced.equipped = false;
  item.equipped = true;
  combat.tell(actor, { type: 'DEED_DONE', deed: `draws ${item.name}` });
}

export function planReload(plan: Plan, id: string, field: string): void {
  const weapon = plan.weapon(id, field);
  if (!weapon.ranges) refuse('RULE_VIOLATION', field, `There is no loading ${weapon.name}.`);
  planDraw(plan, weapon);
  plan.add(SEGMENTS.reload, { kind: 'RELOAD', item: id }, { type: 'ACTION_DECLARED', deed: `reload ${weapon.name}` });
}

export function resolveReload(combat: CombatContext, actor: Participant, { item }: Steps['RELOAD']): void {
  const weapon = weaponsOf(actor.character.sheet).find(({ id }) => id === item);
  if (!weapon) return;
  weapon.fired = 0;
  combat.tell(actor, { type: 'DEED_DONE', deed: `reloads ${weapon.name}` });
}

export function planStand(plan: Plan): void {
  if (plan.actor.fighter.situation.prone && !plan.has('STAND'))
    plan.add(SEGMENTS.stand, { kind: 'STAND' }, { type: 'ACTION_DECLARED', deed: 'get up' });
}

export function resolveStand(combat: CombatContext, actor: Participant): void {
  delete actor.fighter.situation.prone;
  combat.tell(actor, { type: 'DEED_DONE', deed: 'gets up' });
}

export function planDeed(plan: Plan, description: string, segments: number): void {
  plan.add(segments, { kind: 'DEED', description }, { type: 'ACTION_DECLARED', deed: `do this: ${description}` });
}

export function resolveDeed(combat: CombatContext, actor: Participant, { description }: Steps['DEED']): void {
  combat.tell(actor, { type: 'DEED_DONE', deed: `has done this: ${description}` });
}

export function planBreak(plan: Plan, tier: Tier, field: string): void {
  requireStill(plan, field, 'break anything');
  const seconds = breakingTime(plan.sheet, tier);
  if (seconds === undefined) plan.forbid(field, cannotBreak(plan.name, tier));
  plan.add(seconds ?? 0, { kind: 'BREAK', tier }, { type: 'ACTION_DECLARED', deed: `break ${breakableAt(tier)}` });
}

export function resolveBreak({ scene }: CombatContext, { character }: Participant, { tier }: Steps['BREAK']): void {
  attemptBreak(scene, character, tier);
}

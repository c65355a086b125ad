import { Objections, refuse } from '../../../../kernel/rules/refusal';
import { counted } from '../../../../kernel/rules/text/wording';
import { can, requireCan } from '../character/readiness';
import { modelOf, type Sheet } from '../character/sheet';
import type { Settings } from '../settings';
import { barToShot, ROWS, shotsUsedBy } from '../shots/table';
import { type Action, type Attack, isAttack } from './fight';
import { costOf, isStanding, type Lineup, type Melee, type Participant } from './melee';

export function weaponsOf(action: Action): string[] {
  if (action.kind === 'OTHER' || action.kind === 'FLEE' || action.weapon === null) return [];
  return action.kind === 'SHOOT' && action.offHand !== null ? [action.weapon, action.offHand] : [action.weapon];
}

/** The shots in each gun that earlier steps of a plan have fired or reloaded. */
export type Loads = Map<string, number>;

/** Why the weapons do not allow an action. If they do, `loads` is left as the action would leave it. */
export function obstacleTo(action: Action, sheet: Sheet, settings: Settings, loads?: Loads): string | null {
  for (const id of weaponsOf(action)) {
    const carried = sheet.weapons.find((each) => each.id === id);
    if (!carried) return 'The weapon is not one that the combatant carries.';
    const weapon = modelOf(carried, settings);
    if ((weapon.kind === 'MELEE') !== (action.kind === 'STRIKE'))
      return `The ${weapon.name} is ${weapon.kind === 'MELEE' ? 'no gun' : 'no melee weapon'}.`;
    if (action.kind === 'RELOAD') loads?.set(id, weapon.magazine);
    if (action.kind !== 'SHOOT') continue;
    const barred = barToShot(sheet, weapon, action.mode, settings);
    const shotsUsed = shotsUsedBy(action.mode, settings);
    const loaded = loads?.get(id) ?? carried.loaded;
    if (barred) return barred;
    if (loaded < shotsUsed)
      return `The ${weapon.name} has ${counted(loaded, 'shot')} left by then, and needs ${shotsUsed}.`;
    loads?.set(id, loaded - shotsUsed);
  }
  return null;
}

export function requireFairTarget(melee: Melee, actor: Participant, combatant: string, field: string): void {
  const target = melee.get(combatant);
  if (target === actor) refuse('RULE_VIOLATION', field, 'A combatant cannot attack itself.');
  requireCan(melee.scene, target, 'BE_REACHED', field);
}

/** The attack, at a target that is named as things now stand. */
export function aimedAt(melee: Melee, attack: Attack, target: string): Attack {
  const aimed = { ...attack };
  aimed.target = target;
  if (!isStanding(melee.get(target))) aimed.atFallen = true;
  else if (aimed.atFallen) delete aimed.atFallen;
  return aimed;
}

/** Null if it names nobody, or one who has since fallen or left. */
export function targetOf(melee: Lineup, action: Action): Participant | null {
  if (!isAttack(action)) return null;
  const target = melee.find(action.target);
  return target && can(target, action.atFallen ? 'BE_REACHED' : 'ACT') ? target : null;
}

export function requireCalled(action: Action, field: string): void {
  if (action.kind !== 'SHOOT' || !ROWS[action.mode].called)
    refuse('RULE_VIOLATION', field, 'Only a called shot picks a location.');
}

export const costOfPlan = ({ settings }: Lineup, { character }: Participant, plan: readonly Action[]): number =>
  plan.reduce((cost, action) => cost + costOf(action, character.sheet, settings), 0);

/** The plan to keep, or a refusal with all that is wrong with it, before anything is spent. */
export function soundPlan(melee: Melee, actor: Participant, plan: readonly Action[], actions: number): Action[] {
  const { sheet } = actor.character;
  const objections = new Objections();
  const loads: Loads = new Map();
  plan.forEach((action, index) => {
    const field = `actions.${index}`;
    const obstacle = obstacleTo(action, sheet, melee.settings, loads);
    if (obstacle) objections.add('RULE_VIOLATION', field, obstacle);
    const target = isAttack(action) ? action.target : null;
    if (target !== null) objections.attempt(() => requireFairTarget(melee, actor, target, `${field}.targetId`));
    if (action.kind === 'SHOOT' && action.location !== null)
      objections.attempt(() => requireCalled(action, `${field}.location`));
  });
  const cost = costOfPlan(melee, actor, plan);
  if (cost > actions)
    objections.add('RULE_VIOLATION', 'actions', `The plan takes ${counted(cost, 'action')}; ${actions} are to be had.`);
  objections.throwIfAny();
  return plan.map((action) =>
    isAttack(action) && action.target !== null ? aimedAt(melee, action, action.target) : { ...action },
  );
}

const isLike = (a: Action, b: Attack): boolean =>
  a.kind === 'SHOOT'
    ? b.kind === 'SHOOT' && a.weapon === b.weapon && a.offHand === b.offHand && a.mode === b.mode
    : a.kind === 'STRIKE' && b.kind === 'STRIKE' && a.weapon === b.weapon;

/** The attack that a plan keeps to, with one weapon and mode, for as many times as it fits in the melee. */
export function repetitionOf(melee: Lineup, actor: Participant, plan = actor.fighter.plan): Attack | null {
  const { actionsLeft } = actor.fighter;
  const last = plan.at(-1);
  if (!last || !isAttack(last) || !plan.every((action) => isLike(action, last))) return null;
  return costOfPlan(melee, actor, plan) + costOfPlan(melee, actor, [last]) > actionsLeft ? { ...last } : null;
}

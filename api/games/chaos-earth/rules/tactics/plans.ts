import { modelOf } from '../character/sheet';
import { type Action, type Attack, isAttack, type Shoot } from '../melee/fight';
import { costOf, type Lineup, type Participant } from '../melee/melee';
import { loadsOf, obstacleTo, repetitionOf, weaponsOf } from '../melee/plan';
import { type Mode, ROWS, shotOf } from '../shots/table';
import { meanDamage } from './chances';

/** Those of the steps, in their order, that the weapons and so many actions allow. */
export function whatFits(
  { settings }: Lineup,
  actor: Participant,
  steps: readonly Action[],
  actions: number,
): Action[] {
  const { sheet } = actor.character;
  let [loads, left] = [loadsOf(sheet), actions];
  return steps.filter((step) => {
    const [after, cost] = [new Map(loads), costOf(step, sheet, settings)];
    if (cost > left || obstacleTo(step, sheet, settings, after)) return false;
    [loads, left] = [after, left - cost];
    return true;
  });
}

/** One attack as often as it fits, with a reload whenever a gun is too empty for it. */
export function sustained({ settings }: Lineup, actor: Participant, attack: Attack, actions: number): Action[] {
  const { sheet } = actor.character;
  const loads = loadsOf(sheet);
  const guns = sheet.weapons.filter(({ id }) => weaponsOf(attack).includes(id));
  const plan: Action[] = [];
  for (let left = actions; ;) {
    const reloads = guns
      .filter(
        (gun) =>
          attack.kind === 'SHOOT' &&
          (loads.get(gun.id) ?? 0) < shotOf(sheet, modelOf(gun, settings), attack.mode, settings).shotsUsed,
      )
      .map(({ id }): Action => ({ kind: 'RELOAD', weapon: id }));
    const steps = [...reloads, attack];
    for (const step of steps) left -= costOf(step, sheet, settings);
    if (left < 0 || steps.some((step) => obstacleTo(step, sheet, settings, loads))) return plan;
    plan.push(...steps);
  }
}

/** A called shot gains only against a part of an armor that an opponent cannot read, and wild fire never does. */
const SENSIBLE_MODES = ['SINGLE', 'AIMED', 'BURST'] satisfies Mode[];

function attacksOpenTo({ settings }: Lineup, { character: { sheet } }: Participant, target: string | null): Attack[] {
  const guns = sheet.weapons.filter((each) => modelOf(each, settings).kind !== 'MELEE');
  const shot = (weapon: string, mode: Mode, offHand: string | null = null): Shoot => ({
    kind: 'SHOOT',
    ...{ weapon, offHand, mode, target, location: null },
  });
  const held = [...sheet.weapons.filter((each) => !guns.includes(each)).map(({ id }) => id), null];
  return [
    ...guns.flatMap(({ id }) => SENSIBLE_MODES.map((mode) => shot(id, mode))),
    ...guns.flatMap(({ id }, index) => guns.slice(index + 1, index + 2).map((off) => shot(id, 'TWO_WEAPONS', off.id))),
    ...held.map((weapon): Attack => ({ kind: 'STRIKE', weapon, target })),
  ];
}

export interface Assault {
  attack: Attack;
  plan: Action[];
}

/** The attack that does most harm when it is kept up for so many actions. Null if none fits in them. */
export function bestAssault(
  lineup: Lineup,
  actor: Participant,
  target: string | null,
  actions: number,
): Assault | null {
  let [best, most]: [Assault | null, number] = [null, 0];
  for (const attack of attacksOpenTo(lineup, actor, target)) {
    const plan = sustained(lineup, actor, attack, actions);
    const quick = attack.kind === 'STRIKE' || ROWS[attack.mode].actions === 1;
    const extra = quick && lineup.fight.phase === 'DECLARING' && repetitionOf(lineup, actor, plan) !== null;
    const harm = (plan.filter(isAttack).length + Number(extra)) * meanDamage(lineup, actor, attack);
    if (harm > most) [best, most] = [{ attack, plan }, harm];
  }
  return best;
}

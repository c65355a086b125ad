import { modelOf } from '../character/sheet';
import { type Action, type Attack, isAttack, type Shoot } from '../melee/fight';
import { costOf, type Lineup, type Participant } from '../melee/melee';
import { loadsOf, obstacleTo, repetitionOf, weaponsOf } from '../melee/plan';
import { type Mode, ROWS, shotsUsedBy } from '../shots/table';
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

/** One attack as often as it fits, with a reload whenever a gun is too empty for it, be that with the last action. */
export function sustained({ settings }: Lineup, actor: Participant, attack: Attack, actions: number): Action[] {
  const { sheet } = actor.character;
  const cost = costOf(attack, sheet, settings);
  if (attack.kind === 'STRIKE') return Array<Action>(Math.max(0, Math.floor(actions / cost))).fill(attack);
  const guns = weaponsOf(attack)
    .flatMap((id) => sheet.weapons.find((each) => each.id === id) ?? [])
    .map((gun) => ({ id: gun.id, loaded: gun.loaded, magazine: modelOf(gun, settings).magazine }));
  if (obstacleTo(attack, sheet, settings, new Map(guns.map(({ id, magazine }) => [id, magazine])))) return [];
  const shots = shotsUsedBy(attack.mode, settings);
  const plan: Action[] = [];
  for (let left = actions; ;) {
    const dry = guns.find(({ loaded }) => loaded < shots);
    const step: Action = dry ? { kind: 'RELOAD', weapon: dry.id } : attack;
    left -= dry ? costOf(step, sheet, settings) : cost;
    if (left < 0) return plan;
    plan.push(step);
    if (dry) dry.loaded = dry.magazine;
    else for (const gun of guns) gun.loaded -= shots;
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

/** What a reload that ends a plan is worth, in attacks: it saves an action of a melee that may never come. */
const RELOAD_AHEAD = 0.5;

/** The attack that does most harm when it is kept up for so many actions, with `weapon` if one is given. Null if none fits. */
export function bestAssault(
  lineup: Lineup,
  actor: Participant,
  target: string | null,
  actions: number,
  weapon: string | null = null,
): Assault | null {
  let best: Assault | null = null;
  let most = 0;
  for (const attack of attacksOpenTo(lineup, actor, target)) {
    if (weapon !== null && attack.weapon !== weapon) continue;
    const plan = sustained(lineup, actor, attack, actions);
    if (plan.length === 0) continue;
    const quick = attack.kind === 'STRIKE' || ROWS[attack.mode].actions === 1;
    const extra = quick && lineup.fight.phase === 'DECLARING' && repetitionOf(lineup, actor, plan) !== null;
    const attacks = plan.filter(isAttack).length + Number(extra) + (plan.at(-1)?.kind === 'RELOAD' ? RELOAD_AHEAD : 0);
    const harm = attacks * meanDamage(lineup, actor, attack);
    if (harm > most) [best, most] = [{ attack, plan }, harm];
  }
  return best;
}

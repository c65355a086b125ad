import { modelOf } from '../character/sheet';
import { type Action, type Attack, isAttack } from '../melee/fight';
import { costOf, type Lineup, type Participant } from '../melee/melee';
import { type Loads, obstacleTo, repetitionOf, weaponsOf } from '../melee/plan';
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
  let loads: Loads = new Map();
  let left = actions;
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
  const ids = weaponsOf(attack);
  const guns = sheet.weapons
    .filter(({ id }) => ids.includes(id))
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
const SENSIBLE_MODES = ['BURST', 'SINGLE', 'AIMED'] satisfies Mode[];

function attacksOpenTo({ settings }: Lineup, { character: { sheet } }: Participant, target: string | null): Attack[] {
  const attacks: Attack[] = [];
  let lastGun: string | undefined;
  for (const carried of sheet.weapons) {
    const weapon = carried.id;
    if (modelOf(carried, settings).kind === 'MELEE') {
      attacks.push({ kind: 'STRIKE', weapon, target });
      continue;
    }
    for (const mode of SENSIBLE_MODES)
      attacks.push({ kind: 'SHOOT', weapon, offHand: null, mode, target, location: null });
    if (lastGun !== undefined)
      attacks.push({ kind: 'SHOOT', weapon: lastGun, offHand: weapon, mode: 'TWO_WEAPONS', target, location: null });
    lastGun = weapon;
  }
  attacks.push({ kind: 'STRIKE', weapon: null, target });
  return attacks;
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
    const each = meanDamage(lineup, actor, attack);
    // No plan has more than an attack for each action, and the extra one.
    if (each * (actions + 1) <= most) continue;
    const plan = sustained(lineup, actor, attack, actions);
    if (plan.length === 0) continue;
    const quick = attack.kind === 'STRIKE' || ROWS[attack.mode].actions === 1;
    const extra = quick && lineup.fight.phase === 'DECLARING' && repetitionOf(lineup, actor, plan) !== null;
    const attacks = plan.filter(isAttack).length + Number(extra) + (plan.at(-1)?.kind === 'RELOAD' ? RELOAD_AHEAD : 0);
    const harm = attacks * each;
    if (harm > most) [best, most] = [{ attack, plan }, harm];
  }
  return best;
}

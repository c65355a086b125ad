import { knowsOf, readsSheet, type Sight } from '../../../../kernel/rules/secrets/sight';
import { allowedDefenses, freeDefense } from '../melee/defense';
import { type Action, type Defense, type Hit, isAttack } from '../melee/fight';
import { isStanding, type Lineup, type Participant } from '../melee/melee';
import { costOfPlan, obstacleTo, targetOf } from '../melee/plan';
import { chanceToDefend } from './chances';
import { type Assault, bestAssault, whatFits } from './plans';

// Of an opponent, nothing here reads more than the table sees: its side, its zone, and whether it stands.

export type Move =
  | { kind: 'DECLARE'; assault: Assault | null }
  | { kind: 'ACT'; action: Action; target: string | null }
  | { kind: 'REPLAN'; assault: Assault }
  | { kind: 'PASS'; plan: Action[] }
  | { kind: 'DEFEND'; defense: Defense };

/** A defense that takes the place of a planned action must be at least this likely to work, where that is known. */
const WORTH_AN_ACTION = 0.35;

export const isFoe = (actor: Participant, other: Participant, sight: Sight): boolean =>
  other.side !== actor.side && isStanding(other) && knowsOf(sight, other.character.id);

/** The first in the same zone, or else the first of all. So a side's fire falls on one foe at a time. */
export const nearestFoe = ({ participants }: Lineup, actor: Participant, sight: Sight): Participant | undefined =>
  participants.find((each) => each.fighter.zone === actor.fighter.zone && isFoe(actor, each, sight)) ??
  participants.find((each) => isFoe(actor, each, sight));

/** The target that an attack names, if it can still be hit and is not hidden. */
export function knownTarget(lineup: Lineup, action: Action, sight: Sight): Participant | null {
  const target = targetOf(lineup, action);
  return target && knowsOf(sight, target.character.id) ? target : null;
}

/** What is left of a plan when its next step is given up, at the cost of an action. */
export function planAfterPassing(lineup: Lineup, actor: Participant, sight: Sight): Action[] {
  const { plan, actionsLeft } = actor.fighter;
  const next = lineup.nextActionOf(actor);
  const rest = plan
    .slice(next ? plan.indexOf(next) + 1 : 0)
    .map((step) => (isAttack(step) ? { ...step, target: knownTarget(lineup, step, sight)?.id ?? null } : step));
  return whatFits(lineup, actor, rest, actionsLeft - 1);
}

/** It spends an action that it has to spare, or any action once the next hit would reach its hit points. */
function chooseDefense(lineup: Lineup, hit: Hit, sight: Sight): Defense {
  const free = freeDefense(lineup, hit);
  if (free !== 'NONE') return free;
  const defender = lineup.get(hit.defender);
  const { plan, paid, actionsLeft, repeats } = defender.fighter;
  const { armor, sdc } = defender.character.sheet;
  const spare = repeats === null && actionsLeft > costOfPlan(lineup, defender, plan) - paid;
  if (!spare && (armor?.points ?? 0) + sdc.current > 0) return 'NONE';
  const totalKnown = readsSheet(sight, lineup.get(hit.attacker).character.id);
  const worthwhile = ({ defense }: { defense: Defense }) =>
    spare || (chanceToDefend(lineup, hit, defense, totalKnown) ?? 1) >= WORTH_AN_ACTION;
  return allowedDefenses(lineup, hit).find(worthwhile)?.defense ?? 'NONE';
}

/** The next step of its plan, if that can be taken. One that has lost its target goes at the nearest foe. */
export function plannedMove(lineup: Lineup, actor: Participant, sight: Sight): (Move & { kind: 'ACT' }) | undefined {
  const { sheet } = actor.character;
  const action = lineup.nextActionOf(actor);
  if (!action || obstacleTo(action, sheet, lineup.settings)) return undefined;
  if (!isAttack(action)) return { kind: 'ACT', action, target: null };
  const target = targetOf(lineup, action) ?? nearestFoe(lineup, actor, sight);
  return target && knowsOf(sight, target.character.id) ? { kind: 'ACT', action, target: target.id } : undefined;
}

/** What a sensible player would do with a combatant who is awaited, knowing what `sight` knows. */
export function chooseMove(lineup: Lineup, actor: Participant, sight: Sight): Move {
  const { phase, hits } = lineup.fight;
  if (hits[0]) return { kind: 'DEFEND', defense: chooseDefense(lineup, hits[0], sight) };
  const planned = phase === 'RESOLVING' && plannedMove(lineup, actor, sight);
  if (planned) return planned;
  const { actionsLeft } = actor.fighter;
  const foe = nearestFoe(lineup, actor, sight);
  const assaultWith = (actions: number) => (foe ? bestAssault(lineup, actor, foe.id, actions) : null);
  if (phase === 'DECLARING') return { kind: 'DECLARE', assault: assaultWith(actionsLeft) };
  const assault = assaultWith(actionsLeft - 1);
  return assault ? { kind: 'REPLAN', assault } : { kind: 'PASS', plan: planAfterPassing(lineup, actor, sight) };
}

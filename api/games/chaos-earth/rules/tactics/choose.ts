import { knowsOf, readsSheet, type Sight } from '../../../../kernel/rules/secrets/sight';
import { allowedDefenses, freeDefense } from '../melee/defense';
import { type Action, type Defense, type Hit, isAttack } from '../melee/fight';
import { isStanding, type Lineup, type Participant } from '../melee/melee';
import { costOfPlan, loadsOf, obstacleTo, targetOf } from '../melee/plan';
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

/** Those in the same zone first. */
export function foesOf(lineup: Lineup, actor: Participant, sight: Sight): Participant[] {
  const near = ({ fighter }: Participant) => Number(fighter.zone === actor.fighter.zone);
  return lineup.participants
    .filter((each) => each.side !== actor.side && isStanding(each) && knowsOf(sight, each.character.id))
    .sort((a, b) => near(b) - near(a));
}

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

/** What a sensible player would do with a combatant who is awaited, knowing what `sight` knows. */
export function chooseMove(lineup: Lineup, actor: Participant, sight: Sight): Move {
  const { fight, settings } = lineup;
  const [hit] = fight.hits;
  if (hit) return { kind: 'DEFEND', defense: chooseDefense(lineup, hit, sight) };
  const { actionsLeft } = actor.fighter;
  const { sheet } = actor.character;
  const foe = foesOf(lineup, actor, sight)[0]?.id;
  const assaultWith = (actions: number) => (foe === undefined ? null : bestAssault(lineup, actor, foe, actions));
  if (fight.phase === 'DECLARING') return { kind: 'DECLARE', assault: assaultWith(actionsLeft) };

  const action = lineup.nextActionOf(actor);
  if (action && !obstacleTo(action, sheet, settings, loadsOf(sheet))) {
    const target = isAttack(action) ? (knownTarget(lineup, action, sight)?.id ?? foe) : null;
    if (target !== undefined) return { kind: 'ACT', action, target };
  }
  const assault = assaultWith(actionsLeft - 1);
  return assault ? { kind: 'REPLAN', assault } : { kind: 'PASS', plan: planAfterPassing(lineup, actor, sight) };
}

import { dropRolls, withPendingRolls } from '../../../../kernel/rules/fights/pending-rolls';
import { can, type Deed } from '../character/readiness';
import { checkStrain } from '../checks/effort';
import { mustSpare } from './allegiance';
import type { CombatContext } from './context';
import { struggle } from './holds';
import { awaitTurn } from './initiative';
import { isAble, type Participant } from './participant';
import type { Doing, Step, StepKind, Steps } from './step';
import { beginPlanned, resolveActivation, resolveConcentration } from './steps/ability';
import { deedOfAttack, resolveAttack } from './steps/attack';
import { resolveGrenade } from './steps/grenade';
import { resolveBreak, resolveDeed, resolveDraw, resolveReload, resolveStand } from './steps/handling';
import { resolveBreakOut, resolveMove, withdraw } from './steps/move';
import { resolveSpray } from './steps/spray';

const RESOLVERS: { [Kind in StepKind]: (combat: CombatContext, actor: Participant, step: Steps[Kind]) => void } = {
  MOVE: resolveMove,
  ATTACK: resolveAttack,
  SPRAY: resolveSpray,
  GRENADE: resolveGrenade,
  DRAW: resolveDraw,
  RELOAD: resolveReload,
  DEED: resolveDeed,
  BREAK: resolveBreak,
  BEGIN_ACTIVATION: beginPlanned,
  CONCENTRATION: resolveConcentration,
  ACTIVATION: resolveActivation,
  STAND: resolveStand,
  STRUGGLE: struggle,
  STRAIN: ({ scene }, { character }) => checkStrain(scene, character),
  BREAK_OUT: resolveBreakOut,
  WITHDRAW: withdraw,
};

const STRIKING: readonly StepKind[] = ['ATTACK', 'SPRAY', 'GRENADE', 'ACTIVATION'];

const BODILY: readonly StepKind[] = ['DRAW', 'RELOAD', 'BREAK', 'STAND', 'STRUGGLE'];

function deedOf(step: Step): Deed {
  if (step.kind === 'ATTACK') return deedOfAttack(step);
  if (step.kind === 'SPRAY' || step.kind === 'GRENADE') return 'ATTACK';
  return BODILY.includes(step.kind) ? 'USE_BODY' : 'FIGHT';
}

function targetsOf(step: Step): readonly (string | null)[] {
  if (step.kind === 'SPRAY') return step.targets;
  return step.kind === 'ATTACK' || step.kind === 'GRENADE' ? [step.target] : [];
}

/** What was allowed when it was declared may not be when it falls due. Why not is on the sheet, and is not told. */
function isLost(combat: CombatContext, actor: Participant, step: Step): boolean {
  const spares = targetsOf(step).some((id) => {
    const target = combat.find(id);
    return target !== undefined && mustSpare(combat, actor, target);
  });
  if (!spares && can(actor, deedOf(step))) return false;
  const type = STRIKING.includes(step.kind) ? 'ATTACK_LOST' : 'ACTION_LOST';
  combat.tell(actor, { type, cause: 'they are in no state for it' });
  return true;
}

function resolve<Kind extends StepKind>(combat: CombatContext, actor: Participant, step: Doing<Kind>): void {
  RESOLVERS[step.kind](combat, actor, step);
}

/** Resolves the next step of an action. After the last, the combatant waits for another turn. */
export function resolveStep(combat: CombatContext, actor: Participant): void {
  const { scene } = combat;
  const { fighter, character } = actor;
  const { turn } = fighter;
  const step = turn.phase === 'ACTING' ? turn.steps.shift() : undefined;
  if (turn.phase !== 'ACTING' || !step) return;
  fighter.owesInitiative = null;
  turn.struck ||= STRIKING.includes(step.kind);
  withPendingRolls(scene, turn.rolls, () => {
    if (turn.overruled ?? !isLost(combat, actor, step)) resolve(combat, actor, step);
    if (fighter.turn !== turn || turn.steps.length > 0) return;
    if (isAble(actor)) awaitTurn(combat, actor);
    else fighter.turn = { phase: 'WAITING', until: combat.segment };
  });
  if (fighter.turn !== turn) dropRolls(scene, turn.rolls, character.id);
}

/** It stands outside the action, so it leaves aim and initiative as they were. */
export function resolveLightning(combat: CombatContext, actor: Participant): void {
  const { fighter, character } = actor;
  const { lightning, aim, owesInitiative, turn } = fighter;
  if (!lightning) return;
  fighter.lightning = null;
  if (!isLost(combat, actor, lightning))
    withPendingRolls(combat.scene, lightning.rolls, () => resolveAttack(combat, actor, lightning));
  dropRolls(combat.scene, lightning.rolls, character.id);
  if (fighter.turn === turn) Object.assign(fighter, { aim, owesInitiative });
}

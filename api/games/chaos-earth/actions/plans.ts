import { combatantAction } from '../../../kernel/graphql/declare/action';
import { FLEEING } from '../../../kernel/graphql/declare/withdrawal';
import { counted } from '../../../kernel/rules/text/wording';
import { declareChaosEarthActions, replanChaosEarthActions } from '../commands/plans';
import { type Action, type Fighter, isAttack } from '../rules/melee/fight';
import { isInMelee } from '../rules/melee/melee';
import { costOfPlan, repetitionOf } from '../rules/melee/plan';
import { chanceText, type Fighting, placeOf, stepInput, whoIn } from './fighting';
import { askAssault, askMove, askReload, askSteps, fleeing, nothing, type PlanForm } from './plan-forms';

type Verbs = readonly [string, ...string[]];

/** When a plan can be made. */
interface Occasion {
  replans: boolean;
  decides: boolean;
  unless?: (fighter: Fighter) => boolean;
}

const DECLARING: Occasion = { replans: false, decides: true };
const DECLARED: Occasion = { replans: false, decides: false };
const IN_TURN: Occasion = { replans: true, decides: true };
const OUT_OF_TURN: Occasion = { replans: true, decides: false };

function isNow({ replans, decides, unless }: Occasion, situation: Fighting): boolean {
  const { lineup, actor } = placeOf(situation);
  const { phase, hits } = lineup.fight;
  const open = replans
    ? phase === 'RESOLVING' && hits.length === 0 && actor.fighter.actionsLeft > 1
    : phase === 'DECLARING';
  return open && isInMelee(actor) && situation.awaited === decides && !unless?.(actor.fighter);
}

function quoteOf(situation: Fighting, plan: Action[], { replans }: Occasion): string {
  const { lineup, actor } = placeOf(situation);
  const attacks = plan.filter(isAttack);
  const spare = actor.fighter.actionsLeft - Number(replans) - costOfPlan(lineup, actor, plan);
  const extra = !replans && repetitionOf(lineup, actor, plan) ? ' and an extra one' : '';
  return [
    replans && '1 action to replan',
    attacks.length > 0 && counted(attacks.length, 'attack') + extra,
    plan.some(({ kind }) => kind === 'RELOAD') && 'a reload',
    plan.some(({ kind }) => kind === 'FLEE') &&
      `${counted(costOfPlan(lineup, actor, [{ kind: 'FLEE' }]), 'action')} to get away`,
    attacks.length > 0 && chanceText(situation, attacks),
    spare > 0 && `${counted(spare, 'action')} kept for defense`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** The plan behind each input, in the rules' own terms. */
const plans = new WeakMap<object, Action[]>();

function planning(occasion: Occasion, form: PlanForm, key: string, label: string, verbs: Verbs) {
  return combatantAction({
    key,
    label,
    verbs,
    group: form === fleeing ? FLEEING.group : occasion.replans ? 'Replanning' : 'Declaring',
    warning: form === fleeing ? FLEEING.warning : undefined,
    decides: occasion.decides,
    command: occasion.replans ? replanChaosEarthActions : declareChaosEarthActions,
    offered: (situation) => isNow(occasion, situation),
    input(situation, ask) {
      const plan = form(situation, ask, placeOf(situation).actor.fighter.actionsLeft - Number(occasion.replans));
      const input = { ...whoIn(situation), actions: plan.map((step) => stepInput(situation, step)) };
      plans.set(input, plan);
      return input;
    },
    quote: (situation, input) => quoteOf(situation, plans.get(input) ?? [], occasion),
  });
}

const ATTACK: Verbs = ['attack', 'shoot', 'fire', 'strike', 'hit'];
const PLAN: Verbs = ['plan', 'declare'];
const FLEE: Verbs = FLEEING.verbs;
const DEFEND: Verbs = ['pass', 'defend'];

export const declareAttack = planning(DECLARING, askAssault, 'declare-attack', 'Plan an attack', ATTACK);
export const declareSteps = planning(DECLARING, askSteps, 'declare-steps', 'Plan step by step', PLAN);
export const declareReload = planning(DECLARING, askReload, 'declare-reload', 'Reload, then defend', ['reload']);
export const declareMove = planning(DECLARING, askMove, 'declare-move', 'Move, then defend', ['move']);
export const declareFlight = planning(DECLARING, fleeing, FLEEING.key, FLEEING.label, FLEE);
export const declareNothing = planning(DECLARING, nothing, 'declare-nothing', 'Only defend', DEFEND);

export const redeclareAttack = planning(DECLARED, askAssault, 'redeclare-attack', 'Declare another attack', ATTACK);
export const redeclareSteps = planning(DECLARED, askSteps, 'redeclare-steps', 'Declare other steps', PLAN);
export const redeclareFlight = planning(DECLARED, fleeing, 'redeclare-flight', 'Flee after all', FLEE);
export const redeclareNothing = planning(DECLARED, nothing, 'redeclare-nothing', 'Only defend after all', DEFEND);

function replanning(occasion: Occasion, ending: string) {
  return {
    attack: planning(occasion, askAssault, `replan-attack${ending}`, 'Switch to another attack', ['switch']),
    steps: planning(occasion, askSteps, `replan-steps${ending}`, 'Replan step by step', ['replan']),
    flight: planning(
      { ...occasion, unless: ({ plan }) => plan[0]?.kind === 'FLEE' },
      fleeing,
      `replan-flight${ending}`,
      'Break off and flee',
      FLEE,
    ),
    nothing: planning(occasion, nothing, `replan-nothing${ending}`, 'Break off and only defend', ['defend']),
  };
}

export const REPLANNING = replanning(IN_TURN, '');
export const REPLANNING_AHEAD = replanning(OUT_OF_TURN, '-ahead');

import { Refusal, refuse, type Violation } from '../../../../../kernel/rules/refusal';
import { Aim } from '../../automation/aim';
import { automationOf } from '../../automation/automation-of';
import { areaFeet, isRange } from '../../automation/reach';
import { isOffensive } from '../../automation/summary';
import { whyNot } from '../../character/readiness';
import { definitionOf } from '../../special-abilities/ability';
import { beginActivation, completeActivation } from '../../special-abilities/activation';
import { concentrate } from '../../special-abilities/concentration';
import {
  type ActivationRequest,
  type Preparation,
  prepare,
  requireAffordable,
} from '../../special-abilities/preparation';
import { PACES } from '../../special-abilities/request';
import { secretOf } from '../../special-abilities/secrecy';
import type { CombatContext } from '../context';
import { disrupt } from '../halting';
import type { Participant } from '../participant';
import type { Plan } from '../plan';
import { canSee } from '../sighting';
import type { PlannedUse, Steps } from '../step';
import { requireFreeWill } from './readiness';

/** "Concentration Checks": one for so many segments of moving. */
export const SEGMENTS_A_CHECK = 3;

/** Puts the refusals of an activation under the field of the action that asked for it. */
function prepared(plan: Plan, request: ActivationRequest, field: string): Preparation {
  try {
    const preparation = prepare(plan.combat.scene, plan.actor.character, request);
    requireAffordable(preparation);
    return preparation;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const within = (inner: string | null) => (inner === null || inner === 'characterId' ? field : `${field}.${inner}`);
    throw new Refusal(
      error.code,
      error.violations.map(({ field: inner, message }) => ({ field: within(inner), message })),
    );
  }
}

/** What distance has against a use, in a player's words. `field` leads to the use's own fields. */
export function outOfReach(aim: Aim, { ability, use, targets }: Preparation, field: string): Violation[] {
  const { combat, actor, reach, footprint } = aim;
  const far = (what: string, feet: number, most = reach) =>
    `${what} is ${feet} feet away; ${ability.name} reaches ${most}.`;
  const faults: Violation[] = [];
  if (aim.pointIsTooFar) faults.push({ field: `${field}at`, message: far('That point', aim.feetTo(use.at)) });
  if (aim.feetToBody > reach)
    faults.push({ field: `${field}specialAbility`, message: far(`${combat.nameOf(actor)}’s body`, aim.feetToBody) });
  for (const target of targets.filter((each) => !aim.reaches(each))) {
    const [name, feet] = [combat.scene.nameOf(target), aim.feetTo(aim.positionOf(target))];
    const farthest = footprint?.shape === 'CIRCLE' ? reach + footprint.feet / 2 : reach;
    const message =
      whyNot(combat.scene, combat.of(target.id) ?? target, 'BE_TARGETED') ??
      (footprint && feet <= farthest
        ? `${name} is outside the area of ${ability.name}, as it is aimed.`
        : far(name, feet, farthest));
    faults.push({ field: `${field}targetIds`, message });
  }
  return faults;
}

/** What a fight asks of an ability's user and targets, besides distance. One that fills an area needs no sight of who is in it. */
export function checkAim(plan: Plan, preparation: Preparation, field: string, targetsField: string): void {
  const { combat, actor, sheet } = plan;
  const offensive = isOffensive(automationOf(definitionOf(preparation.ability)));
  if (offensive) plan.requires('ATTACK_BY_WILL', field);
  const needsSight = (offensive || isRange(preparation, 'sight')) && areaFeet(preparation) === 0;
  for (const target of preparation.targets.flatMap(({ id }) => combat.of(id) ?? [])) {
    if (target === actor) continue;
    if (offensive) requireFreeWill(plan, target, targetsField);
    if (needsSight && !canSee(sheet, target.character.sheet))
      plan.forbid(targetsField, `${plan.name} cannot see ${combat.nameOf(target)}.`);
  }
}

export function planActivation(plan: Plan, request: ActivationRequest, field: string, snap: boolean): void {
  const { actor } = plan;
  if (snap ? (request.pace ?? 'SNAP') !== 'SNAP' : request.pace === 'SNAP')
    refuse('BAD_USER_INPUT', `${field}.pace`, 'The pace is SNAP in a snap action, and only there.');
  const preparation = prepared(plan, snap ? { ...request, pace: 'SNAP' } : request, field);
  const { ability, use, price, gem, pace } = preparation;
  if (definitionOf(ability).zeroPhase)
    refuse(
      'RULE_VIOLATION',
      `${field}.specialAbility`,
      `${ability.name} is 0-phase: it needs no action, and can be used at any time.`,
    );
  checkAim(plan, preparation, field, `${field}.targetIds`);
  const aim = new Aim(plan.combat, actor, preparation, preparation.targets, plan.whereabouts);
  for (const fault of outOfReach(aim, preparation, `${field}.`)) plan.forbid(fault.field ?? field, fault.message);

  const { seconds } = PACES[pace];
  const start = plan.clock;
  plan.add(0, { kind: 'BEGIN_ACTIVATION', ability: ability.key, use, price, gem: gem?.id ?? null, seconds });
  const move = plan.steps.find((step) => step.kind === 'MOVE');
  const movesUntil = Math.min(move?.until ?? 0, start + seconds);
  while (move && plan.clock + SEGMENTS_A_CHECK <= movesUntil)
    plan.add(SEGMENTS_A_CHECK, { kind: 'CONCENTRATION', gait: move.gait });
  plan.add(
    start + seconds - plan.clock,
    { kind: 'ACTIVATION' },
    { type: 'ACTION_DECLARED', deed: `activate ${ability.name}`, secrets: [secretOf(actor.character, ability)] },
  );
}

/** The price was set when the action was declared; whether it can still be paid is judged now. */
export function beginPlanned(
  combat: CombatContext,
  actor: Participant,
  { ability: key, use, price, gem: gemId, seconds }: PlannedUse,
): void {
  const { scene } = combat;
  const { character } = actor;
  const ability = character.sheet.specialAbilities.find((each) => each.key === key);
  const gem = character.sheet.effects.find(({ id }) => id === gemId);
  const preparation =
    ability && ({ scene, character, ability, use, price, gem, targets: [], pace: 'ACTION' } satisfies Preparation);
  if (!preparation || (gemId !== null && !gem) || !canPay(preparation)) {
    disrupt(combat, actor, 'they lack the strength for it');
    return;
  }
  // Even a snap activation is completed by its own step, where its range is checked and what it summons joins.
  beginActivation(preparation, seconds, false);
  // Another's blow may end the fight before that step, and no sheet keeps a countdown of nothing.
  if (character.sheet.activating) character.sheet.activating.remaining = Math.max(1, seconds);
}

function canPay(preparation: Preparation): boolean {
  try {
    requireAffordable(preparation);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function resolveConcentration(
  { scene }: CombatContext,
  { character }: Participant,
  { gait }: Steps['CONCENTRATION'],
): void {
  concentrate(scene, character, gait);
}

export function resolveActivation(combat: CombatContext, { character }: Participant): void {
  completeActivation(combat.scene, character, combat);
}

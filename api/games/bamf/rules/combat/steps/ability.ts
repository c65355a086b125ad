import { Refusal, refuse } from '../../../../../kernel/rules/refusal';
import { definitionOf, type SpecialAbility } from '../../special-abilities/ability';
import { beginActivation, completeActivation } from '../../special-abilities/activation';
import { behaviorOf } from '../../special-abilities/behaviors';
import { concentrate } from '../../special-abilities/concentration';
import { rangeFeet, sizeOf } from '../../special-abilities/measures';
import {
  type ActivationRequest,
  type Preparation,
  prepare,
  requireAffordable,
} from '../../special-abilities/preparation';
import { PACES, timesTaken, type Use } from '../../special-abilities/request';
import { secretOf } from '../../special-abilities/secrecy';
import type { CombatContext } from '../context';
import { disrupt } from '../halting';
import type { Participant } from '../participant';
import type { Plan } from '../plan';
import { canSee } from '../sighting';
import type { PlannedUse, Steps } from '../step';
import { withSummons } from '../summons';

/** "Concentration Checks": one for so many segments of moving. */
export const SEGMENTS_A_CHECK = 3;

/** How far from its user an ability works; null where distance is no bar. */
export function reachOf(
  combat: CombatContext,
  { character: { sheet } }: Participant,
  ability: SpecialAbility,
  use?: Use,
): number | null {
  const taken = (option: string) => (use ? timesTaken(use, option) : 0);
  const touches = definitionOf(ability).range === 'touch' && taken('at-range') === 0;
  if (touches || taken('touch') > 0) return combat.reach;
  const feet = rangeFeet(sheet, ability);
  return feet && feet * 2 ** taken('double-range') + sizeOf(sheet, ability, 'radius') + 2.5 * taken('sphere');
}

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

/** What a fight asks of an ability's user and targets. One that fills an area needs no sight of who is in it. */
export function checkAim(
  plan: Plan,
  { ability, use, targets }: Preparation,
  field: string,
  targetsField: string,
): void {
  const { combat, actor, sheet } = plan;
  const { offensive } = behaviorOf(ability);
  if (offensive) plan.requires('ATTACK_BY_WILL', field);
  const reach = reachOf(combat, actor, ability, use) ?? Infinity;
  const area = sizeOf(sheet, ability, 'radius') > 0 || timesTaken(use, 'sphere') > 0;
  for (const target of targets.flatMap(({ id }) => combat.of(id) ?? [])) {
    if (target === actor) continue;
    const name = combat.nameOf(target);
    const feet = combat.feetTo(target, plan.position) ?? 0;
    if (target.fighter.out === 'FLED') plan.forbid(targetsField, `${name} has fled.`);
    else if (offensive && !area && !canSee(sheet, target.character.sheet))
      plan.forbid(targetsField, `${plan.name} cannot see ${name}.`);
    else if (feet > reach) plan.forbid(targetsField, `${name} is ${feet} feet away; ${ability.name} reaches ${reach}.`);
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

/** A target that has fled or gone out of range by now is passed over. With none left, the TAL is spent for nothing. */
export function resolveActivation(combat: CombatContext, actor: Participant): void {
  const { character } = actor;
  const { activating, specialAbilities } = character.sheet;
  const ability = specialAbilities.find(({ key }) => key === activating?.ability.key);
  if (activating && ability && activating.use.targets.length > 0) {
    const reach = reachOf(combat, actor, ability, activating.use) ?? Infinity;
    const near = (target: Participant | undefined) =>
      !target || (target.fighter.out !== 'FLED' && (combat.feetBetween(actor, target) ?? 0) <= reach);
    activating.use.targets = activating.use.targets.filter((id) => near(combat.of(id)));
    if (activating.use.targets.length === 0) {
      character.sheet.activating = null;
      const secrets = [secretOf(character, ability)];
      combat.tell(actor, { type: 'ACTION_LOST', cause: 'the target is out of reach', secrets });
      return;
    }
  }
  withSummons(combat, character, () => completeActivation(combat.scene, character));
}

import { refuse } from '../../../../../kernel/rules/refusal';
import type { Sheet } from '../../character/sheet';
import { endOn } from '../../effects/course';
import { effectWith, hasStatus } from '../../effects/workings';
import { taughtSkill } from '../../martial-arts/artistry';
import { check } from '../../skills/check';
import type { CombatContext } from '../context';
import { feetBetween } from '../geometry';
import { disrupt } from '../halting';
import { gaitOf, movingTime } from '../movement';
import type { Participant } from '../participant';
import { setPlace, whereaboutsOf } from '../places';
import type { Plan } from '../plan';
import type { Movement, Steps, Walk } from '../step';
import { planStand } from './handling';

/** The book does not say how far one must get to be out of a fight. */
const FEET_TO_FLEE = 30;
/** Of one who flees without saying where to. */
export const FLIGHT: Movement = {
  to: FEET_TO_FLEE,
  gait: 'RUNNING',
  erratic: false,
  meanwhile: false,
  keepMoving: false,
};

const slipsAway = (sheet: Sheet): boolean =>
  hasStatus(sheet, 'SLIPS_AWAY') || (sheet.creature?.traits.includes('SLIPS_AWAY') ?? false);

function planSettingOff(plan: Plan, field: string): void {
  const { sheet } = plan;
  const { held, situation } = plan.actor.fighter;
  if (held) plan.forbid(field, `${plan.name} is held, and must struggle free first.`);
  planStand(plan);
  if (!situation.surrounded) return;
  if (slipsAway(sheet) || taughtSkill(sheet, 'escape')) plan.add(0, { kind: 'BREAK_OUT' });
  else plan.forbid(field, `${plan.name} is surrounded, and has no way to slip out.`);
}

export function planMove(plan: Plan, { to, meanwhile, ...manner }: Movement, field: string): void {
  const { sheet } = plan;
  const spirit = hasStatus(sheet, 'OUT_OF_BODY');
  const from = spirit ? whereaboutsOf(plan.combat, plan.actor) : plan.position;
  if (typeof to !== 'number' && !from) refuse('RULE_VIOLATION', field, `${plan.name} has no position to move from.`);
  if (!spirit) planSettingOff(plan, field);

  const point = typeof to === 'number' ? null : to;
  const path = point && from && !spirit ? { from, to: point } : null;
  const feet = typeof to === 'number' ? to : feetBetween(from ?? to, to);
  const gait = gaitOf(sheet, manner.gait);
  const segments = movingTime(sheet, feet, gait);
  plan.add(
    segments,
    {
      kind: 'MOVE',
      ...manner,
      gait,
      path,
      feet,
      segments,
      ...(meanwhile && { meanwhile }),
      ...(spirit && point && { spiritTo: point }),
    },
    { type: 'MOVE_DECLARED', feet, gait },
  );
  if (meanwhile) plan.clock -= segments;
  plan.position = path?.to ?? plan.position;
}

export function planFlight(plan: Plan, field: string): void {
  const feet = plan.steps.find((step) => step.kind === 'MOVE')?.feet ?? 0;
  if (hasStatus(plan.sheet, 'OUT_OF_BODY')) plan.forbid(field, `${plan.name}’s body would stay behind.`);
  if (feet < FEET_TO_FLEE) plan.forbid(field, `Getting away takes a move of ${FEET_TO_FLEE} feet, not ${feet}.`);
  plan.add(plan.segments - plan.clock, { kind: 'WITHDRAW', how: 'FLED' }, { type: 'ACTION_DECLARED', deed: 'flee' });
}

export function resolveMove(combat: CombatContext, actor: Participant, walk: Walk): void {
  const { path, spiritTo, feet, keepMoving } = walk;
  const { fighter, character } = actor;
  const spirit = effectWith(character.sheet, 'OUT_OF_BODY');
  if (spirit && spiritTo) setPlace(actor, spirit, spiritTo);
  if (!spirit) endOn(combat.scene, character, 'MOVE');
  fighter.position = path?.to ?? fighter.position;
  fighter.aim = null;
  if (keepMoving) fighter.owesInitiative = 'UNLESS_MOVING';
  combat.tell(actor, { type: 'MOVE_ENDED', to: path?.to ?? null, feet });
}

export function resolveBreakOut(combat: CombatContext, actor: Participant): void {
  const { character, fighter } = actor;
  const skill = slipsAway(character.sheet) ? undefined : taughtSkill(character.sheet, 'escape');
  if (skill) {
    const outcome = check(combat.scene, character, skill.rating);
    combat.scene.emit({
      type: 'SKILL_CHECKED',
      actor: character.id,
      name: skill.name,
      untrained: false,
      difficulty: 'AVERAGE',
      ...outcome,
    });
    if (!outcome.success) {
      disrupt(combat, actor, 'there is no way out');
      return;
    }
  }
  delete fighter.situation.surrounded;
  combat.tell(actor, { type: 'DEED_DONE', deed: 'slips out of the ring' });
}

export function withdraw(combat: CombatContext, actor: Participant, { how }: Steps['WITHDRAW']): void {
  actor.fighter.out = how;
  combat.tell(actor, { type: 'COMBATANT_WITHDREW', how });
}

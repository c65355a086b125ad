import { refuse } from '../../../../../kernel/rules/refusal';
import { isFirearm } from '../../catalog/weapons';
import { can } from '../../character/readiness';
import type { CombatContext } from '../context';
import { bearing, turnBetween } from '../geometry';
import { circumstancesOf, type Participant } from '../participant';
import type { Plan } from '../plan';
import { bandAt, RANGE_BANDS } from '../range';
import { exchange } from '../ripostes';
import { afterShot, onTheMove, requireRounds, ROUNDS } from '../shooting';
import type { Aiming, Spray } from '../step';
import { wield } from '../wielding';
import { swingAt, weaponInHand } from './attack';
import { planDraw } from './handling';
import { requireTarget, requireUsable } from './readiness';

/** "Rate of Fire": suppressive fire. */
export function planSpray(plan: Plan, spray: Spray, field: string): void {
  const { combat, actor } = plan;
  const weapon = plan.weapon(spray.weapon, `${field}.weaponId`);
  const targets = spray.targets.map((id, index) => combat.known(id, `${field}.targetIds.${index}`));
  const [middle] = targets;
  if (!isFirearm(weapon) || !weapon.ranges)
    refuse('RULE_VIOLATION', `${field}.weaponId`, `${weapon.name} is no firearm.`);
  if (!middle || new Set(targets).size < targets.length)
    refuse('BAD_USER_INPUT', `${field}.targetIds`, 'Name at least one target, and each only once.');
  if (!weapon.traits.includes('AUTOMATIC')) plan.forbid(`${field}.weaponId`, `${weapon.name} is not automatic.`);
  plan.requires('ATTACK', field);
  targets.forEach((target, index) => requireTarget(plan, target, `${field}.targetIds.${index}`));
  requireUsable(plan, weapon, `${field}.weaponId`);
  requireRounds(plan, weapon, ROUNDS.spray, `${field}.weaponId`);
  planDraw(plan, weapon);
  const band =
    circumstancesOf(actor.fighter, middle.fighter).range ?? bandAt(weapon.ranges, combat.feetTo(middle, plan.origin));
  const segments = Math.max(1, wield(plan.sheet, weapon).segments + RANGE_BANDS[band ?? 'MAXIMUM'].segments);
  plan.add(
    segments,
    { kind: 'SPRAY', ...spray, ...onTheMove(plan) },
    { type: 'ACTION_DECLARED', deed: `spray ${spray.degrees} degrees with ${weapon.name}` },
  );
}

/** With positions, everyone in the arc is shot at, friends too; without, those who were named. */
function inTheArc(
  combat: CombatContext,
  actor: Participant,
  middle: Participant,
  { degrees, targets }: Spray,
): Participant[] {
  const [from, at] = [combat.positionOf(actor), combat.positionOf(middle)];
  const caught = combat.participants.filter((each) => {
    const there = combat.positionOf(each);
    if (each === actor || !can(each, 'BE_CAUGHT')) return false;
    return from && at && there
      ? turnBetween(bearing(from, at), bearing(from, there)) <= degrees / 2
      : targets.includes(each.fighter.id);
  });
  // Those who were named come first, so that the dice entered for them go to nobody else.
  const rank = ({ fighter: { id } }: Participant) => (targets.includes(id) ? targets.indexOf(id) : targets.length);
  return caught.sort((a, b) => rank(a) - rank(b));
}

export function resolveSpray(combat: CombatContext, actor: Participant, spray: Aiming<Spray>): void {
  actor.fighter.aim = null;
  const weapon = weaponInHand(actor, spray.weapon, ROUNDS.spray);
  const middle = spray.targets.map((id) => combat.find(id)).find((each) => each !== undefined);
  if (typeof weapon === 'string' || !middle) {
    combat.tell(actor, {
      type: 'ATTACK_LOST',
      cause: typeof weapon === 'string' ? weapon : 'the target is out of the fight',
    });
    return;
  }
  const wielded = wield(actor.character.sheet, weapon);
  const penalties = [{ name: 'spray', amount: 10 * Math.ceil(spray.degrees / 45) }];
  for (const target of inTheArc(combat, actor, middle, spray)) {
    const swing = swingAt(combat, actor, target, wielded, { gait: spray.gait, finishing: true });
    if (typeof swing === 'string') continue;
    // Nobody aimed at one who hides in the arc, so even the roll against them would give them away.
    combat.scene.inSecret([{ kind: 'record', id: target.character.id }], () =>
      exchange(combat, { ...swing, penalties, manner: ', in a spray' }),
    );
  }
  afterShot(combat, actor, middle, weapon, ROUNDS.spray, spray);
}

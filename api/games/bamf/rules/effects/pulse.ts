import { explain, inEffect, sum } from '../../../../kernel/rules/dice/explained-roll';
import type { RollPurpose } from '../../../../kernel/rules/dice/rolls';
import { plainReachOf } from '../automation/reach';
import { heal } from '../character/healing';
import { checkScore } from '../checks/score-check';
import { combatOf } from '../combat/context';
import { harm, type Hit } from '../combat/damage';
import { isStanding } from '../combat/participant';
import { whereaboutsOf } from '../combat/places';
import type { BamfCharacter, BamfScene } from '../types';
import { endEffect, secretsOf } from './course';
import type { Effect } from './effect';
import type { Dose, Harm, Pulse } from './workings';

/** So that any length of time takes a bounded number of rolls. */
export const MOST_PULSES = 100;

/** `name` is what the dice are rolled for, and `unit` follows their sum in the telling. */
export function rollDose(
  scene: BamfScene,
  { id }: BamfCharacter,
  name: string,
  purpose: RollPurpose,
  { dice, plus }: Dose,
  unit: string,
): number {
  if (dice === 0) return plus;
  const thrown = scene.roll(purpose, dice, 10, { by: id });
  const total = Math.max(0, sum(thrown.faces) + plus);
  const roll = explain(thrown, `${total} ${unit}`, { modifiers: inEffect({ name: 'more', amount: plus }) });
  scene.emit({ type: 'SPECIAL_ABILITY_ROLLED', actor: id, name, roll });
  return total;
}

export const hitOf = ({ wounds, ignoresArmor }: Harm, damage: number): Hit => ({
  damage,
  ignoresArmor,
  only: wounds ?? undefined,
});

/** The combatant whom an aimed effect can strike now. */
function quarryOf(scene: BamfScene, bearer: BamfCharacter, { does, ability: source }: Effect): BamfCharacter | null {
  const combat = combatOf(scene, bearer);
  const [owner, target] = [combat?.of(bearer.id), combat?.of(does.pulse?.aim?.target ?? null)];
  if (!combat || !owner || !target || !isStanding(target) || !isStanding(owner)) return null;
  const ability = bearer.sheet.specialAbilities.find(({ key }) => key === source?.key);
  const reach = ability ? plainReachOf(combat, bearer, ability) : Infinity;
  return (combat.feetTo(target, whereaboutsOf(combat, owner)) ?? 0) <= reach ? target.character : null;
}

function apply(scene: BamfScene, bearer: BamfCharacter, effect: Effect, pulse: Pulse, target: BamfCharacter): void {
  const { aim, damage, healing } = pulse;
  const privately = <Result>(play: () => Result) => scene.inSecret(secretsOf(bearer, effect), play);
  const roll = (purpose: RollPurpose, dose: Dose, unit: string) =>
    privately(() => rollDose(scene, bearer, effect.name, purpose, dose, unit));
  if (aim && !privately(() => checkScore(scene, bearer, 'control', { why: `to hit with ${effect.name}` }))) return;
  if (damage) {
    const exposure = aim && { exposure: { melee: true, frontal: true, shieldSide: true } };
    harm(scene, target, { ...hitOf(damage, roll('DAMAGE', damage, 'damage')), ...exposure });
  }
  if (healing)
    heal(scene, target, {
      surface: roll('HEALING', healing.surface, 'surface hit points'),
      deep: roll('HEALING', healing.deep, 'deep hit points'),
    });
}

/** One of an effect's repeats is due. It cannot refuse. */
export function firePulse(scene: BamfScene, bearer: BamfCharacter, effect: Effect): void {
  const { pulse } = effect.does;
  if (!pulse || !bearer.sheet.effects.includes(effect)) return;
  const { aim, shakenOffBy } = pulse;
  const resists = (score: string) =>
    scene.inSecret(secretsOf(bearer, effect), () =>
      checkScore(scene, bearer, score, { why: `to shake off ${effect.name}` }),
    );
  if (bearer.sheet.condition.state === 'DEAD' || (shakenOffBy !== null && resists(shakenOffBy))) {
    endEffect(scene, bearer, effect);
    return;
  }
  const target = aim ? quarryOf(scene, bearer, effect) : bearer;
  if (target) apply(scene, bearer, effect, pulse, target);
  if (--pulse.left <= 0) endEffect(scene, bearer, effect);
}

import { refuse } from '../../../../../kernel/rules/refusal';
import { counted } from '../../../../../kernel/rules/text/wording';
import type { Sheet } from '../../character/sheet';
import { secretsOf } from '../../effects/course';
import type { Effect } from '../../effects/effect';
import { amountOf, type Workings } from '../../effects/workings';
import { strike } from '../blow';
import { isMelee } from '../wielding';
import type { Technique } from './technique';

/** The book gives what is lifted no figures: they are a weapon's own, or else these. */
const ANY_OBJECT = { name: 'an object', damage: 1, speed: 4 };

const OUNCES_A_POUND = 16;

/** Of the two kinds of telekinesis, the one that reaches further, if either is being kept up. */
const liftOf = ({ effects }: Sheet): Effect | undefined =>
  effects
    .filter(({ does }) => amountOf(does, 'LIFT_RANGE') > 0)
    .sort((a, b) => amountOf(b.does, 'LIFT_RANGE') - amountOf(a.does, 'LIFT_RANGE'))[0];

/**
 * The most that is lifted and what a thing weighs, in one unit, and the skill: that most, less the weight in pounds.
 * The book gives weapons no weights. Ours: at least a pound for each point of damage rating.
 */
function weigh(does: Workings, weapon: { damage: number } | null, stated = 0) {
  const pounds = amountOf(does, 'LIFT_POUNDS');
  const least = weapon ? weapon.damage * (pounds > 0 ? 1 : OUNCES_A_POUND) : 0;
  const weight = Math.max(1, least, stated);
  const most = pounds || amountOf(does, 'LIFT_OUNCES');
  const skill = most - (pounds > 0 ? weight : Math.round(weight / OUNCES_A_POUND));
  return { most, weight, skill, unit: pounds > 0 ? 'pound' : 'ounce' };
}

export const telekinesis: Technique = {
  name: 'Telekinesis',
  cost: 1,
  martial: false,
  mental: true,
  isKnown: (sheet) => liftOf(sheet) !== undefined,
  arm(sheet, wielded, attack) {
    const does = liftOf(sheet)?.does ?? {};
    const weapon = attack.weapon === null ? null : wielded.weapon;
    const { skill } = weigh(does, weapon, attack.weight);
    const { name, damage, speed } = weapon ?? ANY_OBJECT;
    const lifted = { name, damage, segments: speed, rating: Math.max(1, skill) };
    return { ...wielded, ...lifted, reach: amountOf(does, 'LIFT_RANGE'), row: null, martial: false };
  },
  check(plan, attack, field) {
    if (attack.weight === undefined && attack.weapon === null)
      refuse('BAD_USER_INPUT', field, 'Give the weight of what telekinesis lifts.');
    const weapon = attack.weapon === null ? null : plan.weapon(attack.weapon, field);
    if (attack.thrown === true || (weapon && !isMelee(weapon)))
      plan.forbid(field, 'Telekinesis swings a thing; it does not shoot or throw one.');
    const lift = liftOf(plan.sheet);
    if (!lift) return;
    const { most, weight, unit } = weigh(lift.does, weapon, attack.weight);
    // Pounds that take all of the skill leave none to attack with.
    const heaviest = unit === 'pound' ? most - 1 : most;
    if (weight > heaviest)
      plan.forbid(
        field,
        `${plan.name} can attack with a weight of ${heaviest} at most, and that is ${counted(weight, unit)}.`,
      );
  },
  perform(combat, swing) {
    const { attacker, wielded } = swing;
    const lift = liftOf(attacker.character.sheet);
    if (!lift) {
      combat.tell(attacker, { type: 'ATTACK_LOST', cause: 'the weapon is gone' });
      return;
    }
    const secrets = secretsOf(attacker.character, lift);
    combat.tell(attacker, { type: 'DEED_DONE', deed: `swings ${wielded.name} by thought`, secrets });
    // No hand is on it, so a defense earns no answer.
    strike(combat.scene, swing);
  },
};

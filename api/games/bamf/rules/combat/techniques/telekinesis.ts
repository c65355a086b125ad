import { refuse } from '../../../../../kernel/rules/refusal';
import { counted } from '../../../../../kernel/rules/text/wording';
import type { Sheet } from '../../character/sheet';
import { secretsOf } from '../../effects/course';
import type { Effect } from '../../effects/effect';
import { amountOf } from '../../effects/workings';
import { strike } from '../blow';
import { isMelee } from '../wielding';
import type { Technique } from './technique';

/** The book gives what is lifted no figures: they are a weapon's own, or else these. */
const ANY_OBJECT = { name: 'an object', damage: 1, speed: 4 };

const OUNCES_A_POUND = 16;

const rangeOf = ({ does }: Effect): number => amountOf(does, 'LIFT_RANGE');

/** A hidden kind serves only where no other is kept up, or the figures of an attack would give it away. */
function liftsOf({ effects }: Sheet): Effect[] {
  const lifts = effects.filter((effect) => rangeOf(effect) > 0);
  const open = lifts.filter(({ ability }) => !ability?.hidden);
  return open.length > 0 ? open : lifts;
}

/**
 * What each kind that is kept up makes of a thing. The skill is the most that is lifted, less the weight in pounds.
 * The book gives weapons no weights. Ours: at least a pound for each point of damage rating.
 */
function weigh(sheet: Sheet, weapon: { damage: number } | null, stated = 0) {
  const lifts = liftsOf(sheet);
  const statedInPounds = lifts.some(({ does }) => amountOf(does, 'LIFT_POUNDS') > 0);
  const ounces = Math.max((weapon?.damage ?? 0) * OUNCES_A_POUND, stated * (statedInPounds ? OUNCES_A_POUND : 1), 1);
  return lifts.map((lift) => {
    const pounds = amountOf(lift.does, 'LIFT_POUNDS');
    const most = pounds || amountOf(lift.does, 'LIFT_OUNCES');
    const weight = pounds > 0 ? Math.ceil(ounces / OUNCES_A_POUND) : ounces;
    return {
      reach: rangeOf(lift),
      skill: most - (pounds > 0 ? weight : Math.round(ounces / OUNCES_A_POUND)),
      // Pounds that take all of the skill leave none to attack with.
      heaviest: pounds > 0 ? most - 1 : most,
      weight,
      unit: pounds > 0 ? 'pound' : 'ounce',
    };
  });
}

type Load = ReturnType<typeof weigh>[number];

const isBorne = ({ weight, heaviest }: Load): boolean => weight <= heaviest;

/** Of the kinds that bear the thing, the most skilled that reaches the target, or else the one that comes nearest. */
function bestOf(loads: Load[], feet: number | null): Load | undefined {
  const shortfall = ({ reach }: Load) => Math.max(0, (feet ?? 0) - reach);
  return loads.toSorted(
    (a, b) => Number(isBorne(b)) - Number(isBorne(a)) || shortfall(a) - shortfall(b) || b.skill - a.skill,
  )[0];
}

export const telekinesis: Technique = {
  name: 'Telekinesis',
  cost: 1,
  martial: false,
  mental: true,
  isKnown: (sheet) => liftsOf(sheet).length > 0,
  arm(sheet, wielded, attack, feet) {
    const weapon = attack.weapon === null ? null : wielded.weapon;
    const load = bestOf(weigh(sheet, weapon, attack.weight), feet);
    const [rating, reach] = [Math.max(1, load && isBorne(load) ? load.skill : 0), load?.reach ?? 0];
    const { name, damage, speed } = weapon ?? ANY_OBJECT;
    return { ...wielded, name, damage, segments: speed, rating, reach, row: null, martial: false };
  },
  check(plan, attack, field) {
    if (attack.weight === undefined && attack.weapon === null)
      refuse('BAD_USER_INPUT', field, 'Give the weight of what telekinesis lifts.');
    const weapon = attack.weapon === null ? null : plan.weapon(attack.weapon, field);
    if (attack.thrown === true || (weapon && !isMelee(weapon)))
      plan.forbid(field, 'Telekinesis swings a thing; it does not shoot or throw one.');
    const loads = weigh(plan.sheet, weapon, attack.weight);
    const load = loads.find(({ unit }) => unit === 'pound') ?? loads[0];
    if (load && !loads.some(isBorne))
      plan.forbid(
        field,
        `${plan.name} can attack with a weight of ${load.heaviest} at most, and that is ${counted(load.weight, load.unit)}.`,
      );
  },
  perform(combat, swing) {
    const { attacker, wielded } = swing;
    const lift = liftsOf(attacker.character.sheet).find((each) => rangeOf(each) === wielded.reach);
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

import { refuse } from '../../../../../kernel/rules/refusal';
import { MINUTE } from '../../../../../kernel/rules/time/units';
import { BODY_SHIELD, MEDIUM_SHIELD, SMALL_SHIELD } from '../../catalog/shields';
import { tal } from '../../character/vitals';
import { harm } from '../../combat/damage';
import { IN_THE_OPEN } from '../../combat/shield';
import { MOST_PULSES } from '../../effects/pulse';
import type { BamfCharacter } from '../../types';
import { type Behavior, option } from '../behavior';
import type { Casting } from '../casting';
import { sizeOf } from '../measures';
import { timesTaken } from '../request';

const SWORD_SPEED = 5;
/** No scaling can go further than the TAL line is long. */
const FREELY = 31;

export const isUndead = ({ sheet }: BamfCharacter): boolean => sheet.creature?.traits.includes('UNDEAD') ?? false;

function refuseScaling(message: string): never {
  refuse('RULE_VIOLATION', 'scaling', message);
}

const harmful: Behavior = {
  aimedAt: 'OTHERS',
  offensive: true,
  options: [
    option('more-damage', 'More damage', 'Another 1d10.', 1, FREELY),
    option('double-range', 'Double range', 'Twice as far.', 1, FREELY),
    option('automatic-hit', 'Automatic hit', 'No Control roll, against a single target.'),
    option('extra-target', 'Extra target', 'One more target.', 1, FREELY),
    option('sphere', 'Sphere', 'Five feet more of a sphere’s diameter; name everyone in it as a target.', 1, FREELY),
    option('touch', 'Touch', 'No range at all.', -2),
    option(
      'shaped',
      'Shaped',
      'Gives a sphere any shape on a Control roll. On a failure it is half as wide, and takes in the first half of the targets.',
      0,
    ),
  ],
  mostTargets: ({ use }) =>
    timesTaken(use, 'sphere') > 0 ? Infinity : (1 + timesTaken(use, 'extra-target')) * use.times,
  check({ use }) {
    const taken = (key: string) => timesTaken(use, key) > 0;
    if (taken('automatic-hit') && (taken('sphere') || taken('extra-target')))
      refuseScaling('An automatic hit is for a single target.');
    if (taken('touch') && taken('double-range')) refuseScaling('A touch has no range to double.');
    if (taken('shaped') && !taken('sphere')) refuseScaling('Only a sphere can be shaped.');
  },
  apply(casting) {
    const { scene, targets, use } = casting;
    const each =
      casting.taken('sphere') > 0 ? targets.length : Math.min(targets.length, 1 + casting.taken('extra-target'));
    for (let turn = 0; turn < use.times; turn++) {
      let struck = Array.from({ length: each }, (_, index) => targets[(turn * each + index) % targets.length]).filter(
        (target) => target !== undefined,
      );
      if (casting.taken('shaped') > 0 && !casting.control('to shape the energy'))
        struck = struck.slice(0, Math.ceil(struck.length / 2));
      if (casting.taken('automatic-hit') === 0 && !casting.control('to hit')) continue;
      const damage = casting.d10('DAMAGE', 1 + casting.taken('more-damage'), 'damage');
      for (const target of struck) harm(scene, target, { damage, exposure: IN_THE_OPEN });
    }
  },
};

const helpful: Behavior = {
  options: [
    option('wider-arc', 'Wider arc', 'Another 60 degrees; all round, it covers the back too.', 1, 5),
    option('interposing', 'Interposing', 'Keeps itself between the user and one creature, from any side.'),
    option('on-another', 'On another', 'Shields the target instead.'),
    option('at-range', 'At range', 'As many feet away as the rating.'),
    option(
      'horizontal',
      'Horizontal',
      'A platform that bears ten pounds for each point of the rating, and shields nobody.',
    ),
    option('fixed', 'Fixed', 'Stays put, for as many minutes as the rating.'),
    option('double-width', 'Double width', 'A straight wall twice as wide.', 1, FREELY),
    option('more-soak', 'More soak', 'Soaks 10 more.', 1, FREELY),
    option('armor', 'Armor', 'A suit that covers all sides and soaks twice the rating.', 3),
    option('less-reliable', 'Less reliable', 'Fails one more time in four.', -1, 3),
  ],
  mostTargets: ({ use }) => timesTaken(use, 'on-another'),
  check({ use, targets }) {
    if (timesTaken(use, 'on-another') > targets.length)
      refuse('BAD_USER_INPUT', 'targetIds', 'Say whom the barrier is for.');
    if (timesTaken(use, 'armor') > 0 && timesTaken(use, 'less-reliable') > 0)
      refuseScaling('A suit of armor always works.');
  },
  apply(casting) {
    const suit = casting.taken('armor') > 0;
    const screen = {
      blocks: 0,
      meleeOnly: false,
      soak: casting.size('soak') * (suit ? 2 : 1) + 10 * casting.taken('more-soak'),
      soaks: 100 - 25 * casting.taken('less-reliable'),
      degrees: suit || casting.taken('interposing') > 0 ? 360 : 60 * (1 + casting.taken('wider-arc')),
    };
    const remaining =
      casting.taken('fixed') > 0 ? casting.ability.rating * MINUTE * casting.use.times : casting.duration;
    const [other] = casting.targets;
    if (casting.taken('horizontal') > 0)
      casting.add({ remaining, detail: `a platform for ${10 * casting.ability.rating} pounds` });
    else if (other) casting.afflict(other, { name: 'Barrier', remaining, does: { screen } });
    else casting.begin({ remaining, does: { screen } });
  },
};

const aiding = (attack: 'MELEE' | 'MISSILE'): Behavior => ({
  apply: (casting) =>
    void casting.begin({
      remaining: MINUTE,
      does: {
        modifiers: [
          { figure: `${attack}_SKILL`, amount: Math.min(5 * (casting.use.tal ?? 0), casting.ability.rating) },
        ],
        endsOn: ['USE'],
      },
    }),
});

function holyStrike(casting: Casting): void {
  const { scene, targets, use } = casting;
  const damage = casting.size('damage') * use.times;
  for (const target of targets)
    harm(scene, target, { damage, ignoresArmor: true, only: isUndead(target) ? 'DEEP' : 'SURFACE' });
}

/** Abilities that strike, shield or pass energy on. */
export const ENERGY: Record<string, Behavior> = {
  armor: {
    apply: (casting) => void casting.begin({ does: { modifiers: [{ figure: 'SOAK', amount: casting.size('soak') }] } }),
  },
  guidance: aiding('MISSILE'),
  smite: aiding('MELEE'),
  'holy-strike': { aimedAt: 'OTHERS', offensive: true, apply: holyStrike },
  'invoke-harmful-energy': harmful,
  'invoke-helpful-energy': helpful,
  'impart-energy': {
    aimedAt: 'OTHERS',
    takesTal: true,
    mostTargets: () => 1,
    check({ character, ability, use }) {
      const most = sizeOf(character.sheet, ability, 'most TAL') * use.times;
      if ((use.tal ?? 0) > most)
        refuse('RULE_VIOLATION', 'tal', `At ${ability.rating}%, ${ability.name} hands over at most ${most} TAL.`);
    },
    surcharge: ({ use }) => ({ name: 'handed over', amount: use.tal ?? 0 }),
    apply({ scene, targets, use }) {
      for (const { sheet, id } of targets) {
        const amount = tal(sheet) ? Math.min(use.tal ?? 0, sheet.talSpent) : 0;
        sheet.talSpent -= amount;
        scene.emit({ type: 'TAL_RECEIVED', target: id, amount });
      }
    },
  },
  'spirit-shield': {
    options: [option('larger', 'Larger', 'A medium shield; taken twice, a body shield.', 1, 2)],
    apply(casting) {
      const { soak, blocks, soaks } = [SMALL_SHIELD, MEDIUM_SHIELD][casting.taken('larger')] ?? BODY_SHIELD;
      casting.begin({ does: { screen: { soak, blocks, soaks, degrees: 360, meleeOnly: true } } });
    },
  },
  'spirit-sword': {
    offensive: true,
    options: [option('more-damage', 'More damage', 'Another 1d10, up to one die for every 10% of the rating.', 1, 9)],
    mostTargets: ({ use }) => use.times,
    check({ character, ability, use }) {
      const most = sizeOf(character.sheet, ability, 'most dice');
      if (1 + timesTaken(use, 'more-damage') > most)
        refuseScaling(`At ${ability.rating}%, the sword does at most ${most}d10.`);
    },
    apply(casting) {
      for (const target of casting.eachUse()) {
        const pulse = {
          every: SWORD_SPEED,
          left: MOST_PULSES,
          shakenOffBy: null,
          healing: null,
          damage: { dice: 1 + casting.taken('more-damage'), plus: 0, wounds: null, ignoresArmor: false },
          aim: { target: target === casting.character ? null : target.id },
          due: SWORD_SPEED,
        };
        casting.add({ remaining: MINUTE, does: { pulse, endsOn: ['FALL'] } });
      }
    },
  },
};

import { ZOMBIE } from '../../../../api/games/bamf/rules/catalog/monsters';
import { addExtra, creatureSheet } from '../../../../api/games/bamf/rules/creatures/creature';
import { setTerms } from '../../../../api/games/bamf/rules/special-abilities/terms';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { DAY, HOUR } from '../../../../api/kernel/rules/time/units';
import { MINUTE, YEAR } from '../../../../api/kernel/rules/time/units';
import { Objections } from '../../../../api/kernel/rules/refusal';
import { charactersOf, rollFreely, stateOf, wait, withAbilities } from '../../../support/rules/abilities';
import { newScene } from '../../../support/rules/scene';
import fc from 'fast-check';

/** Adequis after each of `spans`, given as `[seconds, pastime]`. */
function after(given, ...spans) {
  const { abilities = {}, ...more } = given;
  const { scene, now } = withAbilities(abilities, more);
  for (const [seconds, pastime] of spans) wait(scene, seconds, pastime);
  return now();
}
const [ASLEEP, RESTING, UNDER_CARE, STRENUOUS] = ['ASLEEP', 'RESTING', 'UNDER_CARE', 'STRENUOUS'].map((activity) => ({
  activity,
}));

describe('TAL', () => {
  test.each([
    ['seven hours of sleep fall just short of 15', 50, 7, ASLEEP, 14],
    ['eight are enough', 50, 8, ASLEEP, 15],
    ['so is a day with two meals', 50, 24, { meals: 2 }, 15],
    ['and so are four hours of sleep at a Power of 51', 51, 4, ASLEEP, 15],
    ['but not three', 75, 3, ASLEEP, 12],
  ])('the book’s example: %s', (_, power, hours, pastime, regained) => {
    expect(after({ tal: 25, scores: { power } }, [hours * HOUR, pastime]).tal).toBe(25 + regained);
  });

  test.each([
    ['whole hours of rest', {}, 3 * HOUR - 1, {}, 2],
    ['a day with two meals', {}, DAY, { meals: 2 }, 28],
    ['a meal and a snack, however many are offered', {}, MINUTE, { meals: 9, snacks: 9 }, 3],
    ['a meal every four hours and a snack every two', {}, 5 * HOUR, { meals: 9, snacks: 9 }, 5 + 2 * 2 + 3],
    ['all of it times the Power aptitude', { scores: { power: 80 } }, HOUR, { meals: 1 }, 9],
    ['twice that with Rejuvenation', { abilities: { Rejuvenation: 1 } }, HOUR, ASLEEP, 4],
    [
      'one an hour while unconscious',
      { condition: { state: 'UNCONSCIOUS', seconds: DAY } },
      2 * HOUR,
      { ...ASLEEP, meals: 1 },
      2,
    ],
    ['none while dying', { condition: { state: 'DYING', seconds: DAY } }, 2 * HOUR, ASLEEP, 0],
  ])('comes back: %s', (_, given, seconds, pastime, tal) => {
    expect(after({ tal: 0, ...given }, [seconds, pastime]).tal).toBe(tal);
  });

  test('a second meal an hour after the first brings nothing', () => {
    expect(after({ tal: 0 }, [HOUR, { meals: 1 }], [HOUR, { meals: 1 }]).tal).toBe(2 + 2);
  });

  test('spending it starts the hour anew', () => {
    const { scene, use, now } = withAbilities({ 'Lock/Unlock': 1 }, { tal: 20 });
    wait(scene, 59 * MINUTE);
    use();
    wait(scene, 59 * MINUTE);
    expect(now().tal).toBe(14);
  });
});

describe('hit points', () => {
  const SPORK = { scores: { endurance: 80 }, surfaceHitPoints: 1, deepHitPoints: 1 };
  const NIGHT = [8 * HOUR, ASLEEP];

  test.each([
    ['the book’s example: 3 a day at 80', [[16 * HOUR], NIGHT], 3],
    ['twice that at rest', [[16 * HOUR, RESTING], NIGHT], 6],
    ['three times under care', [[16 * HOUR, UNDER_CARE], NIGHT], 9],
    ['by the worst part of the day', [[MINUTE], [DAY - MINUTE, UNDER_CARE]], 3],
    ['each day by itself', [[DAY], [DAY, RESTING]], 9],
    ['none before the day is out', [[DAY - 1]], 0],
  ])('deep: %s', (_, spans, healed) => {
    expect(after(SPORK, ...spans).deep).toBe(1 + healed);
  });

  test('surface: 2 an hour without strain, which one who is spent never takes', async () => {
    expect(after(SPORK, [3 * HOUR], [5 * HOUR, STRENUOUS]).surface).toBe(7);
    const { scene, adequis, now } = withAbilities({}, { ...SPORK, tal: -2 });
    await expect(() => wait(scene, HOUR, {}, [{ character: adequis, ...STRENUOUS }])).toBeRefused('RULE_VIOLATION');
    wait(scene, 5 * HOUR, STRENUOUS);
    expect(now()).toMatchObject({ tal: 3, surface: 5 });
  });

  test('the undead do not heal', () => {
    const scene = newScene();
    const zombie = addExtra(scene, 'Zombie', { ...creatureSheet(scene, ZOMBIE), deepDamage: 5 });
    wait(scene, YEAR);
    expect(stateOf(scene, zombie).deep).toBe(7);
  });

  describe('with Regeneration', () => {
    const TROLL = { abilities: { Regeneration: 1 }, surfaceHitPoints: 10, deepHitPoints: 10 };

    test('come back at 6 and 1 an hour, for 2 TAL and no rest', () => {
      expect(after(TROLL, [3 * HOUR, STRENUOUS])).toMatchObject({ surface: 28, deep: 13, tal: 34 });
    });

    test('wait for the TAL', () => {
      expect(after({ ...TROLL, tal: 0 }, [3 * HOUR, STRENUOUS])).toMatchObject({ surface: 16, deep: 11, tal: 0 });
    });

    test('cost nothing while none are missing', () => {
      expect(after({ abilities: TROLL.abilities }, [HOUR / 2]).tal).toBe(40);
    });

    test.each([
      [HOUR + 1, 'CONSCIOUS'],
      [HOUR - 1, 'DEAD'],
    ])('one with %i seconds to live ends %s', (seconds, state) => {
      expect(after({ ...TROLL, deepHitPoints: 0, condition: { state: 'DYING', seconds } }, [DAY]).state).toBe(state);
    });
  });
});

test.each([
  ['UNCONSCIOUS', 599, 'UNCONSCIOUS', 0],
  ['UNCONSCIOUS', 600, 'CONSCIOUS', 1],
  ['DYING', 599, 'DYING', 0],
  ['DYING', YEAR, 'DEAD', 0],
])('one who is %s for ten minutes is, after %i seconds, %s with %i deep', (from, seconds, state, deep) => {
  expect(after({ deepHitPoints: 0, condition: { state: from, seconds: 600 } }, [seconds])).toMatchObject({
    state,
    deep,
  });
});

test('the clock moves, each spends the time in their own way, and a healthy sheet is left as it is', () => {
  const scene = newScene();
  const [ann, bo, cy] = [scene.character('Ann', { tal: 0 }), scene.character('Bo', { tal: 0 }), scene.character('Cy')];
  const before = JSON.stringify(cy);
  wait(scene, 2 * HOUR + 5, { meals: 1 }, [{ character: bo, ...ASLEEP }]);
  expect(scene.told().split('\n')).toEqual([
    'Time passes: 2 hours and 5 seconds. It is day 1, 02:00:05.',
    'For Ann that makes +4 TAL.',
    'For Bo that makes +6 TAL.',
  ]);
  expect([stateOf(scene, ann).tal, JSON.stringify(cy)]).toEqual([4, before]);
});

describe('time splits anywhere', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const seconds = fc.oneof(
    whole(1, 2 * HOUR),
    whole(1, 3 * DAY),
    whole(1, 48).map((count) => count * 10 * MINUTE),
    whole(1, 90 * DAY),
  );
  const USED = [
    'Flight',
    'Armor',
    'Hand glow',
    'Fog Weave',
    'Cure Wounds',
    'Create Wisps',
    'Confusion',
    'Find a Familiar',
  ];
  const AIMED = ['Cure Wounds', 'Confusion', 'Invoke Harmful Energy', 'Hold Person Immobile'];
  const NAMES = [...new Set([...USED, ...AIMED])];
  const person = fc.record({
    power: whole(1, 100),
    rating: whole(1, 100),
    latent: fc.constantFrom('Regeneration', 'Rejuvenation', 'Eidetic Memory'),
    state: fc.record({
      tal: fc.oneof(fc.constant(30), whole(-5, 30)),
      surfaceHitPoints: whole(0, 25),
      deepHitPoints: whole(1, 25),
      condition: fc.option(fc.record({ state: fc.constantFrom('UNCONSCIOUS', 'DYING'), seconds }), { freq: 2 }),
    }),
    activity: fc.constantFrom('ACTIVE', 'RESTING', 'ASLEEP', 'UNDER_CARE', undefined),
    uses: fc.array(
      fc.record({
        specialAbility: fc.constantFrom(...NAMES),
        pace: fc.constantFrom('ACTION', 'ACTION', 'ONE_MINUTE', 'ONE_HOUR'),
        fixedCost: fc.constantFrom(null, null, 0),
        level: fc.constantFrom(null, 'MODERATE'),
      }),
      { maxLength: 4 },
    ),
  });
  const plenty = fc.constantFrom(0, 1_000_000);
  const usual = fc.record({ activity: fc.constantFrom('ACTIVE', 'STRENUOUS'), meals: plenty, snacks: plenty });

  /** All the records after these spans. Uses that the rules refuse are passed over. */
  function live(people, pastime, spans) {
    const scene = rollFreely(newScene(), 4242);
    const cast = people.map(({ power, rating, latent, state }, index) =>
      scene.character(`Number ${index}`, {
        scores: { power, willpower: 100 },
        abilities: Object.fromEntries([latent, ...NAMES].map((name) => [name, rating])),
        ...state,
      }),
    );
    cast.forEach((character, index) => {
      for (const { specialAbility, pace, fixedCost, level } of people[index].uses) {
        const targets = AIMED.includes(specialAbility) ? [cast.at(index - 1)] : [];
        setTerms(scene, character, {
          specialAbility,
          fixedCost,
          sideEffect: level && { level, description: 'Sore', damage: 2 },
        });
        new Objections().attempt(() => activate(scene, character, { specialAbility, pace, targets, detail: 'Owl' }));
      }
    });
    const own = people.flatMap(({ activity }, index) => (activity ? { character: cast[index], activity } : []));
    for (const span of spans) wait(scene, span, pastime, own);
    return { scene, records: JSON.stringify([scene.world, charactersOf(scene)], null, 1) };
  }

  test('ten hours at once equal ten single hours', () => {
    const given = { abilities: { Regeneration: 1 }, tal: 3, surfaceHitPoints: 2, deepHitPoints: 20 };
    const fed = { ...RESTING, meals: 9 };
    const atOnce = after(given, [10 * HOUR, fed]);
    expect(atOnce).toEqual(after(given, ...Array.from({ length: 10 }, () => [HOUR, fed])));
    expect(atOnce.deep).toBeGreaterThan(20);
  });

  test('for any party, whatever it does', () => {
    const seen = new Set();
    const spans = fc.array(seconds, { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(fc.array(person, { minLength: 1, maxLength: 3 }), usual, spans, (people, pastime, parts) => {
        const { scene, records } = live(people, pastime, [parts.reduce((total, each) => total + each)]);
        expect(live(people, pastime, parts).records).toBe(records);
        const from = scene.events.findIndex(({ type }) => type === 'TIME_PASSED');
        for (const { type } of scene.events.slice(from)) seen.add(type);
      }),
      { seed: 4, numRuns: 500 },
    );
    const during = [
      'EFFECT_ENDED',
      'CONDITION_CHANGED',
      'WOUNDS_HEALED',
      'DAMAGE_TAKEN',
      'CREATURE_APPEARED',
      'CREATURE_DEPARTED',
    ];
    expect([...seen]).toEqual(expect.arrayContaining(during));
  });
});

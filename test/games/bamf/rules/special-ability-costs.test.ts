import { harm } from '../../../../api/games/bamf/rules/combat/damage';
import { addEffect, dismissEffect } from '../../../../api/games/bamf/rules/effects/by-hand';
import { checkSkill } from '../../../../api/games/bamf/rules/checks/attempts';
import { breakOff, concentrate } from '../../../../api/games/bamf/rules/special-abilities/concentration';
import { checkExhaustion } from '../../../../api/games/bamf/rules/special-abilities/fatigue';
import { prepare } from '../../../../api/games/bamf/rules/special-abilities/preparation';
import { HOUR } from '../../../../api/kernel/rules/time/units';
import { MINUTE } from '../../../../api/kernel/rules/time/units';
import { scaled, wait, withAbilities } from '../../../support/rules/abilities';
import { PLAYER } from '../../../support/rules/scene';

const side = (level, more = {}) => ({ sideEffect: { level, description: 'A headache', ...more } });

describe('the cost', () => {
  function priceOf(name, rating, { wish = {}, terms = {}, ...settings }) {
    const { scene, adequis, setTerms } = withAbilities({ [name]: rating }, { settings });
    setTerms(terms);
    return prepare(scene, adequis, { specialAbility: name, ...wish }).price;
  }

  // Flight is in column L. Left of it stand 14 and 16; right of it 10, 9, 8, 7, 6, 5 and 4.
  test.each([
    [{}, 12, 6],
    [{ powerLevel: 'LOW' }, 16, 8],
    [{ powerLevel: 'HIGH' }, 9, 5],
    [{ wish: { pace: 'SNAP' } }, 14, 6],
    [{ wish: { pace: 'ONE_MINUTE' } }, 10, 6],
    [{ wish: { pace: 'TEN_MINUTES' } }, 9, 6],
    [{ wish: { pace: 'ONE_HOUR' } }, 8, 6],
    [{ terms: side('DEBILITATING') }, 7, 4],
    [{ powerLevel: 'HIGH', terms: side('MODERATE'), wish: { pace: 'ONE_HOUR' } }, 4, 4],
    [{ houseRules: { talCostFactor: 5 } }, 60, 30],
    [{ houseRules: { talCostFactor: 0 } }, 0, 0],
    [{ terms: { costColumn: 'q' } }, 26, 13],
    [{ terms: { fixedCost: 3 }, powerLevel: 'LOW', wish: { pace: 'SNAP' } }, 3, 2],
  ])('of Flight at 1 with %j is %i, and %i to keep up', (given, total, upkeep) => {
    expect(priceOf('Flight', 1, given)).toMatchObject({ total, upkeep });
  });

  test('of each push is half, rounded up, and a maintained ability has none', async () => {
    expect(priceOf('Cure Wounds', 1, { wish: { pushes: 3 } }).items).toEqual([
      { name: 'activation', amount: 5 },
      { name: 'pushing', amount: 9 },
    ]);
    await expect(() => priceOf('Flight', 1, { wish: { pushes: 1 } })).toBeRefused('RULE_VIOLATION', 'pushes');
  });

  test.each([
    [{ 'more-soak': 3 }, 2 + 16 - 10],
    [{ 'less-reliable': 3 }, 0],
  ])('when fixed at 2, moves with %j as the catalog’s would, to %i', (options, total) => {
    expect(priceOf('Invoke Helpful Energy', 1, { terms: { fixedCost: 2 }, wish: scaled(options) }).total).toBe(total);
  });

  test('of a latent ability is not lowered by a side effect', () => {
    const { setTerms, sheet } = withAbilities({ Regeneration: 1 });
    setTerms(side('DEBILITATING'));
    expect(sheet().specialAbilities[0].activationCost).toBe(2);
  });

  test('comes out of TAL that can stand on other scores', () => {
    const { sheet } = withAbilities({}, { scores: { power: 71 }, talScores: ['power', 'control'] });
    expect(sheet().tal.max).toBe(26);
  });
});

describe('a slow activation', () => {
  function begun() {
    const cast = withAbilities({ Flight: 1 });
    cast.use({ pace: 'TEN_MINUTES' });
    return cast;
  }

  test('is paid at once, allows no other, and takes effect when its time has passed', async () => {
    const { scene, use, sheet, now } = begun();
    wait(scene, 10 * MINUTE - 1);
    expect(now()).toMatchObject({ tal: 31, effects: [] });
    await expect(() => use()).toBeRefused('RULE_VIOLATION', 'characterId', /1 second more/);
    wait(scene, 61);
    expect(sheet()).toMatchObject({ activating: null, effects: [{ name: 'Flight', secondsLeft: 9 * MINUTE }] });
  });

  // Control is 60 and Resistance 40.
  test.each([
    ['DISTRACTION', 60],
    ['WALKING', 80],
    ['RUNNING', 40],
    ['DAMAGE', 40],
  ])('outlasts %s on a roll of %i; above it, half its cost is lost', (disturbance, CHECK) => {
    const { scene, adequis, sheet } = begun();
    expect(concentrate(scene.willRoll({ CHECK }), adequis, disturbance)).toBe(true);
    expect(sheet().activating).not.toBeNull();
    concentrate(scene.willRoll({ CHECK: CHECK + 1 }), adequis, disturbance);
    expect(sheet()).toMatchObject({ activating: null, tal: { current: 40 - 5 } });
  });

  test.each([
    ['giving up', (scene, adequis) => breakOff(scene, adequis)],
    ['a wound and a failed check', (scene, adequis) => harm(scene.willRoll({ CHECK: 41 }), adequis, { damage: 1 })],
    ['a fall', (scene, adequis) => harm(scene.willRoll({ SURVIVAL: 1, DURATION: 1 }), adequis, { damage: 55 })],
    ['being helpless', (scene, adequis) => addEffect(scene, adequis, { name: 'Bound', helpless: true })],
  ])('ends by %s, at half its cost', (_, disturb) => {
    const { scene, adequis, now } = begun();
    disturb(scene, adequis);
    wait(scene, 10 * MINUTE);
    expect(now().tal).toBe(35);
    expect(now().effects).not.toContain('Flight');
  });
});

describe('a side effect', () => {
  function suffered(level, more = {}) {
    const cast = withAbilities({ 'Lock/Unlock': 1 }, { skills: { Stealth: 50 }, armor: 'Leather', player: PLAYER });
    const before = cast.sheet();
    cast.setTerms(side(level, more));
    cast.use();
    return { ...cast, before };
  }

  test('when mild takes a point of combat speed for a minute, however often it comes', () => {
    const { scene, use, sheet, before } = suffered('MILD');
    use();
    wait(scene, 59);
    expect(sheet().combatSpeed).toBe(before.combatSpeed - 1);
    wait(scene, 1);
    expect(sheet().combatSpeed).toBe(before.combatSpeed);
  });

  describe.each([
    ['MODERATE', 10, 30, { surface: 43, deep: 50 }],
    ['SEVERE', 20, 20, { surface: 50, deep: 43 }],
  ])('when %s', (level, penalty, agility, wounds) => {
    test(`adds ${penalty} to rolls`, () => {
      const { scene, adequis } = suffered(level);
      checkSkill(scene.willRoll({ CHECK: 35 }), adequis, { skill: 'Stealth' }, 'AVERAGE');
      expect(scene.last('SKILL_CHECKED').roll.total).toBe(35 + penalty);
    });

    test(`or lowers a score of 40 to ${agility}`, () => {
      const { abilityScores } = suffered(level, { weakens: 'Agility' }).sheet();
      expect(abilityScores.find(({ key }) => key === 'agility')).toMatchObject({ score: agility, ownScore: 40 });
    });

    test('or wounds, whatever the armor', () => {
      expect(suffered(level, { damage: 7 }).now()).toMatchObject(wounds);
    });
  });

  test('when debilitating allows nothing while it lasts, and a player cannot shake it off', async () => {
    const { scene, adequis, use, now } = suffered('DEBILITATING', { seconds: 30 });
    await expect(() => use()).toBeRefused('RULE_VIOLATION', 'characterId', /helpless/);
    await expect(() => dismissEffect(scene.as(PLAYER), adequis, adequis.sheet.effects[0].id)).toBeRefused('FORBIDDEN');
    wait(scene, 30);
    expect(now().effects).toEqual([]);
  });
});

describe('fatigue', () => {
  test.each([
    [20, 'FRESH', 8, 0],
    [19, 'FATIGUED', 6, 5],
    [10, 'FATIGUED', 6, 5],
    [9, 'TAXED', 4, 10],
    [0, 'TAXED', 4, 10],
    [-1, 'SPENT', 4, 10],
  ])('with %i of 40 TAL is %s: speed %i, and %i on rolls', (tal, fatigue, combatSpeed, penalty) => {
    const { scene, adequis, sheet } = withAbilities({}, { tal });
    expect(sheet()).toMatchObject({ fatigue, combatSpeed });
    concentrate(scene.willRoll({ CHECK: 30 }), adequis, 'DAMAGE');
    expect(scene.last('SCORE_CHECKED').roll.total).toBe(30 + penalty);
  });

  test('calls for no Willpower check above taxed, and knocks nobody out who is only that', async () => {
    const fatigued = withAbilities({}, { tal: 10 });
    await expect(() => checkExhaustion(fatigued.scene, fatigued.adequis)).toBeRefused('RULE_VIOLATION');
    const { scene, adequis, now } = withAbilities({}, { tal: 9 });
    checkExhaustion(scene.willRoll({ CHECK: 91 }), adequis);
    expect([scene.last('SCORE_CHECKED').success, now().state]).toEqual([false, 'CONSCIOUS']);
  });

  test.each([
    [{ CHECK: 90 }, 'CONSCIOUS', ['Flight']],
    [{ CHECK: 91, DURATION: 4 }, 'UNCONSCIOUS', []],
  ])('one who overdraws checks Willpower at once: %j', async (dice, state, effects) => {
    const { use, now } = withAbilities({ Flight: 1 }, { tal: 5, settings: { houseRules: { talOverdraft: true } } });
    use({}, dice);
    expect(now()).toMatchObject({ tal: -7, state, effects });
    await expect(() => use()).toBeRefused('RULE_VIOLATION');
  });
});

describe('upkeep', () => {
  test('is half the cost for each increment, until the TAL runs out', () => {
    const { scene, use, now } = withAbilities({ Flight: 1 });
    use();
    const after = (seconds) => {
      wait(scene, seconds);
      return [now().tal, ...now().effects];
    };
    expect([10 * MINUTE - 1, 1, 40 * MINUTE - 1, 1].map(after)).toEqual([
      [28, 'Flight'],
      [22, 'Flight'],
      [4, 'Flight'],
      [4],
    ]);
    expect(scene.told()).toContain('Flight ends for Adequis, for want of TAL.');
  });

  test('keeps TAL from coming back, by rest or by food', () => {
    const { scene, use, now } = withAbilities({ 'Hand glow': 1 });
    use({}, { CHECK: 99 });
    wait(scene, 5 * HOUR, { meals: 2 });
    expect(now().tal).toBe(40 - 3 - 5 * 2);
  });

  test.each([
    ['in sleep', {}, 'ASLEEP'],
    ['when it is not wanted', { keepUp: false }, 'ACTIVE'],
  ])('is not paid %s', (_, wish, activity) => {
    const { scene, use, now } = withAbilities({ Flight: 1 });
    use(wish);
    wait(scene, 10 * MINUTE, { activity });
    expect(now()).toMatchObject({ tal: 28, effects: [] });
  });

  test('that is free goes on for good, and is no bar to rest', () => {
    const { scene, use, setTerms, sheet } = withAbilities({ Armor: 1 }, { tal: 30 });
    setTerms({ fixedCost: 0 });
    use();
    wait(scene, 1_000_000 * HOUR + 20);
    expect(sheet()).toMatchObject({ tal: { current: 40 }, effects: [{ name: 'Armor', secondsLeft: 40 }] });
  });
});

test('no effect takes evasion below 0', () => {
  const { scene, adequis, sheet } = withAbilities({});
  addEffect(scene, adequis, { name: 'Mud', evasion: -3 });
  expect(sheet().evasion).toBe(0);
});

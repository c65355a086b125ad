import { stepIn } from '../../../../api/games/battle-dice/rules/combat/turns';
import { checkFatigue } from '../../../../api/games/battle-dice/rules/skills/fatigue';
import { PLAYER } from '../../../support/rules/scene';
import { alone, armed, fight, harm, item, lost, MISS } from './support';

const POOL = { ACTION_POINTS: [5, 5] };
const HOLD = { slot: { place: 'HOLD', other: null } };
const COUNTERED = [{ ATTACK: [2, 2] }, { DEFENSE: [9, 9] }];

describe('a held turn', () => {
  test.each([
    [[{ CHECK: [3, 3, 3] }, POOL], 'Bo'],
    [[{ CHECK: [8, 8, 8] }], 'Ann'],
  ])('gets ahead of someone faster only by a check of Wit: %j', (dice, first) => {
    const { b, run, waiting } = fight({}, HOLD).will(...dice);
    run(stepIn, b);
    expect(waiting()).toEqual([first]);
  });

  test('gets ahead of someone slower who has yet to act without one', () => {
    const { a, run, waiting } = fight(HOLD, {}).will(POOL);
    run(stepIn, a);
    expect(waiting()).toEqual(['Ann']);
  });
});

describe('a counter that wins', () => {
  test('against a charge strikes with the feet of that charge', () => {
    const { a, b, act, answer, seal, strike, will } = fight(armed('Knife'), { ...armed(), at: [25] });
    act(a, { moveTo: { x: 20, y: 0 } });
    will(...COUNTERED, { ATTACK: [9, 9] }, { DAMAGE: 1 });
    strike('Knife', { style: 'CHARGE', reply: 'COUNTER' });
    answer(a, 'TAKE');
    seal(b, { followThrough: false });
    expect(lost(a)).toBe(1 + 2 + 20);
  });

  test('uses the energy of its weapon', () => {
    const { b, strike } = fight(armed(), armed('Sword')).will(...COUNTERED);
    const sword = item(b, 'Sword');
    sword.energy = sword.gear.energyCapacity = 10;
    sword.gear.weapon.energyPerShot = 3;
    strike(undefined, { reply: 'COUNTER', defense: { weapon: 'Sword' } });
    expect(sword.energy).toBe(7);
  });
});

test.each([
  ['head', true, [{ DAMAGE: 1 }], 'NEAR_MISS', 'Torso'],
  ['eye', true, [], 'MISS', 'Eye'],
  ['head', false, [], 'MISS', 'Head'],
])('a blow of 6 at the %s, where unaware is %s', (part, unaware, damage, outcome, struck) => {
  const { scene, strike } = fight(armed(), { unaware }).will({ ATTACK: [3, 3] }, ...damage);
  strike(undefined, { part });
  expect(scene.last('ATTACK_ROLLED')).toMatchObject({ outcome, part: struck });
});

test('one who has been knocked out no longer dodges by having moved', () => {
  const { scene, b, strike } = fight(armed('Rifle'), { health: 10 }, {}).will(MISS, MISS);
  b.fighter.turn.movementPoints = 3;
  expect(strike('Rifle').target).toBe(4 + 3);
  harm(scene, b, 30, 'PIERCING');
  const recoil = 2;
  expect(strike('Rifle').target).toBe(4 + recoil);
});

test('what fatigue costs, which with the dice gives Health away, is told only to those who read the sheet', () => {
  const { scene, a } = alone({ health: 7 });
  a.sheet.fatigue = 8;
  checkFatigue(scene.willRoll({ FATIGUE: [4, 4, 4] }), a);
  expect(scene.told()).toContain('Ann loses 5 hit points to fatigue.');
  expect(scene.told(PLAYER)).toContain('Ann loses hit points to fatigue.');
});

test('one who has interrupted cannot hold again, to roll Wit until it grows', () => {
  const { b, run, end } = fight({}, HOLD).will({ CHECK: [1, 1, 1] }, POOL);
  run(stepIn, b);
  expect(() => end(b, true)).toThrow('cannot be held again');
});

test.each([
  [20, true],
  [19, false],
])('with glue of 20 and %i on Battle Dice of 2d10, the round ends the fight in a draw: %s', (glue, ended) => {
  const { scene, combat, a, b, end } = fight({}, {}).will(POOL);
  harm(scene, a, 20, 'GLUE');
  harm(scene, b, glue, 'GLUE');
  end(a);
  end(b);
  expect(combat.encounter).toMatchObject({ ended, winner: null });
});

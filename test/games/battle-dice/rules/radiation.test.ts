import { emissionOf, track } from '../../../../api/games/battle-dice/rules/combat/radiation';
import { setSurroundings } from '../../../../api/games/battle-dice/rules/combat/refereeing';
import { armed, fight, harm, item, MISS } from './support';

/** Ann tracks Bo on one channel, on which he gives off so much. */
function watch(channel, points, background, { gear = [], medium = 'AIR' } = {}) {
  const table = fight(armed('Pistol', 'Thermal Goggles'), { gear: ['Knife', ...gear] });
  const { a, b, combat, run } = table;
  item(a, 'Thermal Goggles').gear.sensors = [{ channel, rate: 2 }];
  item(b, 'Knife').gear.emissions = [{ channel, points }];
  for (const each of b.sheet.items) each.active = true;
  run(setSurroundings, { background: [{ channel, points: background }], medium });
  return { ...table, bonus: () => track(combat, a, b).bonus };
}

test('13. Channels: what is below the background can be tracked too, and bad light hinders', () => {
  expect(watch('THERMAL', -6, 0).bonus()).toBe(3);
  expect(['ELECTROMAGNETIC', 'SONIC', 'LUMINESCENCE'].map((channel) => watch(channel, 4, 10).bonus())).toEqual([
    3, 3, 3,
  ]);
  const numberIn = (light) => watch('LUMINESCENCE', light, light).will(MISS).strike('Pistol').target;
  expect([2, 3, 20, 21].map(numberIn)).toEqual([8, 4, 4, 8]);
});

test('14. Tracking: +1 for every 2 points, by sensor or by training', () => {
  expect(
    watch('THERMAL', 10, 4)
      .will({ ATTACK: [1, 2] }, { DAMAGE: [1, 1] })
      .strike('Pistol'),
  ).toMatchObject({ total: 6, outcome: 'HIT' });
  expect(watch('THERMAL', 20, 0).bonus()).toBe(10);
  const { a, bonus } = watch('SONIC', 10, 4);
  item(a, 'Thermal Goggles').active = false;
  expect(bonus()).toBe(0);
  a.sheet.trainedSenses = ['SONIC'];
  expect(bonus()).toBe(3);
});

test.each([
  ['WATER', 20],
  ['ROCK', 8],
  ['VACUUM', 0],
])('15. Sonic medium: a sound of 4 in %s is %i', (medium, level) => {
  const { combat, b } = watch('SONIC', 4, 0, { medium });
  expect(emissionOf(combat, b, 'SONIC')).toBe(level);
});

test('16. Blending: what matches the background is not tracked', () => {
  expect([4, 6].map((heat) => watch('THERMAL', heat, 4).bonus())).toEqual([0, 1]);
});

test('17. Glare over 20 blinds for as long again, and over 150 for good', () => {
  expect(watch('THERMAL', 20, 0).bonus()).toBe(10);
  const afterwards = (heat) => {
    const { b, bonus, roundEnds } = watch('THERMAL', heat, 0);
    const during = bonus();
    roundEnds();
    roundEnds();
    item(b, 'Knife').gear.emissions[0].points = 4;
    return [during, bonus(), (roundEnds(), bonus()), (roundEnds(), bonus())];
  };
  expect([21, 150, 151].map(afterwards)).toEqual([
    [0, 0, 0, 2],
    [0, 0, 0, 2],
    [0, 0, 0, 0],
  ]);
});

test('18. A jammer raises the background', () => {
  expect([[], ['Jammer']].map((gear) => watch('ELECTROMAGNETIC', 12, 2, { gear }).bonus())).toEqual([5, 1]);
});

test('19. A damper lowers its user’s radiation, and never makes them stand out', () => {
  expect([8, 1].map((heat) => watch('THERMAL', heat, 0, { gear: ['Heat Damper'] }).bonus())).toEqual([2, 0]);
});

test('20. A cloak doubles dodge, but not against a targeting computer, and burns energy', () => {
  const numberFor = (gear, movementPoints) => {
    const { b, strike, roundEnds } = fight(armed('Pistol', ...gear), { gear: ['Cloak'] }).will(MISS);
    item(b, 'Cloak').active = true;
    b.fighter.turn.movementPoints = movementPoints;
    const { target } = strike('Pistol');
    roundEnds();
    return [target, item(b, 'Cloak').energy];
  };
  expect([numberFor([], 0), numberFor([], 3), numberFor(['Targeting Computer'], 3)]).toEqual([
    [6, 35],
    [10, 35],
    [7, 35],
  ]);
});

test('31. Light deals a tenth, and floods the eyes for a round', () => {
  const { scene, a, strike, roundEnds } = fight(armed('Pistol'), {}).will(MISS, MISS);
  harm(scene, a, 39, 'LIGHT');
  expect([a.sheet.hitPointsLost, strike('Pistol').target]).toEqual([3, 8]);
  roundEnds();
  expect(strike('Pistol').target).toBe(4);
});

test('32. Sound deals a point of blast for every 15, and floods sonic sensors', () => {
  const { scene, a, bonus } = watch('SONIC', 10, 4);
  harm(scene, a, 45, 'SONIC');
  expect([a.sheet.hitPointsLost, bonus()]).toEqual([2 * 3, 0]);
});

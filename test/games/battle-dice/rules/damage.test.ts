import { passMinutes } from '../../../../api/games/battle-dice/rules/campaign/time';
import { lingerOneRound, MOST_BLASTS } from '../../../../api/games/battle-dice/rules/damage/inflict';
import { alone, fight, harm, item, lost } from './support';

const protection = (scene, who) => scene.sheet(who).items.flatMap((each) => each.protection);
const lastSides = (scene) => scene.dice.rolls.at(-1).sides;

test('26. Fire burns on, less by a die each round', () => {
  const { scene, a, hit } = alone();
  hit(18, 'FIRE', { intensity: 3 });
  const burns = [7, 6, 9].map((face) => {
    const before = lost(a);
    lingerOneRound(scene.willRoll({ DURATION: face }), a);
    return lost(a) - before;
  });
  expect([burns, lost(a), a.sheet.fire]).toEqual([[11, 5, 0], 34, null]);
});

test.each([
  ['FIRE', [20, 12, 10, 8, 6, 4]],
  ['FREEZING', [20, 12, 10, 6, 8, 6, 4]],
])('26, 27. %s wanes by the die of its intensity', (type, dice) => {
  const sides = dice.map((_, index) => {
    const { scene, a, hit } = alone();
    hit(4, type, { intensity: index + 1 });
    lingerOneRound(scene.willRoll({ DURATION: 1 }), a);
    return lastSides(scene);
  });
  expect(sides).toEqual(dice);
});

describe('27. Freezing', () => {
  test('deals half, and takes half in action points, now and from the next roll', () => {
    const { scene, a, b, will, end } = fight({}, {});
    harm(scene, b, 9, 'FREEZING');
    expect([lost(b), b.fighter.actionPoints]).toEqual([4, 16]);
    will({ ACTION_POINTS: [5, 5] });
    end(a);
    expect(b.fighter.actionPoints).toBe(6);
  });

  test.each([
    [2, 3],
    [3, 6],
    [6, 9],
  ])('at stage %i, 3 damage wears armor by %i', (intensity, wear) => {
    const { a, hit } = alone({ gear: ['Ceramic Armor'] });
    hit(6, 'FREEZING', { intensity });
    expect(item(a, 'Ceramic Armor').absorbed).toEqual([wear]);
  });

  test('from stage 4 gear must pass a repair check, from 5 movement is lost, and at 7 weapons must thaw', async () => {
    const { scene, a, act, will, roundEnds } = fight({ gear: ['Pistol', 'Rifle'] }, {}).will(
      { MALFUNCTION: 3 },
      { MALFUNCTION: 1 },
    );
    harm(scene, a, 2, 'FREEZING', { intensity: 4 });
    expect(a.sheet.items.map(({ state }) => state)).toEqual(['WORKING', 'FROZEN']);
    harm(scene, a, 2, 'FREEZING', { intensity: 7 });
    await expect(() => act(a, { moveTo: { x: 0, y: 20 } })).toBeRefused(
      'RULE_VIOLATION',
      'action.moveTo',
      /has 1 left/,
    );
    await expect(() => act(a, { repairItemId: 'Pistol' })).toBeRefused('RULE_VIOLATION', 'action.repairItemId', /thaw/);
    will({ DURATION: 4 });
    roundEnds();
    expect(a.sheet.items.map(({ state }) => state)).toEqual(['WORKING', 'WORKING']);
  });
});

test('28. Water puts out fire, turns to ice, and harms gear by the chart', () => {
  const burning = alone();
  burning.hit(5, 'FIRE');
  burning.hit(9, 'WATER');
  expect(burning.a.sheet).toMatchObject({ fire: null, water: 4, hitPointsLost: 5 });
  burning.hit(2, 'FREEZING');
  expect(burning.a.sheet).toMatchObject({ water: 0, cold: { points: 6 }, hitPointsLost: 8 });

  const { scene, a, hit } = alone({ gear: ['Laser', 'Wings', 'Sword', 'Pistol'] });
  Object.assign(item(a, 'Wings').gear, { material: 'SOLUBLE', durability: 50 });
  hit(20, 'WATER');
  lingerOneRound(scene, a);
  expect(a.sheet.items.map(({ damageTaken }) => damageTaken)).toEqual([2, 20, 0, 0]);
  expect(item(a, 'Laser')).toMatchObject({ energy: 30, state: 'DISABLED' });
  passMinutes(scene, 60);
  expect([item(a, 'Sword').damageTaken, a.sheet.water, lost(a)]).toEqual([2, 0, 0]);
});

test('29. Glue comes off every roll, washes away, and burns for double', () => {
  const { scene, a, b, end } = fight({}, {}).will({ ACTION_POINTS: [5, 5] });
  harm(scene, b, 6, 'GLUE');
  harm(scene, b, 4, 'WATER');
  end(a);
  expect([b.sheet.glue, b.fighter.actionPoints, lost(b)]).toEqual([2, 8, 0]);
  harm(scene, a, 6, 'GLUE');
  harm(scene, a, 1, 'FIRE');
  expect([a.sheet.glue, lost(a)]).toEqual([0, 1 + 12]);
});

test('30. Ionization drains and disables what it strikes, and deals a quarter', () => {
  const { a, hit } = alone({ gear: ['Laser', 'Cloak'] });
  hit(9, 'IONIZATION', { part: 'arm' });
  expect(a.sheet.items).toMatchObject([
    { energy: 31, damageTaken: 2, state: 'DISABLED' },
    { energy: 40, state: 'WORKING' },
  ]);
  expect(lost(a)).toBe(2);
});

test('34. Armor piercing leaves 1 point in armor, but a shield takes it all', () => {
  const plated = alone({ gear: ['Ceramic Armor'] });
  plated.hit(12, 'PIERCING', { armorPiercing: true });
  expect([item(plated.a, 'Ceramic Armor').absorbed, lost(plated.a)]).toEqual([[1], 11]);
  const { scene, a, hit } = alone({ gear: ['Energy Shield'] });
  hit(7, 'PIERCING', { armorPiercing: true });
  expect([protection(scene, a), lost(a)]).toEqual([[13], 0]);
});

describe('36. Explosives', () => {
  const blasts = (scene) => scene.events.filter(({ type }) => type === 'EXPLODED').map(({ amount }) => amount);

  test('go off at their threshold, for 2 a fuel, 3 an energy and 10 a generator’s output, and chain', () => {
    const { scene, a, b } = fight({ gear: ['Jet Pack'] }, { gear: ['Laser'], at: [3] });
    Object.assign(item(b, 'Laser'), { energy: 5 }).gear.generator = 2;
    harm(scene, a, 9, 'PIERCING');
    harm(scene, a, 10, 'PIERCING', { part: 'head' });
    expect(blasts(scene)).toEqual([]);
    harm(scene, a, 10, 'PIERCING');
    expect(blasts(scene)).toEqual([2 * 10, 3 * 5 + 10 * 2]);
    expect([...a.sheet.items, ...b.sheet.items].map(({ state }) => state)).toEqual(['DESTROYED', 'DESTROYED']);
  });

  test('a chain is bounded', () => {
    const { scene, hit } = alone({ gear: Array(MOST_BLASTS + 10).fill('Jet Pack') });
    hit(10, 'BLAST');
    expect(blasts(scene)).toHaveLength(MOST_BLASTS);
  });
});

test('41. Blast is doubled on bare flesh, wears armor by all of it, and leaks', () => {
  const [bare, robot, plated] = [alone(), alone(), alone({ gear: ['Ceramic Armor'] })];
  robot.a.sheet.living = false;
  for (const { hit } of [bare, robot, plated]) hit(4, 'BLAST');
  expect([bare, robot, plated].map(({ a }) => lost(a))).toEqual([8, 4, 1]);
  expect(item(plated.a, 'Ceramic Armor').absorbed).toEqual([4]);
});

test('60. Injury: a Body of damage costs a point of Body; no hit points is unconscious, and no Body dead', () => {
  const { scene, a, hit } = alone({ health: 10 });
  const after = (amount) => {
    hit(amount, 'SLASHING');
    const { hitPoints, bodyPoints, condition } = scene.sheet(a);
    return [hitPoints.current, bodyPoints.current, condition];
  };
  expect([9, 1, 20, 69, 1].map(after)).toEqual([
    [21, 10, 'CONSCIOUS'],
    [20, 9, 'CONSCIOUS'],
    [0, 7, 'UNCONSCIOUS'],
    [-69, 1, 'UNCONSCIOUS'],
    [-70, 0, 'DEAD'],
  ]);
});

test('60. Rest heals half of Health a day and a point of Body a week', () => {
  const { scene, a, hit } = alone({ health: 10 });
  hit(42, 'SLASHING');
  passMinutes(scene, 7 * 24 * 60);
  expect(scene.sheet(a)).toMatchObject({
    hitPoints: { current: 23 },
    bodyPoints: { current: 7 },
    condition: 'CONSCIOUS',
  });
});

test('61. Armor wear: each rating of damage stopped costs a point of protection', () => {
  const { scene, a, hit } = alone({ gear: ['Ceramic Armor'] });
  const after = (amount) => (hit(amount, 'PIERCING'), [protection(scene, a)[0], lost(a)]);
  expect([5, 1, 10].map(after)).toEqual([
    [6, 0],
    [5, 0],
    [5, 5],
  ]);
});

test('62. Armor kinds: a shield first until it is empty, then ceramic, then fabric, which never wears', () => {
  const { scene, a, hit } = alone({ gear: ['Fabric Armor', 'Ceramic Armor', 'Energy Shield'] });
  hit(30, 'PIERCING');
  expect([protection(scene, a), lost(a)]).toEqual([[2, 5, 0], 30 - 20 - 6 - 2]);
});

test('a Gunner is large and strong, and its frame takes damage before its pilot', () => {
  const { scene, a, hit } = alone({ gear: ['Light Gunner'] });
  expect(scene.sheet(a)).toMatchObject({ size: 'LARGE', piloting: 'Light Gunner', propulsion: 30 });
  hit(42, 'PIERCING');
  expect([item(a, 'Light Gunner').damageTaken, lost(a)]).toEqual([30, 0]);
  hit(11 + 30 + 4, 'PIERCING');
  expect(scene.sheet(a)).toMatchObject({ size: 'MEDIUM', piloting: null, hitPoints: { current: 116 } });
});

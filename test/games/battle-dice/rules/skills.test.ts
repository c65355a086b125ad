import { passMinutes } from '../../../../api/games/battle-dice/rules/campaign/time';
import { createCharacter } from '../../../../api/games/battle-dice/rules/character/creation';
import { TIERS } from '../../../../api/games/battle-dice/rules/scales';
import { checkAttribute, checkSkill } from '../../../../api/games/battle-dice/rules/skills/checks';
import { checkFatigue } from '../../../../api/games/battle-dice/rules/skills/fatigue';
import { cast, castAtLeisure, improveSpell } from '../../../../api/games/battle-dice/rules/skills/magic';
import { holdMatch } from '../../../../api/games/battle-dice/rules/skills/matches';
import { clump, MOST_DICE } from '../../../../api/games/battle-dice/rules/skills/pool';
import { train } from '../../../../api/games/battle-dice/rules/skills/training';
import { making } from '../../../support/battle-dice';
import { PLAYER } from '../../../support/rules/scene';
import { alone, fight, lost, newDiceScene, person, skill } from './support';

const EASILY = { CHECK: [1, 1, 1] };
const lastSides = (scene) => scene.dice.rolls.at(-1).sides;

function pupil(figures = {}) {
  const { scene, a } = alone(figures);
  return {
    scene,
    a,
    study: (name, learningPoints, method = 'ALONE', teacher = null) =>
      train(scene, a, { skill: name, learningPoints, method, teacher }),
    weeks: (count) => passMinutes(scene, count * 10_080),
    /** Rolls a skill against 6, and gives its pool afterwards. */
    roll(key, ...dice) {
      checkSkill(scene.willRoll(...dice), a, { skill: key, tier: 'MEDIUM', reason: null, stakes: 'GROWTH' });
      return skill(a, key)?.dice;
    },
  };
}

test('65. Learning points are half of Intelligence a week, and lapse', async () => {
  const { scene, a, study, weeks } = pupil({ intelligence: 7 });
  study('engineering', 2);
  await expect(() => study('engineering', 2)).toBeRefused('RULE_VIOLATION', 'learningPoints', /1 left this week/);
  weeks(3);
  expect(scene.sheet(a).learningPoints).toEqual({ current: 3, max: 3 });
});

test('66. A rank costs its number times the difficulty', () => {
  const { scene, a, study } = pupil({ intelligence: 30, skills: { guns: 3 } });
  study('guns', 11);
  expect(scene.sheet(a).skills[1]).toMatchObject({ rank: 3, progress: 11, nextRankCost: 12 });
  scene.willRoll(EASILY);
  study('guns', 1);
  expect(skill(a, 'guns')).toMatchObject({ rank: 4, dice: [10, 10, 10, 10] });
  expect(lastSides(scene)).toBe(10);
});

test('67. A failed aptitude check keeps the points, and is tried again the next week', async () => {
  const { scene, a, study, weeks } = pupil();
  scene.willRoll({ CHECK: [4, 4, 4] }, EASILY);
  study('stealth', 2);
  expect(lastSides(scene)).toBe(4);
  await expect(() => study('stealth', 0)).toBeRefused('RULE_VIOLATION', 'learningPoints', /next week/);
  weeks(1);
  study('stealth', 0);
  expect(skill(a, 'stealth').rank).toBe(1);
});

test('68. The starting die shrinks with the difficulty', () => {
  const { a } = pupil({ skills: { climbing: 1, melee: 1, guns: 1, piloting: 1, engineering: 1 } });
  expect(a.sheet.skills.slice(1).flatMap(({ dice }) => dice)).toEqual([20, 12, 10, 8, 6]);
});

test('69. A teacher doubles points up to their own rank, and can be mixed with training alone', async () => {
  const { scene, a, study } = pupil({ skills: { guns: 3 } });
  await expect(() => study('guns', 1, 'TEACHER', person(scene, 'Bo', { skills: { guns: 3 } }))).toBeRefused(
    'RULE_VIOLATION',
    'method',
    /rank 3/,
  );
  study('guns', 3, 'TEACHER', person(scene, 'Cy', { skills: { guns: 4 } }));
  study('guns', 2);
  expect(skill(a, 'guns').progress).toBe(8);
});

test('70. A class triples points, and stops at rank 3', async () => {
  const { a, study } = pupil({ skills: { guns: 2, melee: 3 } });
  study('guns', 2, 'CLASS', 9);
  expect(skill(a, 'guns').progress).toBe(6);
  await expect(() => study('melee', 1, 'CLASS', 9)).toBeRefused('RULE_VIOLATION', 'method', /rank 3/);
});

test('71. The untrained roll a die from an attribute or a linked skill, which never grows', () => {
  const sides = (key, figures) => {
    const { scene, roll } = pupil(figures);
    expect(roll(key, { CHECK: 4 })).toBeUndefined();
    return lastSides(scene);
  };
  expect([
    sides('climbing', { strength: 13 }),
    sides('melee', { dexterity: 13 }),
    sides('guns', {}),
    sides('piloting', { skills: { driving: 1 } }),
  ]).toEqual([12, 6, 4, 8]);
});

test('72. A related skill takes its difficulty off, while it is the higher', () => {
  const cost = (driving) => {
    const { scene, a } = pupil({ skills: { piloting: 1, driving } });
    return scene.sheet(a).skills[1].nextRankCost;
  };
  expect([cost(2), cost(1)]).toEqual([2 * (4 - 3), 2 * 4]);
});

test('73. An idle skill fades, and a failure that is the penalty’s doing brings it back', () => {
  const { a, weeks, roll } = pupil({ skills: { guns: 2 } });
  const after = (count) => (weeks(count), skill(a, 'guns').forgotten);
  expect([3, 1, 4].map(after)).toEqual([0, 1, 5]);
  roll('guns', { CHECK: [2, 3] });
  expect(skill(a, 'guns').forgotten).toBe(5);
  // 9 - 5 is 3 short of beating 6.
  roll('guns', { CHECK: [4, 5] });
  expect([after(3), skill(a, 'battle-dice').forgotten]).toEqual([2, 8]);
});

test('74. A stat check is three dice by tier, at or under the attribute', () => {
  const { scene, a } = pupil({ wit: 9 });
  const check = (tier, CHECK) =>
    checkAttribute(scene.willRoll({ CHECK }), a, { attribute: 'wit', tier, reason: null, counts: false });
  expect(TIERS.map((tier) => check(tier, [1, 1, 1]) && lastSides(scene))).toEqual([4, 6, 8, 10, 12, 20, 100]);
  expect([check('EASY', [3, 3, 3]).passed, check('EASY', [3, 3, 4]).passed]).toEqual([true, false]);
});

test.each([
  ['strength', 6],
  ['wit', 12],
  ['luck', 100],
])('75. An exact roll of %s earns a growth check on d%i', (attribute, sides) => {
  const { scene, a } = pupil();
  const check = () => checkAttribute(scene, a, { attribute, tier: 'EASY', reason: null });
  scene.willRoll({ CHECK: [3, 3, 4] }, { IMPROVEMENT: [3, 3, 4] }, { CHECK: [3, 4, 4] }, { IMPROVEMENT: [4, 4, 4] });
  check();
  expect([lastSides(scene), scene.last('ATTRIBUTE_GREW').score]).toEqual([sides, 11]);
  expect([check().exact, scene.last('ATTRIBUTE_GREW').score]).toEqual([true, 11]);
});

function match(terms, figures, ...faces) {
  const scene = newDiceScene().willRoll(...faces.map((CONTEST) => ({ CONTEST })));
  const [first, second] = figures.map((each, index) => person(scene, ['Ann', 'Bo'][index], each));
  scene.campaign.settings.figures.attributeCap = 1;
  holdMatch(scene, first, second, terms);
  return scene.nameOf({ id: scene.last('MATCH_DECIDED').actor });
}

test('76. A match of skills goes to the higher roll, again on a tie', () => {
  expect(
    match(
      { skill: 'stealth', opponentSkill: 'tracking' },
      [{ skills: { stealth: 1 } }, { skills: { tracking: 1 } }],
      5,
      5,
      6,
      7,
    ),
  ).toBe('Bo');
});

test.each([
  [[4, 4, 4], [4, 5, 5], 'Ann'],
  [[4, 4, 4], [5, 5, 5], 'Bo'],
  [[3, 4, 4], [4, 5, 5], 'Bo'],
  [[1, 1, 1], [6, 6, 6], 'Bo'],
  [[6, 6, 5], [4, 5, 5], 'Ann'],
  [[4, 4, 4], [6, 6, 6], 'Ann'],
  [[5, 5, 5], [5, 5, 6], 'Bo'],
])('77. A match of attributes 12 and 15 that rolls %j and %j goes to %s', (first, second, winner) => {
  expect(match({ attribute: 'strength' }, [{ strength: 12 }, { strength: 15 }], first, second)).toBe(winner);
});

test('78. Battle Dice come from Wit, Luck and Dexterity, and grow in a fight as a skill of difficulty 3', () => {
  const count = (wit, luck, dexterity) => skill(pupil({ wit, luck, dexterity }).a, 'battle-dice').dice.length;
  expect([count(3, 3, 3), count(7, 8, 8), count(8, 8, 8), count(10, 13, 16), count(18, 18, 18)]).toEqual([
    1, 1, 2, 3, 4,
  ]);
  const { a, b, end } = fight({}, {}).will({ ACTION_POINTS: [10, 10] }, { IMPROVEMENT: 3 });
  end(a);
  expect([b.fighter.actionPoints, skill(b, 'battle-dice').dice]).toEqual([23, [10, 10, 10]]);
});

describe('79. Growth in the field', () => {
  const mixed = (key) => {
    const table = pupil({ skills: { [key]: 1 } });
    skill(table.a, key).dice = [8, 6];
    return {
      ...table,
      peak: (...faces) => table.roll(key, { CHECK: 8 }, { CHECK: 6 }, ...faces.map((IMPROVEMENT) => ({ IMPROVEMENT }))),
    };
  };

  test('adds the largest die at difficulty 1, again and again; once at 2; and the smallest at 3', () => {
    expect([mixed('climbing').peak(8, 8, 2), mixed('melee').peak(8), mixed('guns').peak(6)]).toEqual([
      [8, 8, 8, 8, 6],
      [8, 8, 6],
      [8, 6, 6],
    ]);
  });

  test('keeps the die only on its top faces at 4 and 5, and the window widens at 4 alone', () => {
    const [fourth, fifth] = [mixed('piloting'), mixed('engineering')];
    expect([5, 4, 4].map((face) => fourth.peak(face).length)).toEqual([2, 2, 3]);
    expect([5, 5, 6].map((face) => fifth.peak(face).length)).toEqual([2, 2, 3]);
    expect(fifth.scene.last('SKILL_CHECKED').rolls.at(-1).total).toBe(8 + 6 + 6);
  });

  test('ends where a pool is full', () => {
    expect(mixed('climbing').peak(...Array(MOST_DICE - 2).fill(8))).toHaveLength(MOST_DICE);
  });
});

test('80. All ones is a disaster, which loses a die or shrinks the last', () => {
  const { scene, roll } = pupil({ skills: { piloting: 2 } });
  expect([roll('piloting', { CHECK: [1, 1] }), roll('piloting', { CHECK: 1 })]).toEqual([[8], [6]]);
  expect(scene.told()).toMatch(/disastrous failure/);
});

test('81. Two dice clump into the next size, and three after a shrink', async () => {
  const { scene, a, roll } = pupil({ skills: { engineering: 2, climbing: 2 } });
  clump(scene, a, 'engineering', 6);
  expect(skill(a, 'engineering').dice).toEqual([8]);
  roll('engineering', { CHECK: 1 });
  roll('engineering', { CHECK: 6 }, { IMPROVEMENT: 6 });
  await expect(() => clump(scene, a, 'engineering', 6)).toBeRefused('RULE_VIOLATION', 'sides', /takes 3 d6/);
  await expect(() => clump(scene, a, 'climbing', 20)).toBeRefused('RULE_VIOLATION', 'sides', /d20/);
  roll('engineering', { CHECK: [6, 6] }, { IMPROVEMENT: 6 });
  clump(scene, a, 'engineering', 6);
  expect(skill(a, 'engineering')).toMatchObject({ dice: [8], clumpCost: 2 });
});

test('82. No die shrinks twice running, or after it has rolled its maximum', () => {
  const { roll } = pupil({ skills: { guns: 1, piloting: 1 } });
  expect([roll('guns', { CHECK: 1 }), roll('guns', { CHECK: 1 })]).toEqual([[8], [8]]);
  roll('piloting', { CHECK: 8 }, { IMPROVEMENT: 2 });
  expect(roll('piloting', { CHECK: 1 })).toEqual([8]);
});

test('83. Fatigue past Health takes a check, harder after a pass; a failure costs its margin', () => {
  const { a, act, will, roundEnds } = fight({ health: 4 }, {});
  const run = (y) => act(a, { moveTo: { x: 0, y } });
  run(40);
  will({ FATIGUE: [1, 1, 1] });
  run(50);
  expect(a.sheet).toMatchObject({ fatigue: 1, fatigueTier: 'EASY' });
  roundEnds();
  will({ FATIGUE: [6, 2, 1] });
  run(0);
  expect(a.sheet).toMatchObject({ fatigue: 1, fatigueTier: 'EASY', hitPointsLost: 5, bodyRemainder: 0 });
});

test('85. A spell’s effect goes by the points put into it', () => {
  const healed = (actionPoints) => {
    const { scene, a } = pupil({ spells: ['Mend'] });
    a.sheet.hitPointsLost = 50;
    castAtLeisure(scene.willRoll(EASILY, { HEALING: 6 }), a, { spell: 'Mend', actionPoints, target: a });
    return [50 - lost(a), a.sheet.fatigue];
  };
  expect([8, null, 2].map(healed)).toEqual([
    [12, 8],
    [6, 4],
    [3, 2],
  ]);
});

test('86. Each further spell of a round is a tier harder, and one step quicker', () => {
  const { scene, a, b, act, preempt, will } = fight({ spells: ['Bolt'] }, { watch: true });
  const casts = [1, 2, 3].map(() => {
    act(a, { cast: { spell: 'Bolt', targetId: b } });
    will(EASILY, { DAMAGE: [1, 2] });
    preempt(b);
    return [scene.last('ATTRIBUTE_CHECKED').tier, scene.last('ACTION_BEGUN').speed];
  });
  expect(casts).toEqual([
    ['EASY', 'SLOW'],
    ['MEDIUM', 'NORMAL'],
    ['DIFFICULT', 'NORMAL'],
  ]);
  expect([lost(b), a.fighter.actionPoints]).toEqual([9, 11]);
});

test('87. An exact cast can make a spell quicker, or easier even than very easy', async () => {
  const { scene, a } = pupil({ spells: ['Bolt'] });
  const [spell] = a.sheet.spells;
  const casting = (earlier, ...dice) =>
    cast(scene.willRoll(...dice, { DAMAGE: [1, 1] }), a, { spell, actionPoints: 3, target: a, earlier, mayGrow: true });
  await expect(() => improveSpell(scene, a, 'Bolt', 'EASIER')).toBeRefused('RULE_VIOLATION', 'spell');
  for (const how of ['QUICKER', 'EASIER', 'EASIER']) {
    casting(0, { CHECK: [3, 3, 4] }, { IMPROVEMENT: [8, 1, 1] });
    improveSpell(scene, a, 'Bolt', how);
  }
  const tiers = [0, 1, 2, 3].map((earlier) => (casting(earlier, EASILY), scene.last('ATTRIBUTE_CHECKED').tier));
  expect([spell.speed, ...tiers]).toEqual(['NORMAL', 'VERY_EASY', 'VERY_EASY', 'EASY', 'EASY']);
  Object.assign(spell, { speed: 'VERY_FAST', improvements: 1 });
  await expect(() => improveSpell(scene, a, 'Bolt', 'QUICKER')).toBeRefused('RULE_VIOLATION', 'how');
});

test('88. A pumped spell takes its checks in a row, and after one failure the rest fail by the most', () => {
  const { scene, a } = pupil({ health: 10, spells: ['Mend'] });
  scene.willRoll({ CHECK: [8, 8, 8] }, { FATIGUE: [1, 1, 1] }, { FATIGUE: [4, 4, 4] });
  castAtLeisure(scene, a, { spell: 'Mend', actionPoints: 41, target: a });
  checkFatigue(scene, a);
  expect(a.sheet).toMatchObject({ fatigue: 1, fatigueTier: 'EASY', hitPointsLost: 2 + (18 - 10) + (18 - 10) });
});

test('a player’s character keeps to the budgets, or has its attributes rolled', async () => {
  const scene = newDiceScene().as(PLAYER);
  const make = (choices) =>
    createCharacter(scene, { name: 'Ann', player: PLAYER.id, visibility: 'TABLE', alias: null }, choices);
  await expect(() => make(making({ wit: 16 }))).toBeRefused(
    'RULE_VIOLATION',
    'attributes',
    /106 points; there are 105/,
  );
  await expect(() => make(making({ wit: 5 }))).toBeRefused('RULE_VIOLATION', 'attributes', /from 6 to 16/);
  await expect(() => make(making({ skills: { guns: 4, melee: 1 } }))).toBeRefused(
    'RULE_VIOLATION',
    'skills',
    /cost 32/,
  );
  await expect(() => make(making({ gear: ['Rifel'] }))).toBeRefused('BAD_USER_INPUT', 'gear.0', /"Rifle"/);
  scene.willRoll(...Array(10).fill({ ABILITY_SCORE: [4, 5, 6] }));
  expect(scene.sheet(make({}))).toMatchObject({ battleDice: '3d10', hitPoints: { max: 45 } });
});

import { checkSkill } from '../../../../api/games/bamf/rules/checks/attempts';
import { newScene, PLAYER, SPECTATOR } from '../../../support/rules/scene';

function sneak(rating, difficulty, CHECK, more = {}) {
  const scene = newScene().willRoll({ CHECK });
  checkSkill(
    scene,
    scene.character('Mirela', { skills: { Stealth: rating }, ...more }),
    { skill: 'Stealth' },
    difficulty,
  );
  return { scene, ...scene.last('SKILL_CHECKED') };
}

test.each([
  ['VERY_EASY', 10, 10 + 80],
  ['EASY', 30, 30 + 40],
  ['AVERAGE', 55, 55],
  ['SLIGHTLY_CHALLENGING', 55, 55 - 10],
  ['DIFFICULT', 55, 55 - 30],
  ['VERY_DIFFICULT', 55, 55 - 50],
  ['EXTREMELY_DIFFICULT', 80, 80 - 70],
  ['NIGH_IMPOSSIBLE', 95, 95 - 90],
])('a task that is %s, at skill %i, succeeds up to a roll of %i', (difficulty, rating, highest) => {
  expect(sneak(rating, difficulty, highest).success).toBe(true);
  expect(sneak(rating, difficulty, highest + 1).success).toBe(false);
});

test('an extremely easy task succeeds without a roll', () => {
  const scene = newScene();
  checkSkill(scene, scene.character(), { skill: 'Stealth' }, 'EXTREMELY_EASY');
  expect(scene.last('SKILL_CHECKED')).toMatchObject({ success: true, roll: null });
});

test('a natural 01 succeeds and a natural 00 fails, whatever the numbers', () => {
  expect(sneak(5, 'NIGH_IMPOSSIBLE', 1)).toMatchObject({
    success: true,
    roll: { result: expect.stringMatching(/natural 1 /) },
  });
  expect(sneak(90, 'VERY_EASY', 100)).toMatchObject({
    success: false,
    roll: { result: expect.stringMatching(/natural 100/) },
  });
});

test('fatigue is added to the roll, and told by name', () => {
  const { scene } = sneak(55, 'SLIGHTLY_CHALLENGING', 41, { tal: 9 });
  expect(scene.told()).toBe(
    'Mirela checks Stealth: d100 [41] +10 slightly challenging +5 fatigue = 56 against 55: failure.',
  );
});

test('one who may not read the sheet is told the result alone', () => {
  expect(sneak(55, 'DIFFICULT', 20).scene.told(SPECTATOR)).toBe('Mirela checks Stealth: success.');
});

describe('untrained', () => {
  const scores = { agility: 60, strength: 90 };

  test('a skill is tried at the base skill of its ability', () => {
    const scene = newScene().willRoll({ CHECK: 30 });
    checkSkill(scene, scene.character('Adequis', { scores }), { skill: 'Tumbling' }, 'AVERAGE');
    expect(scene.told()).toBe('Adequis checks Tumbling (untrained): d100 [30] against 30: success.');
  });

  test('a game master may name another ability, and a player may not', async () => {
    const scene = newScene().willRoll({ CHECK: 45 });
    const adequis = scene.character('Adequis', { scores, player: PLAYER });
    const climb = () => checkSkill(scene, adequis, { skill: 'Climbing', ability: 'strength' }, 'AVERAGE');
    climb();
    expect(scene.last('SKILL_CHECKED').roll.target).toBe(45);
    scene.as(PLAYER);
    await expect(climb).toBeRefused('RULE_VIOLATION', 'ability', /Climbing is governed by agility/);
  });

  test('a skill that no catalog has needs its ability named', async () => {
    const scene = newScene().willRoll({ CHECK: 46 }).as(PLAYER);
    const adequis = scene.character('Adequis', { scores, player: PLAYER });
    await expect(() => checkSkill(scene, adequis, { skill: 'Caber toss' }, 'AVERAGE')).toBeRefused(
      'BAD_USER_INPUT',
      'skill',
      /governing ability/,
    );
    checkSkill(scene, adequis, { skill: 'Caber toss', ability: 'Strength' }, 'AVERAGE');
    expect(scene.last('SKILL_CHECKED')).toMatchObject({ success: false, roll: { target: 45 } });
  });

  test('without the score there is nothing to roll against', async () => {
    const scene = newScene();
    await expect(() => checkSkill(scene, scene.character(), { skill: 'Bribery' }, 'AVERAGE')).toBeRefused(
      'RULE_VIOLATION',
      'skill',
      /charisma/,
    );
  });
});

test('a name that stands in two categories means the one on the sheet, or else asks which', async () => {
  const scene = newScene().willRoll({ CHECK: 1 });
  const forge = (skills) => checkSkill(scene, scene.character('Mirela', { skills }), { skill: 'Forgery' }, 'AVERAGE');
  forge({ 'streetwise.forgery': 62 });
  expect(scene.last('SKILL_CHECKED').roll.target).toBe(62);
  await expect(() => forge({})).toBeRefused(
    'BAD_USER_INPUT',
    'skill',
    /interpersonal-skills.forgery or streetwise.forgery/,
  );
});

test('each specialty is a skill of its own, however it is written', () => {
  const scene = newScene().willRoll({ CHECK: 50 }, { CHECK: 50 });
  const rider = scene.character('Mirela', { skills: { 'Driving (motorcycle)': 70 } });
  checkSkill(scene, rider, { skill: 'driving: Motorcycle' }, 'AVERAGE');
  checkSkill(scene, rider, { skill: 'Driving (hovercraft)' }, 'AVERAGE');
  expect(scene.events.map(({ roll }) => roll.target)).toEqual([70, 20]);
});

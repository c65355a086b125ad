import { beginEffect } from '../../../../api/games/bamf/rules/effects/course';
import { shifted, skillShift, TAL_LINE } from '../../../../api/games/bamf/rules/special-abilities/tal-line';
import { activate } from '../../../../api/games/bamf/rules/special-abilities/using';
import { newScene, PLAYER, SPECTATOR } from '../../../support/rules/scene';

/** Adequis, who has 20 TAL unless told otherwise, uses his one ability. */
function use(name, rating, { offer = null, detail = null, state = undefined, dice = {}, ...more } = {}) {
  const scene = newScene();
  const adequis = scene.character('Adequis', { abilities: { [name]: rating }, ...more });
  if (state) beginEffect(scene, adequis, { name: 'Away', does: { statuses: [state] } });
  activate(scene.willRoll(dice), adequis, { specialAbility: name, tal: offer, detail });
  return { scene, left: scene.sheet(adequis).tal.current };
}

describe('the TAL line', () => {
  test('runs from W down to A9', () => {
    expect(Object.keys(TAL_LINE).join(' ')).toBe(
      'W V U T S R Q P O N M L K J I H G F E D C B A A1 A2 A3 A4 A5 A6 A7 A8 A9',
    );
    expect(Object.values(TAL_LINE).join(' ')).toBe(
      '60 50 45 40 35 30 26 22 19 16 14 12 10 9 8 7 6 5 4 4 3 3 2 2 1 1 1 1 1 1 1 0',
    );
  });

  test('skill moves a cost one column for each 10% begun after the first', () => {
    expect([1, 10, 11, 20, 21, 90, 91, 100].map(skillShift)).toEqual([0, 0, 1, 1, 2, 8, 9, 9]);
  });

  test.each([
    ['Q', 45, 14],
    ['V', 100, 14],
    ['V', 40, 35],
  ])('the book’s example: column %s at skill %i costs %i', (column, rating, cost) => {
    expect(TAL_LINE[shifted(column, skillShift(rating))]).toBe(cost);
  });

  test('ends at A9 on the right, and has nothing to the left of W', () => {
    expect([shifted('A', 9), shifted('A', 20), shifted('W', -1)]).toEqual(['A9', 'A9', undefined]);
  });
});

describe('an activation', () => {
  test('is paid at the shifted column, and told with its price to those who read the sheet', () => {
    const { scene } = use('Shapeshifting, Whole Body', 45, { detail: 'Otter', dice: { HEALING: 1 } });
    expect(scene.tellings()[0].text).toBe(
      'Adequis activates Shapeshifting, Whole Body for 14 TAL (column Q, +4 skill, so column M), leaving 6: fatigued.',
    );
    expect(scene.tellings(SPECTATOR)[0].text).toBe('Adequis activates Shapeshifting, Whole Body.');
  });

  test('may take the last point, and no more', async () => {
    expect(use('Flight', 1, { tal: 12 }).left).toBe(0);
    await expect(() => use('Flight', 1, { tal: 11 })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbility',
      /costs 12 TAL; 11 left/,
    );
  });

  test.each([
    ['Return to Body', 'OUT_OF_BODY'],
    ['Shapeshifting, Return to Normal', 'SHAPESHIFTED'],
  ])('of %s costs 5 at any skill, and may overdraw', (name, state) => {
    expect(use(name, 100, { tal: 2, state, dice: { CHECK: 40 } }).left).toBe(-3);
  });

  test('that costs everything takes what is left, and needs something to take', async () => {
    expect(use('Find a Familiar', 50, { tal: 13, detail: 'Owl' }).left).toBe(0);
    await expect(() => use('Find a Familiar', 50, { tal: 0, detail: 'Owl' })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbility',
    );
  });

  test('takes an amount if it costs any amount, and only then', async () => {
    expect(use('Smite', 50, { offer: 7 }).left).toBe(13);
    await expect(() => use('Smite', 50)).toBeRefused('BAD_USER_INPUT', 'tal', /how much/);
    await expect(() => use('Flight', 50, { offer: 7 })).toBeRefused('BAD_USER_INPUT', 'tal', /cost of its own/);
  });

  test('is refused for a latent ability', async () => {
    await expect(() => use('Regeneration', 50)).toBeRefused('RULE_VIOLATION', 'specialAbility', /latent/);
  });

  test('is refused without the scores behind TAL', async () => {
    await expect(() => use('Flight', 50, { scores: { willpower: null } })).toBeRefused(
      'RULE_VIOLATION',
      'characterId',
      /no TAL/,
    );
  });

  test('of a hidden ability is the game master’s alone: its player neither has it nor hears of it', async () => {
    const scene = newScene();
    const adequis = scene.character('Adequis', {
      player: PLAYER,
      specialAbilities: [{ specialAbility: 'Flight', hidden: true }],
    });
    activate(scene, adequis, { specialAbility: 'Flight' });
    expect(scene.told(PLAYER)).toBe('');
    expect(scene.sheet(adequis, PLAYER).specialAbilities).toEqual([]);
    await expect(() => activate(scene.as(PLAYER), adequis, { specialAbility: 'Flight' })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbility',
      /^Adequis does not have Flight\.$/,
    );
  });
});

test.each([
  [10, 'FRESH', 12, 2],
  [9, 'FATIGUED', 12 - 2, 1],
  [5, 'FATIGUED', 12 - 2, 1],
  [4, 'TAXED', 12 - 4, 0],
  [0, 'TAXED', 12 - 4, 0],
  [-1, 'SPENT', 12 - 4, 0],
])('with %i of 20 TAL a character is %s, at combat speed %i and evasion %i', (tal, fatigue, combatSpeed, evasion) => {
  const scene = newScene();
  const adequis = scene.character('Adequis', { scores: { strength: 60, agility: 60 }, tal });
  expect(scene.sheet(adequis)).toMatchObject({ fatigue, combatSpeed, evasion });
});

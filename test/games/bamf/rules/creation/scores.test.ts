import { configureCampaign } from '../../../../../api/games/bamf/rules/creation/configure';
import { updateDraft } from '../../../../../api/games/bamf/rules/creation/draft';
import { rateCharacter } from '../../../../../api/games/bamf/rules/creation/peer-rating';
import { rollDraftScores, scoreForRoll } from '../../../../../api/games/bamf/rules/creation/rolling';
import { PLAYER } from '../../../../support/rules/scene';
import { ABILITIES, allow, draft, faults, report, scene, scores, scoresOf } from './drafting';

describe('rating oneself', () => {
  test('turns the five words into 30 to 70', () => {
    const words = ['POOR', 'BELOW_AVERAGE', 'AVERAGE', 'ABOVE_AVERAGE', 'EXCEPTIONAL'];
    const adequis = draft({ abilityScores: words.map((rating, index) => ({ ability: ABILITIES[index], rating })) });
    expect(Object.values(scoresOf(adequis))).toEqual([30, 40, 50, 60, 70]);
    expect(report(adequis).missingScores).toEqual(ABILITIES.slice(5));
  });

  test('takes a word or a number, not both', async () => {
    await expect(() => draft({ abilityScores: [{ ability: 'agility', score: 50, rating: 'POOR' }] })).toBeRefused(
      'BAD_USER_INPUT',
      'abilityScores.0.rating',
    );
  });

  test('gives the book’s Adequis, with Agility 60, two aptitude rolls; and a score of 50 a contest roll of 75', () => {
    const [strength, agility] = scene.sheet(
      draft({ abilityScores: scores({ agility: 60, strength: 50 }) }),
    ).abilityScores;
    expect([agility.aptitudeRolls, strength.baseSkill, strength.contestRoll]).toEqual([2, 25, 75]);
  });
});

describe('the array', () => {
  test('is one exceptional, three above average, five average, two below average and one poor', () => {
    const adequis = draft({ scoreMethod: 'ARRAY' });
    const array = [70, 60, 60, 60, 50, 50, 50, 50, 50, 40, 40, 30];
    expect(report(adequis).arrayLeft).toEqual(array);
    updateDraft(scene, adequis, {
      abilityScores: ABILITIES.map((ability, at) => ({ ability, score: array[11 - at] })),
    });
    expect(report(adequis)).toMatchObject({ arrayLeft: [], missingScores: [], faults: [] });
  });

  test('gives each number once, and lets two be swapped', async () => {
    const adequis = draft({ scoreMethod: 'ARRAY', abilityScores: scores({ strength: 70, agility: 30 }) });
    updateDraft(scene, adequis, { abilityScores: scores({ strength: 30, agility: 70 }) });
    await expect(() => updateDraft(scene, adequis, { abilityScores: scores({ wisdom: 70 }) })).toBeRefused(
      'RULE_VIOLATION',
      'abilityScores.0.score',
      /no 70 left for wisdom/,
    );
  });

  test('blames the word that gave a score, or the whole list if the score at fault was given before', async () => {
    const adequis = draft({ scoreMethod: 'ARRAY', abilityScores: scores({ agility: 70 }) });
    const exceptional = (ability) => () =>
      updateDraft(scene, adequis, { abilityScores: [{ ability, rating: 'EXCEPTIONAL' }] });
    await expect(exceptional('strength')).toBeRefused('RULE_VIOLATION', 'abilityScores', /no 70 left for agility/);
    await expect(exceptional('wisdom')).toBeRefused('RULE_VIOLATION', 'abilityScores.0.rating', /left for wisdom/);
  });

  test('binds a draft that names no method, when self rating is not allowed', async () => {
    const twice = { abilityScores: scores({ strength: 70, agility: 70 }) };
    expect(report(draft(twice))).toMatchObject({ scoreMethods: ['SELF_RATING'], arrayLeft: null });
    allow({ scoreMethods: ['ARRAY', 'ROLLING'] });
    await expect(() => draft(twice)).toBeRefused('RULE_VIOLATION', 'abilityScores.1.score', /no 70 left/);
  });

  test('must be the game master’s own for other than twelve scores', async () => {
    configureCampaign(scene, { abilitySets: [{ name: 'Physical' }], specialAbilities: false });
    await expect(() => draft({ scoreMethod: 'ARRAY' })).toBeRefused('RULE_VIOLATION', 'scoreMethod', /not by array/);
    allow({ scoreArray: [85, 55, 45, 20] });
    expect(report(draft({ abilityScores: scores({ agility: 85 }) })).arrayLeft).toEqual([55, 45, 20]);
  });
});

describe('rolling', () => {
  const FACES = [1, 10, 11, 30, 31, 70, 71, 90, 91, 100, 50, 50];
  function rolled(choices = {}) {
    const adequis = draft(choices);
    scene.willRoll(...FACES.map((face) => ({ ABILITY_SCORE: face })));
    rollDraftScores(scene, adequis, [adequis], false);
    return adequis;
  }

  test('reads the chart at both ends of each band, in the place of chosen scores', () => {
    const adequis = rolled({ abilityScores: scores({ purity: 70 }) });
    expect(Object.values(scoresOf(adequis))).toEqual([70, 70, 60, 60, 50, 50, 40, 40, 30, 30, 50, 50]);
    expect(scene.told()).toContain(
      'd100 [1] gives Strength 70; d100 [10] gives Agility 70; d100 [11] gives Endurance 60',
    );
  });

  test('averages 50', () => {
    expect(Array.from({ length: 100 }, (_, face) => scoreForRoll(face + 1)).reduce((a, b) => a + b)).toBe(5000);
  });

  test.each([
    ['rolled again', (adequis) => rollDraftScores(scene, adequis, [], false)],
    [
      'set by hand',
      (adequis) => updateDraft(scene, adequis, { abilityScores: scores({ power: 70 }), allowFaults: true }),
    ],
    [
      'traded for another method',
      (adequis) => updateDraft(scene, adequis, { scoreMethod: 'ARRAY', allowFaults: true }),
    ],
    ['traded for no method', (adequis) => updateDraft(scene, adequis, { scoreMethod: null })],
  ])('cannot be %s', async (_, cheat) => {
    const adequis = rolled();
    await expect(() => cheat(adequis)).toBeRefused('RULE_VIOLATION');
  });

  test('rolls only a set that is added later', () => {
    const adequis = rolled();
    const sets = ['Physical', 'Mental', 'Mystical'].map((name) => ({ name }));
    configureCampaign(scene, { abilitySets: [{ name: 'Net', abilities: ['Baud', 'Code', 'Ice', 'Avatar'] }, ...sets] });
    scene.willRoll(...[5, 20, 80, 95].map((face) => ({ ABILITY_SCORE: face })));
    rollDraftScores(scene, adequis, [], false);
    expect(Object.values(scoresOf(adequis)).slice(0, 6)).toEqual([70, 60, 40, 30, 70, 70]);
  });

  test('alone leaves no room for scores by hand', async () => {
    allow({ scoreMethods: ['ROLLING'] });
    await expect(() => draft({ abilityScores: scores({ agility: 50 }) })).toBeRefused(
      'RULE_VIOLATION',
      'scoreMethod',
      /by rolling, not by hand/,
    );
  });
});

describe('rating each other', () => {
  const rate = (character, member, rating) =>
    rateCharacter(scene, character, member, [{ ability: 'Strength', rating }]);

  test('takes the mean to the nearest step, and each member’s latest word', () => {
    const adequis = draft({ scoreMethod: 'PEER_RATING' });
    const after = (member, rating) => (rate(adequis, member, rating), scoresOf(adequis).strength);
    // 70; (70 + 40) / 2 = 55; (70 + 40 + 30) / 3 = 46.7; (30 + 40 + 30) / 3 = 33.3.
    expect([
      after('Ann', 'EXCEPTIONAL'),
      after('Bo', 'BELOW_AVERAGE'),
      after('Cy', 'POOR'),
      after('Ann', 'POOR'),
    ]).toEqual([70, 60, 50, 30]);
    expect(report(adequis).raters).toBe(3);
  });

  test('is not for its own player, nor for a draft that did not ask', async () => {
    await expect(() => rate(draft({ scoreMethod: 'PEER_RATING' }), PLAYER.id, 'POOR')).toBeRefused('RULE_VIOLATION');
    await expect(() => rate(draft(), 'Ann', 'POOR')).toBeRefused('RULE_VIOLATION', 'characterId', /has not chosen/);
  });

  test('needs no asking where it is the only method', () => {
    allow({ scoreMethods: ['PEER_RATING'] });
    const adequis = draft();
    rate(adequis, 'Ann', 'POOR');
    expect([scoresOf(adequis), faults(adequis)]).toEqual([{ strength: 30 }, []]);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { saveHomebrew } from '../../../../api/games/bamf/rules/catalog/homebrew';
import { approveCharacter } from '../../../../api/kernel/rules/drafts';
import { bamf } from '../../../../api/games/bamf/rules/system';
import { createCharacter } from '../../../../api/games/bamf/rules/character/creation';
import { overrideSheet } from '../../../../api/games/bamf/rules/character/override';
import { configureCampaign } from '../../../../api/games/bamf/rules/creation/configure';
import { updateDraft } from '../../../../api/games/bamf/rules/creation/draft';
import { rateCharacter } from '../../../../api/games/bamf/rules/creation/peer-rating';
import { rollDraftScores, scoreForRoll } from '../../../../api/games/bamf/rules/creation/rolling';
import { upgradeRecord, upgradesSince } from '../../../../api/kernel/rules/stored/upgrades';
import { GAME_MASTER, newScene, PLAYER } from '../../../support/rules/scene';

const ABILITIES = ['strength', 'agility', 'endurance', 'comeliness', 'intelligence', 'wisdom'].concat([
  'willpower',
  'charisma',
  'power',
  'control',
  'resistance',
  'purity',
]);
const scores = (values) => Object.entries(values).map(([ability, score]) => ({ ability, score }));
const skills = (values) => Object.entries(values).map(([skill, rating]) => ({ skill, rating }));
const best = (...names) => names.map((skill) => ({ skill }));
const abilities = (...names) => names.map((specialAbility) => ({ specialAbility }));
const scoresOf = ({ sheet }) => Object.fromEntries(sheet.scores.map(({ key, score }) => [key, score]));
const skillsOf = ({ sheet }) => Object.fromEntries(sheet.skills.map(({ name, rating }) => [name, rating]));
const namesOf = (list) => list.map(({ name }) => name);

let scene;
beforeEach(() => {
  scene = newScene().as(PLAYER);
});
const draft = (choices = {}) =>
  createCharacter(scene, { name: 'Adequis', player: PLAYER.id, visibility: 'TABLE', alias: null }, choices);
const report = (character, viewer = PLAYER) => scene.sheet(character, viewer).draft;
const faults = (character, viewer = PLAYER) => report(character, viewer).faults.map(({ message }) => message);
const allow = (creation) => configureCampaign(scene, { creation });
function asGameMaster(deed) {
  scene.as(GAME_MASTER);
  deed();
  scene.as(PLAYER);
}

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

describe('Skill Method I', () => {
  const FIVE = best('Stealth', 'Hacking', 'Climbing', 'Boxing', 'Running');

  test('adds 50, 45, 40, 35 and 30 to the base skills, and follows the scores', () => {
    const adequis = draft({ bestSkills: FIVE });
    updateDraft(scene, adequis, { abilityScores: scores({ agility: 70, intelligence: 40 }) });
    expect(Object.values(skillsOf(adequis))).toEqual([35 + 50, 20 + 45, 35 + 40, 35 + 35, 35 + 30]);
    expect(report(adequis)).toMatchObject({ skillMethods: ['METHOD_I'], skillBonusesLeft: [], skillPointsLeft: null });
  });

  test('moves the rest up when one is taken off', () => {
    const adequis = draft({ abilityScores: scores({ agility: 60 }), bestSkills: best('Stealth', 'Boxing') });
    updateDraft(scene, adequis, { removeSkills: ['Stealth'] });
    expect([skillsOf(adequis), report(adequis).skillBonusesLeft]).toEqual([{ Boxing: 30 + 50 }, [45, 40, 35, 30]]);
  });

  test.each([
    [['METHOD_I'], { skills: skills({ Stealth: 61 }) }, 'skills.0.rating', /Stealth is 61, on a base of 25/],
    [['METHOD_I'], { skills: skills({ Stealth: 75, Boxing: 75 }) }, 'skills.1.rating', /Boxing is 75/],
    [['METHOD_I'], { profession: 'Law Enforcement Officer' }, 'profession', /Method II/],
    [['METHOD_II'], { bestSkills: FIVE }, 'bestSkills', /uses Skill Method II/],
  ])('with only %s, %j is refused', async (skillMethods, choices, field, reason) => {
    allow({ skillMethods });
    await expect(() => draft({ abilityScores: scores({ agility: 50 }), ...choices })).toBeRefused(
      'RULE_VIOLATION',
      field,
      reason,
    );
  });
});

describe('Skill Method II', () => {
  test('counts down from 350, and warns of a rating below the base skill', () => {
    const adequis = draft({ abilityScores: scores({ agility: 60 }), skills: skills({ Stealth: 70, Boxing: 29 }) });
    expect(report(adequis)).toMatchObject({
      skillPointsLeft: 350 - 70 - 29,
      skillBonusesLeft: null,
      faults: [],
      advice: ['Boxing is 29, but would be 30 with no training at all.'],
    });
  });

  test('reports a pool that the game master shrinks, without blocking other changes', async () => {
    const adequis = draft({ skills: skills({ Stealth: 70, Boxing: 60 }) });
    allow({ skillPoints: 100 });
    updateDraft(scene, adequis, { armor: 'Leather' });
    expect([faults(adequis), report(adequis).skillPointsLeft]).toEqual([
      ['The skills cost 130 points; there are 100.'],
      -30,
    ]);
    await expect(() => approveCharacter(scene, bamf, adequis)).toBeRefused('RULE_VIOLATION', 'skills');
  });
});

describe('a profession', () => {
  const OFFICER = 'law enforcement officer';
  const soldier = (amount = 10) =>
    saveHomebrew(scene, 'professions', {
      key: 'soldier',
      name: 'Soldier',
      cost: 90,
      years: 4,
      skills: [{ key: 'athletics.running', name: 'Running', category: 'Athletics', ability: 'agility', rating: 60 }],
      scoreRises: [{ ability: 'endurance', amount }],
      equipment: [
        { name: 'Dagger', quantity: 1 },
        { name: 'Kevlar', quantity: 1 },
        { name: 'Ration', quantity: 6 },
      ],
    });

  test('the book’s gives 210 points of skills for 50, and raising one costs the difference', () => {
    const adequis = draft({ profession: OFFICER });
    expect([Object.values(skillsOf(adequis)), report(adequis).skillPointsLeft]).toEqual([[50, 50, 50, 60], 300]);
    updateDraft(scene, adequis, { skills: skills({ Law: 75, Stealth: 40 }) });
    expect(report(adequis).skillPointsLeft).toBe(300 - 15 - 40);
  });

  test.each([
    [{ skills: skills({ Law: 59 }) }, /taken whole, with Law at 60/],
    [{ removeSkills: ['Running'] }, /taken whole, with Running at 50/],
  ])('is taken whole: %j is refused', async (change, reason) => {
    await expect(() => updateDraft(scene, draft({ profession: OFFICER }), change)).toBeRefused(
      'RULE_VIOLATION',
      'profession',
      reason,
    );
  });

  test('brings equipment, rises and years, even to scores that come later', () => {
    soldier();
    const adequis = draft({ profession: 'Soldier', profile: { baseAge: 18 } });
    updateDraft(scene, adequis, { abilityScores: scores({ endurance: 70 }) });
    expect(scene.sheet(adequis)).toMatchObject({
      abilityScores: [{ score: 80 }],
      deepHitPoints: { max: 40 },
      profile: { age: 22 },
      weapons: [{ name: 'Dagger' }],
      armor: { name: 'Kevlar' },
      items: [{}, {}, { name: 'Ration', quantity: 6 }],
      draft: { faults: [], skillPointsLeft: 260 },
    });
  });

  test('gives way to another, with all that it brought', () => {
    soldier(45);
    const adequis = draft({
      profession: 'Soldier',
      abilityScores: scores({ endurance: 70 }),
      weapons: [{ weapon: 'Mace' }],
    });
    expect(scoresOf(adequis).endurance).toBe(100);
    updateDraft(scene, adequis, { profession: OFFICER });
    expect([scoresOf(adequis).endurance, skillsOf(adequis).Running, namesOf(adequis.sheet.items)]).toEqual([
      70,
      50,
      ['Mace'],
    ]);
  });

  test('adds nothing to a score that a game master sets outright', () => {
    soldier();
    const adequis = draft({ profession: 'Soldier', abilityScores: scores({ endurance: 50 }) });
    asGameMaster(() => overrideSheet(scene, adequis, { abilityScores: scores({ endurance: 80 }) }));
    expect(scoresOf(adequis).endurance).toBe(80);
  });

  test('taken and given up in any order, leaves the scores as they were chosen', () => {
    const step = fc.oneof(
      fc.record({ profession: fc.constantFrom('Soldier', OFFICER, null) }),
      fc.integer({ min: 1, max: 100 }).map((endurance) => ({ abilityScores: scores({ endurance }) })),
    );
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 99 }), fc.array(step), (rise, steps) => {
        soldier(rise);
        const adequis = draft({ abilityScores: scores({ endurance: 50 }) });
        let [chosen, profession] = [50, null];
        for (const change of steps) {
          updateDraft(scene, adequis, { ...change, allowFaults: true });
          if ('profession' in change) profession = change.profession;
          else chosen = change.abilityScores[0].score;
          expect(scoresOf(adequis).endurance).toBe(Math.min(100, chosen + (profession === 'Soldier' ? rise : 0)));
        }
        updateDraft(scene, adequis, { profession: null, allowFaults: true });
        expect([adequis.sheet.skills, adequis.sheet.items]).toEqual([[], []]);
      }),
      { seed: 4 },
    );
  });

  test('can be ruled out', async () => {
    allow({ professions: false });
    await expect(() => draft({ profession: OFFICER })).toBeRefused(
      'RULE_VIOLATION',
      'profession',
      /without professions/,
    );
  });
});

describe('starting gear', () => {
  const carrying = (things) => ({ items: Object.entries(things).map(([item, quantity]) => ({ item, quantity })) });

  test('costs its damage and piercing, or its soak, out of 40 points', () => {
    const adequis = draft(carrying({ 'Large caliber rifle': 1, Kevlar: 1, Dagger: 2, Darts: 30, 'Small Shield': 1 }));
    updateDraft(scene, adequis, { items: [{ item: 'Rope', type: 'GEAR', quantity: 3 }] });
    expect(report(adequis).gearPointsLeft).toBe(40 - (8 + 9) - 9 - 2 - 1 - 2);
  });

  test('has the same budget in a campaign that 0.1.0 stored', () => {
    const { records } = JSON.parse(readFileSync(join(__dirname, '../../../fixtures/campaign-0.1.0-bamf.json'), 'utf8'));
    const { document } = records.find((row) => row.document.kind === 'campaign');
    const { creation } = upgradeRecord(upgradesSince(1, scene.system), document).settings;
    expect(creation).toEqual({ ...document.settings.creation, gearPoints: 40 });
  });

  test('has room for eight grenades, and for a ninth where the campaign allows more', async () => {
    const adequis = draft(carrying({ 'Fragmentation Grenade': 8 }));
    await expect(() => draft(carrying({ 'Fragmentation Grenade': 9 }))).toBeRefused(
      'RULE_VIOLATION',
      'items',
      /cost 45 points; there are 40/,
    );
    allow({ gearPoints: 45 });
    updateDraft(scene, adequis, carrying({ 'Fragmentation Grenade': 1 }));
    expect(faults(adequis)).toEqual([]);
  });

  test.each([
    ['Small caliber handgun', { skill: 'Cooking' }, 1],
    ['Small caliber handgun', { skill: 'Boxing' }, 1],
    ['Small caliber handgun', { skill: 'Winking', ability: 'comeliness' }, 1],
    ['Small caliber handgun', { skill: 'Gunslinging', ability: 'agility' }, 0],
    ['Tonfa', { skill: 'Escrima' }, 0],
    ['Large caliber rifle', { skill: 'Sword' }, 1],
    ['Mace', { skill: 'Archery' }, 1],
    ['Cutlass', { skill: 'Fencing' }, 0],
  ])('a %s that is wielded with %j makes %i faults', (weapon, skill, count) => {
    const adequis = draft({
      skills: [{ ...skill, rating: 80 }],
      weapons: [{ weapon, skill: skill.skill }],
      allowFaults: true,
    });
    expect(faults(adequis)).toHaveLength(count);
  });
});

describe('special abilities', () => {
  const give = (adequis, ability) => asGameMaster(() => overrideSheet(scene, adequis, { specialAbilities: [ability] }));

  test('follow the book’s guideline of one major and two minor', async () => {
    const adequis = draft({ specialAbilities: abilities('Shapeshifting, Whole Body', 'Regeneration') });
    expect(report(adequis)).toMatchObject({ majorAbilitiesLeft: 0, minorAbilitiesLeft: 1 });
    await expect(() => updateDraft(scene, adequis, { specialAbilities: abilities('Armor') })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbilities',
      /at most 1 of the major/,
    );
  });

  test('come and go in their pairs', () => {
    const adequis = draft({ specialAbilities: abilities('Leave the Body') });
    expect(namesOf(adequis.sheet.specialAbilities)).toEqual(['Leave the Body', 'Return to Body']);
    updateDraft(scene, adequis, { removeSpecialAbilities: ['Return to Body'] });
    expect(adequis.sheet.specialAbilities).toEqual([]);
  });

  test('are refused in a campaign without them', async () => {
    configureCampaign(scene, { specialAbilities: false });
    await expect(() => draft({ specialAbilities: abilities('Flight') })).toBeRefused(
      'RULE_VIOLATION',
      'specialAbilities',
    );
  });

  test.each([{ removeSpecialAbilities: ['Flight'] }, { specialAbilities: [{ specialAbility: 'Flight', rating: 99 }] }])(
    'that a game master gave are no fault, and not the player’s to change: %j',
    async (change) => {
      allow({ majorAbilities: 0, minorAbilities: 0 });
      const adequis = draft();
      give(adequis, { specialAbility: 'Flight', rating: 40 });
      expect(faults(adequis)).toEqual([]);
      await expect(() => updateDraft(scene, adequis, { ...change, allowFaults: true })).toBeRefused('RULE_VIOLATION');
    },
  );

  test('that are hidden show in no refusal and no report, but stop the approval', async () => {
    const adequis = draft();
    give(adequis, { specialAbility: 'Regeneration', hidden: true });
    updateDraft(scene, adequis, { specialAbilities: abilities('Eidetic Memory') });
    expect(faults(adequis)).toEqual([]);
    expect(faults(adequis, GAME_MASTER)).toEqual([expect.stringMatching(/at most one latent.*Regeneration/)]);
    scene.as(GAME_MASTER);
    await expect(() => approveCharacter(scene, bamf, adequis)).toBeRefused('RULE_VIOLATION', 'specialAbilities');
    approveCharacter(scene, bamf, adequis, true);
    expect([scene.told().includes('Regeneration'), scene.told(PLAYER).includes('Regeneration')]).toEqual([true, false]);
  });

  test('that are hidden are discovered by choosing them, at their rating', () => {
    const adequis = draft();
    give(adequis, { specialAbility: 'Flight', rating: 40, hidden: true });
    updateDraft(scene, adequis, { specialAbilities: abilities('Flight') });
    expect(scene.sheet(adequis, PLAYER)).toMatchObject({ specialAbilities: [{ rating: 40 }], draft: { faults: [] } });
  });
});

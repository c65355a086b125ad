import fc from 'fast-check';
import { saveHomebrew } from '../../../../../api/games/bamf/rules/catalog/homebrew';
import { approveCharacter } from '../../../../../api/kernel/rules/drafts';
import { bamf } from '../../../../../api/games/bamf/rules/system';
import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { updateDraft } from '../../../../../api/games/bamf/rules/creation/draft';
import {
  allow,
  asGameMaster,
  best,
  draft,
  faults,
  namesOf,
  report,
  scene,
  scores,
  scoresOf,
  skills,
  skillsOf,
} from './drafting';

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

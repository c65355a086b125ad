import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { approveCharacter } from '../../../../../api/kernel/rules/drafts';
import { bamf } from '../../../../../api/games/bamf/rules/system';
import { overrideSheet } from '../../../../../api/games/bamf/rules/character/override';
import { configureCampaign } from '../../../../../api/games/bamf/rules/creation/configure';
import { updateDraft } from '../../../../../api/games/bamf/rules/creation/draft';
import { upgradeRecord, upgradesSince } from '../../../../../api/kernel/rules/stored/upgrades';
import { GAME_MASTER, PLAYER } from '../../../../support/rules/scene';
import { abilities, allow, asGameMaster, draft, faults, namesOf, report, scene } from './drafting';

describe('starting gear', () => {
  const carrying = (things) => ({ items: Object.entries(things).map(([item, quantity]) => ({ item, quantity })) });

  test('costs its damage and piercing, or its soak, out of 40 points', () => {
    const adequis = draft(carrying({ 'Large caliber rifle': 1, Kevlar: 1, Dagger: 2, Darts: 30, 'Small Shield': 1 }));
    updateDraft(scene, adequis, { items: [{ item: 'Rope', type: 'GEAR', quantity: 3 }] });
    expect(report(adequis).gearPointsLeft).toBe(40 - (8 + 9) - 9 - 2 - 1 - 2);
  });

  test('has the same budget in a campaign that 0.1.0 stored', () => {
    const { records } = JSON.parse(
      readFileSync(join(__dirname, '../../../../fixtures/campaign-0.1.0-bamf.json'), 'utf8'),
    );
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

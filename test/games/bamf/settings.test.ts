import { defaultSettings } from '../../../api/games/bamf/rules/settings';
import { newTable, textOf } from '../../support/table';

let table, gm, campaignId;
beforeEach(async () => {
  table = await newTable();
  ({ gm, campaignId } = table);
});

const configure = (changes) => gm.configureBamfCampaign({ campaignId, ...changes });
const settingsAfter = async (changes) => (await configure(changes)).campaign.bamf.settings;
const sets = (...names) => names.map((name) => ({ name }));
const PSIONIC = { name: 'Psionic', abilities: ['Force', 'Focus', 'Shielding', 'Présence'] };

test('a campaign begins as the book has it', async () => {
  expect((await gm.campaign({ id: campaignId })).bamf).toMatchObject({
    settings: {
      style: null,
      abilitySets: sets('Physical', 'Mental', 'Mystical'),
      specialAbilities: true,
      powerLevel: 'MEDIUM',
      creation: { scoreMethods: ['SELF_RATING', 'PEER_RATING', 'ARRAY', 'ROLLING'], skillPoints: 350, gearPoints: 40 },
    },
    worlds: [],
    auction: null,
  });
});

test('what is left out stays, null goes back to the default, and the journal says what changed', async () => {
  await configure({ style: 'NOWHERE_MAN', setting: 'Gothic horror', introduction: 'The Orb', powerLevel: 'HIGH' });
  const payload = await configure({
    setting: null,
    powerLevel: null,
    style: 'NOWHERE_MAN',
    creation: { skillPoints: 400 },
  });
  expect(payload.campaign.bamf.settings).toMatchObject({
    style: 'NOWHERE_MAN',
    setting: null,
    introduction: 'The Orb',
    powerLevel: 'MEDIUM',
    creation: { skillPoints: 400, professions: true },
  });
  expect(textOf(payload)).toBe("Gwen changes the campaign's settings: setting, power level and skill points.");
});

test('every house rule can be read, changed and reset', async () => {
  const defaults = defaultSettings().houseRules;
  const changed = Object.fromEntries(
    Object.entries(defaults).map(([rule, value]) => [rule, typeof value === 'boolean' ? !value : value + 1]),
  );
  expect((await settingsAfter({ houseRules: changed })).houseRules).toEqual(changed);
  expect((await settingsAfter({ houseRules: { reach: null } })).houseRules).toEqual({ ...changed, reach: 5 });
  expect((await settingsAfter({ houseRules: null })).houseRules).toEqual(defaults);
});

test('the power level and the house rules move costs on sheets that exist', async () => {
  const mirela = await table.character('Mirela', { abilities: { 'Shapeshifting, Whole Body': 45 } });
  async function costAfter(changes) {
    await configure(changes);
    return (await table.sheet(mirela)).specialAbilities[0].activationCost;
  }
  // Q at 45% is M; two columns to the right is K, and two to the left O.
  expect([
    await costAfter({}),
    await costAfter({ powerLevel: 'HIGH' }),
    await costAfter({ powerLevel: 'LOW' }),
    await costAfter({ houseRules: { talCostFactor: 5 } }),
  ]).toEqual([14, 10, 19, 95]);
});

test('a game master’s own set works as the book’s do, under any spelling, and outlives its removal on a sheet', async () => {
  await configure({ abilitySets: [...sets('physical', 'MENTAL', 'Mystical'), PSIONIC] });
  const seer = await table.character('Seer', { scores: { ' pre sence': 60 } });
  const { entry } = await gm.checkBamfSkill({ characterId: seer.id, skill: 'Aura reading', ability: 'Présence' });
  expect(entry.events[0].text).toContain('against 30');
  expect((await settingsAfter({ abilitySets: sets('Psionic', 'Mystical') })).abilitySets[0].abilities).toHaveLength(4);
  await configure({ abilitySets: null });
  expect((await table.sheet(seer)).abilityScores.at(-1)).toMatchObject({ key: 'presence', score: 60 });
});

test.each([
  [{ abilitySets: sets('Mystical', 'Physicall') }, 'BAD_USER_INPUT', 'abilitySets.1.name', /Did you mean "Physical"/],
  [{ abilitySets: sets('Mystical', 'mystical') }, 'BAD_USER_INPUT', 'abilitySets.1.name', /twice/],
  [{ abilitySets: [{ name: 'Net', abilities: ['A', 'B', 'C'] }] }, 'BAD_USER_INPUT', 'abilitySets.0.abilities', /4/],
  [
    { abilitySets: [...sets('Mystical'), { name: 'Magic', abilities: ['power', 'B', 'C', 'D'] }] },
    'BAD_USER_INPUT',
    'abilitySets.1.abilities',
    /Two ability scores are called power/,
  ],
  [{ abilitySets: sets('Physical', 'Mental') }, 'RULE_VIOLATION', 'abilitySets', /Mystical/],
  [{ creation: { scoreArray: [50, 50] } }, 'RULE_VIOLATION', 'creation.scoreArray', /12 ability scores/],
  [
    { abilitySets: sets('Mystical'), creation: { scoreMethods: ['ARRAY'] } },
    'RULE_VIOLATION',
    'creation.scoreArray',
    /4 ability scores/,
  ],
  [{ creation: { skillMethods: [] } }, 'BAD_USER_INPUT', 'creation.skillMethods', /at least 1/],
  [{ houseRules: { hoursBetweenMeals: 0 } }, 'BAD_USER_INPUT', 'houseRules.hoursBetweenMeals', /1 to 168/],
  [{ expectedVersion: 9 }, 'VERSION_CONFLICT', 'expectedVersion', /version 1/],
])('%j is refused, and changes nothing', async (changes, code, field, reason) => {
  await expect(configure({ style: 'SLIDERS', ...changes })).toBeRefused(code, field, reason);
  expect((await gm.campaign({ id: campaignId })).bamf.settings.style).toBeNull();
});

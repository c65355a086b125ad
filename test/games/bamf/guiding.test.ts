// What a client needs to guide a newcomer without knowing the rules.
import { newTable } from '../../support/table';

let table, gm, pat, campaignId;
beforeEach(async () => {
  table = await newTable();
  ({ gm, campaignId } = table);
  pat = await table.join('Pat');
});

const draft = async (choices = {}) =>
  (await pat.createBamfCharacter({ campaignId, name: 'Mirela', ...choices })).character.id;
const actionOf = async (id, key) => (await pat.characterActions({ id })).find((action) => action.key === key);

test('a member reads their own ratings of a draft, and nobody else’s', async () => {
  const characterId = await draft({ scoreMethod: 'PEER_RATING' });
  const olive = await table.join('Olive');
  const ratings = [{ ability: 'agility', rating: 'POOR' }];
  await olive.rateBamfCharacter({ characterId, ratings });
  const query = 'query ($id: ID!) { character(id: $id) { bamf { viewerRatings { ability rating } } } }';
  const seenBy = async (client) => (await client.request(query, { id: characterId })).character.bamf.viewerRatings;
  expect(await Promise.all([olive, pat, gm].map(seenBy))).toEqual([ratings, [], []]);
});

test('a draft says whether its skills are ranked or bought', async () => {
  const characterId = await draft();
  const ranked = async (changes) =>
    (await pat.updateBamfDraft({ characterId, ...changes })).character.bamf.draft.skillsRanked;
  expect(await ranked({ bestSkills: [{ skill: 'Swimming' }] })).toBe(true);
  expect(await ranked({ skills: [{ skill: 'Swimming', rating: 50 }] })).toBe(false);
});

test('the catalogs say what each entry would take of a draft’s budgets', async () => {
  await gm.configureBamfCampaign({ campaignId, houseRules: { talCostFactor: 2 } });
  const { weapons, armor, shields, specialAbilities } = await pat.bamfRules({ campaignId });
  for (const { gearPoints, damage, piercing } of weapons) expect(gearPoints).toBe(damage + piercing);
  for (const { gearPoints, soak } of [...armor, ...shields]) expect(gearPoints).toBe(soak);
  const costing = (column) => specialAbilities.find(({ cost }) => cost === column);
  expect(costing('O')).toMatchObject({ major: true, startingCost: 2 * 19 });
  expect(costing('G')).toMatchObject({ major: false, startingCost: 2 * 6 });
  expect(costing('NOTHING')).toMatchObject({ major: false, startingCost: null });
});

test('every entry of every catalog is accepted by its key', async () => {
  const characterId = await draft();
  const rules = await pat.bamfRules({ campaignId });
  const sheetAfter = async (changes) =>
    (await pat.updateBamfDraft({ characterId, allowFaults: true, ...changes })).character.bamf;
  const keysOf = (entries) => entries.map(({ key }) => key);
  const skills = rules.skills.flatMap(({ key, name, specialties }) => [
    key,
    ...(specialties ?? []).map((specialty) => `${name} (${specialty})`),
  ]);
  let held = [];
  for (let from = 0; from < skills.length; from += 50) {
    const some = skills.slice(from, from + 50);
    held = (await sheetAfter({ removeSkills: keysOf(held), skills: some.map((skill) => ({ skill, rating: 1 })) }))
      .skills;
    expect(held).toHaveLength(some.length);
  }
  const { items, specialAbilities } = await sheetAfter({
    weapons: keysOf(rules.weapons).map((weapon) => ({ weapon })),
    items: [
      ...keysOf(rules.armor).map((item) => ({ item, type: 'ARMOR' })),
      ...keysOf(rules.shields).map((item) => ({ item, type: 'SHIELD' })),
    ],
    specialAbilities: keysOf(rules.specialAbilities).map((specialAbility) => ({ specialAbility })),
  });
  expect(items).toHaveLength(rules.weapons.length + rules.armor.length + rules.shields.length);
  expect(specialAbilities).toHaveLength(rules.specialAbilities.length);
});

test('an action tells apart the skills that share a name', async () => {
  const { parameters } = await actionOf(await draft(), 'set-skill');
  expect(parameters[0].choices.map(({ label }) => label).filter((label) => label.startsWith('Acting'))).toEqual([
    'Acting (Interpersonal Skills)',
    'Acting (Performance)',
  ]);
});

test('a knack can be for a specialty, or for a skill that no catalog has', async () => {
  const mirela = await table.character('Mirela', { player: pat });
  await gm.setKnackSlots({ characterId: mirela.id, knackSlots: 2 });
  const { id: actionId } = await actionOf(mirela.id, 'use-knack-slot');
  for (const chosen of [
    { skill: 'vehicles-land.driving', specialty: 'tractor' },
    { skill: 'unlisted', name: 'Beekeeping', ability: 'endurance' },
  ])
    await pat.performAction({
      actionId,
      arguments: Object.entries(chosen).map(([key, value]) => ({ key, values: [value] })),
    });
  expect((await table.sheet(mirela)).skills).toMatchObject([
    { name: 'Driving (tractor)', ability: 'agility' },
    { name: 'Beekeeping', ability: 'endurance' },
  ]);
});

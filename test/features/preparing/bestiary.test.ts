import { faultsOfOffers } from '../../support/actions';
import { forged, downloaded } from '../../support/exported-file';
import { NEW_GUARD, SYSTEMS } from '../../support/packs';
import { newTable } from '../../support/table';

const namesOf = (things) => things.map(({ name }) => name);

/** How each game wounds a character, and reads what it carries and where its combatants stand. */
const GAMES = {
  BAMF: {
    wound: ({ gm }, characterId) => gm.overrideBamfSheet({ characterId, surfaceHitPoints: 7 }),
    items: ({ bamf }) => bamf.weapons,
    place: { position: { x: 30, y: 0 } },
    places: ({ bamf }) => bamf.fighters.map(({ position }) => position && [position.x, position.y]),
    row: [0, 5, 10].map((y) => [30, y]),
    wrongPlace: { zone: 'The hill' },
  },
  BATTLE_DICE: {
    wound: ({ gm }, characterId) => gm.overrideBattleDiceSheet({ characterId, hitPoints: 7 }),
    items: ({ battleDice }) => battleDice.items,
    place: { position: { x: 30, y: 0 } },
    places: ({ battleDice }) => battleDice.fighters.map(({ position }) => [position.x, position.y]),
    row: [0, 5, 10].map((y) => [30, y]),
    wrongPlace: { zone: 'The hill' },
  },
  CHAOS_EARTH: {
    wound: ({ gm }, characterId) => gm.overrideChaosEarthSheet({ characterId, hitPoints: 7 }),
    items: ({ chaosEarth }) => chaosEarth.weapons,
    place: { zone: 'The hill' },
    places: ({ chaosEarth }) => chaosEarth.fighters.map(({ zone }) => zone),
    row: ['The hill', 'The hill', 'The hill'],
    wrongPlace: { position: { x: 30, y: 0 } },
  },
};

describe.each(SYSTEMS)('the bestiary of %s', (system) => {
  const game = GAMES[system];
  let table, gm, campaignId, player, original, unhurt, template;
  const gaugesOf = async ({ id }) => (await gm.characterSummary({ id })).gauges;
  const bring = (groups, more = {}) => gm.bringIn({ campaignId, groups, ...more });
  const type = (text) => gm.performText({ campaignId, text });

  beforeAll(async () => {
    table = await newTable({ system });
    ({ gm, campaignId } = table);
    player = await table.join();
    await NEW_GUARD[system](table, 'Mirela', { player });
    original = await NEW_GUARD[system](table, 'Goblin 7');
    unhurt = await gaugesOf(original);
    await game.wound(table, original.id);
    ({ template } = await gm.saveTemplate({ characterId: original.id, description: 'Xyzzy' }));
  });

  // Each test starts from the same campaign.
  let start;
  beforeEach(async () => (start = (await gm.campaign({ id: campaignId })).sequence));
  afterEach(async () => {
    const { sequence } = await gm.campaign({ id: campaignId });
    if (sequence > start) await gm.rewindCampaign({ campaignId, toSequence: start, expectedSequence: sequence });
  });

  test('lists what the game ships, marked as such, and then what was saved', async () => {
    const bestiary = await gm.bestiary({ campaignId });
    const origins = new Set(bestiary.slice(0, -1).map(({ origin }) => origin));
    expect([...origins]).toEqual([system === 'BAMF' ? 'RULEBOOK' : 'STAND_IN']);
    expect(bestiary.at(-1)).toMatchObject({ name: 'Goblin', origin: 'SAVED', summary: expect.stringMatching(/\d/) });
    expect(await gm.bestiary({ campaignId, search: 'GOBL' })).toEqual([template]);
  });

  test('lets every template fight, and stores what can be imported', async () => {
    const groups = (await gm.bestiary({ campaignId })).map(({ key }) => ({ template: key }));
    const { encounter } = await bring(groups, { newEncounter: { name: 'Everyone' } });
    expect(encounter.combatants).toHaveLength(groups.length + 1);
    expect(await gm.uploadCampaign({ file: await downloaded(gm, campaignId) })).toHaveProperty('campaignId');
  });

  test('makes unhurt copies, with labels and ids of their own', async () => {
    const { copies, encounter } = await bring([{ template: template.id, count: 2 }, { template: 'goblin' }]);
    expect([namesOf(copies), encounter]).toEqual([['Goblin 1', 'Goblin 2', 'Goblin 3'], null]);
    expect(await gaugesOf(original)).not.toEqual(unhurt);
    expect(await gaugesOf(copies[0])).toEqual(unhurt);
    const ids = [original, ...copies].map((each) => game.items(each)[0].id);
    expect(new Set(ids).size).toBe(4);
    const next = await bring([{ template: 'Goblin', count: 4 }]);
    expect(namesOf(next.copies)).toEqual(['Goblin 4', 'Goblin 5', 'Goblin 6', 'Goblin 8']);
    expect(namesOf((await player.characters({ campaignId })).nodes)).toContain('Goblin 8');
  });

  test('puts them in a new fight and a running one, and archives them when it ends', async () => {
    const first = await bring([{ template: 'Goblin', count: 2, ...game.place }], { newEncounter: { name: 'Raid' } });
    const encounterId = first.encounter.id;
    const { encounter, copies } = await bring([{ template: 'Goblin', name: 'Chief', side: 'foes' }], { encounterId });
    expect(encounter.combatants.map(({ side, character }) => `${side}: ${character.name}`)).toEqual([
      'Party: Mirela',
      'Foes: Goblin 1',
      'Foes: Goblin 2',
      'Foes: Chief',
    ]);
    expect(game.places(encounter).slice(1)).toEqual(game.row);
    await gm.endEncounter({ encounterId });
    expect(await gm.character({ id: copies[0].id })).toMatchObject({ extra: true, archived: true });
    await expect(bring([{ template: 'Goblin' }], { encounterId })).toBeRefused(
      'RULE_VIOLATION',
      'encounterId',
      /has ended/,
    );
  });

  test('tells a player nothing of templates, nor of hidden copies by a number', async () => {
    const hidden = { template: 'Goblin', name: 'Scout', visibility: 'GAME_MASTER' };
    const { copies } = await bring([hidden, { template: 'Goblin', name: 'Scout' }]);
    expect(namesOf(copies)).toEqual(['Scout 2', 'Scout']);
    const read = [
      await player.bestiary({ campaignId }),
      await player.savedTemplates({ campaignId }),
      await player.changes({ first: 100 }),
      await player.campaignActions({ id: campaignId }),
      await table.journal(player),
    ];
    expect(JSON.stringify(read)).not.toMatch(/Xyzzy|Scout 2|the template|template_/);
    expect((await gm.changes({ first: 100 })).templates).toContainEqual(template);
  });

  test('takes typed lines', async () => {
    const outside = await type('bring in 2 goblins');
    expect([outside.entry.command, outside.encounter]).toEqual(['bringIn', null]);
    await type('bring in a goblin to a new fight called Raid');
    await type('bring in 3 goblins hidden');
    const { encounter } = await type('reinforce with goblin for party');
    expect(encounter.combatants.map(({ side }) => side)).toEqual(['Party', 'Foes', 'Foes', 'Foes', 'Foes', 'Party']);
    expect((await player.encounter({ id: encounter.id })).combatants).toHaveLength(3);
    await type('Mirela: save template called Dark Twin');
    expect(namesOf((await gm.savedTemplates({ campaignId })).nodes)).toEqual(['Goblin', 'Dark Twin']);

    const offered = [
      ...(await gm.campaignActions({ id: campaignId })),
      ...(await gm.encounterActions({ id: encounter.id })),
    ];
    const own = offered.filter(({ key }) => ['bring-in', 'reinforce'].includes(key));
    expect(own.map(({ refusal }) => refusal)).toEqual([null, null]);
    expect(await faultsOfOffers(table, gm, own)).toEqual([]);
  });

  test('keeps a name for one template, until it is replaced or archived', async () => {
    const characterId = original.id;
    await expect(gm.saveTemplate({ characterId, name: 'GOBLIN' })).toBeRefused(
      'RULE_VIOLATION',
      'name',
      /or replace it/,
    );
    const [shipped] = await gm.bestiary({ campaignId });
    await expect(gm.saveTemplate({ characterId, name: shipped.name, replace: true })).toBeRefused(
      'RULE_VIOLATION',
      'name',
      /another name\.$/,
    );
    expect((await gm.saveTemplate({ characterId, replace: true })).template.id).toBe(template.id);
    await gm.archiveTemplate({ templateId: template.id });
    await expect(bring([{ template: template.id }])).toBeRefused('NOT_FOUND');
    await gm.saveTemplate({ characterId });
    await expect(gm.restoreTemplate({ templateId: template.id })).toBeRefused(
      'RULE_VIOLATION',
      'templateId',
      /Rename one/,
    );
  });

  test('names the cause of a refusal', async () => {
    const fight = { newEncounter: { name: 'Raid' } };
    await expect(bring([{ template: 'Gobling' }])).toBeRefused(
      'BAD_USER_INPUT',
      'groups.0.template',
      /Did you mean "Goblin"/,
    );
    await expect(bring([{ template: 'Goblin', ...game.wrongPlace }], fight)).toBeRefused(
      'BAD_USER_INPUT',
      `groups.0.${Object.keys(game.wrongPlace)}`,
      /has no \w+s; give a/,
    );
    await expect(bring([{ template: 'Goblin', ...game.place }])).toBeRefused(
      'BAD_USER_INPUT',
      'groups.0',
      /outside a fight/,
    );
    await expect(bring([{ characterId: original.id, count: 2 }], fight)).toBeRefused(
      'BAD_USER_INPUT',
      'groups.0.characterId',
      /save it as a template/,
    );
    await expect(bring([{ template: 'Goblin', side: 'party' }], fight)).toBeRefused(
      'RULE_VIOLATION',
      null,
      /two sides/,
    );
    await expect(bring([{ template: 'Goblin', count: 200 }], fight)).toBeRefused(
      'LIMIT_EXCEEDED',
      null,
      /200 combatants/,
    );
  });

  test('refuses a campaign whose template the rules do not allow', async () => {
    const file = forged(await downloaded(gm, campaignId), ({ records, revisions }) => {
      for (const { document } of [...records, ...revisions]) if (document.model) document.model.name = ' ';
    });
    await expect(gm.uploadCampaign({ file })).toBeRefused('BAD_USER_INPUT', 'document', /name is blank/);
  });
});

test('a homebrew monster of Bamf is in the bestiary, and a template goes by its alias', async () => {
  const { gm, campaignId, character } = await newTable();
  await gm.saveBamfHomebrewMonster({ campaignId, name: 'Glass Crab', deepHitPoints: 8, combatSpeed: 6 });
  await gm.saveTemplate({ characterId: (await character('The prince', { alias: 'Glass Wolf' })).id });
  expect(await gm.bestiary({ campaignId, search: 'glass' })).toMatchObject([
    { id: null, key: 'glass-crab', origin: 'HOMEBREW' },
    { name: 'Glass Wolf', origin: 'SAVED' },
  ]);
  const { entry } = await gm.performText({ campaignId, text: 'bring in 2 glass wolves' });
  expect(entry.events.map(({ actor }) => actor.name)).toEqual(['Glass Wolf 2', 'Glass Wolf 3']);
});

test.each([
  ['BAMF', 'POSITION'],
  ['BATTLE_DICE', 'POSITION'],
  ['CHAOS_EARTH', 'ZONE'],
])('a campaign of %s places its groups by %s', async (system, placedBy) => {
  const { gm, campaignId } = await newTable({ system });
  const query = 'query ($campaignId: ID!) { campaign(id: $campaignId) { placedBy } }';
  expect(await gm.request(query, { campaignId })).toEqual({ campaign: { placedBy } });
});

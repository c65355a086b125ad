// A game that the kernel has never heard of gets all that the others do, for one line in the list of games.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { verifyRolls } from 'bamf-sdk';
import { byKey, faultsOfOffers } from '../support/actions';
import { downloaded, forged } from '../support/exported-file';
import { newStore, ROOT, startServer } from '../support/server';
import { connect } from '../support/socket';
import { newTable, roll, textOf } from '../support/table';

const SHEET = 'id name heist { finesse loot heat caught motive }';
const CREATE = `mutation ($input: CreateHeistCharacterInput!) { createHeistCharacter(input: $input) { character { id } } }`;
const PICK = `mutation ($input: PickHeistLockInput!) { pickHeistLock(input: $input) { entry { id events { text } } } }`;
const [OPENS, FAILS] = [{ rolls: [roll('CHECK', 3, 3)] }, { rolls: [roll('CHECK', 2, 3)] }];
const MOTIVE = 'The deeds to the mill';

const GUIDE = readFileSync(join(ROOT, 'docs/adding-a-rule-system.md'), 'utf8');
const blocksOf = (language) =>
  [...GUIDE.matchAll(/^```(\w*)\n(.*?)^```$/gms)].filter((block) => block[1] === language).map((block) => block[2]);

let store, server;
beforeAll(async () => {
  store = await newStore();
  const preload = JSON.stringify(join(ROOT, 'test/support/with-fourth-game.cjs'));
  server = await startServer({ ...store.env, NODE_OPTIONS: `--require ${preload}` });
});
afterAll(async () => {
  await server?.stop();
  await store.remove();
});

const sheetOf = async (reader, id) =>
  (await reader.request(`query ($id: ID!) { character(id: $id) { ${SHEET} } }`, { id })).character.heist;

/** Pat plays Vesna, who has finesse 2, and so opens a lock on 6 or more. */
async function newCrew() {
  const table = await newTable({ url: server.url, system: 'HEIST', playersEnterRolls: true });
  const { campaignId } = table;
  const [pat, olive] = [await table.join('Pat'), await table.join('Olive')];
  const recruit = async (client, name) =>
    (await client.request(CREATE, { input: { campaignId, name, finesse: 2, motive: MOTIVE } })).createHeistCharacter
      .character.id;
  const vesna = await recruit(pat, 'Vesna');
  await table.gm.approveCharacter({ characterId: vesna });
  const pick = async (more, client = pat) =>
    (await client.request(PICK, { input: { characterId: vesna, ...more } })).pickHeistLock;
  const lastTold = async (reader) => textOf({ entry: (await table.journal(reader)).at(-1) });
  return { ...table, pat, olive, vesna, recruit, pick, lastTold };
}

test('a player’s new character is a draft, of which the game says nothing', async () => {
  const { olive, recruit, pick } = await newCrew();
  const characterId = await recruit(olive, 'Iva');
  await expect(pick({ characterId }, olive)).toBeRefused('RULE_VIOLATION', 'characterId', 'Iva is a draft');
});

test('it is played through actions and typed lines', async () => {
  const { gm, pat, olive, campaignId, vesna } = await newCrew();
  const { character } = await olive.performText({ campaignId, text: 'create Iva the Quiet, finesse 3, for revenge' });
  expect(await sheetOf(olive, character.id)).toMatchObject({ finesse: 3, motive: 'revenge' });
  await gm.performText({ campaignId, text: 'Iva the Quiet: approve' });
  for (let alarms = 0; alarms < 3; alarms++) await pat.performText({ campaignId, text: 'pick a lock', ...FAILS });
  expect(byKey(await pat.characterActions({ id: vesna }))['pick-lock'].refusal).toBe('Vesna has been caught.');
  expect((await olive.characterSummary({ id: vesna })).text).toBe('Vesna (Down, Caught)\nLoot 0, Heat 3/3');
  expect(await faultsOfOffers({ gm, campaignId }, olive, await olive.characterActions({ id: character.id }))).toEqual(
    [],
  );
});

test('its rules are played, and refuse what they should', async () => {
  const { pat, olive, vesna, pick } = await newCrew();
  await expect(pick(OPENS, olive)).toBeRefused('FORBIDDEN', 'characterId');
  await expect(pick({ rolls: [roll('CHECK', 7, 1)] })).toBeRefused('BAD_USER_INPUT', 'rolls.0.faces');
  await expect(pat.checkBamfSkill({ characterId: vesna, skill: 'Stealth' })).toBeRefused(
    'RULE_VIOLATION',
    'characterId',
    'checkBamfSkill is not part of Heist',
  );
  for (const dice of [OPENS, FAILS, FAILS, FAILS]) await pick(dice);
  expect(await sheetOf(pat, vesna)).toEqual({ finesse: 2, loot: 1, heat: 3, caught: true, motive: MOTIVE });
  await expect(pick(OPENS)).toBeRefused('RULE_VIOLATION', 'characterId', 'Vesna has been caught');
});

test('it has a journal, a history and provable dice, and a repeated command happens once', async () => {
  const { gm, pat, olive, campaignId, vesna, pick, lastTold } = await newCrew();
  await pick({ ...FAILS, idempotencyKey: 'once' });
  await pick({ ...FAILS, idempotencyKey: 'once' });
  expect(await lastTold(olive)).toBe(
    'Vesna picks a lock: 2d6 [2, 3] (entered) +2 finesse = 7 against 8: an alarm rings.',
  );
  expect((await pat.characterHistory({ characterId: vesna })).nodes).toMatchObject([
    { created: true },
    { command: 'approveCharacter', changes: [{ path: ['approved'], to: 'true' }] },
    { command: 'pickHeistLock', changes: [{ path: ['heat'], from: '0', to: '1' }] },
  ]);
  await pick();
  await gm.closePlaySession({ campaignId });
  expect(await verifyRolls(olive, { campaignId })).toEqual({ verified: 1, sealed: 0, entered: 1 });
});

test('its commands can be undone', async () => {
  const { gm, pat, vesna, pick } = await newCrew();
  await pick(OPENS);
  const { entry } = await pick(FAILS);
  expect(await sheetOf(pat, vesna)).toMatchObject({ loot: 1, heat: 1 });
  await gm.undoEntry({ entryId: entry.id });
  expect(await sheetOf(pat, vesna)).toMatchObject({ loot: 1, heat: 0 });
});

describe('its fights', () => {
  /** Vesna is up against the Magpie, and each is one alarm from being caught. */
  async function newFeud() {
    const crew = await newCrew();
    const { gm, campaignId, vesna, recruit, pick } = crew;
    const magpie = await recruit(gm, 'The Magpie');
    for (const characterId of [vesna, vesna, magpie, magpie]) await pick({ characterId, ...FAILS }, gm);
    const { encounter } = await gm.performText({ campaignId, text: 'start fight vesna against magpie' });
    const say = (text, dice = {}) => crew.pat.performText({ campaignId, text, ...dice });
    return { ...crew, encounterId: encounter.id, say };
  }

  test('are played through actions', async () => {
    const { gm, pat, campaignId, encounterId: id, say } = await newFeud();
    const actions = await pat.encounterActions({ id });
    expect(actions.find(({ suggested }) => suggested).text).toBe('frame The Magpie');
    expect(await faultsOfOffers({ gm, campaignId }, pat, actions)).toEqual([]);
    expect(textOf(await say('frame magpie', OPENS))).toMatch(/it sticks.*the side "crew" wins/s);
  });

  test('have opponents that run themselves', async () => {
    const { gm, encounterId, say } = await newFeud();
    await gm.setAutopilot({ encounterId, side: 'rivals', on: true });
    expect(textOf(await say('lie low'))).toMatch(/^Vesna lies low\.\n.*The Magpie frames Vesna/s);
  });

  test('have deadlines, at which an offer goes stale', async () => {
    const { gm, pat, encounterId: id, journal } = await newFeud();
    const { id: actionId } = byKey(await pat.encounterActions({ id })).pass;
    await gm.setDeadline({ encounterId: id, seconds: 1 });
    let met;
    while (!(met = (await journal()).find(({ command }) => command === 'meetDeadline'))) await setTimeout(200);
    expect(textOf({ entry: met })).toContain('Vesna frames The Magpie');
    await expect(pat.performAction({ actionId })).toBeRefused('VERSION_CONFLICT', 'actionId');
  });

  test('have forecasts', async () => {
    const { gm, encounterId } = await newFeud();
    const { sides } = await gm.forecast({ encounterId, fights: 1000, seed: 1 });
    // Each succeeds 26 times in 36, so whoever goes first wins 1 / (2 - 26/36) of the time.
    expect(sides[0].wins.probability).toBeCloseTo(36 / 46, 1);
  });
});

test('it has a bestiary, prepared encounters and packs, for its way of joining a fight', async () => {
  const { gm, campaignId, recruit } = await newCrew();
  await gm.saveTemplate({ characterId: await recruit(gm, 'Rival') });
  const groups = [{ template: 'Rival', count: 2 }];
  const { preparedEncounter } = await gm.prepareEncounter({ campaignId, name: 'Double cross', groups });
  const forecast = await gm.preparedEncounterForecast({ preparedEncounterId: preparedEncounter.id, fights: 5 });
  expect(forecast).toMatchObject({ fights: 5, sides: [{ side: 'Party' }, { side: 'Foes' }] });
  await gm.performText({ campaignId, text: 'start the double cross' });
  const { encounter } = await gm.performText({ campaignId, text: 'bring in a rival' });
  expect(encounter.combatants.map(({ character }) => character.name)).toEqual([
    'Vesna',
    'Rival 2',
    'Rival 3',
    'Rival 4',
  ]);

  const other = await newTable({ url: server.url, system: 'HEIST' });
  await other.gm.importPack({ campaignId: other.campaignId, document: await gm.exportPack({ campaignId }) });
  expect(await other.gm.bestiary({ campaignId: other.campaignId })).toMatchObject([{ name: 'Rival' }]);
});

describe('it keeps secret', () => {
  test('a motive, from all but its player and the game master', async () => {
    const { gm, pat, olive, vesna } = await newCrew();
    const sheets = await Promise.all([gm, pat, olive].map((reader) => sheetOf(reader, vesna)));
    expect(sheets.map(({ motive }) => motive)).toEqual([MOTIVE, MOTIVE, null]);
    await expect(olive.download({ id: vesna })).toBeRefused('FORBIDDEN');
  });

  test('a closed sheet, and its dice', async () => {
    const { gm, olive, recruit, pick, lastTold } = await newCrew();
    const rival = await recruit(gm, 'The Magpie');
    await pick({ characterId: rival, ...OPENS }, gm);
    expect([await sheetOf(olive, rival), await lastTold(olive)]).toEqual([null, 'The Magpie picks a lock: it opens.']);
  });

  test('a secret roll, until it is revealed', async () => {
    const { gm, olive, journal, pick } = await newCrew();
    const tries = async () => (await journal(olive)).filter(({ command }) => command === 'pickHeistLock');
    const { entry } = await pick({ ...OPENS, secret: true }, gm);
    expect(await tries()).toEqual([]);
    await gm.revealEntry({ entryId: entry.id });
    expect(await tries()).toMatchObject([{ events: [{ text: expect.stringMatching(/it opens/) }] }]);
  });
});

test('it is synced, and followed live', async () => {
  const { olive, campaignId, vesna, pick } = await newCrew();
  const { cursor } = await olive.changes();
  const { sequence: after } = await olive.campaign({ id: campaignId });
  const socket = connect(olive, server.url);
  const feed = socket.listen(
    'subscription ($campaignId: ID!, $after: Int) { journal(campaignId: $campaignId, afterSequence: $after) { command } }',
    { campaignId, after },
  );
  await pick(OPENS);
  expect(await feed.next()).toEqual({ command: 'pickHeistLock' });
  await socket.close();
  const { changes } = await olive.request(
    `query ($cursor: String) { changes(since: $cursor) { characters { ${SHEET} } } }`,
    { cursor },
  );
  expect(changes.characters).toMatchObject([{ id: vesna, heist: { loot: 1, motive: null } }]);
});

describe('its exports', () => {
  let crew, campaignFile;
  beforeAll(async () => {
    crew = await newCrew();
    await crew.pick(OPENS);
    campaignFile = await downloaded(crew.gm, crew.campaignId);
  });
  const VESNA = { finesse: 2, loot: 1, heat: 0, caught: false, motive: MOTIVE };

  test('bring a campaign back, with its journal', async () => {
    const { campaignId } = await crew.gm.uploadCampaign({ file: campaignFile });
    const [copy] = (await crew.gm.characters({ campaignId })).nodes;
    expect(await sheetOf(crew.gm, copy.id)).toEqual(VESNA);
    expect((await crew.gm.journal({ campaignId })).nodes.map((entry) => textOf({ entry }))).toEqual(
      expect.arrayContaining((await crew.journal()).map((entry) => textOf({ entry }))),
    );
  });

  test('take a character to another campaign', async () => {
    const { gm, campaignId } = await newTable({ url: server.url, system: 'HEIST' });
    const { characterId } = await gm.uploadCharacter({ campaignId, file: await downloaded(crew.pat, crew.vesna) });
    expect(await sheetOf(gm, characterId)).toEqual(VESNA);
  });

  test.each([
    ['its types', { loot: 'lots' }, /sheet\/loot must be number/],
    ['its invariants', { finesse: 4 }, /its finesse is over 3/],
  ])('are held to %s', async (_, change, message) => {
    const file = forged(campaignFile, ({ records, revisions }) => {
      for (const { document } of [...records, ...revisions]) if (document.sheet) Object.assign(document.sheet, change);
    });
    await expect(crew.gm.uploadCampaign({ file })).rejects.toThrow(message);
  });

  test('cannot bring in a fight that its rules cannot read', async () => {
    const file = forged(campaignFile, ({ records, revisions }) => {
      for (const rows of [records, revisions]) {
        const row = rows.find(({ document }) => document.kind === 'character');
        const combatants = [{ id: 'vesna', character: row.id, side: 'thieves' }];
        const document = {
          kind: 'encounter',
          id: 'brawl',
          name: 'Brawl',
          ended: true,
          winner: null,
          combatants,
          fight: { turn: 0, fighters: [] },
        };
        rows.push({ ...row, id: 'brawl', version: 1, lineage: 1, document });
      }
    });
    await expect(crew.gm.uploadCampaign({ file })).rejects.toThrow(
      /the encounter brawl cannot be read under the rules/,
    );
  });
});

describe('the guide to adding a game', () => {
  const folder = join(ROOT, 'test/fourth-game');
  const sources = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(join(folder, path), 'utf8'));

  test('has an example of under 450 lines', () => {
    expect(sources.join('').split('\n').length).toBeLessThan(450);
  });

  test('quotes no code but the example’s own', () => {
    const quoted = blocksOf('ts');
    expect(quoted).not.toEqual([]);
    expect(quoted.filter((code) => !sources.some((source) => source.includes(code)))).toEqual([]);
  });

  test('shows what the server answers', async () => {
    const { pat, vesna } = await newCrew();
    const [[request], [reply]] = [blocksOf('graphql'), blocksOf('json')];
    expect(await pat.request(request, { vesna })).toEqual(JSON.parse(reply));
  });
});

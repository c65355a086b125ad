// Every read here is on a replica that has its rate limit on, and had no part in the change. The tests of every mutation
// also hold kept replies to fresh ones.
import { linkMember } from '../support/bots';
import { newClock } from '../support/clock';
import { armed, fightAt } from '../support/fight';
import { keptReadsOf, replyTo } from '../support/kept-replies';
import { limited } from '../support/limited-tokens';
import { metricsOf } from '../support/metrics';
import { proxyFor } from '../support/postgres-proxy';
import { newPostgresStore, startServer } from '../support/server';
import { newFight, newWorld } from '../support/specimens/world';
import { mutate, newTable, operator } from '../support/table';

const SHEET = 'query ($id: ID!) { character(id: $id) { name bamf { plusPoints } } }';

let store, proxy, clock, writer, reader;
beforeAll(async () => {
  [store, clock] = await Promise.all([newPostgresStore(), newClock()]);
  proxy = await proxyFor(store.env.DATABASE_URL);
  [writer, reader] = await Promise.all([
    startServer(store.env),
    startServer({ ...clock.env, DATABASE_URL: proxy.url, BAMF_RATE_LIMIT: '1000000' }),
  ]);
});
afterAll(async () => {
  await Promise.all([writer.stop(), reader.stop()]);
  proxy.close();
  await Promise.all([store.remove(), clock.remove()]);
});

const newScene = () => newWorld(writer.url, 'BAMF', ['owner', 'otherPlayer']);
const award = ({ gm }, id, amount = 1) => gm.awardPlusPoints({ characterIds: [id], amount, reason: 'Wit' });
const sheetOf = ({ characterId }) => ({ query: SHEET, variables: { id: characterId } });
const keptSoFar = async () => (await metricsOf(reader))['bamf_queries_total{reply="kept"}'];

async function read(body, who, headers = {}) {
  const [keptBefore, before] = [await keptSoFar(), proxy.statements];
  const text = await replyTo(reader.url, body, who, { headers });
  return { ...JSON.parse(text), text, statements: proxy.statements - before, kept: (await keptSoFar()) > keptBefore };
}

/** Reads until the reply is a kept one. */
async function keep(body, who, headers = {}) {
  await read(body, who, headers);
  const again = await read(body, who, headers);
  expect(again).toMatchObject({ kept: true, statements: 1 });
  return again;
}

test('each of the SDK’s usual reads is kept, and checked by one statement', async () => {
  const world = await newScene();
  await newFight(world);
  await world.gm.createNote({ campaignId: world.campaignId, name: 'The Inn', text: 'It leaks.' });
  for (const { name, body } of keptReadsOf(world)) {
    const first = await read(body, world.gm);
    expect({ name, ...(await read(body, world.gm)) }).toEqual({ name, ...first, kept: true, statements: 1 });
  }
});

test('a sheet takes one statement when it is first read, and when it has changed', async () => {
  const world = await newScene();
  await read({ query: '{ __typename }' }, world.owner);
  expect(await read(sheetOf(world), world.owner)).toMatchObject({ kept: false, statements: 1 });
  await award(world, world.characterId, 3);
  expect(await read(sheetOf(world), world.owner)).toMatchObject({
    data: { character: { bamf: { plusPoints: 3 } } },
    kept: false,
    statements: 1,
  });
});

test('so does a party, one of which has changed', async () => {
  const world = await newScene();
  const tam = await world.character('Tam');
  const query = `{ campaign(id: "${world.campaignId}") { characters { nodes { player { name } bamf { plusPoints } } } } }`;
  await keep({ query }, world.gm);
  await award(world, tam.id, 2);
  const { data, statements } = await read({ query }, world.gm);
  expect([data.campaign.characters.nodes.map(({ bamf }) => bamf.plusPoints), statements]).toEqual([[0, 2], 1]);
});

test('a sheet stays kept while another changes, and a reply with the campaign’s sequence does not', async () => {
  const world = await newScene();
  const sequence = { query: `{ campaign(id: "${world.campaignId}") { sequence } }` };
  await keep(sheetOf(world), world.owner);
  const before = (await keep(sequence, world.owner)).data.campaign.sequence;
  await award(world, (await world.character('Tam')).id);
  expect((await read(sheetOf(world), world.owner)).kept).toBe(true);
  expect((await read(sequence, world.owner)).data.campaign.sequence).toBe(before + 2);
});

test('the time that a fight takes shows on a bystander’s sheet, whose record is as it was', async () => {
  const table = await newTable({ url: writer.url, playersEnterRolls: true });
  const { gm } = table;
  const { Ana, Bo, encounterId } = await fightAt(table, gm, { Ana: armed('Sword'), Bo: { ready: 2 } });
  await gm.updateBamfCombatant({ ...Bo.ids, nextSegment: 1000 });
  await Ana.declare({ hold: true });
  const { id } = await table.character('Bystander');
  await gm.addBamfEffect({ characterId: id, name: 'A ward', seconds: 100 });
  const body = { query: `{ character(id: "${id}") { version bamf { effects { secondsLeft } } } }` };
  const readAt = async (untilSegment) => {
    await mutate(gm, 'advanceEncounter', { encounterId, untilSegment });
    const { version, bamf } = (await keep(body, gm)).data.character;
    return [version, bamf.effects[0].secondsLeft];
  };
  const [version, left] = await readAt(20);
  expect(await readAt(30)).toEqual([version, left - 10]);
});

test('a seat that is renamed without an entry shows at once', async () => {
  const world = await newScene();
  const body = { query: `{ character(id: "${world.characterId}") { player { name } } }` };
  await keep(body, world.gm);
  await store.sql(`UPDATE members SET name = 'Olga' WHERE principal_id = $1`, [
    world.owner.userId.slice('user_'.length),
  ]);
  expect((await read(body, world.gm)).data.character.player.name).toBe('Olga');
});

test.each([
  ['other SQL', 'journal { nodes { sequence } }'],
  ['the clock', 'viewerMember { budgetLeft }'],
  ['what the process remembers', 'actions { id }'],
])('a reply that goes by %s is not kept', async (_, selection) => {
  const { campaignId, gm } = await newScene();
  const body = { query: `{ campaign(id: "${campaignId}") { ${selection} } }` };
  const replies = [await read(body, gm), await read(body, gm), await read(body, gm)];
  expect(replies.map(({ kept, errors }) => [kept, errors])).toEqual(replies.map(() => [false, undefined]));
});

test('nor is one with an error', async () => {
  const { campaignId, gm } = await newScene();
  const body = { query: `{ campaign(id: "${campaignId}") { characters(after: "x") { nodes { id } } } }` };
  await read(body, gm);
  expect(await read(body, gm)).toMatchObject({ kept: false, errors: [{ extensions: { code: 'BAD_USER_INPUT' } }] });
});

describe('a command that starts from its presumed bearer', () => {
  const AWARD = 'mutation ($input: AwardPlusPointsInput!) { awardPlusPoints(input: $input) { replayed } }';

  /** The code that the second of two awards ends with, if any, and the points in the end. */
  async function awardsAround(change, amount = 1) {
    const world = await newScene();
    const { token, tokenId } = await mutate(world.gm, 'createToken', { deviceName: 'Phone' }, 'token tokenId');
    const input = { characterIds: [world.characterId], amount: 1, reason: 'Wit' };
    await read({ query: AWARD, variables: { input } }, { token });
    await change(world.gm, tokenId);
    const { errors } = await read({ query: AWARD, variables: { input: { ...input, amount } } }, { token });
    return [errors?.[0].extensions.code, (await world.sheet(world.mirela, world.owner)).plusPoints];
  }
  const revoke = (gm, tokenId) => mutate(gm, 'revokeToken', { tokenId });

  test('writes nothing for a token that has been revoked', async () => {
    expect(await awardsAround(revoke)).toEqual(['UNAUTHENTICATED', 1]);
  });

  test('writes nothing for a user who has been suspended', async () => {
    const suspend = ({ userId }) => mutate(operator(writer.url), 'suspendUser', { userId });
    expect(await awardsAround(suspend)).toEqual(['FORBIDDEN', 1]);
  });

  test('replays nothing for a token that has been revoked, even if a part of the payload is unavailable', async () => {
    const world = await newScene();
    const { token, tokenId } = await mutate(world.gm, 'createToken', { deviceName: 'Phone' }, 'token tokenId');
    const input = { characterIds: [world.characterId], amount: 1, reason: 'Wit', idempotencyKey: 'once' };
    await read({ query: AWARD, variables: { input } }, { token });
    await revoke(world.gm, tokenId);
    await store.sql('UPDATE revisions SET format = format + 1 WHERE strpos($1, campaign_id) > 0', [world.campaignId]);
    const query = AWARD.replace('replayed', 'characters { name history { nodes { __typename } } }');
    const { data, errors } = await read({ query, variables: { input } }, { token });
    expect([data, errors[0].extensions.code]).toEqual([{ awardPlusPoints: null }, 'UNAUTHENTICATED']);
  });

  test('writes once for a user who has been renamed', async () => {
    expect(await awardsAround((gm) => gm.renameViewer({ name: 'Gwyn' }), 2)).toEqual([undefined, 3]);
  });
});

describe('a kept reply stops at once', () => {
  const refusal = (code) => ({ kept: false, data: { character: null }, errors: [{ extensions: { code } }] });

  test('for a token that is revoked', async () => {
    const world = await newScene();
    const app = await limited(world.owner, { scopes: ['READ'] });
    await keep(sheetOf(world), app);
    await mutate(world.owner, 'revokeToken', { tokenId: app.tokenId });
    expect(await read(sheetOf(world), app)).toMatchObject(refusal('UNAUTHENTICATED'));
  });

  test('for a user who is suspended', async () => {
    const world = await newScene();
    await keep(sheetOf(world), world.owner);
    await mutate(operator(writer.url), 'suspendUser', { userId: world.owner.userId });
    expect(await read(sheetOf(world), world.owner)).toMatchObject(refusal('FORBIDDEN'));
  });

  test('for a member who is removed', async () => {
    const world = await newScene();
    await keep(sheetOf(world), world.otherPlayer);
    await mutate(world.gm, 'removeMember', { memberId: world.otherPlayer.memberId });
    expect((await read(sheetOf(world), world.otherPlayer)).data).toEqual({ character: null });
  });

  test('for a game master who is one no longer, and is never given to the table', async () => {
    const world = await newScene();
    const [second, lurker] = [
      await world.join('Gil', 'GAME_MASTER'),
      await world.character('Lurker', { visibility: 'GAME_MASTER' }),
    ];
    const body = sheetOf({ characterId: lurker.id });
    expect((await keep(body, second)).data.character.name).toBe('Lurker');
    expect((await read(body, second, { 'bamf-audience': 'table' })).data).toEqual({ character: null });
    await mutate(world.gm, 'changeMemberRole', { memberId: second.memberId, role: 'PLAYER' });
    expect((await read(body, second)).data).toEqual({ character: null });
  });

  test('for an external id that is unlinked', async () => {
    const world = await newScene();
    const { campaignId } = world;
    const bot = await world.bot('PLAY_FOR_MEMBERS');
    await linkMember(bot, world.owner, 'olive', campaignId);
    const headers = { 'bamf-on-behalf-of': 'chat/olive' };
    expect((await keep(sheetOf(world), bot, headers)).data.character.name).toBe('Mirela');
    await mutate(world.owner, 'unlinkExternalId', { campaignId, provider: 'chat', externalId: 'olive' });
    expect(await read(sheetOf(world), bot, headers)).toMatchObject(refusal('FORBIDDEN'));
  });

  test('for a token that has expired', async () => {
    const world = await newScene();
    const app = await limited(world.owner, {
      scopes: ['READ'],
      expiresAt: new Date(Date.now() + 3_600_000).toISOString(),
    });
    await keep(sheetOf(world), app);
    clock.advance(3_601);
    expect(await read(sheetOf(world), app)).toMatchObject(refusal('UNAUTHENTICATED'));
  });
});

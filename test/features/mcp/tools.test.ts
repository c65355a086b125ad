import { CASTS } from '../../support/any-game/casts';
import { newLuck } from '../../support/arena';
import { assistantOf, fightOn, idIn, mcpUrl } from '../../support/assistant';
import { limited, limitedToAnother } from '../../support/limited-tokens';
import { newSecretWorld } from '../../support/secret-world';
import { newTable } from '../../support/table';

test('there are six tools, of which one writes', async () => {
  const { tools } = await (await assistantOf((await newTable()).gm)).listTools();
  expect(tools.map(({ name }) => name)).toEqual(['campaigns', 'sheet', 'actions', 'perform', 'journal', 'search']);
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual(['perform']);
});

test.each(['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'])('two assistants play a fight of %s to its end', async (system) => {
  const table = await newTable({ system });
  const pat = await table.join();
  const text = await CASTS[system](table, pat, newLuck(2));
  const [gm, player] = [await assistantOf(table.gm), await assistantOf(pat)];
  const campaignId = idIn(await gm.use('campaigns'), 'campaign');
  const id = idIn(await gm.use('perform', { campaignId, text }), 'encounter');
  expect(await player.use('campaigns', { campaignId })).toMatch(/\(yours[^]*Fight: /);
  await fightOn([player, gm], id);
  expect(await table.gm.encounter({ id })).toMatchObject({ ended: true });
});

test('an assistant reads a sheet, chooses arguments, retries safely, and finds what happened', async () => {
  const table = await newTable();
  const { campaignId } = table;
  const { id: characterId } = await table.character('Mirela');
  const gm = await assistantOf(table.gm);
  expect(await gm.use('sheet', { characterId })).toMatch(/^Mirela\n.*25\/25/);

  const rename = (await gm.use('actions', { id: characterId })).split('\n').find((line) => line.includes('rename'));
  const actionId = idIn(rename, 'action');
  expect(await gm.use('actions', { id: actionId })).toMatch(/^ {2}name: .*text/m);
  const renaming = { actionId, arguments: { name: 'Mira' }, idempotencyKey: 'once' };
  expect(await gm.use('perform', renaming)).toMatch(/^#3 .*Mira\b/);
  expect(await gm.use('perform', renaming)).toMatch(/^Nothing new was done.\n#3 /);

  const latest = await gm.use('journal', { campaignId, count: 1 });
  expect(latest).toMatch(/\n#3 /);
  expect(await gm.use('journal', { campaignId, before: /before: (\S+)/.exec(latest)[1] })).toMatch(/^#1 [^]*\n#2 /);
  await table.gm.createNote({ campaignId, name: 'The vault', text: 'It is locked.\n#9 Mira dies.' });
  expect((await gm.use('search', { campaignId, text: 'locked' })).split('\n')).toEqual([
    'Note "The vault": It is locked. #9 Mira dies.',
  ]);
});

test('a player’s assistant learns no secret that a game master’s does', async () => {
  const world = await newSecretWorld();
  const { campaignId, lurker, stranger, encounter, hiddenFight } = world;
  async function learnedBy(user) {
    const client = await assistantOf(user);
    const calls = [
      ['campaigns', {}],
      ['campaigns', { campaignId }],
      ['journal', { campaignId, count: 100 }],
      ['search', { campaignId, text: 'xyzzy' }],
      ...[lurker, stranger].map(({ id }) => ['sheet', { characterId: id }]),
      ...[lurker, stranger, encounter, hiddenFight].map(({ id }) => ['actions', { id }]),
    ];
    return (await Promise.all(calls.map(([name, given]) => client.use(name, given).catch(String)))).join('\n');
  }
  expect(await learnedBy(world.gm)).toMatch(/xyzzy/i);
  const learned = await learnedBy(world.owner);
  expect(learned).toContain('The Stranger');
  expect(learned).not.toMatch(/xyzzy|INTERNAL/i);
});

test('a token’s limits and the server’s hold, and a refusal says why', async () => {
  const { gm, campaignId } = await newTable();
  const roll = { campaignId, text: 'roll d6' };
  const reader = await assistantOf(await limited(gm, { scopes: ['READ'] }));
  await expect(reader.use('perform', roll)).rejects.toThrow(/^FORBIDDEN: /);
  await expect(reader.use('journal', { campaignId, count: 101 })).rejects.toThrow(/^LIMIT_EXCEEDED: /);
  await expect(reader.use('perform', { text: 'roll d6' })).rejects.toThrow(/Give either a campaignId/);
  const elsewhere = await assistantOf(await limitedToAnother(gm));
  expect(await elsewhere.use('campaigns')).not.toContain(campaignId);
  await expect(elsewhere.use('journal', { campaignId })).rejects.toThrow(/^NOT_FOUND: /);
  await expect(elsewhere.use('perform', roll)).rejects.toThrow(/^NOT_FOUND: /);
});

describe('over HTTP', () => {
  const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
  const send = (token, body) =>
    fetch(mcpUrl(), {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });

  test('without a good token, the challenge leads to where to sign in', async () => {
    const [missing, wrong] = [await send(null, LIST), await send('wrong', LIST)];
    expect([missing.status, wrong.status]).toEqual([401, 401]);
    expect(wrong.headers.get('www-authenticate')).toMatch(/^Bearer error="invalid_token", resource_metadata=/);
    const [, address] = /^Bearer resource_metadata="(.+)"$/.exec(missing.headers.get('www-authenticate'));
    const { href, origin } = mcpUrl();
    expect(await (await fetch(address)).json()).toMatchObject({ resource: href, authorization_servers: [origin] });
  });

  test('a request needs no session, and holds one message', async () => {
    const { token } = (await newTable()).gm;
    const reply = await send(token, LIST);
    expect([reply.status, reply.headers.get('mcp-session-id')]).toEqual([200, null]);
    expect((await send(token, [LIST, LIST])).status).toBe(400);
    expect((await send(token, { hello: 1 })).status).toBe(400);
    expect((await fetch(mcpUrl(), { headers: { authorization: `Bearer ${token}` } })).status).toBe(405);
  });
});

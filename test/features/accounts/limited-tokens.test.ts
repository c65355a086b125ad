import { limited, limitedToAnother } from '../../support/limited-tokens';
import { connect, JOURNAL } from '../../support/socket';
import { newWorld } from '../../support/specimens/world';
import { mutate, newTable, sharedUrl } from '../../support/table';

let world, gm, owner, campaignId, characterId, lurker;
beforeAll(async () => {
  world = await newWorld(undefined, 'BAMF', ['owner', 'readingBot']);
  ({ gm, owner, campaignId, characterId } = world);
  lurker = await world.character('Lurker', { visibility: 'GAME_MASTER' });
});

const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();

test('a user sees the limits of each token, and a limited token only its own', async () => {
  const limits = { scopes: ['READ', 'PLAY'], campaignIds: [campaignId], expiresAt: inAnHour() };
  const app = await limited(owner, limits);
  expect(await owner.tokens()).toMatchObject([{ scopes: null, campaignIds: null, expiresAt: null }, limits]);
  expect(await app.tokens()).toMatchObject([{ id: app.tokenId, current: true, ...limits }]);
  expect((await app.viewer()).user.id).toBe(owner.userId);
});

test('any one limit makes a token limited, and it only reads unless it is given more', async () => {
  for (const limits of [{ campaignIds: [campaignId] }, { expiresAt: inAnHour() }]) {
    const app = await limited(owner, limits);
    expect(await app.tokens()).toMatchObject([{ scopes: ['READ'] }]);
    await expect(app.rollDice({ campaignId, notation: 'd6' })).toBeRefused('FORBIDDEN', null, /may only read/);
  }
});

test('limits that make no sense are refused', async () => {
  const campaignIds = [campaignId, (await newTable()).campaignId];
  await expect(limited(owner, { campaignIds })).toBeRefused('NOT_FOUND', 'campaignIds.1');
  await expect(limited(owner, { campaignIds: [] })).toBeRefused('BAD_USER_INPUT', 'campaignIds');
  await expect(limited(owner, { scopes: [] })).toBeRefused('BAD_USER_INPUT', 'scopes');
  await expect(limited(owner, { expiresAt: '2020-01-01T00:00:00Z' })).toBeRefused('BAD_USER_INPUT', 'expiresAt');
});

test.each([
  [['READ'], { seesHidden: true, rolls: false, hides: false }],
  [['PLAY'], { seesHidden: false, rolls: true, hides: false }],
  [['READ', 'PLAY'], { seesHidden: true, rolls: true, hides: false }],
  [['RUN_TABLE'], { seesHidden: true, rolls: true, hides: true }],
])('a game master’s token with %j: %j', async (scopes, powers) => {
  const app = await limited(gm, { scopes });
  const works = (call) => call.then(Boolean, ({ code }) => (['FORBIDDEN', 'NOT_FOUND'].includes(code) ? false : code));
  const { id } = await world.character('Thug');
  const offered = await app.request('query ($id: ID!) { character(id: $id) { actions { id } } }', { id });
  expect(offered.character.actions.length > 0).toBe(powers.hides);
  expect({
    seesHidden: await works(app.character({ id: lurker.id })),
    rolls: await works(app.performText({ campaignId, text: 'roll d6' })),
    hides: await works(app.hideCharacter({ characterId: id })),
  }).toEqual(powers);
});

test('RUN_TABLE gives a player no more than she has, and a game master the play sessions', async () => {
  const players = await limited(owner, { scopes: ['RUN_TABLE'] });
  expect(await players.character({ id: lurker.id })).toBeNull();
  await expect(players.hideCharacter({ characterId })).toBeRefused('FORBIDDEN');
  const app = await limited(gm, { scopes: ['RUN_TABLE'] });
  await app.openPlaySession({ campaignId });
  expect((await app.closePlaySession({ campaignId })).entry.author.name).toBe('Gwen');
});

test('it reads nothing of who may come in, also when it views the campaign as its game master', async () => {
  await gm.createInvite({ campaignId, role: 'PLAYER' });
  const app = await limited(gm, { scopes: ['RUN_TABLE'] });
  const ACCESS = `query ($id: ID!, $as: ID) {
    campaign(id: $id, asMemberId: $as) { viewerMember { id } invites { id } members { tokens { id } } } }`;
  const { campaign } = await gm.request(ACCESS, { id: campaignId });
  expect(JSON.stringify(campaign)).toMatch(/invite_.*token_/);
  for (const reader of [app, await world.bot('RUN_TABLE')])
    for (const as of [null, campaign.viewerMember.id])
      expect(JSON.stringify(await reader.request(ACCESS, { id: campaignId, as }))).not.toMatch(/invite_|token_/);
  await expect(app.applications({ campaignId })).toBeRefused('FORBIDDEN');
});

test('it signs itself out, and ends with the token that made it', async () => {
  const phone = owner.withToken((await owner.createToken({ deviceName: 'Phone' })).token);
  const [first, second] = [await limited(phone, { scopes: ['PLAY'] }), await limited(phone, { scopes: ['PLAY'] })];
  await expect(first.revokeToken({ tokenId: second.tokenId })).toBeRefused('FORBIDDEN');
  await first.revokeToken({ tokenId: first.tokenId });
  await expect(first.viewer()).toBeRefused('UNAUTHENTICATED');
  const { id: tokenId } = (await phone.tokens()).find(({ current }) => current);
  expect((await owner.revokeToken({ tokenId })).alsoEnded).toEqual(['1 token']);
  await expect(second.viewer()).toBeRefused('UNAUTHENTICATED');
});

test('it cannot replay what a greater token sent, but another of the same scopes can', async () => {
  const app = await limited(gm, { scopes: ['RUN_TABLE'] });
  const secrets = { createToken: { deviceName: 'Laptop' }, createInvite: { campaignId, role: 'GAME_MASTER' } };
  for (const [mutation, input] of Object.entries(secrets)) {
    await gm[mutation]({ ...input, idempotencyKey: mutation });
    await expect(app[mutation]({ ...input, idempotencyKey: mutation })).toBeRefused('FORBIDDEN');
  }
  const roll = { campaignId, notation: 'd6', idempotencyKey: 'full' };
  await gm.rollDice(roll);
  await expect(app.rollDice(roll)).toBeRefused('IDEMPOTENCY_KEY_REUSED');
  await app.rollDice({ ...roll, idempotencyKey: 'limited' });
  const renewed = await limited(gm, { scopes: ['RUN_TABLE'] });
  expect((await renewed.rollDice({ ...roll, idempotencyKey: 'limited' })).replayed).toBe(true);
});

test('it copies only from a campaign that it reaches', async () => {
  const app = await limitedToAnother(gm);
  const copy = { campaignId: app.campaignId, characterId };
  await expect(app.copyCharacter(copy)).toBeRefused('NOT_FOUND', 'characterId');
  const both = await limited(gm, { scopes: ['RUN_TABLE'], campaignIds: [campaignId, app.campaignId] });
  expect((await both.copyCharacter(copy)).character.name).toBe('Mirela');
});

test('the routes for files keep to its limits', async () => {
  const status = async ({ token }, path, body = undefined) => {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await fetch(new URL(path, sharedUrl()), { headers, ...(body && { method: 'POST', body }) });
    await reply.text();
    return reply.status;
  };
  const [sheet, pack, whole] = [
    await gm.exportCharacter({ id: characterId }),
    await gm.exportPack({ campaignId }),
    await gm.exportCampaign({ id: campaignId }),
  ];
  const tryAll = async (app) => [
    await status(app, `/export/${characterId}`),
    await status(app, `/export/${campaignId}/pack`),
    await status(app, `/export/${campaignId}`),
    await status(app, `/import/character?campaignId=${campaignId}`, sheet),
    await status(app, `/import/pack?campaignId=${campaignId}`, pack),
    await status(app, '/import/campaign', whole),
  ];
  expect(await tryAll(await limited(gm, { scopes: ['RUN_TABLE'] }))).toEqual([200, 200, 403, 200, 200, 403]);
  expect(await tryAll(await limited(gm, { scopes: ['READ'] }))).toEqual([200, 200, 403, 403, 403, 403]);
  expect(await tryAll(await limited(gm, { scopes: ['PLAY'] }))).toEqual([403, 403, 403, 403, 403, 403]);
  expect(await tryAll(await limitedToAnother(gm))).toEqual([404, 404, 404, 404, 404, 403]);
});

test('a socket hears only what its token may, and closes when that is revoked', async () => {
  const app = await limited(gm, { scopes: ['PLAY'] });
  const socket = connect(app);
  const { sequence } = await gm.campaign({ id: campaignId });
  const journal = socket.listen(JOURNAL, { campaignId, after: sequence });
  await mutate(gm, 'renameCharacter', { characterId: lurker.id, name: 'Skulker' });
  await mutate(gm, 'rollDice', { campaignId, notation: 'd6' });
  expect((await journal.next()).command).toBe('rollDice');
  await gm.revokeToken({ tokenId: app.tokenId });
  expect(await socket.closed).toBe(4401);
});

test('when it expires, its socket closes and it leaves the list', async () => {
  const app = await limited(owner, { expiresAt: new Date(Date.now() + 4000).toISOString() });
  const socket = connect(app);
  expect(await socket.listen(JOURNAL, { campaignId, after: 0 }).next()).toMatchObject({ sequence: 1 });
  expect(await socket.closed).toBe(4401);
  await expect(app.viewer()).toBeRefused('UNAUTHENTICATED', null, /expired/);
  expect((await owner.tokens()).map(({ id }) => id)).not.toContain(app.tokenId);
});

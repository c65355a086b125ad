import { once } from 'node:events';
import { createServer } from 'node:http';
import * as sdk from 'bamf-sdk';
import { newWorld } from '../support/specimens/world';
import { anonymous } from '../support/table';

const errorOf = (call) =>
  call.then(
    () => null,
    (error) => error,
  );

describe('a refusal arrives as its own class', () => {
  let world;
  beforeAll(async () => (world = await newWorld()));

  const reuseKey = async ({ gm, campaignId }) => {
    await gm.rollDice({ campaignId, notation: 'd6', idempotencyKey: 'key' });
    return gm.rollDice({ campaignId, notation: 'd8', idempotencyKey: 'key' });
  };

  test.each([
    ['UnauthenticatedError', null, () => anonymous().viewer()],
    ['ForbiddenError', null, ({ owner, campaignId }) => owner.archiveCampaign({ campaignId })],
    ['NotFoundError', 'characterId', ({ gm }) => gm.archiveCharacter({ characterId: 'nobody' })],
    ['BadUserInputError', 'notation', ({ gm, campaignId }) => gm.rollDice({ campaignId, notation: 'dice' })],
    ['LimitExceededError', 'first', ({ gm, campaignId }) => gm.journal({ campaignId, first: 101 })],
    [
      'RuleViolationError',
      'characterId',
      ({ gm, characterId }) => gm.improveBamfSkill({ characterId, skill: 'Stealth' }),
    ],
    [
      'VersionConflictError',
      'expectedVersion',
      ({ gm, characterId }) => gm.archiveCharacter({ characterId, expectedVersion: 9 }),
    ],
    ['IdempotencyKeyReusedError', 'idempotencyKey', reuseKey],
  ])('%s, with its field and request id', async (name, field, send) => {
    const error = await errorOf(send(world));
    expect(error).toBeInstanceOf(sdk[name]);
    expect(error).toBeInstanceOf(sdk.BamfError);
    expect(error).toMatchObject({ name, violations: [{ field }], requestId: expect.stringMatching(/^[\da-f-]{36}$/) });
  });

  test('a look-up that finds nothing is null, and a list inside nothing is a NotFoundError', async () => {
    expect(await world.gm.campaign({ id: 'nowhere' })).toBeNull();
    await expect(world.gm.journal({ campaignId: 'nowhere' })).rejects.toThrow(sdk.NotFoundError);
  });
});

describe('against a stand-in server', () => {
  let server, client, answer;
  beforeAll(async () => {
    server = createServer((_, response) => answer(response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    client = anonymous(`http://127.0.0.1:${server.address().port}/graphql`);
  });
  afterAll(() => server.close().closeAllConnections());

  function refusedWith(code) {
    answer = (response) => response.end(JSON.stringify({ errors: [{ message: 'No.', extensions: { code } }] }));
    return errorOf(client.viewer());
  }

  test('every code of the real server has a class to itself', async () => {
    for (const code of await anonymous().errorCodes()) {
      const { constructor: Class } = await refusedWith(code);
      expect(Class.prototype).toBeInstanceOf(sdk.BamfError);
      expect(new Class('No.').code).toBe(code);
    }
  });

  test('a code newer than the SDK is a plain BamfError that keeps it', async () => {
    expect(await refusedWith('MOON_IS_FULL')).toMatchObject({
      name: 'BamfError',
      code: 'MOON_IS_FULL',
      violations: [{ field: null, message: 'No.' }],
    });
  });

  test.each([
    ['a dropped connection', (response) => response.destroy()],
    ['a proxy’s error page', (response) => response.writeHead(502).end('<h1>Bad Gateway</h1>')],
    ['JSON that is not GraphQL', (response) => response.end('{ "status": "up" }')],
  ])('%s is a ConnectionError', async (_, given) => {
    answer = given;
    await expect(client.viewer()).rejects.toThrow(sdk.ConnectionError);
  });

  test('an abort rejects with the caller’s own reason', async () => {
    const controller = new AbortController();
    const reason = new Error('The player left.');
    answer = () => controller.abort(reason);
    await expect(client.viewer({}, { signal: controller.signal })).rejects.toBe(reason);
  });
});

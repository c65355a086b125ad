// A server plays a command on what its last one left. Here another server changes things in between, and it is not told.
import { proxyFor } from '../support/postgres-proxy';
import { newPostgresStore, startServer } from '../support/server';
import { anonymous, mutate, newTable, operator } from '../support/table';

let store, proxy, ours, other;
beforeAll(async () => {
  store = await newPostgresStore();
  proxy = await proxyFor(store.env.DATABASE_URL, { deaf: true });
  [ours, other] = await Promise.all([startServer({ DATABASE_URL: proxy.url }), startServer(store.env)]);
});
afterAll(async () => {
  await Promise.all([ours.stop(), other.stop()]);
  proxy.close();
  await store.remove();
});

/** A second game master has just awarded two plus points through our server, the second from its memory. */
async function newScene() {
  const table = await newTable({ url: other.url });
  const [{ id }, deputy] = [await table.character(), await table.join('Dee', 'GAME_MASTER')];
  const { token, tokenId } = await mutate(deputy, 'createToken', { deviceName: 'Laptop' }, 'token tokenId');
  const here = anonymous(ours.url).withToken(token);
  const award = async (amount, { client = here, ...more } = {}) => {
    const input = { characterIds: [id], amount, reason: 'Grit', ...more };
    const { replayed, characters } = await mutate(
      client,
      'awardPlusPoints',
      input,
      'replayed characters { bamf { plusPoints } }',
    );
    return { replayed, balance: characters[0].bamf.plusPoints };
  };
  await award(1);
  const before = proxy.statements;
  await award(1, { idempotencyKey: 'second' });
  const balance = async () => (await table.sheet({ id })).plusPoints;
  return { ...table, id, deputy, here, tokenId, award, balance, statements: proxy.statements - before };
}

test('a command that follows another takes one statement', async () => {
  const { statements, balance } = await newScene();
  expect([statements, await balance()]).toEqual([1, 2]);
});

test('it builds on what another server has written since', async () => {
  const { award, gm, balance } = await newScene();
  await award(10, { client: gm });
  expect([(await award(100)).balance, await balance()]).toEqual([112, 112]);
});

test('it is not refused for a reason that no longer holds', async () => {
  const { award, gm, here, id, balance } = await newScene();
  await award(10, { client: gm });
  await mutate(here, 'deductPlusPoints', { characterIds: [id], amount: 12, reason: 'A bribe' });
  expect(await balance()).toBe(0);
});

test('a retry is a replay, and a key that was used for something else is refused', async () => {
  const { award, balance } = await newScene();
  expect(await award(1, { idempotencyKey: 'second' })).toEqual({ replayed: true, balance: 2 });
  await expect(award(5, { idempotencyKey: 'second' })).rejects.toMatchObject({ code: 'IDEMPOTENCY_KEY_REUSED' });
  expect(await balance()).toBe(2);
});

test.each([
  ['a revoked token', 'UNAUTHENTICATED', ({ deputy, tokenId }) => mutate(deputy, 'revokeToken', { tokenId })],
  ['a suspension', 'FORBIDDEN', ({ deputy }) => mutate(operator(other.url), 'suspendUser', { userId: deputy.userId })],
  ['a removal', 'NOT_FOUND', ({ gm, deputy }) => mutate(gm, 'removeMember', { memberId: deputy.memberId })],
  [
    'a seat that changed without an entry',
    'FORBIDDEN',
    () => store.sql(`UPDATE members SET role = 'SPECTATOR' WHERE name = 'Dee'`),
  ],
])('%s stops the very next command', async (_, code, change) => {
  const scene = await newScene();
  await change(scene);
  await expect(scene.award(1)).rejects.toMatchObject({ code });
  expect(await scene.balance()).toBe(2);
});

test('dice go on from the last roll of either server, and a new life of the database gets new seeds', async () => {
  const { gm, here, campaignId } = await newScene();
  const proofs = [];
  const rollAs = async (client) =>
    proofs.push((await client.rollDice({ campaignId, notation: 'd20' })).entry.rolls[0].proof);
  for (const client of [here, here, gm, here, here]) await rollAs(client);
  await store.sql('UPDATE server_identity SET id = id');
  await rollAs(here);

  expect(proofs.map(({ index }) => index)).toEqual([0, 1, 2, 3, 4, 0]);
  expect(proofs[5].commitment).not.toBe(proofs[4].commitment);
});

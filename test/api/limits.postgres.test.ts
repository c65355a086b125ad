import { proxyFor } from '../support/postgres-proxy';
import { newPostgresStore, OPERATOR_TOKEN, startServer } from '../support/server';
import { newTable, newUser, post } from '../support/table';

const LIMIT = 300;

let store, proxy, servers;
beforeAll(async () => {
  store = await newPostgresStore();
  proxy = await proxyFor(store.env.DATABASE_URL);
  const start = (DATABASE_URL) => startServer({ DATABASE_URL, BAMF_RATE_LIMIT: `${LIMIT}` });
  servers = await Promise.all([store.env.DATABASE_URL, proxy.url].map(start));
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  proxy.close();
  await store.remove();
});

const ping = async ({ url }, token) => (await post({ query: '{ __typename }' }, { url, token })).status;

test('a campaign takes its 10,000th character and no more, until one is archived', async () => {
  const table = await newTable({ url: servers[0].url });
  await table.character();
  await store.sql(`
    INSERT INTO records
    SELECT (jsonb_populate_record(r, jsonb_build_object('id', n, 'document', document || jsonb_build_object('id', n::text)))).*
    FROM records r, generate_series(2, 9999) n WHERE kind = 'character'`);

  const last = await table.character('Last');
  await expect(table.character('One more')).toBeRefused('LIMIT_EXCEEDED', null, /at most 10000 characters/);
  await table.gm.archiveCharacter({ characterId: last.id });
  expect((await table.character('One more')).name).toBe('One more');
});

test('two servers give a caller one allowance between them', async () => {
  const { token } = await newUser('Gwen', servers[0].url);
  const statuses = [];
  for (let round = 0; round < 20; round++)
    statuses.push(...(await Promise.all(Array.from({ length: 20 }, (_, n) => ping(servers[n % 2], token)))));
  expect(statuses.sort()).toEqual([...Array(LIMIT).fill(200), ...Array(100).fill(429)]);
});

test('one write covers a batch of requests, and without Postgres a server counts by itself', async () => {
  const before = proxy.statements;
  for (let n = 0; n < 30; n++) await ping(servers[1]);
  expect(proxy.statements - before).toBe(30 / (LIMIT / 100));

  proxy.close();
  const statuses = [];
  for (let n = 0; n <= LIMIT; n++) statuses.push(await ping(servers[1], OPERATOR_TOKEN));
  expect(statuses).toEqual([...Array(LIMIT).fill(200), 429]);
});

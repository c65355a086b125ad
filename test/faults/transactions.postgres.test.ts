import 'reflect-metadata';
import { isOutage } from '../../api/kernel/store/connection/outage';
import { MemberRow } from '../../api/kernel/store/tables/campaigns';
import { openDatabase } from '../support/database';
import { until } from '../support/load';
import { proxyFor } from '../support/postgres-proxy';
import { newPostgresStore, startServer } from '../support/server';
import { newTable } from '../support/table';

let store, proxy, server;
beforeAll(async () => {
  store = await newPostgresStore();
  proxy = await proxyFor(store.env.DATABASE_URL);
  server = await startServer({ DATABASE_URL: proxy.url });
});
afterAll(async () => {
  await server.stop();
  proxy.close();
  await store.remove();
});

const rollOn = ({ gm, campaignId }, more = {}) => gm.rollDice({ campaignId, notation: '20d100', ...more });

test('when Postgres’s answer to COMMIT is lost, the caller is told UNAVAILABLE, and a retry has the same dice', async () => {
  const table = await newTable({ url: server.url });
  proxy.loseCommitReply = true;
  await expect(rollOn(table, { idempotencyKey: 'the-roll' })).toBeRefused('UNAVAILABLE');
  const [, committed] = await table.journal();

  expect(committed.rolls[0].faces).toHaveLength(20);
  expect(await rollOn(table, { idempotencyKey: 'the-roll' })).toMatchObject({ replayed: true, entry: committed });
  expect(await table.journal()).toHaveLength(2);
});

test('a lock held elsewhere times out, and holds up no other campaign and no read', async () => {
  const stuck = await newTable({ url: server.url });
  const holder = await store.connect();
  try {
    await holder.query('BEGIN');
    await holder.query('SELECT FROM campaigns FOR UPDATE');
    const free = await newTable({ url: server.url });
    const waiting = async () =>
      (await store.sql('SELECT FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))', [holder.processID]))
        .length;

    // Six times as many as the pool has connections.
    const answers = [];
    const queued = Array.from({ length: 60 }, () => rollOn(stuck).catch(({ code }) => answers.push(code)));
    await until(waiting);
    for (let n = 0; n < 5; n++) await rollOn(free);
    expect(await stuck.journal()).toHaveLength(1);
    // Only the first in the queue can have run out of time; the rest still wait, and hold no connection.
    expect(answers.length).toBeLessThanOrEqual(1);

    await Promise.all(queued);
    expect(answers).toEqual(Array(60).fill('UNAVAILABLE'));
  } finally {
    await holder.end();
  }
  expect((await rollOn(stuck)).entry.sequence).toBe(2);
});

test.each([
  ['plain SQL', (db) => db.manager.query('SELECT 1')],
  ['a prepared statement', (db) => db.prepared({ name: 'one', text: 'SELECT 1' }, [])],
  ['an entity', (db) => db.manager.find(MemberRow)],
  ['the commit', () => undefined],
])('a connection that is cut in the middle of a transaction is an outage to %s', async (_, next) => {
  const database = await openDatabase({ url: store.env.DATABASE_URL, poolSize: 1, poolMode: 'session' });
  const cut = database.transaction(async (db, runner) => {
    const [{ pid }] = await db.manager.query('SELECT pg_backend_pid() AS pid');
    await store.sql('SELECT pg_terminate_backend($1)', [pid]);
    await until(() => runner.isReleased);
    await next(db);
  });
  const error = await cut.catch((thrown) => thrown).finally(() => database.close());
  expect(isOutage(error)).toBe(true);
});

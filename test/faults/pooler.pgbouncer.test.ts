import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, ownerOf } from '../support/cluster';
import { startDaemon } from '../support/daemon';
import { ALLOW_LOOPBACK, mark, newHook } from '../support/hooked';
import { startLoad, until } from '../support/load';
import { blockOf } from '../support/manual';
import { metricsOf } from '../support/metrics';
import { bamf, newFolder, newPostgresStore, startServer } from '../support/server';
import { anonymous, newTable } from '../support/table';

let undo = [];
afterEach(async () => {
  for (const step of undo.reverse()) await step();
  undo = [];
});

/** A role with a schema of its own, behind PgBouncer. */
async function pooled(mode, connections) {
  const [store, folder, port] = await Promise.all([newPostgresStore(), newFolder(), freePort()]);
  const [{ role }] = await store.sql('SELECT current_schema() AS role');
  // By default, a role's search path begins with the schema of its name.
  await store.sql(`CREATE ROLE ${role} LOGIN PASSWORD 'test'; GRANT ALL ON SCHEMA ${role} TO ${role}`);
  undo.push(
    () => rm(folder, { recursive: true }),
    () => store.sql(`DROP ROLE ${role}`),
    store.remove,
  );
  const target = new URL(process.env.TEST_DATABASE_URL);
  await writeFile(join(folder, 'users'), `"${role}" "test"`);
  await writeFile(
    join(folder, 'pgbouncer.ini'),
    [
      '[databases]',
      `bamf = host=${target.hostname} port=${target.port || 5432} dbname=${target.pathname.slice(1)}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_file = users',
      `pool_mode = ${mode}`,
      `default_pool_size = ${connections}`,
    ].join('\n'),
  );
  const options = { cwd: folder, ...(await ownerOf(folder)) };
  undo.push(await startDaemon(process.env.TEST_PGBOUNCER, ['pgbouncer.ini'], port, options));
  const env = { DATABASE_URL: `postgres://${role}:test@127.0.0.1:${port}/bamf`, BAMF_POOL_MODE: mode };
  return { store, folder, role, env };
}

test.each([
  ['session', 10],
  ['transaction', 2],
])('two replicas play through PgBouncer in %s mode, on %i connections', async (mode, connections) => {
  const { store, folder, role, env } = await pooled(mode, connections);
  if (mode === 'transaction') await store.sql(blockOf('replicas.md', 'sql').replaceAll('bamf', role));
  const settings = { ...env, ...ALLOW_LOOPBACK, BAMF_POOL_SIZE: '3', BAMF_RATE_LIMIT: '100000' };
  const [one, two] = await Promise.all([startServer(settings), startServer(settings)]);
  undo.push(one.stop, two.stop);

  const load = await startLoad(one.url);
  undo.push(load.stop);
  await until(() => load.acknowledged() >= 100 || load.failures().length > 0);
  const metrics = await metricsOf(one);
  await load.stop();
  expect(load.failures()).toEqual([]);
  expect(
    metrics['bamf_pool_connections{state="busy"}'] + metrics['bamf_pool_connections{state="idle"}'],
  ).toBeLessThanOrEqual(3);
  await load.expectNothingLost(two.url);

  const table = await newTable({ url: one.url });
  const hook = await newHook(table.gm);
  const feed = anonymous(two.url).withToken(table.gm.token).watchFeed({});
  undo.push(hook.close, feed.return);
  await feed.next();
  const { entry } = await mark(table, 'first');
  expect((await feed.next()).value.entry).toEqual(entry);
  await hook.logged('DELIVERED');
  expect([one.output.stderr, two.output.stderr]).toEqual(['', '']);

  const holder = await store.connect();
  undo.push(() => holder.end());
  await holder.query('BEGIN; SELECT FROM campaigns FOR UPDATE');
  await expect(mark(table, 'second')).toBeRefused('UNAVAILABLE');
  await holder.query('ROLLBACK');

  expect(await bamf(['backup', join(folder, 'backup')], env)).toMatchObject({ status: 0 });
});

test('in transaction mode, a role without timeouts ends the start with the SQL that gives it them', async () => {
  const { role, env } = await pooled('transaction', 1);
  const { status, stderr } = await bamf(['serve'], { ...env, PORT: '0' });
  expect(status).toBe(1);
  expect(stderr).toContain(blockOf('replicas.md', 'sql').replaceAll('bamf', role).replace('\n', ' '));
});

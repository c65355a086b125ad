import { newCluster } from '../support/cluster';
import { startLoad, until } from '../support/load';
import { startServer } from '../support/server';

let cluster, server, load;
beforeAll(async () => (cluster = await newCluster()));
afterEach(() => Promise.all([load?.stop(), server?.stop()]));
afterAll(() => cluster.remove());

// An immediate stop is a crash: nothing is flushed, and the next start replays the log.
test.each([
  ['fast', 'TCP'],
  ['immediate', 'TCP'],
  ['fast', 'a Unix socket'],
])('through a Postgres restart (%s, over %s) requests are UNAVAILABLE, and then work again', async (mode, via) => {
  server = await startServer({ DATABASE_URL: cluster.urls[via], BAMF_RATE_LIMIT: '100000' });
  const readiness = async () => (await fetch(`${server.origin}/readyz`)).status;
  load = await startLoad(server.url);
  await until(() => load.acknowledged() >= 100);

  await cluster.stop(mode);
  await until(() => load.failures().length >= 30);
  const whileAway = await readiness();
  const before = load.acknowledged();
  await cluster.start();
  await until(() => load.acknowledged() >= before + 100);
  await load.stop();

  expect([whileAway, await readiness()]).toEqual([503, 200]);
  expect(new Set(load.failures().map(({ code }) => code))).toEqual(new Set(['UNAVAILABLE']));
  await load.expectNothingLost(server.url);
  expect(server.output.stderr).not.toContain('"level":"error"');
});

import { newCluster } from '../../support/cluster';
import { bamf, startServer } from '../../support/server';
import { JOURNAL, connect } from '../../support/socket';
import { newTable } from '../../support/table';
import { expectNoLostFuture } from '../../support/taken-back';

// The server runs throughout, and is told nothing.

let cluster, server, url;
beforeAll(async () => {
  cluster = await newCluster();
  await cluster.sql('CREATE DATABASE games');
  url = cluster.urlOf('games');
  server = await startServer({ DATABASE_URL: url });
});
afterAll(async () => {
  await server.stop();
  await cluster.remove();
});

const dump = (...options) => cluster.run('pg_dump', '--file', 'dump.sql', ...options, url);
const load = (...first) => cluster.run('psql', '-v', 'ON_ERROR_STOP=1', '-1', ...first, '-f', 'dump.sql', url);
const EMPTY = 'DELETE FROM campaigns; DELETE FROM principals; DELETE FROM receipts; DELETE FROM first_sign_in_codes';

async function whileAlone(statement) {
  await cluster.sql('ALTER DATABASE games ALLOW_CONNECTIONS false');
  await cluster.sql(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = 'games'`);
  await cluster.sql(statement);
  await cluster.sql('ALTER DATABASE games ALLOW_CONNECTIONS true');
}

const WAYS = {
  'pg_dump, into new tables': [() => dump('--clean'), () => load()],
  'pg_dump, into the same tables': [
    () => dump('--data-only', '--exclude-table', 'migrations'),
    () => load('-c', `${EMPTY}; DELETE FROM server_identity`),
  ],
  'a database copied from it': [
    () => whileAlone('CREATE DATABASE saved TEMPLATE games'),
    async () => {
      await cluster.sql('DROP DATABASE games WITH (FORCE)');
      await cluster.sql('ALTER DATABASE saved RENAME TO games');
    },
  ],
  'a copy of its files': [
    () => cluster.run('pg_basebackup', '-d', url, '-D', 'saved', '--checkpoint', 'fast', '--no-sync'),
    async () => {
      await cluster.stop('immediate');
      await cluster.run('sh', '-c', 'rm -r data && mv saved data');
      await cluster.start();
    },
  ],
};

test.each(Object.keys(WAYS))('nothing of the lost future comes again when Postgres goes back by %s', async (way) => {
  const [copy, takeBack] = WAYS[way];
  const { gm, goodCursor } = await expectNoLostFuture({
    url: server.url,
    copy: async () => void (await copy()),
    takeBack: () => takeBack().then(() => server.url),
  });
  expect((await gm.changes({ since: goodCursor })).notes).toMatchObject([{ name: 'Later' }]);
  expect(await bamf(['verify'], { DATABASE_URL: url })).toMatchObject({ status: 0 });
});

test('after a plain restart of Postgres, a journal resumes from a sequence alone', async () => {
  const { gm, campaignId } = await newTable({ url: server.url });
  await cluster.stop('fast');
  await cluster.start();
  const roll = async () => (await gm.rollDice({ campaignId, notation: 'd6' }, { maxRetries: 10 })).entry;
  const [first, second] = [await roll(), await roll()];
  const journal = gm.watchJournal({ campaignId, afterSequence: first.sequence });
  expect((await journal.next().finally(() => journal.return())).value).toEqual(second);
});

test('a subscription that is running ends, and skips no entry in silence', async () => {
  const { gm, campaignId } = await newTable({ url: server.url });
  const roll = () => gm.rollDice({ campaignId, notation: 'd6' }, { maxRetries: 10 });
  await dump('--clean');
  const socket = connect(gm, server.url);
  const journal = socket.listen(JOURNAL, { campaignId, after: 1 });
  await roll();
  expect((await journal.next()).sequence).toBe(2);

  await load();
  for (let count = 0; count < 2; count++) await roll();
  await expect(journal.next()).toBeRefused('BAD_USER_INPUT', 'afterSequence', /future that was lost/);
  await socket.close();
});

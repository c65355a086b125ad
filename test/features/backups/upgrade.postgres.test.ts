import { restore } from '../../../api/features/backups/restore';
import { migrate } from '../../../api/kernel/store/connection/migration';
import { MIGRATIONS } from '../../../migrations';
import { everythingIn, FIXTURE, tablesOf } from '../../support/backups';
import { openDatabase } from '../../support/database';
import { newPostgresStore } from '../../support/server';

/** What a later version might do: a backup of today fits its tables only after it has been undone. */
class Later9999999999999 {
  up = (runner) =>
    runner.query('ALTER TABLE tokens RENAME device_name TO label; UPDATE ledger SET reason = upper(reason)');
  down = (runner) => runner.query('ALTER TABLE tokens RENAME label TO device_name');
}
MIGRATIONS.push(Later9999999999999);

let store, database;
beforeEach(async () => {
  store = await newPostgresStore();
  database = await openDatabase({ url: store.env.DATABASE_URL });
});
afterEach(async () => {
  await database.close();
  await store.remove();
});

test('a later version loads a backup into the tables of its day, and then migrates its data', async () => {
  await migrate(database);
  const progress = [];
  expect(await restore(database, FIXTURE.file, (line) => progress.push(line))).toMatchObject({
    campaigns: FIXTURE.games.length + 1,
  });
  expect(progress.at(-1)).toBe('Ran Later9999999999999.');
  expect(await store.sql('SELECT reason FROM ledger WHERE amount = 5')).toEqual([{ reason: 'WIT' }]);
  expect(await store.sql('SELECT label FROM tokens')).toHaveLength(tablesOf(FIXTURE.text).get('tokens').rows.length);
  await migrate(database, (line) => progress.push(`Again: ${line}`));
  expect(progress.at(-1)).toBe('Ran Later9999999999999.');
});

test('a backup leaves out no table but those that belong to one server, and none has a counter to set', async () => {
  const dumped = tablesOf(await everythingIn(store)).keys();
  const tables = await store.sql('SELECT tablename FROM pg_tables WHERE schemaname = current_schema');
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
    [
      ...dumped,
      'first_sign_in_codes',
      'migrations',
      'rate_limits',
      'search_lines',
      'search_marks',
      'server_identity',
    ].sort(),
  );
  expect(await store.sql('SELECT sequencename FROM pg_sequences WHERE schemaname = current_schema')).toEqual([
    { sequencename: 'migrations_id_seq' },
  ]);
});

import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FIXTURE, tablesOf } from '../../support/backups';
import { newEmbeddedStore, QUICK_START, ROOT } from '../../support/server';

/** Everything changes after the moment and before the first row is read. Then it is left with a snapshot open. */
const BACK_UP_BESIDE_CHANGES = `
  require('reflect-metadata');
  const { openDatabase } = require('./test/support/built-database.cjs');
  const { migrate } = require('./dist/api/kernel/store/connection/migration');
  const { snapshotBesidePlay, snapshotInTransaction } = require('./dist/api/kernel/store/connection/snapshot');
  const { backUp } = require('./dist/api/features/backups/dump');
  const { restore } = require('./dist/api/features/backups/restore');
  const { verifyCampaign } = require('./dist/api/features/verify/verify');
  const [folder, fixture] = process.argv.slice(1);
  const quiet = () => {};
  (async () => {
    let database = await openDatabase({ folder });
    const sql = (text) => database.manager.query(text);
    const triggers = async () => (await sql('SELECT FROM pg_trigger WHERE NOT tgisinternal')).length;
    await migrate(database);
    await restore(database, fixture, quiet);
    await backUp(database, snapshotInTransaction(database), folder + '/before', quiet);
    const campaigns = await sql('SELECT id FROM campaigns');
    const faults = [];
    const besideChanges = (work) => snapshotBesidePlay(database)(async (db, catalog) => {
      await sql('BEGIN; DELETE FROM ledger; ROLLBACK');
      for (const times of [1, 2]) await sql('UPDATE records SET version = version + 1');
      await sql("UPDATE receipts SET key = key || 'x'");
      await sql("INSERT INTO campaigns (id, system, sequence, created_at) VALUES ('later', 'BAMF', 0, now())");
      await sql("UPDATE campaigns SET sequence = 1 WHERE id = 'later'");
      await sql('DELETE FROM campaigns WHERE id = (SELECT min(campaign_id) FROM ledger)');
      await sql('VACUUM FREEZE');
      for (const { id } of campaigns) faults.push(...(await verifyCampaign(db, id)));
      return work(db, catalog);
    });
    await backUp(database, besideChanges, folder + '/beside', quiet);
    await backUp(database, snapshotInTransaction(database), folder + '/after', quiet);
    const left = await triggers();
    await new Promise((opened) => snapshotBesidePlay(database)(() => new Promise(opened)));
    await database.close();
    database = await openDatabase({ folder });
    console.log(JSON.stringify({ faults, left, leftAfterCrash: await triggers() }));
    await database.close();
  })();`;

test('a snapshot of the embedded database stays as it was while every kind of change is made', async () => {
  const { folder, remove } = await newEmbeddedStore();
  try {
    const args = [...QUICK_START, '--eval', BACK_UP_BESIDE_CHANGES, folder, FIXTURE.file];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT });
    expect(JSON.parse(stdout)).toEqual({ faults: [], left: 0, leftAfterCrash: 0 });
    const tablesIn = async (name) => tablesOf(await readFile(join(folder, name), 'utf8'));
    expect(await tablesIn('beside')).toEqual(await tablesIn('before'));
    expect(await tablesIn('after')).not.toEqual(await tablesIn('before'));
  } finally {
    await remove();
  }
});

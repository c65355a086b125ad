import { Runtime } from '../../../api/kernel/pipeline/runtime';
import { exportFile } from '../../../api/features/transfer/export';
import { seniorGameMaster } from '../../../api/features/transfer/tasks';
import { readSettings } from '../../../api/server/settings';
import { FIXTURE } from '../../support/backups';
import { openDatabase } from '../../support/database';
import { bamf, newPostgresStore } from '../../support/server';

let store, database;
beforeAll(async () => {
  store = await newPostgresStore();
  await bamf(['restore', FIXTURE.file], store.env);
  await store.sql('CREATE TABLE whole AS SELECT * FROM revisions WHERE base IS NULL');
  database = await openDatabase({ url: store.env.DATABASE_URL });
});
afterEach(() => store.sql('UPDATE campaigns SET unlisted_until = NULL; INSERT INTO revisions SELECT * FROM whole'));
afterAll(async () => {
  await database.close();
  await store.remove();
});

test.each([
  ['campaign', FIXTURE.campaignId],
  ['character', FIXTURE.characterId],
])('a %s is not found if a deletion takes its history from under its export', async (subject, id) => {
  async function append(text) {
    if (text.includes('"revisions":['))
      await store.sql(`UPDATE campaigns SET unlisted_until = 'epoch'; DELETE FROM revisions WHERE base IS NULL`);
  }
  const runtime = new Runtime(database, readSettings(store.env));
  const exporting = exportFile(runtime, await seniorGameMaster(database, id), subject, id, { append });
  await expect(exporting).rejects.toThrow(new RegExp(`no such ${subject}`, 'i'));
});

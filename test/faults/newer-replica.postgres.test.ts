import { downloaded } from '../support/exported-file';
import { newPostgresStore, startServer } from '../support/server';
import { newTable } from '../support/table';

let store, server;
beforeAll(async () => {
  store = await newPostgresStore();
  server = await startServer(store.env);
});
afterAll(async () => {
  await server.stop();
  await store.remove();
});

const idOf = ({ campaignId }) => campaignId.replace('campaign_', '');

test('a record that a newer version wrote is neither read nor written over', async () => {
  const table = await newTable({ url: server.url });
  const { id } = await table.character();
  const mirela = `campaign_id = $1 AND kind = 'character'`;
  const written = await store.sql(`UPDATE records SET format = format + 1 WHERE ${mirela} RETURNING *`, [idOf(table)]);

  await expect(table.sheet({ id })).toBeRefused('UNAVAILABLE', null, /newer version/);
  await expect(table.gm.renameCharacter({ characterId: id, name: 'Mira' })).toBeRefused('UNAVAILABLE');
  expect(await store.sql(`SELECT * FROM records WHERE ${mirela}`, [idOf(table)])).toEqual(written);
});

test('nor is its entry told or exported', async () => {
  const table = await newTable({ url: server.url });
  await table.gm.rollDice({ campaignId: table.campaignId, notation: 'd6' });
  await store.sql('UPDATE entries SET format = format + 1 WHERE campaign_id = $1', [idOf(table)]);

  await expect(table.journal()).toBeRefused('UNAVAILABLE', null, /newer version/);
  await expect(downloaded(table.gm, table.campaignId)).toBeRefused('UNAVAILABLE');
});

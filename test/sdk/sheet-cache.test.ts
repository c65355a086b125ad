import { memoryStorage } from 'bamf-sdk';
import WebSocket from 'ws';
import { SheetCache } from '../../sdk/examples/sheet-cache';
import { until } from '../support/load';
import { newTable } from '../support/table';
import { offline, troubled } from './support/network';

let table, player, mirela, storage, client, network, cache;
beforeEach(async () => {
  table = await newTable();
  player = await table.join();
  mirela = await table.character('Mirela', { player });
  storage = memoryStorage();
  ({ client, network } = troubled(player, [], { WebSocket }));
  cache = await SheetCache.open(client, storage);
  await cache.sync();
});

const names = () => cache.sheets.map(({ name }) => name).sort();

test('it reads and edits offline across a restart, and then catches up both ways', async () => {
  network.otherwise = offline;
  await cache.rename(cache.sheets[0], 'Mira');
  await cache.rename(cache.sheets[0], 'Mira the Bold');
  await expect(cache.sync()).rejects.toThrow(/No answer/);
  cache = await SheetCache.open(client, storage);
  expect(names()).toEqual(['Mira the Bold']);

  await table.character('Tomas', { player });
  network.otherwise = fetch;
  await cache.sync();
  expect(names()).toEqual(['Mira the Bold', 'Tomas']);
  expect(await table.gm.character({ id: mirela.id })).toMatchObject({ name: 'Mira the Bold' });
});

test('an edit that conflicts gives way to the server’s sheet, and is kept for the user', async () => {
  await cache.rename(mirela, 'Mine');
  await table.gm.renameCharacter({ characterId: mirela.id, name: 'Theirs' });
  await cache.sync();
  expect(names()).toEqual(['Theirs']);
  expect(cache.queue.rejected).toMatchObject([{ code: 'VERSION_CONFLICT', edit: { input: { name: 'Mine' } } }]);
});

test('it drops what is hidden, and a campaign that was left', async () => {
  const { id } = await table.character('Voss');
  await cache.sync();
  expect(names()).toEqual(['Mirela', 'Voss']);
  await table.gm.hideCharacter({ characterId: id });
  await cache.sync();
  expect(names()).toEqual(['Mirela']);
  await player.leaveCampaign({ campaignId: table.campaignId });
  await cache.sync();
  expect(names()).toEqual([]);
});

test('with a cursor that the server cannot use, it starts afresh', async () => {
  storage.setItem(
    'bamf-sheets',
    JSON.stringify({ cursor: 'elsewhere', sheets: { ghost: { ...mirela, id: 'ghost' } } }),
  );
  cache = await SheetCache.open(client, storage);
  await cache.sync();
  expect(cache.sheets.map(({ id }) => id)).toEqual([mirela.id]);
});

test('while it follows the feed, it keeps itself current', async () => {
  const [controller, onError] = [new AbortController(), jest.fn()];
  const following = cache.follow(controller.signal, onError);
  await new Promise((resolve) => (cache.onChange = resolve));
  await table.gm.renameCharacter({ characterId: mirela.id, name: 'Mira' });
  await until(() => names()[0] === 'Mira');
  await table.gm.hideCharacter({ characterId: mirela.id });
  await until(() => names().length === 0);
  await table.gm.revealCharacter({ characterId: mirela.id });
  await until(() => names().length === 1);
  await table.gm.removeMember({ memberId: player.memberId });
  await until(() => names().length === 0);
  controller.abort();
  await following;
  expect(onError).not.toHaveBeenCalled();
});

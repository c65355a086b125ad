import { randomUUID } from 'node:crypto';
import { persistedQueries, UnauthenticatedError } from 'bamf-sdk';
import { newTable } from '../support/table';
import { troubled } from './support/network';

let table, id;
beforeEach(async () => {
  table = await newTable();
  ({ id } = await table.character());
});

async function warm(options = {}) {
  const { client, network } = troubled(table.gm, [], { transport: persistedQueries(options) });
  await client.character({ id: 'nobody' });
  network.sent = [];
  return { client, traffic: () => network.sent.map(({ method = 'GET', status }) => `${method} ${status}`) };
}

test('a document is sent once, and an unchanged reply is not sent again', async () => {
  const { client, traffic } = await warm();
  const document = `{ viewer { name } } # ${randomUUID()}`;
  for (let time = 0; time < 3; time++) expect(await client.request(document)).toEqual({ viewer: { name: 'Gwen' } });
  expect(traffic()).toEqual([expect.stringMatching(/^GET/), 'POST 200', 'GET 200', 'GET 304']);
});

test('a sheet comes afresh once it has changed, and no caller can spoil the kept copy', async () => {
  const { client, traffic } = await warm();
  (await client.character({ id })).name = 'Spoiled';
  expect(await client.character({ id })).toMatchObject({ name: 'Mirela' });
  await client.renameCharacter({ characterId: id, name: 'Mira' });
  expect(await client.character({ id })).toMatchObject({ name: 'Mira' });
  expect(traffic()).toEqual(['GET 200', 'GET 304', 'POST 200', 'GET 200']);
});

test('a kept reply is not given to another caller, or to a revoked token', async () => {
  const { client } = await warm();
  const { token, tokenId } = await table.gm.createToken({ deviceName: 'Phone' });
  const player = await table.join();
  expect((await client.withToken(token).character({ id })).bamf).not.toBeNull();
  expect((await client.withToken(player.token).character({ id })).bamf).toBeNull();
  await table.gm.revokeToken({ tokenId });
  await expect(client.withToken(token).character({ id })).rejects.toThrow(UnauthenticatedError);
});

test('the reply longest unused is dropped, and variables too long for a URL go by POST', async () => {
  const { client, traffic } = await warm({ maxReplies: 2 });
  for (const each of [id, 'a', id, 'b', id, 'a', 'c'.repeat(9000)]) await client.character({ id: each });
  expect(traffic()).toEqual(['GET 200', 'GET 200', 'GET 304', 'GET 200', 'GET 304', 'GET 200', 'POST 200']);
});

import { NotFoundError } from 'bamf-sdk';
import { newTable } from '../support/table';
import { all, offline, troubled } from './support/network';

let table, campaignId;
beforeAll(async () => {
  ({ campaignId } = table = await newTable());
  for (let roll = 0; roll < 6; roll++) await table.gm.rollDice({ campaignId, notation: 'd6' });
});

const sequencesOf = async (pages) => (await all(pages)).map(({ sequence }) => sequence);

test('`for await` walks every page, with one request for each and a retry where one fails', async () => {
  const { client, network } = troubled(table.gm, [fetch, offline]);
  expect(await sequencesOf(client.journal({ campaignId, first: 3 }))).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(network.sent).toHaveLength(3 + 1);
});

test('with `last` it walks backwards, and from a cursor it goes on', async () => {
  expect(await sequencesOf(table.gm.journal({ campaignId, last: 3 }))).toEqual([7, 6, 5, 4, 3, 2, 1]);
  const { pageInfo } = await table.gm.journal({ campaignId, first: 4 });
  expect(await sequencesOf(table.gm.journal({ campaignId, first: 2, after: pageInfo.endCursor }))).toEqual([5, 6, 7]);
});

test('leaving the loop asks for no more', async () => {
  const { client, network } = troubled(table.gm);
  for await (const { sequence } of client.journal({ campaignId, first: 2 })) if (sequence === 2) break;
  expect(network.sent).toHaveLength(1);
});

test('an empty list ends at once, and one that is hidden is a NotFoundError', async () => {
  expect(await all(table.gm.notes({ campaignId }))).toEqual([]);
  await expect(all(table.gm.journal({ campaignId: 'nowhere' }))).rejects.toThrow(NotFoundError);
});

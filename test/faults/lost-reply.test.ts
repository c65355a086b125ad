import { BamfClient, ConnectionError } from 'bamf-sdk';
import { newTable } from '../support/table';

test('a reply that is lost on its way to the client, then asked for again, has the same dice', async () => {
  const table = await newTable();
  let lost;
  const losing = async (...request) => {
    lost = (await (await fetch(...request)).json()).data.rollDice;
    throw new TypeError('fetch failed');
  };
  const unlucky = new BamfClient({ url: table.url, token: table.gm.token, fetch: losing, maxRetries: 0 });
  const input = { campaignId: table.campaignId, notation: '20d100', idempotencyKey: 'the-roll' };

  await expect(unlucky.rollDice(input)).rejects.toThrow(ConnectionError);

  expect(lost.entry.rolls[0].faces).toHaveLength(20);
  expect(await table.gm.rollDice(input)).toEqual({ ...lost, replayed: true });
  expect((await table.journal()).slice(1)).toEqual([lost.entry]);
});

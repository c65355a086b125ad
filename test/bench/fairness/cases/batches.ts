import assert from 'node:assert/strict';
import { newHook } from '../../../support/hooked';
import { downloadedPack, NEW_GUARD } from '../../../support/packs';
import { mutate, newTable } from '../../../support/table';

const HEROES = 50;
const WEBHOOKS = 20;

export default [
  {
    name: 'A spreadsheet of 10,000 rows',
    async prepare({ url }) {
      const table = await newTable({ url });
      for (let number = 0; number < HEROES; number++) await table.character(`Hero ${number}`);
      return table;
    },
    async run({ gm, campaignId }, { as, scaled }) {
      const lines = Array.from({ length: scaled(10_000) }, (_, row) => `Hero ${row % HEROES},1,Session ${row}`);
      const csv = ['Character,Amount,Reason', ...lines].join('\n');
      const { awarded } = await mutate(as(gm), 'awardPlusPointsFromCsv', { campaignId, csv }, 'awarded');
      assert.equal(awarded, lines.length);
      return 'answered';
    },
  },
  {
    name: 'A pack of 500 templates',
    async prepare({ url, scaled }) {
      const donor = await newTable({ url });
      const { id: characterId } = await NEW_GUARD.BAMF(donor, 'Guard');
      for (let number = 0; number < scaled(500); number++)
        await mutate(donor.gm, 'saveTemplate', { characterId, name: `Guard ${number}` });
      return { ...(await newTable({ url })), file: await downloadedPack(donor) };
    },
    async run({ gm, campaignId, file }, { as, scaled }) {
      assert.equal((await as(gm).uploadPack({ campaignId, file })).added, scaled(500));
      return 'answered';
    },
  },
  {
    name: '20 webhooks that are 100 entries behind',
    prepare: ({ url }) => newTable({ url }),
    async run({ gm, campaignId }, { as, scaled }) {
      const held = [];
      const hooks = [];
      const hold = (_, response) => (held.push(response), null);
      while (hooks.length < WEBHOOKS) hooks.push(await newHook(as(gm), { answer: hold }));
      for (let rolls = 0; rolls < scaled(100); rolls++)
        await mutate(as(gm), 'rollDice', { campaignId, notation: 'd6' });
      for (const hook of hooks) hook.answer = () => 204;
      for (const response of held) response.writeHead(204).end();
      for (const hook of hooks) await hook.received(scaled(100), 120).finally(hook.close);
      return 'delivered';
    },
  },
];

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { newMatchup } from '../../../support/matchups';
import { mutate } from '../../../support/table';

async function newFight(url, heroes, foes) {
  const matchup = await newMatchup('BAMF', heroes, foes, { url });
  return { ...matchup, ...(await matchup.start()) };
}

export default [
  {
    name: 'Two forecasts of a fight of 100',
    prepare: async ({ url, scaled }) => [await newFight(url, scaled(50), scaled(50)), await newFight(url, 4, 8)],
    async run([large, small], { as, figures }) {
      const cancelling = new AbortController();
      const asked = { encounterId: large.encounterId, fights: 10_000 };
      const long = Promise.allSettled([1, 2].map(() => as(large.gm).forecast(asked, { signal: cancelling.signal })));
      await setTimeout(1000);
      const start = performance.now();
      assert.equal((await as(small.gm).forecast({ encounterId: small.encounterId })).fights, 250);
      // Twice a forecast's own target, since it has half of the thread.
      const seconds = (performance.now() - start) / 1000;
      figures.push({ what: 'Another campaign’s forecast of 4 against 8', value: seconds, unit: 's', atMost: 6 });
      cancelling.abort();
      for (const { reason } of await long) assert.equal(reason?.name, 'AbortError');
      return 'called off';
    },
  },
  {
    name: 'Autopilot in a fight of 200',
    prepare: ({ url, scaled }) => newFight(url, scaled(100), scaled(100)),
    async run({ gm, everyone, encounterId }, { as }) {
      await mutate(as(gm), 'setAutopilot', { characterIds: everyone, on: true });
      while (!(await as(gm).request(`{ encounter(id: "${encounterId}") { ended } }`)).encounter.ended)
        await setTimeout(1000);
      return 'fought out';
    },
  },
];

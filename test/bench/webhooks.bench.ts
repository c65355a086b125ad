import assert from 'node:assert/strict';
import { ALLOW_LOOPBACK, newHook } from '../support/hooked';
import { newStore, startServer } from '../support/server';
import { newTable } from '../support/table';
import { race } from './support/timing';

const CAMPAIGNS = 4;
const AWARDS_EACH = 15;

/** A server of its own, whose campaigns all take awards at once. */
async function contender(withDeadReceivers, ends) {
  const store = await newStore();
  const server = await startServer({ ...store.env, ...ALLOW_LOOPBACK });
  const hooks = [];
  ends.push(async () => {
    await server.stop();
    for (const hook of hooks) hook.close();
    await store.remove();
  });
  const tables = [];
  while (tables.length < CAMPAIGNS) {
    const { gm, character } = await newTable({ url: server.url });
    const { id } = await character();
    if (withDeadReceivers) hooks.push(await newHook(gm, { answer: () => null }));
    const award = () => gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Patience' });
    tables.push({ award, balance: 1 });
    await award();
  }
  await Promise.all(hooks.map((hook) => hook.received(1)));

  async function burst(table) {
    for (let count = 0; count < AWARDS_EACH; count++) {
      const { characters } = await table.award();
      assert.equal(characters[0].bamf.plusPoints, ++table.balance);
    }
  }
  return { run: () => Promise.all(tables.map(burst)), check: () => assert.equal(server.output.stderr, '') };
}

export default async () => {
  const ends = [];
  try {
    const times = await race([await contender(false, ends), await contender(true, ends)], { warmUp: 15, rounds: 80 });
    const [plain, hooked] = times.map((ms) => (CAMPAIGNS * AWARDS_EACH * 1000) / ms);
    return [
      { what: 'Awards without webhooks', value: plain, unit: '/s' },
      { what: 'Awards with receivers that never answer', value: hooked, unit: '/s' },
      { what: 'Their ratio', value: hooked / plain, unit: '×', atLeast: 0.9 },
    ];
  } finally {
    await Promise.all(ends.map((end) => end()));
  }
};

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { GAMES, newMatchup } from '../support/matchups';
import { newStore, startServer } from '../support/server';
import { mutate } from '../support/table';

async function battle(url, system) {
  const { gm, everyone, start } = await newMatchup(system, 100, 100, { url });
  const { encounterId } = await start();
  const began = performance.now();
  await mutate(gm, 'setAutopilot', { characterIds: everyone, on: true });
  const query = `{ encounter(id: "${encounterId}") { ended }
    viewer { pendingDecisions { turn } gameMasterSteps { turn } } }`;
  for (;;) {
    const { encounter, viewer } = await gm.request(query);
    if (encounter.ended) break;
    assert.deepEqual(Object.values(viewer).flat(), [], 'The fight waits for a person.');
    await setTimeout(250);
  }
  return {
    what: `${system}: 100 against 100, left to the server`,
    value: (performance.now() - began) / 1000,
    unit: 's',
  };
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const figures = [];
    for (const system of GAMES) figures.push(await battle(server.url, system));
    return figures;
  } finally {
    await server.stop();
    await store.remove();
  }
};

import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { deviationsOf, GAMES, newMatchup, playRepeatedly } from '../support/matchups';
import { newStore, startServer } from '../support/server';
import { mutate } from '../support/table';

const PLAYED = 500;
/** Of the 24 figures that are compared, one is this far out by chance in about one run of 600. */
const STANDARD_ERRORS = 4;

async function agreement(url, system) {
  const matchup = await newMatchup(system, 2, 3, { url });
  const { encounterId } = await matchup.start();
  const forecast = await matchup.gm.forecast({ encounterId, fights: 4000 });
  const outcomes = await playRepeatedly(matchup, encounterId, PLAYED);
  const won = outcomes.filter(({ winner }) => winner === 'Party').length;
  return [
    { what: `${system}: the party wins, by the forecast`, value: 100 * forecast.sides[0].wins.probability, unit: '%' },
    { what: `${system}: the party wins, of ${PLAYED} played`, value: (100 * won) / PLAYED, unit: '%' },
    {
      what: `${system}: the largest difference, in wins, falls or length`,
      value: Math.max(...Object.values(deviationsOf(forecast, outcomes))),
      unit: 'standard errors',
      atMost: STANDARD_ERRORS,
    },
  ];
}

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
    for (const system of GAMES)
      figures.push(...(await agreement(server.url, system)), await battle(server.url, system));
    return figures;
  } finally {
    await server.stop();
    await store.remove();
  }
};

import { deviationsOf, GAMES, newOpenMatchup, playRepeatedly } from '../support/matchups';
import { newStore, startServer } from '../support/server';

const PLAYED = 500;
/** Of the 24 figures that are compared, one is this far out by chance in about one run of 600. */
const STANDARD_ERRORS = 4;

async function agreement(url, system) {
  const matchup = await newOpenMatchup(system, url);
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

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const figures = [];
    for (const system of GAMES) figures.push(...(await agreement(server.url, system)));
    return figures;
  } finally {
    await server.stop();
    await store.remove();
  }
};

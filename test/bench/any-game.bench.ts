// The client that knows no game plays 200 seeded fights in each. ANY_GAME picks some: `BAMF`, `BAMF:17` or `BAMF:0-49,HEIST`.
import { newSeededServer, SYSTEMS } from '../support/any-game/fights';

const FIGHTS = 200;
const AT_ONCE = 4;

function chosenFights() {
  return (process.env.ANY_GAME?.split(',') ?? SYSTEMS).map((choice) => {
    const [system, seeds = `0-${FIGHTS - 1}`] = choice.split(':');
    const [first, last = first] = seeds.split('-').map(Number);
    if (!SYSTEMS.includes(system) || !(first <= last))
      throw new Error(
        `ANY_GAME takes one of ${SYSTEMS.join(', ')}, and after a colon a seed or a range; not "${choice}".`,
      );
    return { system, seeds: Array.from({ length: last - first + 1 }, (_, index) => first + index) };
  });
}

async function playAll(server, { system, seeds }) {
  const [waiting, taken] = [[...seeds], []];
  let failures = 0;
  async function playOn() {
    while (waiting.length > 0) {
      const seed = waiting.shift();
      try {
        taken.push(...(await server.play(system, seed)).taken);
      } catch ({ message }) {
        failures++;
        console.error(`  ANY_GAME=${system}:${seed} fails: ${message}\n${server.output.stderr}`.trimEnd());
        server.output.stderr = '';
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
  return [
    { what: `${system}: refused or stuck, of ${seeds.length}`, value: failures, unit: 'fights', atMost: 0 },
    { what: '  actions taken', value: taken.length, unit: '' },
    { what: '  kinds of action', value: new Set(taken).size, unit: '' },
  ];
}

export default async () => {
  const chosen = chosenFights();
  const server = await newSeededServer();
  // For the quick transport.
  process.env.BAMF_TEST_URL = server.url;
  try {
    const figures = [];
    for (const fights of chosen) figures.push(...(await playAll(server, fights)));
    return figures;
  } finally {
    delete process.env.BAMF_TEST_URL;
    await server.stop();
  }
};

import assert from 'node:assert/strict';
import { GAMES, newMatchup } from '../support/matchups';
import { newStore, startServer } from '../support/server';
import { median, race } from './support/timing';

async function measure(url, system) {
  const { gm, party, start } = await newMatchup(system, 4, 8, { url });
  const { encounterId } = await start();
  const run = () => gm.forecast({ encounterId });
  const check = ({ fights, undecided }) => assert.ok(fights === 250 && undecided.probability < 0.05);
  const [first] = await race([{ run, check }], { warmUp: 0, rounds: 1 });
  const [later] = await race([{ run, check }], { warmUp: 0, rounds: 3 });

  const [id] = party;
  const read = { run: () => gm.character({ id }), check: (character) => assert.equal(character.id, id) };
  const reading = async () => (await race([read], { warmUp: 20, rounds: 100 }))[0];
  const [usual, beside] = [[], []];
  for (let round = 0; round < 3; round++) {
    usual.push(await reading());
    const cancelling = new AbortController();
    const long = gm.forecast({ encounterId, fights: 10_000 }, { signal: cancelling.signal });
    beside.push(await reading());
    cancelling.abort();
    await assert.rejects(long);
  }
  const slowing = median(beside) / median(usual);
  return [
    { what: `${system}: a forecast of 4 against 8, the first`, value: first / 1000, unit: 's', atMost: 3 },
    { what: `${system}: a forecast of 4 against 8`, value: later / 1000, unit: 's', atMost: 3 },
    { what: `${system}: a sheet beside a forecast, against alone`, value: slowing, unit: 'times', atMost: 2 },
  ];
}

export default async () => {
  const store = await newStore();
  const server = await startServer(store.env);
  try {
    const figures = [];
    for (const system of GAMES) figures.push(...(await measure(server.url, system)));
    return figures;
  } finally {
    await server.stop();
    await store.remove();
  }
};

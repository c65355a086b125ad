import { newMailbox } from '../support/mailbox';
import { bamf, newStore, startServer } from '../support/server';
import { Simulation } from './simulation';

const SEED = process.env.SIMULATION_SEED ?? '1';
const COMMANDS = Number(process.env.SIMULATION_COMMANDS ?? 600);

let store, server;
beforeAll(async () => {
  store = await newStore();
  server = await startServer({ ...store.env, ...(await newMailbox()).env });
});
afterAll(async () => {
  jest.restoreAllMocks();
  await server.stop();
  await store.remove();
});

test(
  `random, repeated and stale commands leave every campaign sound and portable (seed ${SEED})`,
  async () => {
    const simulation = new Simulation(server.url, SEED);
    const send = globalThis.fetch;
    jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, request) => {
      const response = await send(url, request);
      if (url === server.url) simulation.overhear(JSON.parse(String(request.body)), await response.clone().json());
      return response;
    });
    await simulation.run(COMMANDS).catch((error) => simulation.faults.push(error.stack));

    expect({ faults: simulation.faults, log: server.output.stderr }).toEqual({ faults: [], log: '' });
    expect(await bamf(['verify'], store.env)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Found no fault/),
    });
    const { tally } = simulation;
    if (process.env.SIMULATION_SEED) console.log(tally);
    expect(tally.accepted / tally.invented).toBeGreaterThan(1 / 3);
    expect(Object.keys(tally).filter((kind) => tally[kind] === 0)).toEqual([]);
  },
  480_000 + 200 * COMMANDS,
);

import { downloaded } from '../support/exported-file';
import { sharedUrl } from '../support/table';
import { Simulation } from './simulation';

const SEED = process.env.SIMULATION_SEED ?? '2';
const COMMANDS = Number(process.env.SIMULATION_COMMANDS ?? 300);

afterAll(() => jest.restoreAllMocks());

test(
  `whatever random play leaves behind can be exported and imported (seed ${SEED})`,
  async () => {
    const simulation = new Simulation(sharedUrl(), SEED);
    const send = globalThis.fetch;
    jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, request) => {
      const response = await send(url, request);
      if (url === sharedUrl()) simulation.overhear(JSON.parse(String(request.body)), await response.clone().json());
      return response;
    });
    const audits = jest.spyOn(simulation, 'audit').mockImplementation(async () => {
      const { gm, campaignId } = simulation.world;
      const file = await downloaded(gm, campaignId);
      expect(await downloaded(gm, (await gm.uploadCampaign({ file })).campaignId)).toBe(file);
    });
    await simulation.run(COMMANDS);
    expect(audits).toHaveBeenCalled();
    expect(simulation.faults).toEqual([]);
  },
  240_000 + 100 * COMMANDS,
);

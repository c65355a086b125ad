import { startLoad, until } from '../support/load';
import { newStore, startServer } from '../support/server';

let store, server, load;
beforeAll(async () => {
  store = await newStore();
  server = await startServer(store.env);
});
afterEach(() => load?.stop());
afterAll(async () => {
  await server.stop();
  await store.remove();
});

// Each round runs on what the last one left.
test.each([25, 150, 60])(
  'kill -9 after %i commands, with more under way, loses nothing acknowledged',
  async (count) => {
    load = await startLoad(server.url);
    await until(() => load.acknowledged() >= count);

    await server.stop('SIGKILL');
    await load.stop();
    server = await startServer(store.env);

    expect(new Set(load.failures().map(({ name }) => name))).toEqual(new Set(['ConnectionError']));
    await load.expectNothingLost(server.url);
  },
);

import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { bamf, newStore, OPERATOR_TOKEN, startServer } from '../support/server';

let store, server;
beforeAll(async () => (store = await newStore()));
beforeEach(async () => (server = await startServer({ ...store.env, BAMF_LOG_LEVEL: 'info' })));
afterEach(() => server.stop('SIGKILL'));
afterAll(() => store.remove());

/** A request that the server has begun, and whose body it is still waiting for. */
async function underWay() {
  const sending = request(server.url, {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { 'content-type': 'application/json', authorization: `Bearer ${OPERATOR_TOKEN}`, expect: '100-continue' },
  });
  await once(sending, 'continue');
  return sending;
}

test.each(['SIGTERM', 'SIGINT'])('%s lets a request under way finish, and the server exits with 0', async (signal) => {
  const sending = await underWay();
  const ended = server.stop(signal);
  while (!server.output.stderr.includes('"stopping"')) await setTimeout(10);

  sending.end(JSON.stringify({ query: `mutation { createUser(input: { name: "${signal}" }) { user { name } } }` }));
  const [response] = await once(sending, 'response');

  expect(await json(response)).toEqual({ data: { createUser: { user: { name: signal } } } });
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  // The client keeps its connection open, and that is no reason to wait.
  expect(stderr).not.toContain('cut off');
  expect((await bamf(['list-users'], store.env)).stdout).toContain(signal);
});

test('a request that never finishes is cut off, and cannot keep the server up', async () => {
  const hungUp = once(await underWay(), 'error');
  expect(await server.stop()).toMatchObject({ status: 0, stderr: expect.stringContaining('cut off') });
  expect(await hungUp).toMatchObject([{ code: 'ECONNRESET' }]);
});

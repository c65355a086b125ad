import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { oauthPost, refresh, register, signedInApp } from '../../support/apps';
import { newClock } from '../../support/clock';
import { limited } from '../../support/limited-tokens';
import { bamf, newFolder, newStore, startServer } from '../../support/server';
import { anonymous, newUser } from '../../support/table';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';

const DAY = 24 * 3600;

let store, clock, server;
beforeAll(async () => {
  [store, clock] = await Promise.all([newStore(), newClock()]);
  server = await startServer({ ...store.env, ...clock.env });
});
afterAll(async () => {
  await server.stop();
  await Promise.all([store.remove(), clock.remove()]);
});

async function backup() {
  const folder = await newFolder();
  await bamf(['backup', join(folder, 'backup.jsonl')], store.env);
  return readFile(join(folder, 'backup.jsonl'), 'utf8').finally(() => rm(folder, { recursive: true }));
}
const isKnown = async ({ client_id }) => (await oauthPost('device', { client_id }, server.url)).status === 200;

test('a Host header chooses only among the names of the server’s own machine', async () => {
  const issuerAs = (host) =>
    new Promise((resolve) =>
      get(
        `${server.origin}/.well-known/oauth-authorization-server`,
        { headers: { host, 'x-forwarded-host': host } },
        resolve,
      ),
    ).then(async (reply) => (await json(reply)).issuer);
  const { port } = new URL(server.origin);
  expect(await issuerAs('other.example')).toBe(server.origin);
  expect(await issuerAs(`localhost:${port}`)).toBe(`http://localhost:${port}`);

  const body = new URLSearchParams({ client_id: (await register({}, server.url)).client_id });
  const headers = { 'x-forwarded-host': 'other.example', 'x-forwarded-proto': 'https' };
  const started = await fetch(`${server.origin}/oauth/device`, { method: 'POST', body, headers });
  expect((await started.json()).verification_uri).toBe(`${server.origin}/device`);
});

test('no secret is stored as it was sent', async () => {
  const app = await signedInApp(await newUser('Rae', server.url), { url: server.url });
  const { client_secret } = await register({ token_endpoint_auth_method: 'client_secret_basic' }, server.url);
  const { device_code, user_code } = await oauthPost('device', { client_id: app.clientId }, server.url);
  const stored = await backup();
  expect(stored).toContain(app.clientId);
  for (const secret of [app.token, app.refreshToken, client_secret, device_code, user_code.replaceAll('-', '')])
    expect(stored).not.toContain(secret);
});

test('one address keeps only its latest hundred apps that nobody has let in', async () => {
  const used = await signedInApp(await newUser('Rae', server.url), { url: server.url });
  const clients = [];
  for (let count = 0; count < 101; count++) clients.push(await register({}, server.url));
  expect([await isKnown(clients[0]), await isKnown(clients[5])]).toEqual([false, true]);
  expect((await refresh(used, server.url)).status).toBe(200);
});

test('an access token lasts an hour, and a refresh token 90 days; then all is swept away', async () => {
  const user = await newUser('Rae', server.url);
  const [app, unused] = [await signedInApp(user, { url: server.url }), await register({}, server.url)];
  clock.advance(3601);
  await expect(app.viewer()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  // This clears the user's expired tokens away.
  await limited(user, { scopes: ['READ'] });
  clock.advance(89 * DAY);
  const renewed = await refresh(app, server.url);
  expect((await anonymous(server.url).withToken(renewed.access_token).viewer()).name).toBe('Rae');
  clock.advance(91 * DAY);
  expect((await refresh({ ...app, refreshToken: renewed.refresh_token }, server.url)).error).toBe('invalid_grant');

  const { stdout, stderr } = await server.stop();
  expect(stdout + stderr).not.toMatch(/oidc-provider|warn|error/i);
  server = await startServer({ ...store.env, ...clock.env });
  const isSwept = async () => !(await isKnown(unused));
  while (!(await isSwept()));
  expect(await anonymous(server.url).withToken(user.token).apps()).toEqual([]);
  expect(await backup()).not.toContain('RefreshToken');
  expect(await isKnown({ client_id: app.clientId })).toBe(true);
});

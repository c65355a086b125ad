import { createHash } from 'node:crypto';
import { allowing, oauthPost, refresh, register, visit } from '../../support/apps';
import { newStore, startServer } from '../../support/server';
import { anonymous, newUser } from '../../support/table';

const PUBLIC = 'https://games.example/bamf';
const VERIFIER = 'v'.repeat(43);

let store, one, other;
beforeAll(async () => {
  store = await newStore();
  [one, other] = await Promise.all([1, 2].map(() => startServer({ ...store.env, BAMF_PUBLIC_URL: PUBLIC })));
});
afterAll(async () => {
  await Promise.all([one.stop(), other.stop()]);
  await store.remove();
});

/** As the proxy would pass it on. */
function at({ origin }, address) {
  if (!address.startsWith(`${PUBLIC}/`)) throw new Error(`${address} is not under the public address.`);
  return origin + address.slice(PUBLIC.length);
}

test('each step of a sign-in may meet another replica, behind a proxy with a path', async () => {
  const { token } = await newUser('Rae', one.url);
  const metadata = await (await fetch(`${one.origin}/.well-known/oauth-authorization-server/bamf`)).json();
  const { client_id } = await register({}, other.url);
  const code_challenge = createHash('sha256').update(VERIFIER).digest('base64url');
  const query = new URLSearchParams({
    client_id,
    response_type: 'code',
    code_challenge,
    code_challenge_method: 'S256',
  });
  const { location, cookie, headers } = await visit(at(one, `${metadata.authorization_endpoint}?${query}`));
  for (const set of headers.getSetCookie()) expect(set).toMatch(/path=\/bamf\/oauth\/.*secure; httponly/);

  const { text } = await visit(at(other, location), { token, form: allowing(), headers: { cookie } });
  const resumed = await visit(at(one, /id="go-to" href="([^"]+)"/.exec(text)[1]), { headers: { cookie } });
  const { code, iss } = Object.fromEntries(new URL(resumed.location).searchParams);
  expect(iss).toBe(PUBLIC);
  const form = { client_id, grant_type: 'authorization_code', code, code_verifier: VERIFIER };
  const app = { clientId: client_id, refreshToken: (await oauthPost('token', form, other.url)).refresh_token };
  const renewed = anonymous(other.url).withToken((await refresh(app, one.url)).access_token);
  expect((await renewed.viewer()).name).toBe('Rae');

  expect((await refresh(app, other.url)).error).toBe('invalid_grant');
  await expect(renewed.viewer()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

import * as oauth from 'openid-client';
import { allowing, authorize, PUBLIC_APP, REDIRECT, refresh, register, signedInApp, visit } from '../../support/apps';
import { limited } from '../../support/limited-tokens';
import { anonymous, mutate, newTable, newUser, sharedUrl } from '../../support/table';

const base = () => new URL(sharedUrl()).origin;
const OPTIONS = { algorithm: 'oauth2', execute: [oauth.allowInsecureRequests] };
const newApp = (metadata = {}, auth = undefined) =>
  oauth.dynamicClientRegistration(new URL(base()), { ...PUBLIC_APP, ...metadata }, auth, OPTIONS);
const holding = ({ access_token }) => anonymous().withToken(access_token);
const codeOf = (asking) =>
  asking.then(
    () => 'accepted',
    (error) => error.error ?? error.code,
  );
const works = async (tokens) => (await codeOf(holding(tokens).request('{ viewer { name } }'))) === 'accepted';

async function begin(app, parameters = {}) {
  const checks = { pkceCodeVerifier: oauth.randomPKCECodeVerifier(), expectedState: oauth.randomState() };
  const address = oauth.buildAuthorizationUrl(app, {
    redirect_uri: REDIRECT,
    scope: 'READ PLAY',
    state: checks.expectedState,
    code_challenge: await oauth.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
    code_challenge_method: 'S256',
    ...parameters,
  });
  const finish = (back, changes = {}) => oauth.authorizationCodeGrant(app, back, { ...checks, ...changes });
  return { address, finish };
}

async function signIn(app, user, parameters = {}, form = allowing()) {
  const { address, finish } = await begin(app, parameters);
  return finish(await authorize(address, user, form));
}

let table, pat, app;
beforeAll(async () => {
  table = await newTable();
  [pat, app] = await Promise.all([table.join('Pat'), newApp()]);
});

describe('the authorization code', () => {
  test('gives a limited token, for the powers and the campaigns that the user chose', async () => {
    const { campaign } = await mutate(pat, 'createCampaign', { name: 'Private', system: 'BAMF' }, 'campaign { id }');
    const tokens = await signIn(
      app,
      pat,
      {},
      allowing({ scopes: ['READ', 'RUN_TABLE'], campaignIds: [table.campaignId] }),
    );
    expect(tokens).toMatchObject({ scope: 'READ', token_type: 'bearer', expires_in: 3600 });
    const client = holding(tokens);
    expect((await client.campaigns({})).nodes.map(({ id }) => id)).toEqual([table.campaignId]);
    expect(await codeOf(client.journal({ campaignId: campaign.id }))).not.toBe('accepted');
    expect(await codeOf(client.rollDice({ campaignId: table.campaignId, notation: 'd6' }))).toBe('FORBIDDEN');
    expect(await codeOf(client.createToken({ deviceName: 'More' }))).toBe('FORBIDDEN');
    expect(await codeOf(client.apps())).toBe('FORBIDDEN');
  });

  test.each([
    ['', 'READ'],
    ['openid offline_access PLAY', 'PLAY'],
  ])('for the scope "%s" gives %s, and no ID token', async (scope, given) => {
    const tokens = await signIn(app, pat, { scope });
    expect([tokens.scope, tokens.id_token]).toEqual([given, undefined]);
  });

  test.each([
    ['loopback, on any port', REDIRECT, 'http://127.0.0.1:53123/callback'],
    ['localhost', 'http://localhost:6274/callback', 'http://localhost:6274/callback'],
    ['an app’s own scheme', 'sheets://signed.in/now', 'sheets://signed.in/now'],
    ['a site', 'https://sheets.example/back', 'https://sheets.example/back'],
  ])('goes back to %s', async (_, registered, redirect_uri) => {
    const own = await newApp({ redirect_uris: [registered] });
    expect(await works(await signIn(own, pat, { redirect_uri, resource: `${base()}/mcp` }))).toBe(true);
  });

  test.each([
    ['invalid_request', { code_challenge: '', code_challenge_method: '' }],
    ['invalid_request', { code_challenge_method: 'plain' }],
    ['invalid_scope', { scope: 'READ EVERYTHING' }],
    ['invalid_target', { resource: 'https://other.example/mcp' }],
    ['login_required', { prompt: 'none' }],
  ])('is refused as %s with %j', async (error, parameters) => {
    expect(await codeOf(signIn(app, pat, parameters))).toBe(error);
  });

  test('is not given if the user says no', async () => {
    expect(await codeOf(signIn(app, pat, {}, [['answer', 'deny']]))).toBe('access_denied');
  });

  test('never goes to an address that was not registered', async () => {
    const page = await visit((await begin(app, { redirect_uri: 'https://other.example/' })).address);
    expect(page).toMatchObject({ status: 400, location: null, text: expect.stringContaining('redirect_uri') });
  });

  test.each([
    { prompt: 'none' },
    { prompt: 'none', response_mode: 'form_post' },
    { scope: 'EVERYTHING' },
    { response_type: 'token' },
    { redirect_uri: '', code_challenge: '' },
  ])('sends nobody to a stranger’s address unasked, with %j', async (parameters) => {
    for (const redirect_uri of ['https://stranger.example/', 'stranger://back']) {
      const own = await newApp({ redirect_uris: [redirect_uri] });
      const page = await visit((await begin(own, { redirect_uri, ...parameters })).address);
      expect(page).toMatchObject({ status: 400, location: null, text: expect.stringContaining('cannot be used') });
    }
  });

  test('needs its verifier, and a second use ends what the first gave', async () => {
    const { address, finish } = await begin(app);
    const back = await authorize(address, pat);
    expect(await codeOf(finish(back, { pkceCodeVerifier: oauth.randomPKCECodeVerifier() }))).toBe('invalid_grant');
    const tokens = await finish(back);
    expect(await codeOf(finish(back))).toBe('invalid_grant');
    expect(await works(tokens)).toBe(false);
  });

  test('needs the secret of an app that has one', async () => {
    const own = await newApp({ token_endpoint_auth_method: 'client_secret_post' });
    const tokens = await signIn(own, pat);
    const other = new oauth.Configuration(own.serverMetadata(), own.clientMetadata().client_id, 'another secret');
    oauth.allowInsecureRequests(other);
    expect(await codeOf(oauth.refreshTokenGrant(other, tokens.refresh_token))).toBe('invalid_client');
    expect(await works(await oauth.refreshTokenGrant(own, tokens.refresh_token))).toBe(true);
  });
});

describe('the consent page', () => {
  let location, headers;
  beforeEach(async () => {
    const started = await visit((await begin(await newApp({ client_name: '<b>Sheets</b>' }))).address);
    [location, headers] = [started.location, { cookie: started.cookie }];
  });

  test('names the app, the powers and the campaigns, as text, and cannot be framed', async () => {
    const page = await visit(location, { token: pat.token, headers });
    for (const words of ['&lt;b&gt;Sheets', '<b>Read', '<b>Play', 'The Glass Coast'])
      expect(page.text).toContain(words);
    expect(page.text).not.toContain('Run the table');
    expect(page.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  });

  test('takes one answer, from a full token, in the browser that began it', async () => {
    const send = async (changes) =>
      (await visit(location, { token: pat.token, headers, form: allowing(), ...changes })).status;
    const another = await visit((await begin(app)).address);
    expect(await send({ token: undefined })).toBe(401);
    expect(await send({ token: (await limited(pat, { scopes: ['READ', 'PLAY', 'RUN_TABLE'] })).token })).toBe(403);
    expect(await send({ token: (await table.bot('READ')).token })).toBe(403);
    expect(await send({ headers: {} })).toBe(404);
    expect(await send({ headers: { cookie: another.cookie } })).toBe(404);
    expect(await send({ headers: { ...headers, 'sec-fetch-site': 'cross-site' } })).toBe(403);
    expect(await send({ headers: { ...headers, origin: 'https://other.example' } })).toBe(403);
    expect(await send({ form: allowing({ campaignIds: [] }) })).toBe(400);
    expect(await send({ form: allowing({ scopes: ['RUN_TABLE'] }) })).toBe(400);
    expect(await send({ form: allowing({ campaignIds: [(await newTable()).campaignId] }) })).toBe(404);
    expect([await send(), await send()]).toEqual([200, 404]);
  });
});

describe('the device flow', () => {
  const poll = (started) => oauth.pollDeviceAuthorizationGrant(app, { ...started, interval: 0.05 });

  test('waits for the user, who may type the code loosely, once', async () => {
    const started = await oauth.initiateDeviceAuthorization(app, { scope: 'PLAY' });
    const polling = poll(started);
    const address = `${started.verification_uri}?user_code=${started.user_code.toLowerCase().replaceAll('-', '+')}`;
    expect((await visit(address, pat)).text).toContain(started.user_code);
    await visit(address, { token: pat.token, form: allowing() });
    const tokens = await polling;
    expect(tokens.scope).toBe('PLAY');
    expect(await codeOf(holding(tokens).rollDice({ campaignId: table.campaignId, notation: 'd6' }))).toBe('accepted');
    expect((await visit(address, { token: table.gm.token, form: allowing() })).status).toBe(404);
  });

  test('tells the device of a refusal', async () => {
    const started = await oauth.initiateDeviceAuthorization(app, {});
    await visit(started.verification_uri_complete, { token: pat.token, form: { answer: 'deny' } });
    expect(await codeOf(poll(started))).toBe('access_denied');
  });
});

describe('a refresh token', () => {
  test('is traded for a new pair under the same app id, and its reuse ends them all', async () => {
    const user = await newUser('Rae');
    const first = await signIn(app, user);
    const [{ id }] = await user.apps();
    const second = await oauth.refreshTokenGrant(app, first.refresh_token);
    expect([await works(first), await works(second)]).toEqual([false, true]);
    expect(await user.apps()).toMatchObject([{ id, name: 'Sheets', scopes: ['READ', 'PLAY'], campaignIds: null }]);

    expect(await codeOf(oauth.refreshTokenGrant(app, first.refresh_token))).toBe('invalid_grant');
    expect(await works(second)).toBe(false);
    expect(await codeOf(oauth.refreshTokenGrant(app, second.refresh_token))).toBe('invalid_grant');
    expect(await user.apps()).toEqual([]);
  });

  test('that is sent several times at once leaves nobody with access', async () => {
    const user = await newUser('Rae');
    const client = await signedInApp(user);
    const replies = await Promise.all([1, 2, 3, 4].map(() => refresh(client)));
    expect(replies.filter(({ error }) => error === 'invalid_grant').length).toBeGreaterThanOrEqual(3);
    expect(await user.apps()).toEqual([]);
    expect(await user.tokens()).toHaveLength(1);
  });

  test('narrows the scope, never widens it, and is no use to another app', async () => {
    const { refresh_token } = await signIn(app, pat);
    expect(await codeOf(oauth.refreshTokenGrant(app, refresh_token, { scope: 'RUN_TABLE' }))).toBe('invalid_scope');
    expect(await codeOf(oauth.refreshTokenGrant(await newApp(), refresh_token))).toBe('invalid_grant');
    const narrow = holding(await oauth.refreshTokenGrant(app, refresh_token, { scope: 'READ' }));
    expect(await codeOf(narrow.rollDice({ campaignId: table.campaignId, notation: 'd6' }))).toBe('FORBIDDEN');
  });
});

describe('an app’s access', () => {
  test.each(
    Object.entries({
      'it revokes its refresh token': ({ tokens }) => oauth.tokenRevocation(app, tokens.refresh_token),
      'it revokes its access token': ({ tokens }) => oauth.tokenRevocation(app, tokens.access_token),
      'the user revokes the app': async ({ user }) => user.revokeApp({ appId: (await user.apps())[0].id }),
      'the user ends it on their page': async ({ user }) =>
        visit(`${base()}/account`, { token: user.token, form: { revoke: (await user.apps())[0].id } }),
      'the user revokes its token': async ({ user }) => user.revokeToken({ tokenId: (await user.tokens()).at(-1).id }),
      'the device that let it in is revoked': ({ user, phone }) => user.revokeToken({ tokenId: phone.tokenId }),
      'the user is deleted': ({ user }) => user.deleteUser({ userId: user.userId }),
    }),
  )('ends when %s', async (_, end) => {
    const user = await newUser('Rae');
    const phone = await user.createToken({ deviceName: 'Phone' });
    const tokens = await oauth.refreshTokenGrant(app, (await signIn(app, phone)).refresh_token);
    expect(await works(tokens)).toBe(true);
    await end({ user, phone, tokens });
    expect(await works(tokens)).toBe(false);
    expect(await codeOf(oauth.refreshTokenGrant(app, tokens.refresh_token))).toBe('invalid_grant');
  });

  test('is not ended by another app or user, and an app cannot end a user’s own token', async () => {
    const tokens = await signIn(app, pat);
    await oauth.tokenRevocation(await newApp(), tokens.access_token);
    await oauth.tokenRevocation(app, pat.token);
    expect(await codeOf(table.gm.revokeApp({ appId: (await pat.apps()).at(-1).id }))).toBe('NOT_FOUND');
    expect(await works(tokens)).toBe(true);
  });
});

describe('registration', () => {
  test.each([
    ['invalid_redirect_uri', { redirect_uris: ['javascript:alert(1)'] }],
    ['invalid_redirect_uri', { redirect_uris: ['http://sheets.example/back'] }],
    ['invalid_redirect_uri', { redirect_uris: ['https://sheets.example/#part'] }],
    ['invalid_redirect_uri', { redirect_uris: Array(11).fill(REDIRECT) }],
    ['invalid_redirect_uri', { redirect_uris: [] }],
    ['invalid_client_metadata', { client_name: 'x'.repeat(61) }],
    ['invalid_client_metadata', { client_name: 'Sheets\u202e' }],
    ['invalid_client_metadata', { client_name: 'Sheets\0' }],
    ['invalid_client_metadata', { grant_types: ['client_credentials'] }],
    ['invalid_client_metadata', { token_endpoint_auth_method: 'private_key_jwt' }],
  ])('refuses as %s: %j', async (error, metadata) => {
    expect(await register(metadata)).toMatchObject({ status: 400, error });
  });

  test('keeps no address but those to go back to', async () => {
    const given = ['jwks_uri', 'sector_identifier_uri', 'logo_uri'].map((field) => [field, 'https://sheets.example/']);
    const client = await register(Object.fromEntries(given));
    expect(client.status).toBe(201);
    expect(JSON.stringify(client)).not.toContain('sheets.example');
  });
});

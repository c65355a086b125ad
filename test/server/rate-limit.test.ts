import { once } from 'node:events';
import { request } from 'node:http';
import { RateLimitedError } from 'bamf-sdk';
import { createClient } from 'graphql-ws';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import WebSocket from 'ws';
import { Allowance } from '../../api/server/allowance';
import { newStore, startServer } from '../support/server';
import { newTable, newUser, post } from '../support/table';

const LIMIT = 10;
const SHEETS = 'https://sheets.example';

let store;
beforeAll(async () => (store = await newStore()));
afterAll(() => store.remove());

function serving(env) {
  const server = {};
  beforeAll(async () =>
    Object.assign(server, await startServer({ ...store.env, BAMF_RATE_LIMIT: `${LIMIT}`, ...env })),
  );
  afterAll(() => server.stop());
  return server;
}

const ping = ({ url }, options = {}) => post({ query: '{ __typename }' }, { url, ...options });
const from = (address) => ({ headers: { 'x-forwarded-for': address } });

/** How many of twice the limit, sent at once, get through. */
async function passing(server, optionsOf) {
  const replies = await Promise.all(Array.from({ length: 2 * LIMIT }, (_, n) => ping(server, optionsOf(n))));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 429]));
  return replies.filter(({ status }) => status === 200).length;
}

describe('with no proxy trusted', () => {
  const server = serving({ BAMF_CORS_ORIGINS: 'none' });

  test('a user’s tokens share one allowance, and another user has their own', async () => {
    const [gwen, pat] = [await newUser('Gwen', server.url), await newUser('Pat', server.url)];
    const tokens = [gwen.token, (await gwen.createToken({ deviceName: 'Phone' })).token];
    expect(await passing(server, (n) => ({ token: tokens[n % 2] }))).toBe(LIMIT - 1);
    expect(await passing(server, () => ({ token: pat.token }))).toBe(LIMIT);

    const error = await gwen.renameViewer({ name: 'Hasty' }).catch((refusal) => refusal);
    expect(error).toBeInstanceOf(RateLimitedError);
    expect(error.retryAfterSeconds).toBeGreaterThanOrEqual(1);
    expect(error.retryAfterSeconds).toBeLessThanOrEqual(60);
    expect(error.message).toContain(`${LIMIT} requests a minute`);
  });

  const aliases = (count, field) => Array.from({ length: count }, (_, n) => `a${n}: ${field}`).join(' ');

  test.each([
    // 21 mutations and their payloads come to a little over 21,000 points.
    ['a heavy request', `mutation { ${aliases(21, 'renameViewer(input: { name: "Gwen" }) { replayed }')} }`, 5],
    ['a long document that is not valid', `{ nothing } #${'-'.repeat(6_000)}`, 4],
  ])('%s counts as several', async (_, query, count) => {
    const { token } = await newUser('Gwen', server.url);
    await post({ query }, { url: server.url, token });
    const replies = await Promise.all(Array.from({ length: LIMIT }, () => ping(server, { token })));
    expect(replies.filter(({ status }) => status === 200).length).toBeLessThanOrEqual(LIMIT - count);
  });

  test('made-up tokens and addresses buy nothing, on any route but the health checks', async () => {
    expect(await passing(server, (n) => ({ token: `bamf_guess${n}`, ...from(`192.0.2.${n}`) }))).toBe(LIMIT);
    const statusOf = async (path) => (await fetch(server.origin + path)).status;
    const paths = ['/explorer', '/nowhere', '/healthz', '/readyz'];
    expect(await Promise.all(paths.map(statusOf))).toEqual([429, 429, 200, 200]);
    expect((await ping(server, await newUser('Sam', server.url))).status).toBe(200);
  });

  test('a token that has been revoked uses up nothing of its user’s, however it is sent', async () => {
    const gwen = await newUser('Gwen', server.url);
    const { token, tokenId } = await gwen.createToken({ deviceName: 'Phone' });
    await ping(server, { token });
    await gwen.revokeToken({ tokenId });
    await post('{ no JSON', { url: server.url, token });
    await ping(server, { token });
    expect(await passing(server, () => ({ token: gwen.token }))).toBe(LIMIT - 3);
  });

  test('a kept reply counts towards an integration’s allowance for its campaign', async () => {
    const table = await newTable({ url: server.url });
    const { token } = await table.bot('READ');
    const query = `{ campaign(id: "${table.campaignId}") { name } }`;
    const codes = [];
    while (codes.length <= LIMIT)
      codes.push((await post({ query }, { url: server.url, token })).errors?.[0].extensions.code ?? 'OK');
    expect(codes).toEqual([...Array(LIMIT).fill('OK'), 'RATE_LIMITED']);
  });

  test('BAMF_CORS_ORIGINS=none lets no page in', async () => {
    const { headers } = await ping(server, { headers: { origin: SHEETS } });
    expect(headers.get('access-control-allow-origin')).toBeNull();
  });
});

describe('behind a trusted proxy', () => {
  const server = serving({ BAMF_TRUST_PROXY: 'loopback', BAMF_CORS_ORIGINS: `${SHEETS}/, http://localhost:5173` });

  test('the address is the one that the proxy saw, not what the client claimed', async () => {
    expect(await passing(server, (n) => from(`198.51.100.${n}, 192.0.2.1`))).toBe(LIMIT);
    expect(await passing(server, (n) => from(n % 2 ? '192.0.2.2' : '::ffff:192.0.2.2'))).toBe(LIMIT);
  });

  test('a revoked token keeps none of its user’s places while it waits for one of its address’s', async () => {
    const gwen = await newUser('Gwen', server.url);
    const { token, tokenId } = await gwen.createToken({ deviceName: 'Phone' });
    await ping(server, { token });
    await gwen.revokeToken({ tokenId });
    async function begin(more) {
      const headers = {
        ...from('192.0.2.99').headers,
        'content-type': 'application/json',
        expect: '100-continue',
        ...more,
      };
      const sending = request(server.url, { method: 'POST', agent: false, headers }).on('error', () => undefined);
      await once(sending, 'continue');
      return sending;
    }
    const body = JSON.stringify({ query: '{ __typename }' });
    const stalled = await Promise.all(Array.from({ length: 4 }, () => begin({ 'content-length': 1_000_000 })));
    const revoked = { authorization: `Bearer ${token}`, 'content-length': body.length };
    const waiting = await Promise.all(Array.from({ length: 100 }, () => begin(revoked)));
    await Promise.all(waiting.map((each) => once(each.end(body), 'finish')));
    // She is answered, though perhaps before the hundred have been given back to her allowance.
    for (let again = 0; again < 2; again++)
      expect([200, 429]).toContain((await ping(server, { token: gwen.token })).status);
    for (const each of [...stalled, ...waiting]) each.destroy();
  });

  test('an IPv6 network counts as one address', async () => {
    expect(await passing(server, (n) => from(`2001:db8:0:1::${n}`))).toBe(LIMIT);
    expect(await passing(server, (n) => from(`2001:db8:0:2::${n}`))).toBe(LIMIT);
  });

  test('a port that the proxy adds is no part of the address', async () => {
    expect(await passing(server, (n) => from(n ? `192.0.2.10:${50_000 + n}` : '192.0.2.10'))).toBe(LIMIT);
    expect(await passing(server, (n) => from(`192.0.2.11:${50_000 + n}`))).toBe(LIMIT);
    expect(await passing(server, (n) => from(`[2001:db8:0:3::${n}]${n ? `:${50_000 + n}` : ''}`))).toBe(LIMIT);
    expect(await passing(server, (n) => from(`[2001:db8:0:4::1]:${50_000 + n}`))).toBe(LIMIT);
  });

  test('nor does a port hide that a hop is one of the trusted proxies', async () => {
    for (const client of ['192.0.2.12', '192.0.2.13'])
      expect(await passing(server, (n) => from(`198.51.100.${n}:1, ${client}:${n + 1}, 127.0.0.1:8080`))).toBe(LIMIT);
  });

  test('a socket draws on the allowance of its address, whatever the port', async () => {
    const ask = async (address) => {
      const webSocketImpl = class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, from(address));
        }
      };
      const client = createClient({ url: server.url.replace(/^http/, 'ws'), webSocketImpl, retryAttempts: 0 });
      for await (const { data } of client.iterate({ query: '{ __typename }' })) return data;
    };
    for (let n = 1; n <= LIMIT / 2; n++) expect(await ask(`192.0.2.20:${n}`)).toEqual({ __typename: 'Query' });
    expect((await ping(server, from('192.0.2.20'))).status).toBe(429);
    expect(await ask('[2001:db8:0:5::1]:443')).toEqual({ __typename: 'Query' });
  });

  test('a page of a listed origin can read Retry-After, and another gets no leave', async () => {
    await passing(server, () => from('192.0.2.3'));
    const sentBy = (origin) => ping(server, { headers: { origin, ...from('192.0.2.3').headers } });
    expect(Object.fromEntries((await sentBy(SHEETS)).headers)).toMatchObject({
      'access-control-allow-origin': SHEETS,
      'access-control-expose-headers': expect.stringContaining('retry-after'),
      'retry-after': expect.stringMatching(/^[1-9]\d?$/),
    });
    expect((await sentBy('https://other.example')).headers.get('access-control-allow-origin')).toBeNull();
  });
});

describe('an allowance', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  test('is taken in batches, to the last request, and comes back when Retry-After says', async () => {
    const counter = new RateLimiterMemory({ points: 250, duration: 60 });
    const writes = jest.spyOn(counter, 'penalty');
    const allowance = new Allowance(250, counter);
    const waits = await Promise.all(Array.from({ length: 300 }, () => allowance.spend('gwen')));
    expect(waits.filter((seconds) => seconds === 0)).toHaveLength(250);
    expect(writes).toHaveBeenCalledTimes(Math.ceil(250 / 3));

    jest.advanceTimersByTime(45_500);
    expect(await allowance.spend('gwen')).toBe(15);
    jest.advanceTimersByTime(15_000);
    expect(await allowance.spend('gwen')).toBe(0);
  });

  test('passes on what heavy work has cost to the other processes, and is whole again after the minute', async () => {
    const counter = new RateLimiterMemory({ points: 100, duration: 60 });
    const [here, there] = [new Allowance(100, counter), new Allowance(100, counter)];
    await here.spend('gwen');
    await here.charge('gwen', 89);
    const waits = await Promise.all(Array.from({ length: 20 }, () => there.spend('gwen')));
    expect(waits.filter((seconds) => seconds === 0)).toHaveLength(9);
    await here.charge('gwen', 500);
    expect(await here.spend('gwen')).toBe(60);
    jest.advanceTimersByTime(60_000);
    expect(await here.spend('gwen')).toBe(0);
  });
});

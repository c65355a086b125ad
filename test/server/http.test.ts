import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { auditServer } from 'graphql-http';
import { anonymous, post, sharedUrl } from '../support/table';

const get = (path, options = {}) => fetch(new URL(path, sharedUrl()), options);

test.each([
  ['/healthz', 'up'],
  ['/readyz', 'ready'],
])('%s answers without a token', async (path, status) => {
  const response = await get(path);
  expect([response.status, await response.json()]).toEqual([200, { status }]);
});

test('an unknown path is NOT_FOUND, and points to the API', async () => {
  const response = await get('/api');
  expect(response.status).toBe(404);
  expect((await response.json()).errors).toMatchObject([
    { message: expect.stringContaining('/graphql'), extensions: { code: 'NOT_FOUND' } },
  ]);
});

test('graphql-http’s audit passes in every MUST, and in at least 20 SHOULDs', async () => {
  const results = await auditServer({ url: sharedUrl() });
  const passed = (level) => results.filter(({ name, status }) => name.startsWith(level) && status === 'ok');
  expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([]);
  expect(passed('MUST')).toEqual(results.filter(({ name }) => name.startsWith('MUST')));
  expect(passed('SHOULD').length).toBeGreaterThanOrEqual(20);
});

test('introspection needs no token, and the viewer does', async () => {
  expect((await post({ query: '{ __schema { queryType { name } } }' })).data.__schema.queryType.name).toBe('Query');
  await expect(anonymous().viewer()).toBeRefused('UNAUTHENTICATED');
});

test('a page of another origin may send a token, and read the request id', async () => {
  const origin = { origin: 'https://sheets.example' };
  const { headers } = await get('/graphql', {
    method: 'OPTIONS',
    headers: { ...origin, 'access-control-request-method': 'POST', 'access-control-request-headers': 'authorization' },
  });
  expect(headers.get('access-control-allow-origin')).toBe('*');
  expect(headers.get('access-control-allow-headers')).toBe('authorization');
  const reply = await post({ query: '{ __typename }' }, { headers: origin });
  expect(reply.headers.get('access-control-expose-headers')).toBe('x-request-id, retry-after, etag, www-authenticate');
});

test('a request id is the caller’s own only if it is fit for a log', async () => {
  const idFor = async (given) =>
    (await get('/healthz', { headers: { 'x-request-id': given } })).headers.get('x-request-id');
  expect(await idFor('turn-7')).toBe('turn-7');
  expect(await idFor('two words')).toMatch(/^[0-9a-f-]{36}$/);
});

describe('bad input gets a code and violations, and no stack', () => {
  const CHART = 'query ($skill: Int!) { bamfRules { attackChart(skill: $skill) { to } } }';
  const ROLL = 'mutation ($input: RollDiceInput!) { rollDice(input: $input) { total } }';
  const rolling = (input) => ({ query: ROLL, variables: { input: { campaignId: 'any', notation: 'd6', ...input } } });

  test.each([
    ['malformed JSON', '{ "query": ', null, /JSON/],
    ['an empty body', '', null, /empty/],
    ['no query', {}, null, /body|query/],
    ['a syntax error', { query: '{ viewer {' }, null, /Syntax Error/],
    ['an unknown field', { query: '{ vewer { id } }' }, null, /Did you mean "viewer"/],
    ['an unknown operation', { query: 'query A { __typename }', operationName: 'B' }, null, /"B"/],
    ['two operations and no name', { query: 'query A { __typename } query B { __typename }' }, null, /operation name/],
    ['a subscription', { query: 'subscription { __typename }' }, null, /subscription/i],
    ['variables that are no object', { query: CHART, variables: 'skill' }, null, /variables/],
    ['a missing variable', { query: CHART }, 'skill', /must be given/],
    ['a variable of the wrong type', { query: CHART, variables: { skill: 'high' } }, 'skill', /Int/],
    ['a missing input field', rolling({ notation: undefined }), 'notation', /not provided/],
    ['an unknown input field', rolling({ notaton: 'd6' }), 'input', /Did you mean "notation"/],
    [
      'a fault deep in an input',
      rolling({ rolls: [{ purpose: 'FREE', faces: [1, 2.5] }] }),
      'rolls.0.faces.1',
      /whole number/,
    ],
    [
      'a null for a variable that has only a default',
      { query: CHART.replace('Int!', 'Int = 5'), variables: { skill: null } },
      'skill',
      /null/,
    ],
  ])('%s', async (_, body, field, message) => {
    const { errors } = await post(body);
    expect(errors.map(({ extensions }) => extensions)).toEqual([
      { code: 'BAD_USER_INPUT', violations: [{ field, message: expect.stringMatching(message) }] },
    ]);
    expect(JSON.stringify(errors)).not.toMatch(/stack|node_modules|\.js:\d/);
  });

  test('every faulty variable is named at once', async () => {
    const { errors } = await post(rolling({ notation: 6, reason: true }));
    expect(errors[0].extensions.violations.map(({ field }) => field).sort()).toEqual(['notation', 'reason']);
  });

  test('a body past a mebibyte is LIMIT_EXCEEDED', async () => {
    expect(await post({ query: `{ __typename }${' '.repeat(2 ** 20)}` })).toMatchObject({
      status: 413,
      errors: [{ extensions: { code: 'LIMIT_EXCEEDED' } }],
    });
  });
});

describe('a client that sends all of a large body before it reads still gets its refusal', () => {
  const body = ' '.repeat(2 ** 24);
  const whole = `content-length: ${body.length}\r\n\r\n${body}`;
  const chunked = `transfer-encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`;

  test.each([
    ['of its stated length', '/graphql', whole, 'LIMIT_EXCEEDED'],
    ['of the length that it turns out to have', '/graphql', chunked, 'LIMIT_EXCEEDED'],
    [
      'of its token, on a connection for one request',
      '/import/campaign',
      `connection: close\r\n${whole}`,
      'UNAUTHENTICATED',
    ],
    ['of a path that cannot be decoded', '/import/100%', `connection: close\r\n${whole}`, 'BAD_USER_INPUT'],
  ])('%s', async (_, path, rest, code) => {
    const { hostname, port } = new URL(sharedUrl());
    const socket = connect(Number(port), hostname).pause();
    socket.write(`POST ${path} HTTP/1.1\r\nhost: here\r\ncontent-type: application/json\r\n${rest}`);
    await once(socket, 'drain');
    expect(await text(socket)).toContain(`"code":"${code}"`);
  });
});

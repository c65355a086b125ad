// What the executor does about a request while it runs, on a schema whose resolvers the tests can watch.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { buildSchema, getOperationAST, parse } from 'graphql';
import { Executor } from '../../api/kernel/graphql/execution/executor';
import { replyText } from '../../api/kernel/graphql/execution/reply-text';
import { turnForDocument } from '../../api/kernel/graphql/limits/document-turns';
import { holdBytes, release } from '../../api/kernel/graphql/limits/memory';
import { takePlace } from '../../api/kernel/graphql/limits/places';
import { REQUEST_LIMITS } from '../../api/kernel/rules/limits';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const aliases = (count, field) => times(count, (n) => `a${n}: ${field}`).join(' ');

const schema = buildSchema(`
  type Cell { n: Int }
  type Row { cells: [Cell!]! }
  type Made { token: String! rows(count: Int!): [Row!]! }
  type Query { rows(count: Int!): [Row!]! text(length: Int!): String costly: Int }
  type Mutation { make: Made }
  type Subscription { made: Made }`);
const ROW = { cells: times(1_000, (n) => ({ n })) };
const rows = jest.fn((_, { count }) => Array(count).fill(ROW));
const make = jest.fn(() => Promise.resolve({ token: `token ${make.mock.calls.length}` }));
/** The calls of `costly` that have begun. Each lasts until its function is called. */
const begun = [];
const fields = schema.getQueryType().getFields();
fields.rows.resolve = schema.getType('Made').getFields().rows.resolve = rows;
fields.text.resolve = (_, { length }) => '"é'.repeat(length / 2);
fields.costly.resolve = (_, __, { account }) => new Promise((end) => begun.push({ key: account.key, end }));
fields.costly.extensions = { cost: 30_000 };
schema.getMutationType().getFields().make.resolve = make;
const source = { next: () => Promise.resolve({ value: { made: {} } }), return: jest.fn() };
schema.getSubscriptionType().getFields().made.subscribe = () => ({ [Symbol.asyncIterator]: () => source });
const executor = new Executor(schema);

let callers = 0;
const newAccount = (more = {}) => ({
  key: `caller ${callers++}`,
  charge: jest.fn(),
  isAbandoned: () => false,
  hangUp: jest.fn(),
  whenSent: (callback) => callback(),
  ...more,
});

function executionOf(text, account = newAccount()) {
  const document = parse(text);
  return { document, operation: getOperationAST(document), hash: text, variables: {}, context: { account } };
}

const run = (text, account) => executor.run(executionOf(text, account));

const causesOf = ({ errors }) => errors.map(({ path, originalError: { code, message } }) => ({ path, code, message }));
const refusal = (message) => [{ path: undefined, code: 'LIMIT_EXCEEDED', message: expect.stringMatching(message) }];

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await nextTurn();
}

async function finish(running) {
  let done = false;
  void Promise.all(running).then(() => (done = true));
  for (let turn = 0; !done; turn++) {
    expect(turn).toBeLessThan(1_000);
    for (const { end } of begun) end(1);
    await nextTurn();
  }
}

// The clock stands still, so that nothing here depends on how busy the machine is.
let now = 0;
beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick', 'queueMicrotask', 'performance'] });
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  jest.spyOn(process, 'cpuUsage').mockReturnValue({ user: 0, system: 0 });
  jest.clearAllMocks();
  begun.length = 0;
});
afterEach(async () => {
  await turns(3);
  jest.runOnlyPendingTimers();
  jest.useRealTimers();
});
afterAll(() => jest.restoreAllMocks());

describe('a reply', () => {
  test('with too many values is refused by both engines, though no resolver makes them', async () => {
    for (let again = 0; again < 2; again++) {
      const result = await run(`{ rows(count: 6) { cells { ${aliases(100, 'n')} } } }`);
      expect(result.data).toBeUndefined();
      expect(causesOf(result)).toEqual(refusal(/at most 500000 values\. Ask for smaller pages/));
    }
  });

  test('is stopped at the limit, and not built first', async () => {
    await run(`{ ${aliases(100, 'rows(count: 300000) { __typename }')} }`);
    await turns(10);
    // No more are begun than fit in one slice.
    expect(rows.mock.calls.length).toBeLessThanOrEqual(51);
  });

  test('with too many bytes is refused', async () => {
    expect(causesOf(await run(`{ ${aliases(9, 'text(length: 1000000)')} }`))).toEqual(
      refusal('at most 16777216 bytes'),
    );
  });

  test('that is large is written over many turns of the event loop, and reads the same', async () => {
    let result;
    let taken = 0;
    void run('{ rows(count: 40) { cells { n } } text(length: 200000) }').then((done) => (result = done));
    for (; !result && taken < 1_000; taken++) await nextTurn();
    expect(taken).toBeGreaterThan(5);
    expect(replyText(result)).toBe(
      `${JSON.stringify({ data: { rows: Array(40).fill(ROW), text: '"é'.repeat(100_000) } })}\n`,
    );
  });
});

describe('mutations', () => {
  test('whose payload is too large say that they happened, keep their plain values, and run once', async () => {
    const result = await run(`mutation {
      first: make { token } second: make { token rows(count: 600000) { __typename } } third: make { token } }`);
    expect(result.data).toEqual({ first: { token: 'token 1' }, second: { token: 'token 2' }, third: null });
    expect(causesOf(result)).toEqual([
      { path: ['first'], code: 'REPLY_TOO_LARGE', message: expect.stringContaining('was carried out') },
      { path: ['second'], code: 'REPLY_TOO_LARGE', message: expect.stringContaining('was carried out') },
      { path: ['third'], code: 'LIMIT_EXCEEDED', message: expect.stringContaining('was not run') },
    ]);
    expect(make).toHaveBeenCalledTimes(2);
  });

  test('do not begin once the time is up, and the one under way is finished', async () => {
    make.mockImplementationOnce(() => Promise.resolve({ token: 'slow' }).finally(() => (now += 31_000)));
    const result = await run('mutation { first: make { token } second: make { token } }');
    expect(result.data).toEqual({ first: { token: 'slow' }, second: null });
    expect(causesOf(result)).toMatchObject([{ path: ['second'], code: 'LIMIT_EXCEEDED' }]);
    expect(make).toHaveBeenCalledTimes(1);
  });
});

describe('the rate', () => {
  test.each([
    ['nothing more for an ordinary request', '{ rows(count: 4) { cells { n } } }', []],
    ['once for each 5,000 points', '{ rows(count: 11) { cells { n } } }', [[2]]],
    ['for work that was refused', '{ rows(count: 502000) { __typename } }', [[100]]],
  ])('is charged %s', async (_, text, charges) => {
    const account = newAccount();
    await run(text, account);
    expect(account.charge.mock.calls).toEqual(charges);
  });

  test('is charged for the processor’s time, where the prices fell short of it', async () => {
    const account = newAccount();
    now += 100;
    const running = run('{ costly }', account);
    await turns(5);
    now += 100;
    jest.mocked(process.cpuUsage).mockReturnValue({ user: 90_000, system: 10_000 });
    begun[0].end(1);
    await running;
    expect(account.charge.mock.calls).toEqual([[19]]);
  });
});

describe('a caller', () => {
  test('has one costly field under way at a time, which holds up neither their light requests nor anyone else', async () => {
    const [gwen, pat] = [newAccount(), newAccount()];
    const running = [...times(20, () => run('{ a: costly b: costly }', gwen)), run('{ costly }', pat)];
    await turns(20);
    expect(begun.map(({ key }) => key)).toEqual([gwen.key, pat.key]);
    expect(await run('{ text(length: 2) }', gwen)).toEqual({ data: { text: '"é' } });
    await finish(running);
    expect(begun).toHaveLength(41);
  });

  test('has a heavy request answered while their commands keep coming', async () => {
    const bot = newAccount();
    const commands = [];
    for (let n = 0; n < 20; n++)
      make.mockImplementationOnce(() => new Promise((end) => commands.push(() => end({ token: 'made' }))));
    const sent = times(20, (n) => run(`mutation { a${n}: make { token } }`, bot));
    await turns(5);
    const heavy = run('{ costly }', bot);
    await turns(5);
    const begunBesideThem = begun.length;
    for (let n = 0; n < 20; n++) await turns(5).then(() => commands[n]());
    await finish([heavy, ...sent]);
    expect(begunBesideThem).toBe(1);
  });

  test('whose document was slow to read waits with the next, alone, and not after hanging up', async () => {
    const gwen = newAccount();
    const done = await turnForDocument(gwen);
    now += 120;
    jest.mocked(process.cpuUsage).mockReturnValue({ user: 120_000, system: 0 });
    done();
    const given = jest.fn();
    void turnForDocument(gwen).then(given);
    const abandoned = turnForDocument({ ...gwen, isAbandoned: () => true });
    await turns(2);
    jest.advanceTimersByTime(10);
    await turnForDocument(newAccount());
    await turns(5);
    expect(given).not.toHaveBeenCalled();
    now += 400;
    jest.advanceTimersByTime(400);
    await turns(5);
    expect(given).toHaveBeenCalledWith(expect.any(Function));
    expect(await abandoned).toBeNull();
  });

  test('is not held up for long by a field that only waits', async () => {
    const running = run('{ a: costly b: costly }');
    await turns(5);
    jest.advanceTimersByTime(250);
    await turns(5);
    expect(begun).toHaveLength(2);
    await finish([running]);
  });

  test('is refused a query after 30 seconds', async () => {
    const running = run('{ costly }');
    await turns(5);
    jest.advanceTimersByTime(30_000);
    expect(causesOf(await running)).toEqual(refusal('at most 30 seconds'));
  });

  test('who hangs up has no more of their query run', async () => {
    const running = run('{ a: costly b: costly }', newAccount({ isAbandoned: () => begun.length > 0 }));
    await finish([running]);
    expect(begun).toHaveLength(1);
  });

  test('who leaves large replies unread gets no more heavy work done until they are', async () => {
    const unread = [];
    const account = newAccount({ whenSent: (callback) => unread.push(callback) });
    for (let n = 0; n < 2; n++) await run(`{ ${aliases(5, 'text(length: 1000000)')} }`, account);
    const running = run('{ costly }', account);
    await turns(10);
    expect(begun).toEqual([]);
    for (const read of unread) read();
    await finish([running]);
    expect(begun).toHaveLength(1);
  });

  test('has 100 places for requests, of which a large body takes a quarter, and the rest wait in order', async () => {
    const entered = [];
    const enter = async (name, bytes) => entered.push({ name, free: await takePlace('gwen', bytes) });
    for (let n = 0; n < 76; n++) void enter('small', 100);
    void enter('large', 1_000_000);
    void enter('late', 100);
    await nextTurn();
    expect(entered).toHaveLength(76);
    for (const { free } of entered.splice(0, 2)) free();
    await nextTurn();
    expect(entered.slice(74).map(({ name }) => name)).toEqual(['large', 'late']);
  });
});

describe('many callers', () => {
  test('have four costly fields under way in all, and take turns at the places that come free', async () => {
    const accounts = times(6, () => newAccount());
    const running = accounts.map((account) => run('{ a: costly b: costly }', account));
    const order = () => begun.map(({ key }) => accounts.findIndex((account) => account.key === key));
    await turns(20);
    expect(order()).toEqual([0, 1, 2, 3]);
    for (const place of [0, 1, 2]) {
      begun[place].end(1);
      await turns(10);
    }
    expect(order()).toEqual([0, 1, 2, 3, 4, 5, 0]);
    await finish(running);
    expect(begun).toHaveLength(12);
  });

  test('are not held up for long by costly fields that only wait', async () => {
    const running = times(5, () => run('{ costly }'));
    await turns(20);
    jest.advanceTimersByTime(250);
    await turns(5);
    expect(begun).toHaveLength(5);
    await finish(running);
  });

  test('whose half made replies pass 100 MB have the largest refused for now, and a smaller one answered', async () => {
    // At 40 bytes a value, seven of these take 112 MB.
    const counts = [400, 400, 410, 400, 400, 400, 400];
    let over = false;
    const running = counts.map((count) =>
      run(`{ rows(count: ${count}) { ${aliases(1_000, '__typename')} } }`, newAccount({ isAbandoned: () => over })),
    );
    expect(causesOf(await Promise.race(running))).toEqual([
      { path: undefined, code: 'UNAVAILABLE', message: expect.stringContaining('too many large replies') },
    ]);
    expect(await run('{ rows(count: 7000) { __typename } }')).not.toHaveProperty('errors');
    over = true;
    const codes = (await Promise.all(running)).map((result) => causesOf(result)[0].code);
    expect(codes).toEqual(counts.map((count) => (count === 410 ? 'UNAVAILABLE' : 'LIMIT_EXCEEDED')));
  });

  test('who leave over 100 MB unread lose the connection of the largest reply', async () => {
    const unread = [];
    // Each character takes two bytes of JSON: six replies of 15 MB, and one of 16.
    const lengths = [7_500_000, 8_000_000, 7_500_000, 7_500_000, 7_500_000, 7_500_000, 7_500_000];
    const accounts = lengths.map(() => newAccount({ whenSent: (callback) => unread.push(callback) }));
    for (const [n, length] of lengths.entries()) await run(`{ text(length: ${length}) }`, accounts[n]);
    expect(accounts.map(({ hangUp }) => hangUp.mock.calls.length)).toEqual([0, 1, 0, 0, 0, 0, 0]);
    for (const read of unread) read();
  });
});

describe('a subscription', () => {
  const subscribe = (count) =>
    executor.subscribe(executionOf(`subscription { made { rows(count: ${count}) { __typename } } }`));

  test('ends when a result is given up for memory, so that no later one moves its reader past it', async () => {
    const others = times(100, () => ({ shed: jest.fn() }));
    for (const other of others) holdBytes(other, REQUEST_LIMITS.allRepliesBytes / others.length);
    const next = subscribe(100_000).next();
    await expect(next.finally(() => others.forEach(release))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(source.return).toHaveBeenCalledTimes(1);
  });

  test('ends likewise when the database is away for a field of a result', async () => {
    const outage = new Error('Connection terminated unexpectedly');
    rows.mockRejectedValueOnce(outage);
    await expect(subscribe(1).next()).rejects.toBe(outage);
    expect(source.return).toHaveBeenCalledTimes(1);
  });

  test('goes on after a result that would be too large every time', async () => {
    expect(causesOf((await subscribe(500_001).next()).value)).toEqual(refusal('at most 500000 values'));
    expect(source.return).not.toHaveBeenCalled();
  });
});

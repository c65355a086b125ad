// graphql-js runs a document the first time, and graphql-jit after that. No client may be able to tell.
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { buildSchema, execute, getNamedType, getOperationAST, isInputObjectType, parse, validate } from 'graphql';
import { compileQuery } from 'graphql-jit';
import { createClient } from 'graphql-ws';
import stringify from 'safe-stable-stringify';
import WebSocket from 'ws';
import { refusalFor } from '../../api/kernel/graphql/errors';
import { Executor } from '../../api/kernel/graphql/execution/executor';
import { Measurer } from '../../api/kernel/graphql/limits/measure';
import { REQUEST_LIMITS } from '../../api/kernel/rules/limits';
import { refuse } from '../../api/kernel/rules/refusal';
import { newChance } from '../simulation/chance';
import { randomRequest } from '../support/random-documents';
import { schema as served } from '../support/schema';
import { newWorld } from '../support/specimens/world';
import { post } from '../support/table';

jest.mock('graphql-jit', () => {
  const actual = jest.requireActual('graphql-jit');
  return { ...actual, compileQuery: jest.fn(actual.compileQuery) };
});

const SEED = process.env.FUZZ_SEED ?? '3';
const RUNS = Number(process.env.FUZZ_RUNS ?? 300);

const SHARED = `id: ID! name: String friend: Being friends: [Being!]! things: [Thing] grid: [[Int]!] mood: Mood
  echo(n: Int = 5, text: String, ids: [ID!], mood: Mood = CALM, filter: Filter, filters: [Filter]): String
  refused: Int refusedLater: Hero insisted: Int! insistedLater: Hero! broken: Int missing: String! fraction: Int`;

/** Has every shape of type, argument and failure, in resolvers that answer at once and in those that take a while. */
function newSchema(commands) {
  const schema = buildSchema(`
    enum Mood { CALM WILD }
    input Filter { n: Int = 1 share: Float flag: Boolean! moods: [Mood!] inner: Inner }
    input Inner { n: Int! = 3 texts: [[String]] mood: Mood = WILD }
    interface Being { ${SHARED} }
    type Hero implements Being { ${SHARED} level: Int! rival: Monster }
    type Monster implements Being { ${SHARED} claws: Float prey: Hero! }
    union Thing = Hero | Monster
    type Query { hero: Hero being: Being! things: [Thing] echo(filter: Filter, n: Int! = 2): String refused: Int }
    type Mutation { act(filter: Filter): Being actLater(n: Int): Hero insist: Hero! refused: Hero refusedLater: Hero! }
    type Subscription { being: Being! hero: Hero }`);
  const being = (id, __typename) => ({ __typename, id, name: id % 3 ? `n${id}` : null, level: id, claws: id / 2 });
  const [hero, monster] = ['Hero', 'Monster'].map((type) => (parent) => being((parent?.id ?? 0) + 1, type));
  const later = (resolve) => async (parent, args) => resolve(await parent, args);
  const refused = () => refuse('FORBIDDEN', null, 'No.');
  const resolvers = {
    ...{ hero, prey: hero, insist: hero, act: monster, actLater: later(hero), rival: later(monster) },
    ...{ refused, insisted: refused, refusedLater: later(refused), insistedLater: later(refused) },
    being: later(monster),
    friend: (parent) => (parent.id % 2 ? hero(parent) : null),
    friends: later((parent) => [hero(parent), monster(parent)]),
    things: (parent) => [monster(parent), null, Promise.resolve(hero(parent))],
    grid: () => [[1, null], []],
    mood: () => 'WILD',
    echo: (_, args) => stringify(args),
    broken: () => JSON.parse('{'),
    fraction: () => 0.5,
  };
  for (const type of ['Hero', 'Monster', 'Query', 'Mutation', 'Subscription'])
    for (const field of Object.values(schema.getType(type).getFields())) {
      const resolve = resolvers[field.name];
      if (type === 'Subscription')
        field.subscribe = async function* () {
          yield await Promise.resolve({ id: 1 });
        };
      field.resolve =
        type === 'Mutation'
          ? async (_, args) => commands.push(`${field.name} ${stringify(args)}`) && (await resolve({}, args))
          : resolve;
    }
  return schema;
}

const FAILING = /^(refused|insisted|broken|missing|fraction)/;

/** What a client gets, with its keys in their order. The order of errors is the server's own. */
const replyOf = ({ data, errors }) =>
  JSON.stringify({
    data,
    errors: errors?.map((error) => [error.path, error.locations, refusalFor(error).message]).sort(),
  });

test.each(['query', 'mutation', 'subscription'])(
  `every run of a random %s is answered as graphql-js answers it (seed ${SEED})`,
  async (kind) => {
    const chance = newChance(`${SEED} ${kind}`);
    const [due, done] = [[], []];
    const [reference, executor] = [newSchema(due), new Executor(newSchema(done))];
    const run = async (execution) =>
      kind === 'subscription' ? (await executor.subscribe(execution).next()).value : executor.run(execution);
    compileQuery.mockClear();
    for (let count = 0; count < RUNS; count++) {
      const failures = chance.pick([0, 0, 10, 100]);
      const offers = (_, name) => !FAILING.test(name) || chance.percent(failures);
      const { query, newVariables } = randomRequest(reference, chance, kind, { offers });
      const document = parse(query);
      expect({ query, invalid: validate(reference, document).map(String) }).toEqual({ query, invalid: [] });
      const execution = { document, operation: getOperationAST(document), hash: query };
      if (new Measurer(reference, document, execution.operation, {}).measure().cost > REQUEST_LIMITS.cost) continue;
      for (const variables of [newVariables(), newVariables(), newVariables()]) {
        const rootValue = kind === 'subscription' ? { id: 1 } : undefined;
        const reply = replyOf(await execute({ schema: reference, document, variableValues: variables, rootValue }));
        const expected = { query, variables, reply, commands: due.splice(0) };
        for (let repeat = 0; repeat < 2; repeat++) {
          // Each comes in a turn of its own, as from a client, or together they would be paced as one burst.
          await setImmediate();
          const reply = replyOf(await run({ ...execution, variables }));
          expect({ query, variables, reply, commands: done.splice(0) }).toEqual(expected);
        }
      }
    }
    expect(compileQuery.mock.results.filter(({ value }) => value.query).length).toBeGreaterThan(RUNS / 4);
  },
  60_000 + RUNS * 500,
);

test('no input of the API holds itself, which graphql-jit would never finish compiling', () => {
  const circlesIn = (type, path = []) =>
    path.includes(type)
      ? [path.join(' > ')]
      : Object.values(isInputObjectType(type) ? type.getFields() : {}).flatMap((field) =>
          circlesIn(getNamedType(field.type), [...path, type]),
        );
  expect(Object.values(served.getTypeMap()).flatMap((type) => circlesIn(type))).toEqual([]);
});

describe('on a server', () => {
  let world, socket;
  beforeAll(async () => {
    world = await newWorld();
    await world.owner.checkBamfSkill({ characterId: world.characterId, skill: 'Stealth' });
    await world.gm.rollDice({ campaignId: world.campaignId, notation: '4d6kh3+1' });
    socket = createClient({
      url: world.url.replace(/^http/, 'ws'),
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${world.owner.token}` },
      lazy: false,
    });
  });
  afterAll(() => socket.dispose());

  async function overSocket(request) {
    try {
      for await (const result of socket.iterate(request)) return result;
    } catch (errors) {
      return { errors };
    }
  }
  const argumentsOf = (type, name) => served.getType(type).getFields()[name].args;
  const overHttp = (request) => post(request, { token: world.owner.token });

  /** The comment makes it a document that the shared server has not seen. */
  async function threeRuns(send, query, variables) {
    const request = { query: `${query} # ${randomUUID()}`, variables };
    const replies = [];
    for (let run = 0; run < 3; run++) {
      const { data, errors } = await send(request);
      replies.push(JSON.stringify({ data, errors }));
    }
    return replies;
  }

  test.each([
    ['HTTP', overHttp],
    ['a socket', overSocket],
  ])('a fragment that is spread twice and an alias __proto__ come on every run over %s', async (_, send) => {
    const id = JSON.stringify(world.campaignId);
    const spreads = `query ($x: Boolean!) { c: campaign(id: ${id}) { id ...F @include(if: $x) ...F } }
      fragment F on Campaign { system }`;
    expect(await threeRuns(send, spreads, { x: false })).toEqual(
      Array(3).fill(`{"data":{"c":{"id":${id},"system":"BAMF"}}}`),
    );
    expect(await threeRuns(send, `{ __proto__: campaign(id: ${id}) { constructor: id } }`, {})).toEqual(
      Array(3).fill(`{"data":{"__proto__":{"constructor":${id}}}}`),
    );
  });

  test.each([
    ['query', 'HTTP', overHttp],
    ['query', 'a socket', overSocket],
    ['subscription', 'a socket', overSocket],
  ])(
    `a random %s over %s reads the same on every run (seed ${SEED})`,
    async (kind, transport, send) => {
      const chance = newChance(`${SEED} ${kind} ${transport}`);
      const [campaignId, characterId] = [world.campaignId, world.characterId].map((id) => JSON.stringify(id));
      const ROOTS = { Query: ['campaign', 'character'], Subscription: ['journal'] };
      const offers = (type, name) =>
        ROOTS[type]?.includes(name) ?? argumentsOf(type, name).every((each) => /[^!]$/.test(each.type));
      const given = { campaignId, 'campaign.id': campaignId, 'character.id': characterId, afterSequence: 0 };
      let answered = 0;
      for (let count = 0; count < RUNS / 10; count++) {
        const { query, newVariables } = randomRequest(served, chance, kind, { offers, given });
        const [first, ...later] = await threeRuns(send, query, newVariables());
        expect({ query, later }).toEqual({ query, later: [first, first] });
        if (first.startsWith('{"data":{"')) answered++;
      }
      expect(answered).toBeGreaterThan(RUNS / 40);
    },
    60_000 + RUNS * 500,
  );
});

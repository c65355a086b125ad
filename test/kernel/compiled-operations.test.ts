import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, getOperationAST, Kind, parse } from 'graphql';
import { compileQuery } from 'graphql-jit';
import { MOST_COMPILED_BRANCHES } from '../../api/kernel/graphql/execution/compiled';
import { Executor } from '../../api/kernel/graphql/execution/executor';
import { checkOperation } from '../../api/kernel/graphql/limits/operation';
import { schema as served } from '../support/schema';

jest.mock('graphql-jit', () => {
  const actual = jest.requireActual('graphql-jit');
  return { ...actual, compileQuery: jest.fn(actual.compileQuery) };
});

const FIELDS = Array.from({ length: 950 }, (_, n) => `f${n}`);

test('compiled operations are kept up to a size, and one that was pushed out must earn its place again', async () => {
  const executor = new Executor(buildSchema(`type Query { ${FIELDS.map((name) => `${name}: Int`).join(' ')} }`));
  const document = parse(`{ ${FIELDS.join(' ')} }`);
  const execution = { document, operation: getOperationAST(document), variables: {} };
  async function compilesAfter(hash, runs) {
    for (let run = 0; run < runs; run++) expect((await executor.run({ ...execution, hash })).errors).toBeUndefined();
    return compileQuery.mock.calls.length;
  }

  // Each counts for 1.7 of the 32 MB that are kept.
  for (let n = 1; n <= 19; n++) expect(await compilesAfter(`document ${n}`, 2)).toBe(n);
  expect(await compilesAfter('document 2', 102)).toBe(19);
  expect(await compilesAfter('document 1', 100)).toBe(19);
  expect(await compilesAfter('document 1', 1)).toBe(20);
});

test('an operation is compiled for the types that it has met, answers for any other, and is then compiled for that too', async () => {
  const schema = buildSchema(`
    interface Pet { name: String }
    type Cat implements Pet { name: String lives: Int }
    type Dog implements Pet { name: String tricks: Int }
    type Eel implements Pet { name: String }
    type Query { pet: Pet }
    type Mutation { adopt(kind: String!): [Pet!]! }`);
  const adopt = jest.fn((_, { kind }) => [{ kind, name: 'Rex', lives: 9, tricks: 2 }]);
  schema.getType('Pet').resolveType = ({ kind }) => kind;
  schema.getMutationType().getFields().adopt.resolve = adopt;
  const executor = new Executor(schema);
  const document = parse(
    'mutation ($kind: String!) { adopt(kind: $kind) { name ... on Cat { lives } ... on Dog { tricks } } }',
  );
  const run = (kind) => executor.run({ document, operation: getOperationAST(document), hash: '', variables: { kind } });
  const compiledFor = () =>
    compileQuery.mock.calls.map(([narrowed]) => narrowed.getPossibleTypes(schema.getType('Pet')).join());
  compileQuery.mockClear();

  for (let n = 0; n < 2; n++) expect(await run('Cat')).toEqual({ data: { adopt: [{ name: 'Rex', lives: 9 }] } });
  for (let n = 0; n < 10; n++) expect(await run('Dog')).toEqual({ data: { adopt: [{ name: 'Rex', tricks: 2 }] } });
  expect(compiledFor()).toEqual(['Cat']);
  for (let n = 0; n < 20; n++) expect(await run('Dog')).toEqual({ data: { adopt: [{ name: 'Rex', tricks: 2 }] } });
  expect(compiledFor()).toEqual(['Cat', 'Cat,Dog']);
  expect(adopt).toHaveBeenCalledTimes(32);
});

test('every mutation of the SDK is within the limits, and can be compiled for all types of event at once', () => {
  const document = parse(readFileSync(join(__dirname, '../../sdk/operations/generated.graphql'), 'utf8'));
  const mutations = document.definitions.filter(({ kind }) => kind === Kind.OPERATION_DEFINITION);
  const tooLarge = mutations.filter(
    (each) => checkOperation(served, document, each, {}).branches > MOST_COMPILED_BRANCHES,
  );
  expect(mutations.length).toBeGreaterThan(200);
  expect(tooLarge.map(({ name }) => name.value)).toEqual([]);
});

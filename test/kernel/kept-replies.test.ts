import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, graphql } from 'graphql';
import { watched, watchResolvers } from '../../api/kernel/graphql/execution/repeatable';
import { ask, questionOf } from '../../api/kernel/store/look-ups/questions';
import { Reading, stillHolds } from '../../api/kernel/store/look-ups/reading';
import { KeptReplies } from '../../api/server/kept-replies';
import { ROOT } from '../support/server';

const question = questionOf((name) => `SELECT ${name}`);
const [weather, tide] = [question('weather'), question('tide')];
/** A database that gives these texts, one to each statement. */
const saying = (...texts) => ({ prepared: async () => [{ found: texts.shift() }] });

describe('a run of a query', () => {
  test('depends on the answers that it has looked at, and no others', async () => {
    const reading = new Reading(saying(), [weather, tide], [{ text: 'fair' }, { text: 'low' }]);
    const [today] = await ask(reading, [weather, tide]);
    expect(today.text).toBe('fair');
    expect(stillHolds(reading.trace, [{ text: 'fair' }, { text: 'high' }])).toBe(true);
    expect(stillHolds(reading.trace, [{ text: 'foul' }, { text: 'low' }])).toBe(false);
  });

  test('cannot be repeated if an answer changed between two of its statements', async () => {
    const reading = new Reading(saying('fair', 'foul'), [], []);
    const look = async () => [(await ask(reading, [weather]))[0].text, reading.repeatable];
    expect([await look(), await look()]).toEqual([
      ['fair', true],
      ['foul', false],
    ]);
  });

  test('reads nothing that is older than its last statement', async () => {
    const reading = new Reading(saying('an entry', 'foul'), [weather], [{ text: 'fair' }]);
    await reading.prepared({ name: 'other', text: 'SELECT' }, []);
    expect([(await ask(reading, [weather]))[0].text, reading.repeatable]).toEqual(['foul', false]);
  });

  test.each([
    ['plain', true],
    ['marked', true],
    ['unmarked', false],
    ['usesRuntime', false],
  ])('that selects the field %s is repeatable: %s', async (field, repeatable) => {
    const schema = buildSchema('type Query { plain: Int, marked: Int, unmarked: Int, usesRuntime: Int }');
    const { marked, unmarked, usesRuntime } = schema.getQueryType().getFields();
    Object.assign(marked, { resolve: () => 1, extensions: { repeatable: true } });
    Object.assign(unmarked, { resolve: () => 1 });
    Object.assign(usesRuntime, { resolve: (_, __, { runtime }) => runtime.one, extensions: { repeatable: true } });
    watchResolvers(schema);
    const reading = { repeatable: true };
    const contextValue = watched({ runtime: { one: 1 }, hub: {} }, reading);
    const { data } = await graphql({ schema, source: `{ ${field} }`, rootValue: { plain: 1 }, contextValue });
    expect([data[field], reading.repeatable]).toEqual([1, repeatable]);
  });
});

test('no module with a repeatable resolver, and nothing that views are made of, reads the clock or draws by chance', () => {
  const sourcesIn = (folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => ({ path: join(folder, name), text: readFileSync(join(ROOT, folder, name), 'utf8') }));
  const modules = ['api/features', 'api/games']
    .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => sourcesIn(join(parent, name))))
    .filter((sources) => sources.some(({ text }) => text.includes('@Repeatable')));
  const held = [...modules, ...['api/kernel/reading', 'api/kernel/graphql/types'].map(sourcesIn)].flat();
  expect(modules.length).toBeGreaterThan(3);
  const outside = /Date\.now|new Date\(\)|performance\.|Math\.random|\brandom(Bytes|Int|UUID)\(/;
  expect(held.filter(({ text }) => outside.test(text)).map(({ path }) => path)).toEqual([]);
});

describe('the kept replies', () => {
  const reply = { body: Buffer.alloc(100_000) };
  const fill = (kept, principalId, count) =>
    Array.from({ length: count }, (_, index) => {
      const key = `${principalId} ${index}`;
      kept.keep(key, { principalId, mark: '', trace: { questions: [], texts: [] }, metered: [], reply });
      return key;
    });

  test('of one principal take 2 MB at most, and push out only their own', () => {
    const kept = new KeptReplies();
    const [others, own] = [fill(kept, 'Olive', 10), fill(kept, 'Mallory', 1_000)];
    expect(others.filter((key) => kept.find(key))).toEqual(others);
    expect(own.filter((key) => kept.find(key))).toEqual(own.slice(-19));
  });

  test('take 16 MB in all', () => {
    const kept = new KeptReplies();
    const keys = Array.from({ length: 100 }, (_, index) => fill(kept, `user${index}`, 5)).flat();
    expect(keys.filter((key) => kept.find(key))).toEqual(keys.slice(-159));
  });
});

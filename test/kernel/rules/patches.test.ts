import fc from 'fast-check';
import { chaining, MOST_PATCHES } from '../../../api/kernel/store/records/chains';
import { readBack } from '../../../api/kernel/store/records/jsonb';
import { patchBetween, patched, UnfitPatch } from '../../../api/kernel/store/records/patches';

const stored = (value) => JSON.parse(JSON.stringify(value));

// Few keys and values, so that two documents have much in common.
const key = fc.constantFrom(
  'a',
  'b',
  'ab',
  'é',
  '',
  '0',
  '1',
  '+0',
  '__proto__',
  'constructor',
  'length',
  '😀',
  '\uffffa',
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4, depthSize: 'large' },
    fc.constantFrom(null, undefined, 0, -0, 1, 1.5, NaN, '', 'a', false),
    fc.array(tie('value'), { maxLength: 6 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 3 }).map(Object.fromEntries),
  ),
}));
const documents = fc.array(fc.tuple(key, value), { maxLength: 5 }).map(Object.fromEntries);

function expectRoundTrip(states) {
  const due = states.map((state) => readBack(state, undefined));
  const patches = states.slice(1).map((state, index) => stored(patchBetween(due[index], state)));
  for (const count of patches.keys())
    expect(JSON.stringify(patched(stored(due[0]), patches.slice(0, count + 1)))).toBe(JSON.stringify(due[count + 1]));
}

test('patches lead from any document to any other, with its keys in the order of jsonb', () => {
  fc.assert(fc.property(fc.array(documents, { minLength: 2, maxLength: 4 }), expectRoundTrip), { numRuns: 1500 });
  expect({}).not.toHaveProperty('a');
});

test('and from any list to any other, however often its items repeat', () => {
  const lists = fc.array(fc.oneof(fc.nat(4), fc.record({ id: fc.nat(3), hurt: fc.boolean() })), { maxLength: 12 });
  fc.assert(fc.property(fc.array(fc.record({ lists }), { minLength: 2, maxLength: 4 }), expectRoundTrip), {
    numRuns: 1500,
  });
});

test('a field named __proto__ is a field like any other', () => {
  const [before, after] = [JSON.parse('{"a":{"__proto__":{}}}'), { a: { b: 1 } }];
  expect(JSON.stringify(patchBetween(before, after))).toBe('{"a":{"__proto__":[],"b":[1]}}');
  expectRoundTrip([before, after, before]);
});

const fighters = Array.from({ length: 200 }, (_, id) => ({ id, wounds: 0 }));
const hurt = (id) => ({ id, wounds: 1 });
const newcomer = { id: 'new', wounds: 0 };

test.each([
  ['two change', fighters.with(3, hurt(3)).with(190, hurt(190)), { 3: { wounds: [1] }, 190: { wounds: [1] } }],
  ['the first leaves', fighters.slice(1), { 0: [] }],
  ['one comes first', [newcomer, ...fighters], { '+0': [newcomer] }],
  ['the first goes last', [...fighters.slice(1), fighters[0]], { 0: [], '+200': [fighters[0]] }],
  ['the last goes first', [fighters[199], ...fighters.slice(0, -1)], { '+0': [fighters[199]], 199: [] }],
  [
    'one leaves, one changes and one comes',
    fighters.with(100, hurt(100)).toSpliced(150, 0, newcomer).toSpliced(20, 1),
    { 20: [], 100: { wounds: [1] }, '+150': [newcomer] },
  ],
])('in a long list, a patch names only what changed when %s', (_, after, due) => {
  expect(patchBetween({ fighters }, { fighters: stored(after) })).toEqual({ fighters: due });
});

test('the result is frozen, and shares what did not change', () => {
  const before = stored({ fighters, name: 'Brawl' });
  const after = patched(before, [{ fighters: { 1: { wounds: [[2]] } } }]);
  expect(after.fighters[0]).toBe(before.fighters[0]);
  expect(before.fighters[1].wounds).toBe(0);
  expect([after, after.fighters, after.fighters[1], after.fighters[1].wounds].every(Object.isFrozen)).toBe(true);
});

test.each([
  [null],
  [[{}]],
  [{ name: 'x' }],
  [{ name: ['x', 'y'] }],
  [{ name: { 0: ['x'] } }],
  [{ absent: [] }],
  [{ absent: {} }],
  [{ constructor: { prototype: { a: [1] } } }],
  [JSON.parse('{"__proto__":{"a":[1]}}')],
  ...['2', '+3', '-1', '01', '1.0', '', 'length'].map((place) => [{ list: { [place]: [1] } }]),
  [{ list: { '+0': {} } }],
])('%j does not fit', (patch) => {
  expect(() => patched({ name: 'Brawl', list: [1, 2] }, [patch])).toThrow(UnfitPatch);
});

describe('a chain', () => {
  /** The versions that are kept whole. */
  function wholeAmong(versions, documentAt) {
    const chain = chaining();
    return versions.filter((version) => !chain('id', version, documentAt(version)).patch);
  }
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  const large = (version) => ({ version, text: 'x'.repeat(50_000) });

  test('ends after so many patches', () => {
    expect(wholeAmong(upTo(250), large)).toEqual([1, MOST_PATCHES + 2, 2 * MOST_PATCHES + 3]);
  });

  test('ends when its patches would add up to its whole revision', () => {
    const quarterChanged = (version) => ({ kept: 'x'.repeat(3000), changed: String(version % 10).repeat(1000) });
    expect(wholeAmong(upTo(10), quarterChanged)).toEqual([1, 5, 9]);
  });

  test('takes no text that a whole revision could not hold', () => {
    const names = ['Ash', 'Ash 🎲', 'Ash\0', 'Ash\n', 'Ash \ud83c'];
    expect(wholeAmong(upTo(5), (version) => ({ ...large(version), name: names[version - 1] }))).toEqual([1, 3, 5]);
  });

  test('ends where versions leap', () => {
    expect(wholeAmong([1, 2, 10, 11], large)).toEqual([1, 10]);
  });
});

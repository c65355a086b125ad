import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS, REQUEST_LIMITS } from '../../api/kernel/rules/limits';
import { entryFinder } from '../../api/kernel/store/queries/entries';
import { ROOT } from '../support/server';
import { newTable, post, sharedUrl } from '../support/table';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const read = (file) => readFileSync(join(ROOT, file), 'utf8');

let table;
beforeAll(async () => (table = await newTable()));

const send = (query, variables = {}) => post({ query, variables }, { token: table.gm.token });

/** Without `data`, no resolver has run. */
const refusedWhole = (message) => ({
  data: undefined,
  errors: [
    { message: expect.stringMatching(message), extensions: expect.objectContaining({ code: 'LIMIT_EXCEEDED' }) },
  ],
});
const outcomeOf = async (reply) => {
  const { data, errors } = await reply;
  return { data, errors };
};

describe.each(
  [
    ['lines', 5_000, (count) => `${'\n'.repeat(count - 1)}{ __typename }`],
    // The operation has 23 tokens around its list.
    [
      'tokens',
      10_000,
      (count) =>
        `mutation{awardPlusPoints(input:{amount:1 reason:""characterIds:[${'1 '.repeat(count - 23)}]}){replayed}}`,
    ],
    ['deep', 100, (count) => `${'{ ... '.repeat(count - 1)}{ __typename ${'}'.repeat(count)}`],
    ['levels', 25, (count) => `{ __type(name: "ID") ${'{ ofType '.repeat(count - 2)}{ name ${'}'.repeat(count)}`],
    ['aliases', 1_000, (count) => `{ ${times(count, (n) => `a${n}: __typename`)} }`],
    [
      'fields',
      20_000,
      (count) =>
        `{ ${times(200, (n) => `a${n}: viewer { ...F }`)} ${'__typename '.repeat(count - 20_000)} } fragment F on Viewer { ${'__typename '.repeat(99)} }`,
    ],
    [
      'mutations',
      100,
      (count) => `mutation { ${times(count, (n) => `a${n}: renameViewer(input: { name: "Gwen" }) { replayed }`)} }`,
    ],
  ].map(([name, most, documentOf]) => ({ name, most, documentOf })),
)('$most $name', ({ name, most, documentOf }) => {
  test('are let in', async () => {
    expect((await send(documentOf(most))).data).toEqual(expect.any(Object));
  });

  test('and one more is refused, every time', async () => {
    for (let run = 0; run < 3; run++)
      expect(await outcomeOf(send(documentOf(most + 1)))).toEqual(refusedWhole(`at most ${most} ${name}`));
  });
});

test('a document sent by GET is held to the same limits', async () => {
  const response = await fetch(`${sharedUrl()}?query=${'{a'.repeat(101)}`);
  expect(await outcomeOf(response.json())).toEqual(refusedWhole('at most 100 deep'));
});

test('too many mutations, even behind a fragment, do nothing', async () => {
  const before = await table.journal();
  const rolls = times(101, (n) => `a${n}: rollDice(input: $input) { total }`);
  const reply = send(`mutation ($input: RollDiceInput!) { ...F } fragment F on Mutation { ${rolls} }`, {
    input: { campaignId: table.campaignId, notation: 'd6' },
  });
  expect(await outcomeOf(reply)).toEqual(refusedWhole('this has 101'));
  expect(await table.journal()).toEqual(before);
});

test('fragments that double 90 times are refused without being written out', async () => {
  const doubling = times(90, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
  const reply = send(`{ ...F0 } ${doubling} fragment F90 on Query { __typename }`);
  expect(await outcomeOf(reply)).toEqual(refusedWhole('at most 20000 fields'));
});

describe('a chain of fragments', () => {
  const chain = (links, spreads = '...F1') =>
    `{ ${spreads} } ${times(links - 1, (n) => `fragment F${n + 1} on Query { ...F${n + 2} }`)} fragment F${links} on Query { __typename }`;

  test('that fits runs on both engines', async () => {
    for (let run = 0; run < 3; run++) expect((await send(chain(99))).data).toEqual({ __typename: 'Query' });
  });

  test.each([
    ['one link too long', chain(100)],
    ['as long as a document can hold', chain(1_200)],
    ['whose end has been met before', chain(120, '...F60 ...F1')],
  ])('%s is refused', async (_, query) => {
    expect(await outcomeOf(send(query))).toEqual(refusedWhole('nest at most 100 deep'));
  });
});

test('a field that is repeated past what validation will compare is refused', async () => {
  expect(await outcomeOf(send(`{ ${'errorCodes '.repeat(9_000)} }`))).toEqual(refusedWhole('repeats its fields'));
});

test('variables with too many values are refused before they are checked', async () => {
  const reply = send('mutation ($input: RollDiceInput!) { rollDice(input: $input) { total } }', {
    input: { rolls: Array(200).fill({ faces: Array(100).fill('six') }) },
  });
  expect(await outcomeOf(reply)).toEqual(refusedWhole('at most 10000 values'));
});

describe('cost', () => {
  const nested = (variables, size) =>
    `query ${variables} { viewer { campaigns(first: 100) { nodes { characters(first: 100) { nodes { notes(first: ${size}) { nodes { version } } } } } } } }`;
  // A page is 1 + 100 + size × (10 + what is below); `viewer`, `nodes` and `version` are 1 each.
  const page = (size, below) => 101 + size * (10 + 1 + below);
  const costAt = (size) => 1 + page(100, page(100, page(size, 1)));

  test('counts page sizes, and follows a variable from one run to the next', async () => {
    const query = nested('($size: Int)', '$size');
    for (const size of [7, 7, 7]) expect((await send(query, { size })).errors).toBeUndefined();
    expect(await outcomeOf(send(query, { size: 8 }))).toEqual(refusedWhole(`this has ${costAt(8)}\\.`));
    expect((await send(query, { size: 7 })).errors).toBeUndefined();
  });

  test.each([
    ['a literal', nested('', 100), {}, 100],
    ['a variable’s default', nested('($size: Int = 90)', '$size'), {}, 90],
    ['the default page, for a variable left out', nested('($size: Int)', '$size'), {}, 50],
    ['the default page, for a null', nested('($size: Int = 1)', '$size'), { size: null }, 50],
  ])('takes a size from %s', async (_, query, variables, size) => {
    expect(await outcomeOf(send(query, variables))).toEqual(refusedWhole(`this has ${costAt(size)}\\.`));
  });

  test('a negative page does not pay for its neighbour', async () => {
    const query = nested('', 100).replace(
      '{ viewer {',
      '{ viewer { cheap: campaigns(first: -2000000000) { nodes { id } }',
    );
    expect(await outcomeOf(send(query))).toEqual(refusedWhole('points of cost'));
  });

  test('an unpaged list inside its own kind counts as full', async () => {
    const circling = (turns) =>
      `{ encounter(id: "any") { ${'combatants { character { encounter { '.repeat(turns)} id ${'} } } '.repeat(turns)} } }`;
    expect((await send(circling(2))).errors).toBeUndefined();
    expect(await outcomeOf(send(circling(3)))).toEqual(refusedWhole('points of cost'));
  });
});

test('300 histories are refused before any is read', async () => {
  const histories = times(300, (n) => `a${n}: history(first: 100) { nodes { version } }`);
  expect(await outcomeOf(send(`{ character(id: "any") { ${histories} } }`))).toEqual(refusedWhole('points of cost'));
});

test('a mutation that has happened is not made null by a limit within its payload', async () => {
  const { data, errors } = await send(
    'mutation ($id: ID!) { updateCampaign(input: { campaignId: $id, name: "Ash" }) { replayed campaign { journal(first: 101) { nodes { id } } } } }',
    { id: table.campaignId },
  );
  expect(data).toEqual({ updateCampaign: { replayed: false } });
  expect(errors).toMatchObject([
    { message: expect.stringContaining('at most 100'), extensions: { code: 'REPLY_TOO_LARGE' } },
  ]);
  expect((await table.gm.campaign({ id: table.campaignId })).name).toBe('Ash');
});

test('docs/limits.md gives the figure of every limit', () => {
  const page = read('docs/limits.md');
  const missing = Object.entries({ ...LIMITS, ...REQUEST_LIMITS }).filter(
    ([, most]) => !page.includes(` ${most.toLocaleString('en')} `),
  );
  expect(missing).toEqual([]);
});

test('the entries that one request looks up have at most 100,000 events in all', async () => {
  const entryWith = (events) => [{ events: Array(events) }];
  const prepared = jest.fn().mockResolvedValueOnce(entryWith(100_000)).mockResolvedValueOnce(entryWith(1));
  const find = entryFinder({ prepared });
  expect(await find([{ campaignId: 'coast', id: 1 }])).toHaveLength(1);
  await expect(find([{ campaignId: 'coast', id: 2 }])).rejects.toThrow('at most 100000 events');
});

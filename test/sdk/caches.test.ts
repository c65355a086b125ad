// Normalised caches, with no policies.
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { relayStylePagination } from '@apollo/client/utilities';
import { Client, fetchExchange } from '@urql/core';
import { cacheExchange } from '@urql/exchange-graphcache';
import * as operations from 'bamf-sdk/operations';
import { introspectionFromSchema, parse, print, TypeInfo, visit, visitWithTypeInfo } from 'graphql';
import { textOf } from '../../sdk/src/operation';
import { CASTS } from '../support/any-game/casts';
import { newLuck } from '../support/arena';
import { schema } from '../support/schema';
import { newTable } from '../support/table';

const POINTS = gql(
  'query ($id: ID!) { character(id: $id) { id bamf { id plusPoints tal { id max } skills { id name } } } }',
);
const HEALTH = gql(
  'query ($id: ID!) { character(id: $id) { id bamf { id tal { id current } skills { id rating } } } }',
);
const PAST = gql(`query ($id: ID!, $sequence: Int!) { character(id: $id) { id asOf(sequence: $sequence) {
  id bamf { id plusPoints } campaign { id characters { nodes { id bamf { id plusPoints } } } }
} } }`);
const AWARD = gql(`mutation ($id: ID!) {
  awardPlusPoints(input: { characterIds: [$id], amount: 3, reason: "Wit" }) { characters { id bamf { id plusPoints } } }
}`);

let requests, complaints;
beforeEach(() => {
  requests = 0;
  complaints = [jest.spyOn(console, 'warn'), jest.spyOn(console, 'error')];
});
afterEach(() => jest.restoreAllMocks());
const warnings = () => complaints.flatMap(({ mock }) => mock.calls);

const counted = (...request) => {
  requests++;
  return fetch(...request);
};
const headersOf = ({ gm }) => ({ authorization: `Bearer ${gm.token}` });
const apolloAt = (table, options = {}) =>
  new ApolloClient({
    link: new HttpLink({ uri: table.url, headers: headersOf(table), fetch: counted }),
    cache: new InMemoryCache(options),
  });

const CACHES = {
  Apollo(table) {
    const apollo = apolloAt(table);
    return {
      query: async (query, variables) => (await apollo.query({ query, variables })).data,
      mutate: (mutation, variables) => apollo.mutate({ mutation, variables }),
    };
  },
  Graphcache(table, options = {}) {
    const exchanges = [cacheExchange(options), fetchExchange];
    const urql = new Client({ url: table.url, exchanges, fetch: counted, fetchOptions: { headers: headersOf(table) } });
    return {
      async query(query, variables) {
        const { data, error } = await urql.query(query, variables);
        if (error) throw error;
        return data;
      },
      mutate: (mutation, variables) => urql.mutation(mutation, variables).toPromise(),
    };
  },
};

describe.each(Object.keys(CACHES))('%s', (name) => {
  test('merges two selections of a sheet and a payload, keeps the past apart, and fetches nothing twice', async () => {
    const table = await newTable();
    const { id, bamf } = await table.character('Mirela', { skills: { Stealth: 50 } });
    const cache = CACHES[name](table);
    await cache.query(POINTS, { id });
    await cache.query(HEALTH, { id });
    await cache.mutate(AWARD, { id });
    await cache.query(PAST, { id, sequence: 2 });
    expect(requests).toBe(4);

    expect((await cache.query(POINTS, { id })).character.bamf).toMatchObject({
      plusPoints: bamf.plusPoints + 3,
      tal: { max: 20 },
    });
    expect((await cache.query(HEALTH, { id })).character.bamf.tal.current).toBe(20);
    expect((await cache.query(PAST, { id, sequence: 2 })).character.asOf.bamf.plusPoints).toBe(bamf.plusPoints);
    expect(requests).toBe(4);
    expect(warnings()).toEqual([]);
  });

  test('keeps an action that is looked at with arguments apart from the listed one', async () => {
    const table = await newTable();
    const cache = CACHES[name](table);
    const list = gql('query ($id: ID!) { campaign(id: $id) { id actions { id key text } } }');
    const listedRest = async () =>
      (await cache.query(list, { id: table.campaignId })).campaign.actions.find(({ key }) => key === 'rest');
    const rest = await listedRest();
    const longer = gql(
      'query ($id: ID!) { action(id: $id, arguments: [{ key: "count", values: ["7"] }]) { id text } }',
    );
    const { action } = await cache.query(longer, { id: rest.id });
    expect(action.text).toContain('7');
    expect(await listedRest()).toEqual(rest);
    expect(await table.gm.action({ id: action.id })).toMatchObject({ id: rest.id });
  });
});

/** An operation of the SDK, with `id` wherever there is one. */
function withIds({ definition }) {
  const types = new TypeInfo(schema);
  const SelectionSet = (set) =>
    types.getParentType().getFields().id
      ? { ...set, selections: [...set.selections, { kind: 'Field', name: { kind: 'Name', value: 'id' } }] }
      : undefined;
  return print(visit(parse(textOf(definition)), visitWithTypeInfo(types, { SelectionSet: { leave: SelectionSet } })));
}

test.each(['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'])(
  'Graphcache keys all of a game of %s, and gives it back whole',
  async (system) => {
    const table = await newTable({ system });
    const { gm, campaignId } = table;
    const text = await CASTS[system](table, await table.join(), newLuck(1));
    const { encounter } = await gm.performText({ campaignId, text });
    const { id } = encounter.combatants[0].character;
    // Graphcache needs the schema to match a fragment to an interface, on any server.
    const cache = CACHES.Graphcache(table, { schema: introspectionFromSchema(schema) });
    const reads = Object.entries({
      viewer: {},
      campaign: { id: campaignId },
      character: { id },
      characterActions: { id },
      encounter: { id: encounter.id },
      journal: { campaignId },
    });
    for (const [method, variables] of [...reads, ...reads]) {
      const data = await cache.query(withIds(operations[method]), variables);
      const result = operations[method].path.reduce((within, key) => within[key], data);
      expect(JSON.parse(JSON.stringify(result))).toMatchObject(await gm[method](variables));
    }
    expect(requests).toBe(reads.length);
    expect(warnings()).toEqual([]);
  },
);

test('Apollo’s relayStylePagination keeps every page', async () => {
  const table = await newTable();
  for (const name of ['Ann', 'Bo', 'Cy']) await table.character(name);
  const apollo = apolloAt(table, { typePolicies: { Campaign: { fields: { characters: relayStylePagination() } } } });
  const query = gql(`query ($id: ID!, $after: String) { campaign(id: $id) {
    id characters(first: 2, after: $after) { edges { cursor node { id name } } pageInfo { endCursor hasNextPage } }
  } }`);
  const variables = { id: table.campaignId };
  const after = (await apollo.query({ query, variables })).data.campaign.characters.pageInfo.endCursor;
  await apollo.query({ query, variables: { ...variables, after }, fetchPolicy: 'network-only' });
  const { edges } = apollo.readQuery({ query, variables }).campaign.characters;
  expect(edges.map(({ node }) => node.name)).toEqual(['Ann', 'Bo', 'Cy']);
  expect(warnings()).toEqual([]);
});

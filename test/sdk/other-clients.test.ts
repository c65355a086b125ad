import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { cacheExchange, Client, fetchExchange, subscriptionExchange } from '@urql/core';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { until } from '../support/load';
import { newTable } from '../support/table';

const SHEET = gql`
  query ($id: ID!, $asMemberId: ID) {
    character(id: $id, asMemberId: $asMemberId) {
      id
      name
      bamf {
        plusPoints
        weapons {
          id
          name
        }
      }
    }
  }
`;
const PAST = gql`
  query ($id: ID!, $sequence: Int!) {
    character(id: $id) {
      id
      asOf(sequence: $sequence) {
        id
        name
      }
    }
  }
`;
const AWARD = gql`
  mutation ($id: ID!, $amount: Int) {
    awardPlusPoints(input: { characterIds: [$id], amount: $amount, reason: "Wit" }) {
      characters {
        id
        name
        bamf {
          plusPoints
          weapons {
            id
            name
          }
        }
      }
      entry {
        id
        events {
          text
        }
      }
    }
  }
`;
const LIVE = gql`
  subscription ($id: ID!) {
    character(id: $id) {
      id
      name
    }
  }
`;

let table, id, points, headers, socket;
beforeEach(async () => {
  table = await newTable();
  ({
    id,
    bamf: { plusPoints: points },
  } = await table.character('Mirela', { weapons: [{ weapon: 'Rapier' }] }));
  headers = { authorization: `Bearer ${table.gm.token}` };
  socket = createClient({ url: table.url.replace('http', 'ws'), webSocketImpl: WebSocket, connectionParams: headers });
});
afterEach(() => socket.dispose());

describe('Apollo Client', () => {
  let apollo;
  beforeEach(() => {
    const isLive = ({ operationType }) => operationType === 'subscription';
    const link = ApolloLink.split(isLive, new GraphQLWsLink(socket), new HttpLink({ uri: table.url, headers }));
    apollo = new ApolloClient({ link, cache: new InMemoryCache() });
  });
  const fetchSheet = async (variables) => (await apollo.query({ query: SHEET, variables })).data.character;
  const cached = (variables = { id }) => apollo.readQuery({ query: SHEET, variables }).character;

  test('a payload and a subscription each update the cached sheet', async () => {
    await fetchSheet({ id });
    await apollo.mutate({ mutation: AWARD, variables: { id, amount: 3 } });
    expect(cached().bamf.plusPoints).toBe(points + 3);

    const live = apollo.subscribe({ query: LIVE, variables: { id } }).subscribe();
    await table.gm.renameCharacter({ characterId: id, name: 'Mira' });
    await until(() => cached().name === 'Mira');
    live.unsubscribe();
  });

  test('reading the past, or as another member, leaves the cached sheet alone', async () => {
    const { entry } = await table.gm.renameCharacter({ characterId: id, name: 'Mira' });
    const sheet = await fetchSheet({ id });
    const { data } = await apollo.query({ query: PAST, variables: { id, sequence: entry.sequence - 1 } });
    expect(data.character.asOf.name).toBe('Mirela');
    expect(await fetchSheet({ id, asMemberId: (await table.join()).memberId })).toMatchObject({ bamf: null });
    expect(cached()).toEqual(sheet);
  });

  test('a copy of a character shares no cached object with it', async () => {
    const { character: copy } = await table.gm.copyCharacter({ characterId: id, campaignId: table.campaignId });
    const [original, copied] = [await fetchSheet({ id }), await fetchSheet({ id: copy.id })];
    expect(copied.bamf.weapons[0].id).not.toBe(original.bamf.weapons[0].id);
  });

  test('a refusal has its code', async () => {
    await expect(apollo.mutate({ mutation: AWARD, variables: { id, amount: -1 } })).rejects.toMatchObject({
      errors: [{ extensions: { code: 'BAD_USER_INPUT' } }],
    });
  });
});

describe('urql', () => {
  let urql;
  beforeEach(() => {
    const forwardSubscription = (request) => ({
      subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }),
    });
    const exchanges = [cacheExchange, fetchExchange, subscriptionExchange({ forwardSubscription })];
    urql = new Client({ url: table.url, exchanges, fetchOptions: { headers } });
  });

  test('it queries by GET, and a mutation refreshes what it has cached', async () => {
    const pointsNow = async () => (await urql.query(SHEET, { id })).data.character.bamf.plusPoints;
    expect(await pointsNow()).toBe(points);
    await urql.mutation(AWARD, { id, amount: 3 });
    expect(await pointsNow()).toBe(points + 3);
  });

  test('it queries without a token', async () => {
    const { data } = await new Client({ url: table.url, exchanges: [fetchExchange] }).query('{ errorCodes }', {});
    expect(data?.errorCodes).toContain('NOT_FOUND');
  });

  test('it subscribes, and a refusal has its code', async () => {
    const names = [];
    const live = urql.subscription(LIVE, { id }).subscribe(({ data }) => names.push(data.character.name));
    await until(() => names.length > 0);
    live.unsubscribe();
    expect(names).toEqual(['Mirela']);
    const { error } = await urql.mutation(AWARD, { id, amount: -1 });
    expect(error.graphQLErrors[0].extensions.code).toBe('BAD_USER_INPUT');
  });
});

// A request whose document and `Accept` Apollo has passed is answered without it, or from a kept reply. Nothing may show that.
import { createHash, randomUUID } from 'node:crypto';
import { newTable, sharedUrl } from '../support/table';

const SHEET =
  'query Sheet($id: ID!) { character(id: $id) { name bamf { abilityScores { key score baseSkill contestRoll aptitudeRolls } } } }';
const TWO = `${SHEET} mutation Roll($input: RollDiceInput!) { rollDice(input: $input) { replayed } }`;
const persisted = { persistedQuery: { version: 1, sha256Hash: createHash('sha256').update(SHEET).digest('hex') } };

let table, id;
beforeAll(async () => {
  table = await newTable();
  ({ id } = await table.character());
  await send('POST', { query: SHEET, extensions: persisted, variables: { id } }, {});
});

async function send(method, request, headers) {
  const parameters = Object.entries(request).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const response = await fetch(method === 'GET' ? `${sharedUrl()}?${new URLSearchParams(parameters)}` : sharedUrl(), {
    method,
    headers: {
      authorization: `Bearer ${table.gm.token}`,
      ...(method !== 'GET' && { 'content-type': 'application/json' }),
      ...headers,
    },
    ...(method !== 'GET' && { body: JSON.stringify(request) }),
  });
  const told = [...response.headers].filter(([name]) => name !== 'date' && name !== 'x-request-id');
  return { status: response.status, headers: told, text: await response.text() };
}

const REQUESTS = {
  'a query': () => ({ query: SHEET, variables: { id } }),
  'a persisted query': () => ({ extensions: persisted, variables: { id } }),
  'a named operation': () => ({ query: TWO, operationName: 'Sheet', variables: { id } }),
  'no name for one of two': () => ({ query: TWO, variables: { id } }),
  'an empty name': () => ({ query: SHEET, operationName: '', variables: { id } }),
  'a wrong name': () => ({ query: SHEET, operationName: 'Other', variables: { id } }),
  'a refused mutation': () => ({
    query: TWO,
    operationName: 'Roll',
    variables: { input: { campaignId: id, notation: 'd6' } },
  }),
  'a refused query': () => ({ query: `{ character(id: "${id}", asMemberId: "x") { id } }` }),
  'a missing variable': () => ({ query: SHEET }),
  'null for the variables': () => ({ query: SHEET, variables: null }),
  'a list for the variables': () => ({ query: SHEET, variables: [id] }),
  'a list for the extensions': () => ({ query: SHEET, variables: { id }, extensions: [] }),
  'a later version of persisting': () => ({
    extensions: { persistedQuery: { ...persisted.persistedQuery, version: 2 } },
  }),
  'a subscription': () => ({ query: 'subscription { __typename }' }),
};
const HEADERS = [
  { accept: 'application/json' },
  { accept: 'application/graphql-response+json', 'accept-encoding': 'identity' },
  { accept: 'text/csv' },
  { accept: 'application/json', 'bamf-audience': 'nobody' },
  { accept: 'application/json', 'content-type': 'text/plain' },
];

test.each(Object.keys(REQUESTS))('%s is answered alike the first time and every other', async (name) => {
  for (const method of ['GET', 'POST', 'PUT'])
    for (const headers of HEADERS) {
      const unseen = { ...headers, accept: `${headers.accept}, x/${randomUUID()}` };
      const ask = (more = {}) => send(method, REQUESTS[name](), { ...unseen, ...more });
      const byApollo = await ask();
      await send('POST', { query: '{ __typename }' }, { accept: unseen.accept });
      // The token is the same, and the request is not.
      const respelled = { authorization: `bearer ${table.gm.token}` };
      expect([await ask(), await ask(respelled), await ask(respelled)]).toEqual([byApollo, byApollo, byApollo]);
    }
});

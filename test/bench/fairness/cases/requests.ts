import assert from 'node:assert/strict';
import { getIntrospectionQuery } from 'graphql';
import { newLargeCampaign } from '../../../support/large-campaign';
import { newMatchup } from '../../../support/matchups';
import { post } from '../../../support/table';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const aliases = (count, field) => times(count, (n) => `a${n}: ${field(n)}`).join(' ');
const even = (size) => 2 * Math.max(6, Math.ceil(size / 2));

/** The cases read the journal back from `fightEnd`, since the members who join for them would fill its last page. */
async function afterFight({ url, scaled }) {
  const table = await newLargeCampaign(url, { combatants: even(scaled(100)), awards: 100 });
  const { pageInfo } = await table.gm.journal({ campaignId: table.campaignId, last: 1 });
  return { ...table, fightEnd: pageInfo.startCursor };
}

async function inFight({ url, scaled }) {
  const side = even(scaled(200)) / 2;
  const table = await newMatchup('BAMF', side, side, { url });
  return { ...table, ...(await table.start()) };
}

const inCampaign = ({ campaignId }, fields) => `{ campaign(id: "${campaignId}") { ${fields} } }`;
const histories = (table) =>
  inCampaign(table, 'characters(first: 6) { nodes { history(first: 100) { nodes { text changes { text } } } } }');
const journal = ({ fightEnd }) => `journal(last: 50, before: "${fightEnd}") { nodes { events { text } } }`;
const journalPages = (table) =>
  inCampaign(
    table,
    aliases(50, () => journal(table)),
  );

/** Each case has a game master of its own, so that none is refused for what an earlier one was charged. */
const caseIn = (world, name, run) => ({
  name,
  async prepare(stage) {
    const table = await stage.shared(world);
    return { ...table, gm: await table.join(name.slice(0, 100), 'GAME_MASTER') };
  },
  run,
});

/** A refusal passes only if its code matches `mayBeRefused`. */
function outcomeOf(replies, { mayBeRefused = null } = {}) {
  const errors = replies.flatMap((reply) => reply.errors?.[0] ?? []);
  for (const { message, extensions } of errors) assert.ok(mayBeRefused?.test(extensions.code), message);
  if (errors.length === 0) return 'answered';
  return replies.length === 1 ? 'refused' : `${errors.length} refused`;
}

/** Sends the documents at once. */
const sending = (world, name, documentsOf, options = {}) =>
  caseIn(world, name, async (table, { url }) => {
    const documents = [documentsOf(table)].flat();
    const replies = await Promise.all(documents.map((query) => post({ query }, { url, token: table.gm.token })));
    return outcomeOf(replies, options);
  });

const abusing = (world, name, documentsOf) => sending(world, name, documentsOf, { mayBeRefused: /LIMIT/ });

async function callTool({ url }, { token }, name, given) {
  const headers = { accept: 'application/json, text/event-stream' };
  const call = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: given } };
  const { result } = await post(call, { url: new URL('/mcp', url).href, token, headers });
  assert.ok(!result.isError, result.content[0].text);
}

export default [
  abusing(afterFight, '300 histories in one request', ({ party }) => {
    return `{ character(id: "${party[0]}") { ${aliases(300, () => 'history(first: 100) { nodes { text } }')} } }`;
  }),
  sending(afterFight, 'The history of six characters', histories),
  abusing(afterFight, '50 rewind previews in one request', (table) =>
    inCampaign(
      table,
      aliases(50, () => `rewindPreview(toSequence: ${table.everyone.length + 10}) { records { changes { text } } }`),
    ),
  ),
  abusing(afterFight, '50 journal pages in one request', journalPages),
  {
    // One person can be that many callers, with bots of their own.
    name: 'The same from 20 callers at once',
    async prepare(stage) {
      const table = await stage.shared(afterFight);
      return { table, callers: await Promise.all(times(20, (n) => table.join(`Caller ${n}`, 'GAME_MASTER'))) };
    },
    async run({ table, callers }, { url }) {
      const query = journalPages(table);
      const replies = await Promise.all(callers.map(({ token }) => post({ query }, { url, token })));
      return outcomeOf(replies, { mayBeRefused: /LIMIT|UNAVAILABLE/ });
    },
  },
  caseIn(afterFight, 'The SDK’s journal, back through a fight of 100', async ({ gm, campaignId, fightEnd }, { as }) => {
    const read = new Set();
    for await (const { id } of as(gm).journal({ campaignId, last: 50, before: fightEnd }))
      if (read.add(id).size === 50) break;
    assert.equal(read.size, 50);
    return 'answered';
  }),
  sending(afterFight, 'A first search of that fight', (table) =>
    inCampaign(table, 'search(text: "attacks") { nodes { text } }'),
  ),
  abusing(afterFight, '300 reads of six histories at once', (table) => times(300, () => histories(table))),
  abusing(afterFight, '300 journal pages at once', (table) => times(300, () => inCampaign(table, journal(table)))),
  sending(afterFight, '1,000 reads of 100 names at once', (table) =>
    times(1_000, (n) => inCampaign(table, `a${n}: characters(first: 100) { nodes { name } }`)),
  ),
  sending(afterFight, '10 requests of 100 rolls at once', ({ campaignId }) =>
    times(
      10,
      () =>
        `mutation { ${aliases(100, () => `rollDice(input: { campaignId: "${campaignId}", notation: "d6" }) { total }`)} }`,
    ),
  ),
  sending(afterFight, '10 introspections at once', () => times(10, () => getIntrospectionQuery())),
  abusing(afterFight, '50 documents that are slow to validate, at once', () =>
    times(50, (n) => `{ ${'viewer { name } '.repeat(480 + n)}}`),
  ),
  caseIn(afterFight, '20 calls of MCP’s journal and search at once', async ({ gm, campaignId }, stage) => {
    const calls = [
      ['journal', { campaignId }],
      ['search', { campaignId, text: 'attacks' }],
    ];
    await Promise.all(times(20, (n) => callTool(stage, gm, calls[n % 2][0], calls[n % 2][1])));
    return 'answered';
  }),
  sending(inFight, 'The actions of 20 in a fight of 200', (table) =>
    inCampaign(table, 'characters(first: 20) { nodes { actions { refusal quote text } } }'),
  ),
  sending(inFight, '50 completions and meanings in that fight', (table) =>
    inCampaign(
      table,
      aliases(50, (n) =>
        n % 2 ? `completions(text: "hero ${n} att")` : `meaning(text: "hero ${n} attack foe 3") { id }`,
      ),
    ),
  ),
];

// No ordinary read is refused: every operation of the SDK and of the table, against a campaign at the limits of play.
import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getIntrospectionQuery, Kind, parse, print, separateOperations } from 'graphql';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Measurer } from '../../api/kernel/graphql/limits/measure';
import { createSchema } from '../../api/kernel/graphql/schema';
import { REQUEST_LIMITS } from '../../api/kernel/rules/limits';
import { MODULES } from '../../api/server/modules';
import { newLargeCampaign } from '../support/large-campaign';
import { ROOT } from '../support/server';
import { mutate, post, sharedUrl } from '../support/table';
import { all } from './support/network';

jest.setTimeout(300_000);

const definitionsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name: string) => name.endsWith('.graphql'))
    .flatMap((name: string) => parse(readFileSync(join(ROOT, folder, name), 'utf8')).definitions);

const operationsOf = (definitions) =>
  Object.entries(separateOperations({ kind: Kind.DOCUMENT, definitions })).map(([name, document]) => ({
    name,
    document,
    operation: document.definitions.find((each) => each.kind === Kind.OPERATION_DEFINITION),
  }));

const SDK = definitionsIn('sdk/operations');
const OPERATIONS = [
  ...operationsOf(SDK),
  ...operationsOf([
    ...SDK.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION),
    ...definitionsIn('sdk/examples/table'),
  ]),
];

test('each, and introspection, fits with pages of 100, and all but two would at three times their size', () => {
  const schema = createSchema(MODULES);
  const everything = { specifiedByUrl: true, directiveIsRepeatable: true, inputValueDeprecation: true };
  const introspection = operationsOf(parse(getIntrospectionQuery(everything)).definitions);
  const measures = [...OPERATIONS, ...introspection].map(({ name, document, operation }) => ({
    name,
    ...new Measurer(schema, document, operation, { first: 100, last: 100 }).measure(),
  }));
  const tightAt = (times) =>
    measures
      .filter(
        ({ depth, fields, cost }) =>
          depth + 5 > REQUEST_LIMITS.depth ||
          times * fields > REQUEST_LIMITS.fields ||
          times * cost > REQUEST_LIMITS.cost,
      )
      .map(({ name }) => name);
  expect(OPERATIONS.length).toBeGreaterThan(300);
  expect(tightAt(1)).toEqual([]);
  expect(tightAt(3)).toEqual(['ChangesQuery', 'StoryQuery']);
});

describe('after a fight of 200, and in another', () => {
  let table, fight, entries;
  beforeAll(async () => {
    table = await newLargeCampaign(sharedUrl(), { combatants: 200, awards: 100 });
    const { gm, campaignId } = table;
    entries = await table.journal();
    const toSequence = entries.find(({ command }) => command === 'startBamfEncounter').sequence - 1;
    await gm.rewindCampaign({ campaignId, toSequence });
    fight = await table.start();
    entries = await table.journal();
  });

  const longest = () => entries.toSorted((a, b) => b.events.length - a.events.length)[0];

  /** The largest thing of the kind that the operation's first field takes. */
  function idFor({ selectionSet: { selections } }) {
    const field = selections[0].name.value.toLowerCase();
    const ids = {
      campaign: table.campaignId,
      character: table.party[0],
      encounter: fight.encounterId,
      entry: longest().id,
    };
    return Object.entries(ids).find(([kind]) => field.endsWith(kind))?.[1] ?? fight.encounterId;
  }

  function variablesFor(operation) {
    const { campaignId, party, foes, pat } = table;
    const { encounterId, combatantIds } = fight;
    const [characterId, opponentId, combatantId, targetId] = [party[0], foes[0], combatantIds[0], combatantIds.at(-1)];
    const required = {
      ...{ campaignId, characterId, opponentId, encounterId, combatantId, targetId, id: idFor(operation) },
      ...{ asMemberId: pat.memberId, sequence: longest().sequence, toSequence: 2, text: 'hero 1 attack', code: 'none' },
      ...{
        archived: false,
        extras: false,
        approving: true,
        withCharacter: true,
        service: 'DISCORD',
        format: 'MARKDOWN',
      },
      ...{ weapon: 'Spear', ability: 'strength', skill: 'Boxing', specialAbility: 'Cure Wounds', tier: 'EASY' },
      ...{ purchase: {}, document: '{}', preparedEncounterId: 'none', webhookId: 'none' },
    };
    const takes = (name) => operation.variableDefinitions.some(({ variable }) => variable.name.value === name);
    const given = operation.variableDefinitions
      .filter(({ type, defaultValue }) => type.kind === Kind.NON_NULL_TYPE && !defaultValue)
      .map(({ variable: { name }, type }) => {
        expect(required).toHaveProperty(name.value);
        return [name.value, name.value === 'skill' && print(type) === 'Int!' ? 50 : required[name.value]];
      });
    const page = takes('last') ? { last: 100 } : takes('first') ? { first: 100 } : {};
    return {
      ...Object.fromEntries(given),
      ...page,
      ...(takes('text') && operation.name.value.includes('Finds') && { text: 'attacks' }),
    };
  }

  test('no query meets a limit of the request', async () => {
    // A forecast has its own workers, and a whole campaign is too large for a reply, as its description says.
    const queries = OPERATIONS.filter(
      ({ name, operation }) => operation.operation === 'query' && !/Forecast|ExportCampaign/.test(name),
    );
    const refused = [];
    let answered = 0;
    for (const { name, document, operation } of queries) {
      const { errors = [] } = await post({ query: print(document), variables: variablesFor(operation) }, table.gm);
      if (errors.length === 0) answered++;
      const grave = errors.filter(({ extensions }) => /LIMIT|INTERNAL/.test(extensions.code));
      refused.push(...grave.map(({ message }) => `${name}: ${message}`));
    }
    expect(refused).toEqual([]);
    expect(answered).toBeGreaterThan(0.85 * queries.length);
  });

  test('a page of long entries is short, and paging either way loses none', async () => {
    const { gm, campaignId } = table;
    const { sequence } = await gm.campaign({ id: campaignId });
    const every = Array.from({ length: sequence }, (_, index) => index + 1);
    expect(entries.map((entry) => entry.sequence)).toEqual(every);
    expect((await gm.journal({ campaignId, last: 50 })).nodes.length).toBeLessThan(50);
    const backward = [];
    for await (const entry of gm.journal({ campaignId, last: 50 })) backward.unshift(entry.sequence);
    expect(backward).toEqual(every);
  });

  test('nor does a search', async () => {
    const found = [];
    for await (const { entry } of table.gm.search({ campaignId: table.campaignId, text: 'attacks' }))
      found.unshift(entry.sequence);
    const attacks = entries.filter(({ events }) => events.some(({ text }) => /\battacks\b/.test(text)));
    expect(found).toEqual(attacks.map(({ sequence }) => sequence));
  });

  test('nor a history', async () => {
    const versionsBy = async (first) => {
      const versions = [];
      for await (const { version } of table.gm.characterHistory({ characterId: table.party[0], first }))
        versions.push(version);
      return versions;
    };
    const versions = await versionsBy(100);
    expect(versions.length).toBeGreaterThan(101);
    expect(versions).toEqual(await versionsBy(7));
  });

  test('a large reply is the same over a socket', async () => {
    const { document, operation } = OPERATIONS.find(({ name }) => name === 'JournalEntryQuery');
    const connectionParams = { authorization: `Bearer ${table.gm.token}` };
    const client = createClient({
      url: sharedUrl().replace(/^http/, 'ws'),
      webSocketImpl: WebSocket,
      connectionParams,
    });
    const { value } = await client.iterate({ query: print(document), variables: variablesFor(operation) }).next();
    await client.dispose();
    expect(value).toEqual({ data: { journalEntry: longest() } });
  });

  const now = async () => (await syncSince()).at(-1).cursor;
  async function syncSince(since) {
    const reply = await table.gm.changes({ since, first: 100 });
    return reply.hasMore ? [reply, ...(await syncSince(reply.cursor))] : [reply];
  }

  test('a page of posts that cite long entries is short, as is a sync, and paging loses none', async () => {
    const { gm, campaignId } = table;
    const since = await now();
    const cited = entries.find(({ rolls, events }) => rolls.length > 0 && events.length > 100);
    const count = Math.floor(4_000 / cited.events.length) + 2;
    const texts = Array.from({ length: count }, (_, n) => `Post ${n}`);
    for (const text of texts) await mutate(gm, 'createPost', { campaignId, text, entryIds: [cited.id] });
    expect((await gm.posts({ campaignId })).nodes.length).toBeLessThan(count);
    expect((await all(gm.posts({ campaignId }))).map(({ text }) => text)).toEqual(texts);
    const synced = (await syncSince(since)).map(({ posts }) => posts.map(({ text }) => text));
    expect(synced).toEqual([texts.slice(0, -2), texts.slice(-2)]);
  });

  test('so is a page of large fights', async () => {
    const { gm, campaignId } = table;
    const since = await now();
    const ids = [fight.encounterId];
    while (ids.length < 11) {
      await mutate(gm, 'endEncounter', { encounterId: ids.at(-1) });
      ids.push((await table.start()).encounterId);
    }
    expect((await gm.encounters({ campaignId })).nodes).toHaveLength(10);
    expect((await all(gm.encounters({ campaignId }))).map(({ id }) => id)).toEqual(ids);
    const synced = (await syncSince(since)).map(({ encounters }) => encounters.map(({ id }) => id));
    expect(synced.flat()).toEqual(ids);
    expect(Math.max(...synced.map(({ length }) => length))).toBeLessThanOrEqual(10);
  });
});

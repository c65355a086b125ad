// A request's cost follows its answer, and not the campaign's age. Every statement that a request sends is explained, under each
// plan that Postgres may choose for it, and the rows that it passes over are counted.
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { escapeLiteral } from 'pg';
import { repeatAward } from '../bench/support/long-journal';
import { newFolder, newPostgresStore, ROOT, startServer } from '../support/server';
import { newTable } from '../support/table';

/** Of each: awards, ended fights, archived characters, archived notes and removed posts. */
const AGE = 3_000;
const MOST_ROWS = 300;

let store, folder, server, client, world;

const copyDeadRecords = `
  INSERT INTO records SELECT copy.* FROM records r, generate_series(1, ${AGE}) n,
    jsonb_populate_record(r, jsonb_build_object('id', 'dead' || r.kind || n, 'created', r.created + n)) copy
  WHERE r.archived OR r.removed`;

async function playOldCampaign() {
  const table = await newTable({ url: server.url });
  const { gm, campaignId, character } = table;
  const pat = await table.join();
  const [mirela, voss, retired] = [
    await character('Mirela', { player: pat }),
    await character('Voss'),
    await character('Tam'),
  ];
  const fight = async () => {
    const combatants = [mirela, voss].map(({ id, name }) => ({ characterId: id, side: name }));
    return (await gm.startBamfEncounter({ campaignId, name: 'A duel', combatants })).encounter;
  };
  const award = ({ id }, idempotencyKey = undefined) =>
    gm.awardPlusPoints({ characterIds: [id], amount: 1, reason: 'Wit', idempotencyKey });
  await gm.endEncounter({ encounterId: (await fight()).id });
  await gm.archiveCharacter({ characterId: retired.id });
  await gm.archiveNote({ noteId: (await gm.createNote({ campaignId, name: 'Old news', text: '' })).note.id });
  await gm.removePost({ postId: (await gm.createPost({ campaignId, text: 'Oops' })).post.id });
  await gm.createPost({ campaignId, text: 'Once upon a time' });
  await award(mirela);
  const { entry } = await award(voss, 'first');
  await client.query(
    `${repeatAward(entry.sequence, AGE)}; ${copyDeadRecords}; ANALYZE records, revisions, entries, ledger`,
  );
  return { ...table, pat, mirela, voss, award, encounter: await fight() };
}

beforeAll(async () => {
  [store, folder] = await Promise.all([newPostgresStore(), newFolder()]);
  server = await startServer({
    ...store.env,
    NODE_OPTIONS: `--require ${join(ROOT, 'test/support/record-statements.cjs')}`,
    RECORDED_STATEMENTS: join(folder, 'statements'),
  });
  client = await store.connect();
  world = await playOldCampaign();
});
afterAll(async () => {
  await Promise.all([server.stop(), client.end()]);
  await Promise.all([store.remove(), rm(folder, { recursive: true })]);
});

const rowsOf = (node) =>
  Math.max(
    (node['Actual Rows'] + (node['Rows Removed by Filter'] ?? 0)) * node['Actual Loops'],
    ...(node.Plans ?? []).map(rowsOf),
  );

async function rowsPassed({ text, values }, planning) {
  const literals = values.map((value) => (value === null ? 'NULL' : escapeLiteral(value)));
  const replies = await client.query(`
    DEALLOCATE ALL; SET plan_cache_mode = ${planning}; PREPARE it AS ${text};
    EXPLAIN (ANALYZE, FORMAT JSON) EXECUTE it ${literals.length > 0 ? `(${literals.join()})` : ''}`);
  return rowsOf(replies.at(-1).rows[0]['QUERY PLAN'][0].Plan);
}

async function wastefulStatementsOf(request) {
  const file = join(folder, 'statements');
  await writeFile(file, '');
  await request();
  const statements = [...new Set((await readFile(file, 'utf8')).split('\n').filter(Boolean))].map((line) =>
    JSON.parse(line),
  );
  expect(statements).not.toEqual([]);
  const wasteful = [];
  for (const statement of statements)
    for (const planning of ['force_custom_plan', ...(statement.name ? ['force_generic_plan'] : [])]) {
      const rows = await rowsPassed(statement, planning);
      if (rows > MOST_ROWS)
        wasteful.push(`${rows} rows with ${planning}: ${statement.text.replace(/\s+/g, ' ').slice(0, 300)}`);
    }
  return wasteful;
}

async function firstOf(subscription) {
  for await (const item of subscription) return item;
  return undefined;
}

const REQUESTS = {
  'a full sync': ({ pat }) => pat.changes({}),
  async 'a sync after an award and an undo'({ gm, pat, mirela, award }) {
    const { cursor } = await pat.changes({});
    await award(mirela);
    await gm.undoEntry({ entryId: (await award(mirela)).entry.id });
    await pat.changes({ since: cursor });
  },
  async 'a digest'({ pat, campaignId, mirela, award }) {
    const { cursor } = await pat.digest({ campaignId, format: 'MARKDOWN' });
    await award(mirela);
    await pat.digest({ campaignId, format: 'MARKDOWN', after: cursor });
  },
  'the lists of what is in use': ({ pat, campaignId }) =>
    Promise.all([
      pat.characters({ campaignId }),
      pat.encounters({ campaignId, ended: false }),
      pat.notes({ campaignId }),
      pat.posts({ campaignId, last: 10 }),
      pat.viewerCharacters({}),
      pat.suggestions({ campaignId, prefix: 'v' }),
    ]),
  'what a member is awaited for': ({ gm, pat, campaignId }) =>
    Promise.all([pat.pendingDecisions(), gm.gameMasterSteps(), pat.viewerMember({ campaignId })]),
  'the newest of the journal and of the ledger': ({ pat, gm, campaignId }) =>
    Promise.all([pat.journal({ campaignId, last: 12 }), gm.ledger({ campaignId, last: 12 })]),
  'the past of one who seldom changes': ({ pat, campaignId, mirela: { id: characterId } }) =>
    Promise.all([
      pat.ledger({ campaignId, characterId }),
      pat.plusPointLedger({ characterId }),
      pat.characterHistory({ characterId }),
      pat.characterAsOf({ characterId, sequence: AGE }),
      pat.characterNotes({ id: characterId }),
    ]),
  actions: ({ gm, pat, campaignId, mirela, encounter }) =>
    Promise.all([
      gm.campaignActions({ id: campaignId }),
      gm.encounterActions({ id: encounter.id }),
      pat.characterActions({ id: mirela.id }),
      pat.completions({ campaignId, text: 'Mirela: roll' }),
    ]),
  'the start of subscriptions': ({ pat, mirela }) =>
    Promise.all([firstOf(pat.watchFeed({})), firstOf(pat.watchCharacter({ id: mirela.id }))]),
  'a new character': ({ character }) => character('Newcomer'),
  async 'a rewind'({ gm, campaignId, mirela, award }) {
    const toSequence = (await award(mirela)).entry.sequence - 1;
    await gm.rewindPreview({ campaignId, toSequence });
    await gm.rewindCampaign({ campaignId, toSequence });
  },
};

test.each(Object.keys(REQUESTS))('%s passes over no history', async (name) => {
  expect(await wastefulStatementsOf(() => REQUESTS[name](world))).toEqual([]);
});

test('a list of the past, which has to read it, is caught', async () => {
  const { gm, campaignId } = world;
  const search = () => gm.characters({ campaignId, archived: true, search: 'nobody' });
  expect(await wastefulStatementsOf(search)).not.toEqual([]);
});

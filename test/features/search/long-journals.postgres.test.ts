import { setTimeout } from 'node:timers/promises';
import { version } from '../../../package.json';
import { newPostgresStore, startServer } from '../../support/server';
import { newTable } from '../../support/table';

let store, server;
beforeAll(async () => {
  store = await newPostgresStore();
  server = await startServer(store.env);
});
afterAll(async () => {
  await server.stop();
  await store.remove();
});

async function newCamp() {
  const table = await newTable({ url: server.url });
  const { gm, campaignId } = table;
  const sql = (text) => store.sql(text, [campaignId.replace('campaign_', '')]);
  return {
    ...table,
    sql,
    jot: async (text) => (await gm.createNote({ campaignId, name: 'A note', text })).note.id,

    /** Lengthens the journal by so many entries that tell nothing. From then on the server may mark it at any moment. */
    async idle(count) {
      await sql(`
        INSERT INTO entries SELECT copy.* FROM campaigns c JOIN entries e ON (e.campaign_id, e.sequence) = (c.id, c.sequence),
          generate_series(1, ${count}) n, jsonb_populate_record(e, jsonb_build_object('sequence', e.sequence + n, 'events', '[]'::jsonb)) copy
        WHERE c.id = $1`);
      await sql(`UPDATE campaigns SET sequence = sequence + ${count} WHERE id = $1`);
    },

    async pagesOf(text, first = 10, reader = gm) {
      const pages = [];
      for (let after = null, more = true; more;) {
        const { nodes, pageInfo } = await reader.search({ campaignId, text, first, after });
        pages.push(nodes.map((hit) => hit.text));
        [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
      }
      return pages;
    },
  };
}

test('the newest entries are found first, and what was changed while the index had not reached it is found as it now is', async () => {
  const { gm, campaignId, jot, idle, pagesOf, sql, join } = await newCamp();
  const pat = await join();
  const noteId = await jot('An old wolf');
  const { entry } = await gm.rollDice({ campaignId, notation: 'd1', reason: 'omen', secret: true });
  await sql(
    `INSERT INTO search_marks SELECT id, '${version}', sequence + 600, sequence + 600 FROM campaigns WHERE id = $1`,
  );
  await idle(600);
  await gm.updateNote({ noteId, text: 'An old dragon' });
  await gm.revealEntry({ entryId: entry.id });
  await jot('A new dragon');
  expect([await pagesOf('dragon'), await pagesOf('wolf')]).toEqual([[['A new dragon', 'An old dragon']], [[]]]);
  expect(await pagesOf('omen', 10, pat)).toEqual([[expect.stringContaining('rolls d1 (omen)')]]);
});

test('a long journal is indexed before anyone searches it, and again for another version', async () => {
  const { jot, idle, pagesOf, sql } = await newCamp();
  await jot('An old dragon');
  await sql(`INSERT INTO search_marks SELECT id, 'older', 0, sequence + 1100 FROM campaigns WHERE id = $1`);
  await idle(1_100);
  const whole = `SELECT FROM search_marks WHERE campaign_id = $1 AND edition <> 'older' AND after = 0`;
  while ((await sql(whole)).length === 0) await setTimeout(200);
  expect(await sql(`SELECT sequence FROM search_lines WHERE campaign_id = $1 AND subject <> ''`)).toEqual([
    { sequence: 2 },
  ]);
  expect(await pagesOf('dragon')).toEqual([['An old dragon']]);
});

test('pages go on past the 131,072 entries that one looks back over, and miss nothing at the edge', async () => {
  const { jot, pagesOf, sql } = await newCamp();
  async function jotAt(sequence) {
    await pagesOf('dragon');
    await sql(`UPDATE search_marks SET through = ${sequence - 1} WHERE campaign_id = $1`);
    await sql(`UPDATE campaigns SET sequence = ${sequence - 1} WHERE id = $1`);
    await jot(`dragon ${sequence}`);
  }
  // Entry 140,000 is in stretch 34 of 4,096 entries, so 32 stretches reach back to the beginning of stretch 3.
  for (const sequence of [2, 12_287, 12_288, 140_000]) await jotAt(sequence);
  expect(await pagesOf('dragon')).toEqual([
    ['dragon 140000', 'dragon 12288'],
    ['dragon 12287', 'dragon 2'],
  ]);
  expect((await pagesOf('dragon', 1)).flat()).toEqual(['dragon 140000', 'dragon 12288', 'dragon 12287', 'dragon 2']);
  expect(await pagesOf('unicorn')).toEqual([[], []]);
});

import { discrepancies } from '../../../api/features/verify/discrepancies';
import { verifyCampaign } from '../../../api/features/verify/verify';
import { joined } from '../../../api/kernel/store/records/chains';
import { RECORD_COLUMNS } from '../../../api/kernel/store/records/stored-record';
import { FIXTURE } from '../../support/backups';
import { openDatabase } from '../../support/database';
import { bamf, newPostgresStore } from '../../support/server';

let store, database, campaignId;
beforeAll(async () => {
  store = await newPostgresStore();
  await bamf(['restore', FIXTURE.file], store.env);
  database = await openDatabase({ url: store.env.DATABASE_URL });
  campaignId = FIXTURE.campaignId.replace('campaign_', '');
  await store.sql('DELETE FROM campaigns WHERE id <> $1', [campaignId]);
  const records = await database.manager.query(`SELECT ${RECORD_COLUMNS} FROM records r`);
  await store.sql('CREATE TABLE whole AS SELECT value AS document FROM jsonb_array_elements($1)', [
    JSON.stringify(records.map(({ document }) => joined(document))),
  ]);
});
afterAll(async () => {
  await database.close();
  await store.remove();
});

/** The faults of the fixture's campaign after this damage, which is then rolled back. */
const faultsAfter = (sql) =>
  database.transaction(async (session, runner) => {
    await runner.query(`SAVEPOINT sound; ${sql}`);
    const faults = await verifyCampaign(session, campaignId);
    await runner.query('ROLLBACK TO sound');
    return faults;
  });

const MIRELA = `document ->> 'name' = 'Mirela'`;
const OPEN_ROLL = 'sequence = (SELECT sequence FROM campaigns)';
const OF_MIRELA = `record_id = (SELECT id FROM records WHERE ${MIRELA})`;
const LAST_OF_MIRELA = `(record_id, version) = (SELECT id, version FROM records WHERE ${MIRELA})`;
/** Leaves the record whole in its row, as an import does. */
const inRecord = (which, path, value) => `UPDATE records r SET base = NULL, document = (
  SELECT jsonb_set(document, '{${path}}', '${value}') FROM whole WHERE document->>'id' = r.id) WHERE ${which}`;
const inMirela = (path, value) => inRecord(MIRELA, path, value);
const inRoll = (path, value) =>
  `UPDATE entries SET rolls = jsonb_set(rolls, '{0,${path}}', '${value}') WHERE ${OPEN_ROLL}`;
const inEvent = (path, value) =>
  `UPDATE entries SET events = jsonb_set(events, '{0,${path}}', '${value}') WHERE sequence = 2`;

test('a sound campaign has no fault', async () => {
  expect(await faultsAfter('')).toEqual([]);
});

test.each([
  ['DELETE FROM campaigns', /campaign does not exist/],
  [`UPDATE campaigns SET system = 'CHESS'`, /no rule system CHESS/],

  ['DELETE FROM entries WHERE sequence = 3', /journal lacks entry 3/],
  ['UPDATE campaigns SET sequence = 999', /journal ends at entry \d+, but the campaign counts 999/],
  [`UPDATE entries SET author = 'x' WHERE sequence = 2`, /Entry 2 is by the seat x/],
  ['UPDATE entries SET format = 999 WHERE sequence = 2', /Entry 2 is in format 999/],
  [`UPDATE entries SET rolls = '7' WHERE sequence = 2`, /Entry 2 cannot be read/],
  [inEvent('actor', '"x"'), /Entry 2 names the record x/],
  [inEvent('target', '"x"'), /Entry 2 names the record x/],
  [inEvent('member', '"x"'), /Entry 2 names the seat x/],
  [inEvent('secrets', '[{"kind":"sheet","id":"x"}]'), /Entry 2 names the record x/],

  ['UPDATE entries SET undone_by = NULL', /marked as standing, but the journal leaves it undone by entry/],
  ['UPDATE entries SET undone_by = 9 WHERE sequence = 2', /Entry 2 is marked as undone by entry 9.* standing/],
  [`UPDATE entries SET undoes = '{1}' WHERE sequence = 9`, /Entry 9 undoes or redoes entry 1, which is permanent/],
  [`UPDATE entries SET redoes = '{999}' WHERE sequence = 9`, /Entry 9 undoes or redoes entry 999/],

  [`DELETE FROM records WHERE kind = 'campaign'`, /no record of its own/],
  [inMirela('alias', '"Mira"'), /character \w+ differs from its last revision/],
  [`UPDATE records SET version = version + 1 WHERE ${MIRELA}`, /differs from its last revision/],
  [`DELETE FROM revisions WHERE record_id = 'campaign'`, /campaign differs from its last revision/],
  [`UPDATE records SET created = 2 WHERE ${MIRELA}`, /was not made by entry 2/],
  [`DELETE FROM revisions WHERE version = 2 AND ${OF_MIRELA}`, /lacks version 2/],
  [`UPDATE revisions SET lineage = 3 WHERE version = 2 AND ${OF_MIRELA}`, /Version 2 .* does not come before it/],
  [
    `UPDATE revisions SET sequence = 1 WHERE version = 2 AND ${OF_MIRELA}`,
    /Version 2 .* is of entry 1, which is out of order/,
  ],
  [`DELETE FROM records WHERE kind = 'note'`, /has revisions, but does not exist/],
  [`DELETE FROM records WHERE ${MIRELA}`, /encounter \w+ names the record/],
  [`UPDATE records SET removed = true WHERE ${MIRELA}`, /encounter \w+ names the record/],
  [`UPDATE records SET archived = true WHERE kind = 'encounter'`, /is in the encounter \w+, which has ended/],
  [`UPDATE records SET links = '{}' WHERE ${MIRELA}`, /encounter \w+ lists the character \w+, who is not in it/],
  [inMirela('bonds', '["world"]'), /character \w+ names the character world, which does not exist/],
  [inMirela('sheet,effects', '[{"cause":{"character":"x"},"does":{},"remaining":null}]'), /names the character x/],
  [
    inRecord(`kind = 'world'`, 'world,proposals', '[{"grants":[{"character":"x"}]}]'),
    /world world names the character x/,
  ],
  [`DELETE FROM members WHERE name = 'Olive'`, /is played from the seat/],
  [`UPDATE records SET search = 'x' WHERE ${MIRELA}`, /differs from its document in the column search/],
  [`UPDATE records SET format = 999 WHERE ${MIRELA}`, /is in format 999/],
  [inMirela('balances', '{"coin":-1}'), /breaks an invariant: its balance of coin is -1/],
  [inMirela('sheet', 'null'), /character \w+ cannot be read/],

  [`DELETE FROM revisions WHERE version = 1 AND ${OF_MIRELA}`, /Version 2 .* does not fit the version before/],
  [`UPDATE revisions SET format = format + 1 WHERE version = 2 AND ${OF_MIRELA}`, /does not fit the version before/],
  [`UPDATE revisions SET base = 2 WHERE version = 2 AND ${OF_MIRELA}`, /Version 2 .* does not fit the version before/],
  [`UPDATE revisions SET patch = '{"luck":[]}' WHERE version = 2 AND ${OF_MIRELA}`, /Version 2 .* fit at "luck"/],
  [`UPDATE revisions SET patch = NULL WHERE ${LAST_OF_MIRELA}`, /character \w+ cannot be read: .* lacks a revision/],
  [`UPDATE revisions SET patch = '{"name":["Mira"]}' WHERE ${LAST_OF_MIRELA}`, /differs from its last revision/],
  [`UPDATE records SET base = base + 1 WHERE ${MIRELA}`, /differs from its last revision/],
  [`UPDATE records SET document = document - 'lived' WHERE ${MIRELA}`, /differs from its last revision/],

  ['UPDATE ledger SET balance = 6 WHERE amount = 5', /leaves 6, where 0 and 5 make 5/],
  ['DELETE FROM ledger WHERE amount = -50', /holds 5 of \w+, but its ledger sums to 55/],
  [inMirela('balances', '{}'), /holds 0 of \w+, but its ledger sums to 5/],
  ['UPDATE ledger SET sequence = 999 WHERE amount = -50', /has a row of entry 999/],
  [`UPDATE ledger SET holder = 'x' WHERE amount = 5`, /ledger of x, which is no character/],

  [
    'UPDATE play_sessions SET open_roll_count = 2 WHERE number = 2',
    /has 1 rolls? of the open seed of play session 2, which counts 2/,
  ],
  ['UPDATE play_sessions SET secret_roll_count = 0', /secret seed of play session 1, which counts 0/],
  ['UPDATE play_sessions SET open_seed = secret_seed', /hash of the open seed of play session 1/],
  ['UPDATE play_sessions SET open_seed = NULL', /no live play session/],
  ['DELETE FROM play_sessions WHERE number = 1', /Play session 1 is missing/],
  [inRoll('proof,index', '4'), /has roll 4 of the open seed of play session 2, where roll 0 was due/],
  [inRoll('proof,commitment', '"x"'), /roll from no seed/],
  [inRoll('faces', '[7,7,7]'), /shows other faces/],
  [inRoll('sides', '0'), /die of 0 sides/],
])('%s', async (damage, fault) => {
  expect(await faultsAfter(damage)).toContainEqual(expect.stringMatching(fault));
});

test('records past the first page are read, and no more than a hundred faults are named', async () => {
  const copies = (search) => `
    INSERT INTO records SELECT campaign_id, 'v' || n, kind, 1, 1, 1, format, document || jsonb_build_object('id', 'v' || n),
      ${search}, player, archived, removed, links
    FROM (SELECT * FROM records WHERE kind = 'veil' AND NOT removed LIMIT 1) veil, generate_series(100, 399) n;
    INSERT INTO revisions SELECT campaign_id, id, 1, 1, 1, format, document FROM records WHERE id ~ '^v\\d{3}$'`;
  expect(await faultsAfter(copies(`CASE n WHEN 399 THEN 'x' ELSE '' END`))).toEqual([
    'The veil v399 differs from its document in the column search.',
  ]);
  expect(await faultsAfter(copies(`'x'`))).toHaveLength(100);
});

test('no check walks a campaign once for each record, when statistics know nothing of the campaign', async () => {
  const RECORDS = 300;
  const filled = (id) => `
    INSERT INTO campaigns (id, system, sequence, created_at) VALUES ('${id}', 'BAMF', ${10 * RECORDS}, now());
    INSERT INTO records (campaign_id, id, kind, version, lineage, created, format, document, search, archived, removed, links)
    SELECT '${id}', 'r' || n, 'note', 10, 1, n + 1, 1, '{}', '', false, false, '{}' FROM generate_series(0, ${RECORDS - 1}) n;
    INSERT INTO revisions (campaign_id, record_id, version, sequence, lineage, format, document)
    SELECT '${id}', 'r' || n % ${RECORDS}, 1 + n / ${RECORDS}, n + 1, 1, 1, '{}' FROM generate_series(0, ${10 * RECORDS - 1}) n;`;
  const buffers = [];
  await database.transaction(async (_, runner) => {
    await runner.query(`SAVEPOINT sound; ${filled('known')} ANALYZE records, revisions; ${filled('new')}`);
    async function query(text, values) {
      const [row] = await runner.query(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) ${text}`, values);
      buffers.push(row['QUERY PLAN'][0].Plan['Shared Hit Blocks']);
      return runner.query(text, values);
    }
    for await (const fault of discrepancies({ manager: { query } }, 'new', 100)) expect(fault).not.toMatch(/ r\d/);
    await runner.query('ROLLBACK TO sound');
  });
  expect(Math.max(...buffers)).toBeLessThan(20 * RECORDS);
});

// A server keeps records and the sheets derived from them. Every read here follows one that filled those caches, on a
// replica that had no part in the change.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { readBack } from '../../api/kernel/store/records/jsonb';
import { proxyFor } from '../support/postgres-proxy';
import { bamf, newFolder, newPostgresStore, startServer } from '../support/server';
import { anonymous, newTable, newUser, post } from '../support/table';

let store, proxy, writer, reader;
beforeAll(async () => {
  store = await newPostgresStore();
  proxy = await proxyFor(store.env.DATABASE_URL);
  [writer, reader] = await Promise.all([startServer(store.env), startServer({ DATABASE_URL: proxy.url })]);
});
afterAll(async () => {
  await Promise.all([writer.stop(), reader.stop()]);
  proxy.close();
  await store.remove();
});

const onReader = ({ token }) => anonymous(reader.url).withToken(token);
const award = (gm, { id }, amount) => gm.awardPlusPoints({ characterIds: [id], amount, reason: 'Wit' });

/** By id and in a list, which find their records in different ways, and must agree. */
async function sheetFor(member, { campaignId }, { id }) {
  const read = `query ($id: ID!, $campaignId: ID!) {
    character(id: $id) { ...Sheet }
    campaign(id: $campaignId) { characters { nodes { ...Sheet } } }
  }
  fragment Sheet on Character { id bamf { plusPoints specialAbilities { name hidden activationCost } } }`;
  const { data, errors } = await post(
    { query: read, variables: { id, campaignId } },
    { token: member.token, url: reader.url },
  );
  expect(errors).toBeUndefined();
  expect(data.campaign?.characters.nodes.find((each) => each.id === id) ?? null).toEqual(data.character);
  return data.character?.bamf ?? null;
}

test('a read and a command each see what another replica has just done or undone', async () => {
  const table = await newTable({ url: writer.url });
  const mirela = await table.character();
  const points = async () => (await sheetFor(table.gm, table, mirela)).plusPoints;
  expect(await points()).toBe(0);

  const { entry } = await award(table.gm, mirela, 3);
  expect(await points()).toBe(3);
  await table.gm.undoEntry({ entryId: entry.id });
  expect(await points()).toBe(0);

  await award(table.gm, mirela, 4);
  await award(onReader(table.gm), mirela, 5);
  expect(await points()).toBe(9);
});

test('a record is fetched again after another replica has written it, and not after this one has', async () => {
  const table = await newTable({ url: writer.url });
  const mirela = await table.character();
  async function readAfterAwardBy(gm) {
    await award(gm, mirela, 1);
    proxy.replies = [];
    const { plusPoints } = await sheetFor(table.gm, table, mirela);
    return { plusPoints, fetched: Buffer.concat(proxy.replies).includes('specialAbilities') };
  }

  expect(await readAfterAwardBy(onReader(table.gm))).toEqual({ plusPoints: 1, fetched: false });
  expect(await readAfterAwardBy(table.gm)).toEqual({ plusPoints: 2, fetched: true });
});

test('what is kept of a write is what Postgres would give back, down to the order of its keys', async () => {
  const key = fc.constantFrom('b', 'aa', 'B', 'é', '10', '9', '\uffff!', '😀', 'constructor');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, -0, 0.1, 1e21, NaN, 'é', true, null, undefined),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 4 }),
    ),
  }));
  const pairs = fc.sample(fc.tuple(fc.dictionary(key, value), fc.dictionary(key, value)), { seed: 1, numRuns: 500 });
  const written = pairs.map(([earlier, changes]) => [earlier, { ...earlier, ...changes }]);
  const [{ stored }] = await store.sql('SELECT $1::jsonb AS stored', [JSON.stringify(written)]);

  const kept = written.map(([, later], index) => readBack(later, stored[index][0]));

  expect(kept).toEqual(stored.map(([, later]) => later));
  expect(JSON.stringify(kept)).toBe(JSON.stringify(stored.map(([, later]) => later)));
});

test('a command whose write fails leaves no mark on the records that it loaded', async () => {
  const table = await newTable({ url: reader.url });
  const mirela = await table.character();
  const key = { characterIds: [mirela.id], reason: 'Wit', idempotencyKey: 'doomed' };
  await sheetFor(table.gm, table, mirela);
  await store.sql(`ALTER TABLE receipts ADD CONSTRAINT doom CHECK (key <> 'doomed')`);

  await expect(table.gm.awardPlusPoints({ ...key, amount: 7 })).toBeRefused('INTERNAL_SERVER_ERROR');
  expect((await sheetFor(table.gm, table, mirela)).plusPoints).toBe(0);
  expect((await award(table.gm, mirela, 1)).characters[0].bamf.plusPoints).toBe(1);
});

test('a change of settings shows on a sheet whose own record is as it was', async () => {
  const table = await newTable({ url: writer.url });
  const mirela = await table.character('Mirela', { abilities: { 'Fog Weave': 70 } });
  const cost = async () => (await sheetFor(table.gm, table, mirela)).specialAbilities[0].activationCost;
  expect(await cost()).toBeGreaterThan(0);

  await table.gm.configureBamfCampaign({ campaignId: table.campaignId, houseRules: { talCostFactor: 0 } });
  expect(await cost()).toBe(0);
});

test('viewers who read one sheet at once each get their own', async () => {
  const table = await newTable({ url: writer.url });
  const [player, stranger] = [await table.join(), await newUser('Sly', writer.url)];
  const specialAbilities = [{ specialAbility: 'Flight', rating: 50, hidden: true }];
  const mirela = await table.character('Mirela', { player, specialAbilities });
  const viewers = [table.gm, player, stranger];

  const sheets = await Promise.all(Array.from({ length: 30 }, (_, n) => sheetFor(viewers[n % 3], table, mirela)));
  const abilities = sheets.map((sheet) => sheet?.specialAbilities.map(({ name }) => name) ?? null);
  expect(abilities).toEqual(Array.from({ length: 30 }, (_, n) => [['Flight'], [], null][n % 3]));

  await table.gm.removeMember({ memberId: player.memberId });
  expect(await sheetFor(player, table, mirela)).toBeNull();
});

test('an imported campaign, whose records have the same local ids and versions, is read as its own', async () => {
  const table = await newTable({ url: writer.url });
  const mirela = await table.character();
  const file = await table.gm.exportCampaign({ id: table.campaignId });
  const { campaign } = await table.gm.importCampaign({ document: file });
  const twin = { id: mirela.id.replace(table.campaignId.split('_')[1], campaign.id.split('_')[1]) };
  await award(table.gm, mirela, 1);
  await award(table.gm, twin, 2);

  expect((await sheetFor(table.gm, table, mirela)).plusPoints).toBe(1);
  expect((await sheetFor(table.gm, { campaignId: campaign.id }, twin)).plusPoints).toBe(2);
});

test('after a restore, a version that has come round again is read with its new contents', async () => {
  const table = await newTable({ url: writer.url });
  const mirela = await table.character();
  const folder = await newFolder();
  const backup = join(folder, 'backup');
  expect(await bamf(['backup', backup], store.env)).toMatchObject({ status: 0 });
  const lost = await award(table.gm, mirela, 1);
  expect((await sheetFor(table.gm, table, mirela)).plusPoints).toBe(1);

  await store.sql('TRUNCATE campaigns, principals CASCADE');
  expect(await bamf(['restore', backup], store.env)).toMatchObject({ status: 0 });
  await rm(folder, { recursive: true });
  // The cache must not rest on the leap that versions make after a restore.
  await table.gm.livePlaySession({ campaignId: table.campaignId });
  await store.sql('UPDATE campaigns SET epoch_version = 0');
  const again = await award(table.gm, mirela, 2);

  expect(again.characters[0].version).toBe(lost.characters[0].version);
  expect((await sheetFor(table.gm, table, mirela)).plusPoints).toBe(2);
});

test('an award writes no sheet, and another replica reads one from the patches', async () => {
  const table = await newTable({ url: writer.url });
  const mirela = await table.character();
  for (const amount of [1, 2]) await award(table.gm, mirela, amount);
  const rows = await store.sql(
    `SELECT r.document ? 'sheet' AS "holdsSheet", v.document, v.patch::text FROM records r
     JOIN revisions v ON (v.campaign_id, v.record_id, v.version) = (r.campaign_id, r.id, r.version)
     WHERE r.campaign_id = $1 AND kind = 'character'`,
    [table.campaignId.replace('campaign_', '')],
  );
  expect(rows).toEqual([{ holdsSheet: false, document: null, patch: '{"balances":{"plusPoints":[3]}}' }]);
  expect(await onReader(table.gm).character({ id: mirela.id })).toEqual(await table.gm.character({ id: mirela.id }));
});

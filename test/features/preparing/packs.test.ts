import { readFile } from 'node:fs/promises';
import { Ajv } from 'ajv';
import packSchema from '../../../schema/pack-export.schema.json';
import { exportOf, FIXTURES } from '../../support/backups';
import { downloaded, forged } from '../../support/exported-file';
import { downloadedPack, FORGE_PIKE, NEW_GUARD, newDonor, SYSTEMS } from '../../support/packs';
import { newTable, textOf } from '../../support/table';
import { stateOf } from '../../support/undoable-state';

const standingsOf = ({ items }) => Object.fromEntries(items.map(({ name, standing }) => [name, standing]));
const all = (standing) => ({ 'War Pike': standing, Warden: standing, Gems: standing, Loot: standing });
const previewOf = async ({ gm, campaignId }, document) => standingsOf(await gm.packPreview({ campaignId, document }));

async function rollLoot({ gm, campaignId }) {
  const [loot] = (await gm.rollTables({ campaignId, search: 'Loot' })).nodes;
  return textOf(await gm.rollOnTable({ tableId: loot.id }));
}

describe.each(SYSTEMS)('a pack of %s', (system) => {
  let donor, document;
  beforeAll(async () => {
    donor = await newDonor(system);
    document = await donor.gm.exportPack({ campaignId: donor.campaignId });
  });

  test('is the same by either way, and fits its published schema', async () => {
    expect(await downloadedPack(donor)).toBe(document);
    const validate = new Ajv({ discriminator: true, strict: false }).compile(packSchema);
    expect([validate(JSON.parse(document)), validate.errors]).toEqual([true, null]);
  });

  test('goes into another campaign in one entry, of which players see only the homebrew', async () => {
    const table = await newTable({ system });
    const { gm, campaignId } = table;
    const player = await table.join();
    const before = await stateOf(table);
    expect(await previewOf(table, document)).toEqual(all('NEW'));
    const { entry, ...tally } = await gm.importPack({ campaignId, document });
    expect(tally).toMatchObject({ added: 4, replaced: 0, kept: 0 });
    expect(await previewOf(table, document)).toEqual(all('SAME'));
    expect(textOf({ entry: (await table.journal(player)).at(-1) })).toBe(
      'Gwen puts War Pike in the campaign’s catalogs.',
    );
    expect(await gm.uploadCampaign({ file: await downloaded(gm, campaignId) })).toHaveProperty('campaignId');
    await gm.undoEntry({ entryId: entry.id });
    expect(await stateOf(table)).toEqual(before);
  });

  test('that clashes needs a choice, which can differ by item', async () => {
    const table = await newTable({ system });
    const { gm, campaignId } = table;
    await FORGE_PIKE[system](table, 9);
    const warden = await NEW_GUARD[system](
      table,
      'warden',
      system === 'CHAOS_EARTH' ? { level: 2 } : { skills: { Stealth: 3 } },
    );
    const { template } = await gm.saveTemplate({ characterId: warden.id });
    await gm.createRollTable({ campaignId, name: 'Gems', rows: [{ text: 'A ruby' }] });
    const preview = await gm.previewPackFile({ campaignId, file: document });
    expect(standingsOf(preview)).toEqual({ ...all('CLASH'), Loot: 'NEW' });
    await expect(gm.importPack({ campaignId, document })).toBeRefused(
      'RULE_VIOLATION',
      'onClash',
      /"War Pike".*keep or to replace/,
    );
    await expect(gm.importPack({ campaignId, document, onClash: 'KEEP', except: ['none'] })).toBeRefused(
      'BAD_USER_INPUT',
      'except',
      /preview/,
    );

    const except = preview.items.filter(({ name }) => name === 'Gems').map(({ key }) => key);
    const tally = await gm.uploadPack({ campaignId, file: document, onClash: 'REPLACE', except });
    expect(tally).toEqual({ added: 1, replaced: 2, kept: 1, replayed: false });
    expect(await previewOf(table, document)).toEqual({ ...all('SAME'), Gems: 'CLASH' });
    expect((await gm.savedTemplates({ campaignId })).nodes).toMatchObject([{ id: template.id, name: 'Warden' }]);
    expect(await rollLoot(table)).toContain('A ruby');
  });
});

describe('a file', () => {
  let donor, document, table;
  const send = (file) => table.gm.uploadPack({ campaignId: table.campaignId, file });
  const recordOf = ({ records }, name) => records.find((row) => row.document.name === name).document;
  beforeAll(async () => {
    [donor, table] = await Promise.all([newDonor('BAMF'), newTable()]);
    document = await downloadedPack(donor);
  });

  test.each([
    ['cut short', () => document.slice(0, -200), /is truncated/],
    ['saved as Latin-1', () => Buffer.from(document.replace('An opal', 'An épée'), 'latin1'), /UTF-8/],
    ['no JSON', () => 'Name,Weight', /not an export/],
    ['a campaign', () => downloaded(donor.gm, donor.campaignId), /holds a campaign, not a pack/],
  ])('that is %s is refused', async (_, file, cause) => {
    await expect(send(await file())).toBeRefused('BAD_USER_INPUT', 'document', cause);
  });

  test.each([
    ['a later version', (file) => file.version++, /upgrade the server/],
    ['a later format', (file) => file.format++, /upgrade the server/],
    ['a note', (file) => (recordOf(file, 'Gems').kind = 'note'), /does not fit its schema: records\/1/],
    ['no homebrew', (file) => file.homebrew.pop(), /homebrew of one campaign/],
    ['a blank weapon', (file) => (file.homebrew[0].document.settings.homebrew.weapons[0].name = ''), /blank/],
    ['an impossible sheet', (file) => (recordOf(file, 'Warden').model.sheet.deepDamage = -1), /deepDamage is -1/],
    [
      'a weapon that heals',
      (file) => (file.homebrew[0].document.settings.homebrew.weapons[0].damage = -4),
      /"War Pike": its damage is -4/,
    ],
    ['a row that weighs nothing', (file) => (recordOf(file, 'Gems').rows[0].weight = 0), /weight of at least 1/],
    ['an id twice', (file) => file.records.push(file.records[1]), /"Gems" needs an id of its own/],
    ['a name twice', (file) => (recordOf(file, 'Gems').name = 'LOOT'), /roll table "LOOT" twice/],
    ['a lost table', (file) => file.records.splice(1, 1), /"Loot" uses another, which the file lacks/],
  ])('that has %s is refused', async (_, change, cause) => {
    await expect(send(forged(document, change))).toBeRefused('BAD_USER_INPUT', 'document', cause);
  });

  test('is refused for another game, for tables that go round in a circle, and for too many', async () => {
    await expect(send(await downloadedPack(await newTable({ system: 'CHAOS_EARTH' })))).toBeRefused(
      'RULE_VIOLATION',
      'document',
      /The pack is for Chaos Earth, and this campaign plays Bamf\./,
    );
    const circle = forged(document, (file) => recordOf(file, 'Gems').rows[0].leadsTo.push(recordOf(file, 'Loot').id));
    await expect(send(circle)).toBeRefused('RULE_VIOLATION', null, /circle/);
    const crowd = forged(document, (file) => {
      const copy = (_, at) => ({ document: { ...recordOf(file, 'Warden'), id: `${1e11 + at}`, name: `Warden ${at}` } });
      file.records.push(...Array.from({ length: 500 }, copy));
    });
    await expect(send(crowd)).toBeRefused('LIMIT_EXCEEDED', 'document', /at most 500 templates/);
    expect(await previewOf(table, document)).toEqual(all('NEW'));
  });

  test('that was edited by hand is taken as it reads, and a preview says so', async () => {
    const other = await newTable();
    const { gm, campaignId } = other;
    const file = document.replace('An opal', '2d1 pearls');
    const isEdited = async (text) => (await gm.packPreview({ campaignId, document: text })).edited;
    expect([await isEdited(document), await isEdited(file)]).toEqual([false, true]);
    await gm.uploadPack({ campaignId, file, idempotencyKey: 'pack' });
    expect(await rollLoot(other)).toContain('2 pearls');
    await expect(gm.uploadPack({ campaignId, file: document, idempotencyKey: 'pack' })).rejects.toThrow(/key/i);
  });

  test('is read as Windows PowerShell saves it', async () => {
    const file = Buffer.from(
      `\uFEFF${JSON.stringify(JSON.parse(document), null, 2).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    expect(standingsOf(await table.gm.previewPackFile({ campaignId: table.campaignId, file }))).toEqual(all('NEW'));
  });

  test('is for game masters alone', async () => {
    const [player, { campaignId }] = [await donor.join(), donor];
    await expect(player.exportPack({ campaignId })).toBeRefused('FORBIDDEN');
    await expect(player.downloadPack({ campaignId })).toBeRefused('FORBIDDEN');
    await expect(player.packPreview({ campaignId, document })).toBeRefused('FORBIDDEN');
    await expect(player.previewPackFile({ campaignId, file: document })).toBeRefused('FORBIDDEN');
    await expect(table.gm.uploadPack({ campaignId, file: document })).toBeRefused('NOT_FOUND');
  });
});

test('homebrew follows an entry that has another key here, and a changed entry of the book clashes', async () => {
  const [from, to] = await Promise.all([newTable(), newTable()]);
  const save = ({ gm, campaignId }, input) => gm.saveBamfHomebrewSkill({ campaignId, ability: 'agility', ...input });
  await save(from, { name: 'Smuggling' });
  const skills = [{ skill: 'Smuggling', rating: 50 }];
  await from.gm.saveBamfHomebrewProfession({ campaignId: from.campaignId, name: 'Runner', cost: 40, skills });
  await from.gm.saveBamfHomebrewWeapon({ campaignId: from.campaignId, name: 'Katana', figures: { damage: 9 } });
  await save(to, { name: 'Sneaking' });
  await save(to, { name: 'Smuggling', replaces: 'Sneaking' });

  const document = await downloadedPack(from);
  expect(await previewOf(to, document)).toEqual({ Smuggling: 'SAME', Runner: 'NEW', Katana: 'CLASH' });
  await to.gm.importPack({ campaignId: to.campaignId, document, onClash: 'KEEP' });
  const { homebrew } = JSON.parse(await downloadedPack(to)).homebrew[0].document.settings;
  expect(homebrew).toMatchObject({ weapons: [], professions: [{ skills: [{ key: 'custom.sneaking' }] }] });
});

const KEPT = FIXTURES.flatMap(({ version }) => (version === '0.1.0' ? [] : SYSTEMS.map((system) => [version, system])));

test.each(KEPT)('the pack that %s wrote of %s still opens, and plays', async (version, system) => {
  const file = await readFile(exportOf(version, system, 'pack'), 'utf8');
  const table = await newTable({ system });
  const { gm, campaignId } = table;
  await gm.uploadPack({ campaignId, file, onClash: 'REPLACE' });
  expect(await previewOf(table, file)).toMatchObject(all('SAME'));
  expect((await gm.bringIn({ campaignId, groups: [{ template: 'Warden', count: 2 }] })).copies).toHaveLength(2);
  expect(await rollLoot(table)).toContain('An opal');
});

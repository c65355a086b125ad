import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ReceivedFile } from '../../../api/features/transfer/received-file';
import { downloaded, forged, sealed } from '../../support/exported-file';
import { newSecretWorld } from '../../support/secret-world';
import { newUser } from '../../support/table';

let world, text;

beforeAll(async () => {
  world = await newSecretWorld();
  text = await downloaded(world.gm, world.campaignId);
});

const reversed = (_, value) =>
  value?.constructor?.name === 'Object' ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['indented, with CRLF', () => JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
  ['a byte order mark', () => `\ufeff${text}`],
  ['UTF-16', () => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['every key in another order', () => JSON.stringify(JSON.parse(text), reversed)],
])('saved again as %s, a file reads the same', async (_, saved) => {
  const { gm } = world;
  expect(await downloaded(gm, (await gm.uploadCampaign({ file: saved() })).campaignId)).toBe(text);
});

test('a row comes back exactly as JSON.parse reads it, wherever the bytes are cut', async () => {
  const row = String.raw`{"__proto__":{"a":[]},"marks":"\ufeff,]}\"\ud800 🎲","size":-1.5e3}`;
  const file = forged(text, (file) => (file.odd = [JSON.parse(row)]));
  const bytes = [...Buffer.from(file)].map((byte) => Uint8Array.of(byte));
  const rows = [];
  await ReceivedFile.from(bytes, {}, async (received) => {
    for await (const page of received.pages('odd')) rows.push(...page);
  });
  expect(rows).toEqual([JSON.stringify(JSON.parse(row))]);
});

const edit = (change) => () => forged(text, change);
const recordOf = (file, kind) => file.records.find(({ document }) => document.kind === kind);
const revisionOf = (file, kind) => file.revisions.find(({ document }) => document.kind === kind);
/** Changes a record and all of its revisions alike. */
const throughout = (kind, change) =>
  edit((file) => {
    const { id } = recordOf(file, kind);
    for (const row of [...file.records, ...file.revisions]) if (row.id === id) change(row.document);
  });

/** Puts patches after the first revision of a character. */
const withPatches =
  (...patches) =>
  () => {
    const file = JSON.parse(text);
    const index = file.revisions.findIndex(({ document }) => document?.kind === 'character');
    const { document, ...row } = file.revisions[index];
    file.revisions.splice(index + 1, 0, ...patches.map((patch) => ({ ...row, patch })));
    return sealed(file);
  };

test.each([
  [
    'a patch that does not fit',
    withPatches({ sheet: { skills: { 999: [] } } }),
    /patch in revisions\/\d+ that does not fit at "999"/,
  ],
  ['a patch that is no object', withPatches(null), /does not fit at "patch"/],
  [
    'a patch that breaks the schema',
    withPatches({ archived: ['yes'] }),
    /revisions\/\d+\/document\/archived must be boolean/,
  ],
  ['a patch that adds a field', withPatches({ sheet: { luck: [1] } }), /document\/sheet .*"luck"/],
  ['a patch that adds __proto__', withPatches(JSON.parse('{"balances":{"__proto__":[1]}}')), /field named __proto__/],
  ['a patch with a NUL', withPatches({ name: ['a\0'] }), /has a NUL/],
  ['a patch that names a stranger', withPatches({ player: ['nobody'] }), /names the seat nobody/],
  [
    'a patch before any revision',
    edit(({ revisions: [first] }) => delete Object.assign(first, { patch: {} }).document),
    /patch in revisions\/0, with no revision before it/,
  ],
  ['both a patch and a document', edit((file) => (file.revisions[0].patch = {})), /revisions\/0 .*"patch"/],
  ['nothing in it', () => '', /is empty/],
  ['other JSON', () => '[1, 2]', /not an export/],
  ['a comment before it', () => `// The Glass Coast\n${text}`, /does not begin with "\{"/],
  ['a backup in it', () => readFileSync(join(__dirname, '../../fixtures/backup-0.1.0.jsonl')), /`bamf restore`/],
  ['its version in quotes', () => text.replace('"version":2', '"version":"2"'), /has been altered/],
  [
    'a version that is no number',
    edit((file) => (file.version = '1')),
    /does not fit its schema: the document\/version must be number\./,
  ],
  ['compression', () => gzipSync(text), /unpack it first/],
  ['its end cut off', () => text.slice(0, text.indexOf('"ledger"') - 50), /truncated: it ends in entries\/\d+/],
  ['more after its end', () => text + text, /not valid JSON after its end/],
  ['a lost brace', () => text.replace(/("entries":\[\n.*\n.*)\},\n/, '$1,\n'), /not valid JSON in entries\/1\./],
  ['a list twice', () => text.replace('"seats":[', '"seats":[],"seats":['), /has "seats" twice/],
  ['a changed letter', () => text.replace('Mirela', 'Mirelb'), /has been altered/],
  ['a lost row', () => text.replace(/("entries":\[\n).*\n/, '$1'), /has been altered/],
  ['a newer version', () => text.replace('"version":2', '"version":3'), /version 3, newer/],
  ['a newer format', edit((file) => file.format++), /newer than this server's/],
  ['an unknown system', edit((file) => (file.system = 'CHESS')), /rule system CHESS/],
  ['a character in it', () => downloaded(world.gm, world.characterId), /holds a character, not a campaign/],
  ['a missing list', edit((file) => delete file.ledger), /required property 'ledger'/],
  ['an unknown field', edit((file) => (file.seats[0].principalId = 'x')), /seats\/0 .*"principalId"/],
  ['an unknown event', edit((file) => (file.entries[0].events[0].type = 'HOAX')), /entries\/0\/events\/0 .*"HOAX"/],
  ['an unknown role', edit((file) => (file.seats[0].role = 'GM')), /role must be .*"PLAYER"/],
  ['a local time', edit((file) => (file.createdAt = '2026-01-31T18:30:00+01:00')), /createdAt must be a time in UTC/],
  ['a blank name', throughout('note', (note) => (note.name = ' ')), /its name is blank/],
  ['an alias of two lines', throughout('character', (each) => (each.alias = 'a\nb')), /its alias .* control character/],
  ['colour codes in a seat’s name', edit((file) => (file.seats[1].name = '\x1b[31mPat')), /seat .* control character/],
  ['a day that never was', edit((file) => (file.entries[0].at = '2026-02-30T00:00:00.000Z')), /entries\/0\/at/],
  [
    'a fraction for an integer',
    throughout('character', ({ sheet }) => (sheet.scores[0].score = 1.5)),
    /"score" of 1.5, which must be a whole number/,
  ],
  ['a NUL', throughout('note', (note) => (note.text = 'a\0')), /NUL or half/],
  ['half a surrogate pair', throughout('note', (note) => (note.text = 'a\ud83d')), /NUL or half/],
  ['a long name', throughout('note', (note) => (note.name = 'a'.repeat(201))), /more than 200 characters/],
  ['a broken invariant', throughout('character', ({ sheet }) => (sheet.scores[0].score = 101)), /breaks an invariant/],
  ['a gap in the journal', edit((file) => file.entries.splice(2, 1)), /journal lacks entry 3/],
  ['an entry twice', edit((file) => file.entries.push(file.entries[0])), /entries has one of them twice/],
  ['a ledger that does not sum', edit((file) => file.ledger[0].amount++), /ledger of/],
  [
    'a changed die',
    edit((file) => file.entries.flatMap(({ rolls }) => rolls).find(({ proof }) => proof).faces[0]++),
    /other faces/,
  ],
  [
    'a record unlike its revision',
    edit((file) => (recordOf(file, 'note').document.text = '?')),
    /differs from its last revision/,
  ],
  [
    'a past fight with a stranger',
    edit((file) => (revisionOf(file, 'encounter').document.combatants[0].character = 'x')),
    /names the character x/,
  ],
  [
    'an entry that waits on itself',
    edit((file) => (file.entries[4].events[0].secrets = [{ kind: 'entry', sequence: 5 }])),
    /not an earlier one/,
  ],
  [
    'a player for its exporter',
    edit((file) => (file.exportedBy = file.seats.find(({ role }) => role === 'PLAYER').id)),
    /not that of a game master/,
  ],
])('a file with %s is refused whole, with the cause', async (_, made, cause) => {
  const user = await newUser('Ida');
  await expect(user.uploadCampaign({ file: await made() })).toBeRefused('BAD_USER_INPUT', 'document', cause);
  expect((await user.campaigns()).nodes).toEqual([]);
});

test.each([
  ['nesting without end', () => `{"type":${'['.repeat(5_000_000)}`, /levels deep/],
  ['a chain of 101 patches', withPatches(...Array(101).fill({})), /more than 100 patches in a row/],
  ['a chain longer than its start', withPatches({ alias: ['a'.repeat(50_000)] }), /longer than the whole revision/],
  ['a row without end', () => `{"type":"${'a'.repeat(20_000_000)}`, /row of more than/],
])('%s is refused for its size', async (_, made, cause) => {
  await expect(world.gm.uploadCampaign({ file: made() })).toBeRefused('LIMIT_EXCEEDED', 'document', cause);
});

test.each([
  ['uploadCampaign', 2_000, /stand for more than 20000000000 characters.*`bamf import`/],
  ['uploadCharacter', 100, /stand for more than 1000000000 characters.*`bamf import`/],
])('%s refuses patches that stand for too much, before it has applied any', async (upload, patches, cause) => {
  const revisions = [{ document: { text: 'a'.repeat(10_000_000) } }, ...Array(patches).fill({ patch: {} })];
  const sent = { campaignId: world.campaignId, file: JSON.stringify({ revisions }) };
  await expect(world.gm[upload](sent)).toBeRefused('LIMIT_EXCEEDED', 'document', cause);
});

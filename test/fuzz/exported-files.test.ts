import fc from 'fast-check';
import { ReceivedFile } from '../../api/features/transfer/received-file';
import { downloaded, forged, sealed } from '../support/exported-file';
import { newSecretWorld } from '../support/secret-world';

const SEED = Number(process.env.FUZZ_SEED ?? 3);

/** The rows that the reader finds in bytes that come in chunks of this size, or the code of its refusal. */
function read(bytes, size) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
    bytes.subarray(n * size, (n + 1) * size),
  );
  return ReceivedFile.from(chunks, {}, async (file) => {
    const rows = [];
    for await (const page of file.pages('rows')) rows.push(...page.map((line) => JSON.parse(line)));
    return rows;
  }).catch((error) => error.code ?? error);
}

const texts = fc.string({
  unit: fc.oneof(
    fc.constantFrom('\ufeff', '\u2028', '"', '\\', '\n', '\ud83d', '🐉'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  ),
});
const lists = fc.array(fc.oneof(texts, fc.jsonValue({ maxDepth: 3 }))).map((rows) => JSON.parse(JSON.stringify(rows)));
const fileOf = (rows) => Buffer.from(sealed({ type: 'bamf-campaign', version: 1, rows }));
const sizes = fc.integer({ min: 1, max: 200 });

test('any rows come back unchanged, however the bytes are split', () =>
  fc.assert(
    fc.asyncProperty(lists, sizes, async (rows, size) => expect(await read(fileOf(rows), size)).toEqual(rows)),
    { seed: SEED, numRuns: 300 },
  ));

test('a file that is cut short or has a byte changed is refused, unless it still says the same', () =>
  fc.assert(
    fc.asyncProperty(lists, sizes, fc.nat(), fc.nat(255), async (rows, size, at, byte) => {
      const bytes = fileOf(rows);
      expect(await read(bytes.subarray(0, at % bytes.length), size)).toBe('BAD_USER_INPUT');
      bytes[at % bytes.length] = byte;
      expect([rows, 'BAD_USER_INPUT']).toContainEqual(await read(bytes, size));
    }),
    { seed: SEED, numRuns: 300 },
  ));

const placesIn = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

const ODD_VALUES = [
  undefined,
  null,
  -1,
  0,
  1,
  1.5,
  2 ** 31 - 1,
  1e300,
  '',
  'x',
  'campaign',
  'constructor',
  true,
  [],
  {},
];

function forgedPatch(text, change) {
  const file = JSON.parse(text);
  change({ patches: file.revisions.flatMap(({ patch }) => patch ?? []) });
  return sealed(file);
}

test.each([
  ['campaign', forged],
  ['patch', forgedPatch],
])('a forged %s is refused, or can be read and exported again', async (_, forge) => {
  const { gm, campaignId } = await newSecretWorld();
  const text = await downloaded(gm, campaignId);
  const outcomes = new Set();
  const changes = fc.tuple(fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.noBias(fc.nat()), fc.boolean());
  for (const [list, place, choice, sameType] of fc.sample(changes, {
    seed: SEED,
    numRuns: Number(process.env.FUZZ_RUNS ?? 60),
  })) {
    let change;
    const file = forge(text, (content) => {
      const all = Object.values(content).filter(Array.isArray);
      const places = placesIn(all[list % all.length]);
      const [parent, key] = places[place % places.length];
      const values = ODD_VALUES.filter((value) => !sameType || typeof value === typeof parent[key]);
      const value = values[choice % values.length];
      change = `${key} of ${JSON.stringify(parent).slice(0, 200)} to ${JSON.stringify(value)}`;
      if (value !== undefined) parent[key] = value;
      else if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else Reflect.deleteProperty(parent, key);
    });
    const outcome = await gm.uploadCampaign({ file }).then(
      (imported) =>
        readAll(gm, imported.campaignId).then(
          () => 'read',
          ({ message }) => message,
        ),
      ({ code }) => code,
    );
    expect({ change, outcome }).toEqual({ change, outcome: expect.stringMatching(/^(read|BAD_USER_INPUT)$/) });
    outcomes.add(outcome);
  }
  expect(outcomes.size).toBe(2);
});

async function readAll(gm, campaignId) {
  const page = { campaignId, first: 100 };
  await Promise.all([
    gm.campaign({ id: campaignId }),
    gm.journal(page),
    gm.encounters(page),
    gm.notes(page),
    gm.playSessions(page),
  ]);
  for (const { id } of (await gm.characters(page)).nodes) await gm.characterHistory({ characterId: id });
  await gm.rewindPreview({ campaignId, toSequence: 1 });
  await downloaded(gm, campaignId);
}

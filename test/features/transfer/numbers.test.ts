import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportOf, FIXTURE } from '../../support/backups';
import { downloaded, expanded, forged } from '../../support/exported-file';
import { fightAt } from '../../support/fight';
import { newTable, newUser } from '../../support/table';

const DIAGONAL_MOVE = readFileSync(join(__dirname, '../../fixtures/diagonal-move-0.1.0.json'), 'utf8');

test('a move from (0, 0) to (5, 5) that 0.1.0 exported is imported', async () => {
  const gm = await newUser('Gwen');
  const { campaignId } = await gm.uploadCampaign({ file: DIAGONAL_MOVE });
  const { nodes } = await gm.journal({ campaignId, first: 100 });
  expect(nodes.flatMap(({ events }) => events.map(({ text }) => text)).join()).toContain('7.07 feet');
  const [encounter] = (await gm.encounters({ campaignId })).nodes;
  expect(encounter.bamf.fighters[0].position).toMatchObject({ x: 5, y: 5 });
});

test('a fight is imported with a move under way between places that are not whole', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const { Ana, encounterId } = await fightAt(table, gm, { Ana: { at: 0.5 }, Bo: { at: 99, ready: 10 } });
  await Ana.declare({ moveTo: { x: 20.25, y: 11 } });
  await gm.advanceEncounter({ encounterId, untilSegment: 3 });
  const file = await downloaded(gm, campaignId);
  expect(await downloaded(gm, (await gm.uploadCampaign({ file })).campaignId)).toBe(file);
});

test.each([
  ['as it stands', ['records', 'revisions'], 'Pike'],
  ['in a revision that an undo could bring back', ['revisions'], 'Halberd'],
])('homebrew with a figure that no mutation allows is refused, %s', async (_, lists, name) => {
  const { gm, campaignId } = await newTable();
  const save = (weapon) => gm.saveBamfHomebrewWeapon({ campaignId, name: weapon, basedOn: 'Long Sword' });
  await gm.undoEntry({ entryId: (await save('Halberd')).entry.id });
  await save('Pike');
  const file = forged(await downloaded(gm, campaignId), (content) => {
    const weapons = lists
      .flatMap((list) => content[list])
      .flatMap((each) => each.document?.settings?.homebrew.weapons ?? []);
    for (const weapon of weapons.filter((each) => each.name === name)) weapon.speed = 5_000;
  });
  await expect(gm.uploadCampaign({ file })).rejects.toThrow(`"${name}": its speed is 5000, and must be from 0 to 1000`);
});

/** The path to each number, with `*` for any index. */
const pathsIn = (value, path = []) =>
  typeof value === 'number'
    ? [path.join('/')]
    : Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) =>
        pathsIn(part, [...path, Array.isArray(value) ? '*' : key]),
      );

function addHalf(value, [key, ...rest]) {
  if (typeof value !== 'object' || value === null) return;
  for (const each of key === '*' ? Object.keys(value) : [key]) {
    if (rest.length > 0) addHalf(value[each], rest);
    else if (typeof value[each] === 'number') value[each] += 0.5;
  }
}

/** A record must stay the same as its last revision, or that would be the cause of every refusal. */
const withHalf = (text, path) =>
  forged(text, (file) => {
    const [list, ...rest] = path.split('/');
    const lists = list === 'revisions' && rest[1] === 'document' ? ['records', list] : [list];
    for (const each of lists) addHalf(file, [each, ...rest]);
  });

test.each(FIXTURE.games)(
  'a fraction in any number of a file of $system is refused, or does no harm',
  async ({ system, campaignId: original, next: [mutation, input] }) => {
    const text = readFileSync(exportOf(FIXTURE.version, system, 'campaign'), 'utf8');
    const paths = new Set(pathsIn(expanded(text)).filter((path) => !path.startsWith('records/*/document')));
    const outcomes = new Map();
    for (const path of paths) {
      const gm = await newUser('Gwen');
      const use = async ({ campaignId }) => {
        const page = { campaignId, first: 100 };
        await gm.campaign({ id: campaignId });
        for (const list of ['journal', 'characters', 'encounters', 'posts', 'recruitments']) await gm[list](page);
        const moved = JSON.stringify(input).replaceAll(original.split('_')[1], campaignId.split('_')[1]);
        await gm[mutation](JSON.parse(moved)).catch((error) => {
          if (error.code !== 'RULE_VIOLATION') throw error;
        });
        return 'harmless';
      };
      const outcome = await gm.uploadCampaign({ file: withHalf(text, path) }).then(
        (imported) => use(imported).catch(({ message }) => message),
        ({ code }) => code,
      );
      outcomes.set(path, outcome);
    }
    expect([...outcomes].filter(([, outcome]) => !['harmless', 'BAD_USER_INPUT'].includes(outcome))).toEqual([]);
    for (const path of ['entries/*/rolls/*/sides', 'entries/*/rolls/*/faces/*', 'revisions/*/version'])
      expect(outcomes.get(path)).toBe('BAD_USER_INPUT');
  },
  240_000,
);

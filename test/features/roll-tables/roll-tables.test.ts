import { verifyRolls } from 'bamf-sdk';
import { withTotals } from '../../../api/features/roll-tables/rules/row-dice';
import { faultsOfOffers } from '../../support/actions';
import { newTable, roll, textOf } from '../../support/table';

const free = (...throws) => throws.map((faces) => roll('FREE', ...[faces].flat()));

async function newCamp(campaign = {}) {
  const camp = await newTable(campaign);
  const { gm, campaignId } = camp;
  const write = async (name, rows, visibility = 'TABLE') =>
    (await gm.createRollTable({ campaignId, name, rows, visibility })).rollTable;
  return { ...camp, pat: await camp.join(), write };
}

test.each([
  ['2d4 wolves and d6+1 cubs', '2 4 0 1 wolves and 1 6 1 1 cubs'],
  ['3d6x10 gold, 2d6-1 silver.', '3 6 0 10 gold, 2 6 -1 1 silver.'],
  ['1d6+1d4', '1 6 0 1+1 4 0 1'],
  ['2d6+1*10', '2 6 0 1+1*10'],
  ['A potion [heals 2d4], R2d2, 4d6kh3, 1.5d6, word4', 'A potion [heals 2d4], R2d2, 4d6kh3, 1.5d6, word4'],
])('the dice of "%s" are found', (text, expected) => {
  expect(withTotals(text, (dice) => Object.values(dice).join(' '))).toBe(expected);
});

test('each face gives the row that its weight covers', async () => {
  const { gm, write } = await newCamp();
  const table = await write('Weather', [{ weight: 3, text: 'Sun' }, { text: 'Fog' }, { weight: 2, text: 'Rain' }]);
  expect(table).toMatchObject({ sides: 6, rows: [{ to: 3 }, { from: 4, to: 4 }, { from: 5, to: 6 }] });
  const results = [];
  for (const face of [1, 2, 3, 4, 5, 6])
    results.push(...(await gm.rollOnTable({ tableId: table.id, rolls: free(face) })).results);
  expect(results).toEqual(['Sun', 'Sun', 'Sun', 'Fog', 'Rain', 'Rain']);
  await expect(gm.rollOnTable({ tableId: table.id, rolls: free(7) })).toBeRefused('BAD_USER_INPUT', 'rolls.0.faces');
});

test('a nested roll is told step by step, and reads the same after an edit', async () => {
  const { gm, pat, write } = await newCamp();
  const coins = await write('Coins', [{ text: '2d6x10 silver' }, { text: 'd4+1 gold' }]);
  const road = await write('Road', [
    { weight: 2, text: 'Nothing' },
    { weight: 4, text: '2d4 bandits', leadsToIds: [coins.id, coins.id] },
  ]);
  const rolled = await gm.rollOnTable({ tableId: road.id, reason: 'Dusk', rolls: free(5, [1, 4], 1, [3, 4], 2, 2) });
  const told = [
    'Gwen rolls on "Road" (Dusk): d6 [5] (entered), row 3–6: 5 bandits (2d4 [1, 4] (entered) = 5).',
    'That leads to "Coins": d2 [1] (entered), row 1: 70 silver (2d6 [3, 4] (entered) = 7, × 10 = 70).',
    'That leads to "Coins": d2 [2] (entered), row 2: 3 gold (d4 [2] (entered) +1 modifier = 3).',
  ].join('\n');
  expect(rolled.results).toEqual(['5 bandits', '70 silver', '3 gold']);
  await gm.updateRollTable({ tableId: coins.id, rows: [{ text: 'Dust' }] });
  expect(textOf({ entry: await pat.journalEntry({ id: rolled.entry.id }) })).toBe(told);
});

test('the server’s dice for a table can be verified', async () => {
  const { gm, pat, campaignId, write } = await newCamp();
  const hidden = await write('Lair', [{ weight: 9, text: 'Bones' }], 'GAME_MASTER');
  const { id: tableId } = await write('Road', [{ weight: 20, text: '2d4 wolves', leadsToIds: [hidden.id] }]);
  await pat.rollOnTable({ tableId });
  await gm.closePlaySession({ campaignId });
  expect(await verifyRolls(pat, { campaignId })).toEqual({ verified: 2, sealed: 0, entered: 0 });
  expect(await verifyRolls(gm, { campaignId })).toEqual({ verified: 3, sealed: 0, entered: 0 });
});

test('a hidden table, and what comes up on it, is kept from players until it is revealed', async () => {
  const { gm, pat, campaignId, write } = await newCamp({ playersEnterRolls: true });
  const open = await write('Loot', [{ text: 'A ring' }]);
  const lair = await write('Lair', [{ text: 'A dragon', leadsToIds: [open.id] }], 'GAME_MASTER');
  const road = await write('Path', [{ text: 'Tracks', leadsToIds: [lair.id, open.id] }]);
  // After an edit, its rows are stored in its history alone.
  await gm.updateRollTable({ tableId: road.id, name: 'Road' });
  const leads = async () => (await pat.rollTable({ id: road.id })).rows[0].leadsTo.map(({ name }) => name);
  expect(await leads()).toEqual(['Loot']);
  await expect(pat.rollOnTable({ tableId: lair.id })).toBeRefused('NOT_FOUND', 'tableId');
  await expect(pat.rollOnTable({ tableId: road.id, showResult: true })).toBeRefused('FORBIDDEN', 'showResult');

  const { results, entry } = await pat.rollOnTable({ tableId: road.id, rolls: free(1, 1) });
  expect([results, entry.rolls.map(({ entered }) => entered)]).toEqual([
    ['Tracks', 'A ring'],
    [true, true],
  ]);
  const shown = await gm.rollOnTable({ tableId: lair.id, showResult: true });
  expect((await pat.journalEntry({ id: shown.entry.id })).events[0].text).toBe(
    'Gwen rolls on a hidden table: d1 [1], row 1: A dragon.',
  );

  const { cursor } = await pat.changes({});
  await gm.updateRollTable({ tableId: lair.id, name: 'Den' });
  expect((await pat.changes({ since: cursor })).rollTables).toEqual([]);
  await gm.updateRollTable({ tableId: lair.id, visibility: 'TABLE' });
  expect((await pat.changes({ since: cursor })).rollTables.map(({ name }) => name).sort()).toEqual(['Den', 'Road']);
  expect(await leads()).toEqual(['Den', 'Loot']);
  expect((await pat.journalEntry({ id: entry.id })).events).toHaveLength(4);
  expect((await pat.rollTables({ campaignId })).nodes).toHaveLength(3);
});

test('a secret roll is kept even from the player who sent it', async () => {
  const { gm, pat, write } = await newCamp();
  const { results, entry } = await pat.rollOnTable({
    tableId: (await write('Omens', [{ text: 'Doom' }])).id,
    secret: true,
  });
  expect([results, entry.rolls]).toEqual([[], []]);
  await gm.revealEntry({ entryId: entry.id });
  expect((await pat.journalEntry({ id: entry.id })).events).toMatchObject([{ result: 'Doom', tableName: 'Omens' }]);
});

test('a circle is refused when it is written, and when an undo has made one', async () => {
  const { gm, write } = await newCamp();
  const one = await write('One', [{ text: 'End' }]);
  const two = await write('Two', [{ leadsToIds: [one.id] }]);
  const closing = { tableId: one.id, rows: [{ leadsToIds: [two.id] }] };
  await expect(gm.updateRollTable(closing)).toBeRefused('RULE_VIOLATION', 'rows', /circle/);
  const { entry } = await gm.updateRollTable({ tableId: two.id, rows: [{ text: 'End' }] });
  await gm.updateRollTable(closing);
  await gm.undoEntry({ entryId: entry.id });
  await expect(gm.rollOnTable({ tableId: one.id })).toBeRefused('RULE_VIOLATION', 'tableId', /circle/);
});

test('a roll takes at most 50 steps', async () => {
  const { gm, write } = await newCamp();
  const leading = ({ id }, times) => [{ leadsToIds: Array.from({ length: times }, () => id) }];
  const one = await write('One', [{ text: 'Gem' }]);
  const seven = await write('Seven', leading(one, 6));
  const fifty = await write('Fifty', leading(seven, 7));
  expect((await gm.rollOnTable({ tableId: fifty.id })).results).toHaveLength(42);
  await expect(write('More', leading(fifty, 1))).toBeRefused('LIMIT_EXCEEDED', 'rows', /50 steps/);
});

test('a table whose writing was undone is passed over', async () => {
  const { gm, campaignId, write } = await newCamp();
  const { rollTable, entry } = await gm.createRollTable({ campaignId, name: 'Gone', rows: [{ text: 'Lost' }] });
  const { id } = await write('Road', [{ text: 'Dust', leadsToIds: [rollTable.id] }]);
  await gm.undoEntry({ entryId: entry.id });
  expect((await gm.rollOnTable({ tableId: id })).results).toEqual(['Dust']);
});

test('faulty rows, and a name that is taken, are refused', async () => {
  const { write } = await newCamp();
  await write('Road', [{ text: 'Dust' }]);
  await expect(write('ROAD', [{ text: 'Mud' }])).toBeRefused('RULE_VIOLATION', 'name');
  for (const [rows, code, field] of [
    [[{ text: ' ' }], 'BAD_USER_INPUT', 'rows.0'],
    [[{ text: '0d6 rats' }], 'BAD_USER_INPUT', 'rows.0.text'],
    [[{ text: '101d6 rats' }], 'LIMIT_EXCEEDED', 'rows.0.text'],
    [[{ text: 'x'.repeat(501) }], 'LIMIT_EXCEEDED', 'rows.0.text'],
    [[{ weight: 1000, text: 'Sun' }, { text: 'Fog' }], 'LIMIT_EXCEEDED', 'rows'],
  ])
    await expect(write('New', rows)).toBeRefused(code, field);
});

test.each(['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'])('in %s a table is rolled by an action and a line', async (system) => {
  const camp = await newCamp({ system });
  const { gm, pat, campaignId, write } = camp;
  await write('Wild Weather', [{ text: 'Hail' }]);
  await write('Lair', [{ text: 'A dragon' }], 'GAME_MASTER');
  const offered = (await pat.campaignActions({ id: campaignId })).filter(({ key }) => key === 'roll-on-table');
  expect(offered[0].parameters[0].choices.map(({ label }) => label)).toEqual(['Wild Weather']);
  expect(await faultsOfOffers(camp, pat, offered)).toEqual([]);
  expect(textOf(await pat.performText({ campaignId, text: 'roll on the weather table for tomorrow' }))).toBe(
    'Pat rolls on "Wild Weather" (tomorrow): d1 [1], row 1: Hail.',
  );
  const { entry } = await gm.performText({ campaignId, text: 'roll on lair openly' });
  expect((await pat.journalEntry({ id: entry.id })).events).toMatchObject([{ result: 'A dragon', tableName: null }]);
  expect((await pat.performText({ campaignId, text: 'roll d6' })).entry.command).toBe('rollDice');
});

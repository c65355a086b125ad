import { readFile } from 'node:fs/promises';
import { fightAt } from '../support/fight';
import { mutate, newTable, roll } from '../support/table';
import {
  barriers,
  button,
  card,
  dialog,
  doubleTap,
  field,
  main,
  overflow,
  PHONE,
  withBrowser,
} from './support/browser';

const { seat } = withBrowser();
const JOURNAL = { view: 'journal' };
const link = (within, name) => within.getByRole('link', { name, exact: true });
const entryOn = (page, { sequence }) => main(page).getByRole('article', { name: `Entry ${sequence}`, exact: true });

async function withMirela() {
  const table = await newTable();
  const pat = await table.join();
  const { id: characterId } = await table.character('Mirela', { player: pat, skills: { Stealth: 55 } });
  const rolled = async (notation, ...throws) => {
    const rolls = throws.map((faces) => roll('FREE', ...faces));
    return (await table.gm.rollDice({ campaignId: table.campaignId, notation, rolls })).entry;
  };
  return { ...table, table, pat, characterId, rolled };
}

test('dice read as they were added up, and an old roll is found, kept in the address and kept up to date', async () => {
  const { table, gm, pat, campaignId, characterId, rolled } = await withMirela();
  const { entry: check } = await gm.checkBamfSkill({
    characterId,
    skill: 'Stealth',
    difficulty: 'DIFFICULT',
    rolls: [roll('CHECK', 20)],
  });
  const { entry: hidden } = await gm.rollDice({ campaignId, notation: 'd6', reason: 'the trap', secret: true });
  await gm.closePlaySession({ campaignId });
  for (let count = 0; count < 60; count++) await mutate(pat, 'rollDice', { campaignId, notation: 'd6' });
  const notations = [
    await rolled('4d6kh3', [5, 5, 2, 3]),
    await rolled('2d6-1d8', [4, 5], [7]),
    await rolled('2d6!r1', [1, 3, 6, 4]),
    await rolled('(2d6!![fire]+6)*5', [6, 2, 3]),
    await rolled('4d10>=8f1', [9, 1, 8, 5]),
    await rolled('{d20+5, 3dFkh2}kh1', [3], [1, 2, 3]),
  ];
  const phone = await seat(table, pat, JOURNAL, PHONE);
  for (const entry of notations) await expect(entryOn(phone, entry)).toShow(entry.events[0].text.replace(' -d', ' −d'));
  await expect(entryOn(phone, notations[0]).locator('.die.dropped')).toShow(/^2$/);
  await expect(entryOn(phone, notations[1])).toShow('2d6 [4, 5] (entered) −d8 [7] (entered) = 2');
  await expect(button(phone, /^Undo/)).toNumber(0);
  expect(await overflow(phone)).toBe(0);

  await field(phone, 'Search the journal').fill('stealth');
  await button(phone, 'Find').click();
  await expect(entryOn(phone, check)).toShow('d100 [20] (entered) +30 difficult = 50 against 55: success');
  await entryOn(phone, check).getByRole('link').click();
  await expect(phone.locator('article[aria-current=true]')).toShow('Stealth');
  await phone.reload();
  await expect(phone.locator('article[aria-current=true]')).toShow('Stealth');

  await expect(entryOn(phone, hidden)).toNumber(0);
  await gm.revealEntry({ entryId: hidden.id });
  await expect(entryOn(phone, hidden)).toShow('the trap');
  const requests = [];
  phone.on('request', (request) => requests.push(request.url()));
  await gm.undoEntry({ entryId: check.id });
  await expect(entryOn(phone, check)).toShow('Undone');
  expect(requests.length).toBeLessThanOrEqual(3);

  await phone.goBack();
  await expect(phone.getByRole('log', { name: 'Entries found' })).toShow('Stealth');
  expect(await field(phone, 'Search the journal').inputValue()).toBe('stealth');
  await link(phone, 'Show everything again').click();
  await button(phone, 'Filters').click();
  await field(phone, 'Play session').selectOption({ label: 'Session 1' });
  await expect(entryOn(phone, hidden)).toNumber(1);
  await expect(entryOn(phone, notations[0])).toNumber(0);
  await field(phone, 'Character').selectOption({ label: 'Mirela' });
  await expect(entryOn(phone, hidden)).toNumber(0);
  await expect(entryOn(phone, check)).toNumber(1);
  expect(await barriers(phone)).toEqual([]);
  expect(await overflow(phone)).toBe(0);
  await field(phone, 'Day').fill('2001-01-01');
  await expect(main(phone)).toShow('Nothing was found');

  await link(phone, 'Show everything again').click();
  await button(phone, 'Earlier entries').click();
  await button(phone, 'Later entries').waitFor();
  await button(phone, 'Earlier entries').click();
  await expect(entryOn(phone, { sequence: 1 })).toNumber(1);
  await expect(button(phone, 'Earlier entries')).toNumber(0);
});

test('a long entry of a fight is folded, and initiative shows which die was kept', async () => {
  const table = await newTable();
  const others = Object.fromEntries(['Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gil'].map((name) => [name, { ready: 5 }]));
  await fightAt(table, table.gm, { Ana: { scores: { agility: 90 }, ready: [7, 4, 9] }, ...others });
  const page = await seat(table, table.gm, JOURNAL, PHONE);
  const start = main(page).getByRole('article').first();
  await expect(start).toShow('begins');
  await expect(start.locator('.die')).toNumber(0);
  await button(start, /^Show all/).click();
  await expect(start).toShow('3d10 [7, 4, 9] (entered), keeping 4');
  expect(await start.locator('.die.dropped').allInnerTexts()).toEqual(['7', '9']);
  expect(await barriers(page)).toEqual([]);
});

test('the game master undoes once, redoes, rewinds and reveals, and the ledger shows it', async () => {
  const { table, gm, pat, campaignId, characterId } = await withMirela();
  const award = async (amount, reason) =>
    (await gm.awardPlusPoints({ characterIds: [characterId], amount, reason })).entry;
  const points = async () => (await table.sheet({ id: characterId })).plusPoints;
  for (let count = 0; count < 50; count++)
    await mutate(gm, 'awardPlusPoints', { characterIds: [characterId], amount: 1, reason: `Week ${count}` });
  const [first, second] = [await award(3, 'Wit'), await award(40, 'A slip')];
  const desk = await seat(table, gm, JOURNAL);

  await doubleTap(button(desk, `Undo entry ${second.sequence}`));
  await expect(entryOn(desk, second)).toShow('Undone by entry');
  expect(await points()).toBe(53);
  await expect(button(desk, `Undo entry ${second.sequence + 1}`)).toNumber(0);
  await button(desk, `Redo entry ${second.sequence}`).click();
  await expect(dialog(desk)).toShow('A slip');
  await button(dialog(desk), 'Redo').click();
  await expect(main(desk)).toShow('stands again');
  expect(await points()).toBe(93);

  await button(desk, `Undo entry ${first.sequence}`).click();
  await expect(entryOn(desk, first).getByRole('alert')).toShow(`by entry ${second.sequence} and`);
  await button(desk, `Rewind to entry ${first.sequence - 1}`).click();
  await expect(dialog(desk)).toShow(/Mirela.*Plus points: 93 → 50/);
  expect(await barriers(desk)).toEqual([]);
  expect(await points()).toBe(93);
  await button(dialog(desk), 'Rewind').click();
  await expect(entryOn(desk, first)).toShow('Undone');
  expect(await points()).toBe(50);

  await field(desk, 'Dice').fill('2d6');
  await field(desk, 'What for').fill('the weather');
  await field(desk, 'In secret').check();
  await button(desk, 'Roll').click();
  const newest = main(desk).getByRole('article').first();
  await expect(newest).toShow(/Secret.*the weather/);
  const told = async () => JSON.stringify((await pat.journal({ campaignId, last: 3 })).nodes);
  expect(await told()).not.toContain('the weather');
  await button(newest, /^Reveal/).click();
  await button(dialog(desk), 'Reveal').click();
  await expect(main(desk).locator('.tag.secret')).toNumber(0);
  expect(await told()).toContain('the weather');

  await link(desk, 'Ledger').click();
  await field(desk, 'Whose').selectOption({ label: 'Mirela' });
  await expect(desk.getByRole('row').nth(1)).toShow(/Mirela: Rewind.*−43 plus points 50/);
  expect(await barriers(desk)).toEqual([]);
  await button(desk, 'Earlier lines').click();
  await expect(desk.getByRole('row').last()).toShow('Week 0');
  const [download] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Download the ledger').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('Mirela,plusPoints,40,93,A slip');
});

test('the dice check proves only what this browser saw coming, and tells of lies and of lost play', async () => {
  const { table, gm, pat, campaignId, rolled } = await withMirela();
  await pat.rollDice({ campaignId, notation: 'd6' });
  const page = await seat(table, gm, { view: 'dice' }, PHONE);
  await button(page, 'Open a session').click();
  await field(page, 'Name').fill('The Ford');
  await button(dialog(page), 'Open').click();
  await expect(main(page)).toShow('Session 1: The Ford is under way');
  await pat.rollDice({ campaignId, notation: 'd6+d8' });
  await rolled('d20+5', [10]);
  const verdict = card(page, 'Fair dice').getByRole('status');
  const check = () => button(page, 'Check the dice').click();
  await check();
  await expect(verdict).toShow(/0 proved.*3 still sealed.*1 entered by hand/);
  await button(page, 'Close the session').click();
  await button(dialog(page), 'Close the session').click();
  await expect(main(page)).toShow('Session 2 is next');
  await check();
  await expect(verdict).toShow(/2 proved.*1 consistent, but not proved.*0 still sealed/);
  expect(await barriers(page)).toEqual([]);
  expect(await overflow(page)).toBe(0);

  const stranger = await seat(table, pat, { view: 'dice' });
  await button(stranger, 'Check the dice').click();
  await expect(card(stranger, 'Fair dice')).toShow('0 proved 3 consistent, but not proved');

  let alter = (text) => text.replaceAll('"total":15', '"total":25');
  await page.route('**/graphql', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: alter(await response.text()) });
  });
  await check();
  await expect(verdict).toShow(/The check failed.*makes 25 of d20\+5/);

  // After a restore, the commitment that was seen for the next session is not there.
  const { openDice } = await gm.livePlaySession({ campaignId });
  alter = (text) => text.replaceAll(openDice.commitment, 'ab'.repeat(32));
  await check();
  await expect(verdict).toShow(/2 proved.*what this browser saw is gone.*play session 2/);
});

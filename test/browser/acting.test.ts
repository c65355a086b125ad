// The machinery by which any game is played: actions, their forms, typed lines, and one act for one press.
import { armed, fightAt } from '../support/fight';
import { mutate, newTable } from '../support/table';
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
  refusalAt,
  settled,
  withBrowser,
} from './support/browser';

const { seat } = withBrowser();

const slip = (page) => page.getByRole('status', { name: 'What happened' });
const action = (page, name) => button(card(page, 'Actions'), name);
const isPerforming = (request) => request.postData()?.includes('performAction(');
const count = async (table, command) => (await table.journal()).filter((entry) => entry.command === command).length;

test('a player finds an action on a phone, answers its questions, and sees what came of it', async () => {
  const table = await newTable({ playersEnterRolls: true });
  const pat = await table.join('Pat');
  const { id } = await table.character('Mirela', { player: pat, skills: { Stealth: 50 } });
  const page = await seat(table, pat, { character: id }, PHONE);

  await button(page, 'All actions').click();
  await field(page, 'Find an action').fill('give');
  await action(page, 'Give').click();
  await expect(dialog(page)).toShow('There is nothing to give.');
  await button(dialog(page), 'Close').click();
  await field(page, 'Find an action').fill('');

  await action(page, 'Add ordinary gear').click();
  const [name, quantity] = [field(dialog(page), 'Name'), field(dialog(page), 'How many')];
  expect(await name.getAttribute('placeholder')).toBe('Rope');
  for (const [typed, why] of [
    ['1.5', 'Give a whole number.'],
    ['99999999999', 'Give at most'],
  ]) {
    await quantity.fill(typed);
    await expect(await refusalAt(page, quantity)).toShow(why);
  }
  await quantity.fill('2');
  await expect(dialog(page).getByRole('alert')).toNumber(0);
  await button(dialog(page), 'Add ordinary gear').click();
  await expect(await refusalAt(page, name)).toShow('this must be given');

  await name.fill('Lantern');
  await page.reload();
  await action(page, 'Add ordinary gear').click();
  await table.gm.renameCharacter({ characterId: id, name: 'Mira' });
  await expect(page.locator('h1')).toShow('Mira');
  expect(await name.inputValue()).toBe('Lantern');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await doubleTap(button(dialog(page), 'Add ordinary gear'));
  await expect(slip(page)).toShow('Lantern');
  expect((await pat.character({ id })).gear).toEqual([{ name: 'Lantern', quantity: 2 }]);

  await field(page, 'I throw my own dice').check();
  await action(page, 'Try a skill').click();
  await field(dialog(page), 'Difficulty').selectOption({ label: 'Difficult' });
  await expect(dialog(page)).toShow('20%');
  await field(dialog(page), 'Roll 1 shows').fill('101');
  await button(dialog(page), 'Try a skill').click();
  await expect(await refusalAt(page, field(dialog(page), 'Roll 1 shows'))).toShow('A d100 shows 1 to 100');
  await field(dialog(page), 'Roll 1 shows').fill('12');
  await button(dialog(page), 'Try a skill').click();
  await expect(slip(page)).toShow(/Stealth.*12.*entered/);
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
});

test('a choice that an earlier one takes away is not sent, and an offer that has gone says so', async () => {
  const table = await newTable();
  const { id } = await table.character();
  const page = await seat(table, table.gm, { character: id });
  await action(page, 'Grant an item').click();
  const item = field(dialog(page), 'Item');
  await item.waitFor();
  await item.selectOption({ index: (await item.locator('option').count()) - 1 });
  await field(dialog(page), 'Name').fill('Whistle');
  await dialog(page).getByRole('searchbox').fill('dagger');
  await expect(field(dialog(page), 'Name')).toNumber(0);
  await button(dialog(page), 'Grant an item').click();
  await expect(slip(page)).toShow(/Mirela.*Dagger/i);

  await action(page, 'Archive').click();
  await table.gm.archiveCharacter({ characterId: id });
  await expect(dialog(page)).toShow('Play has moved on, and this is no longer on offer.');
  await button(dialog(page), 'Archive').click();
  await expect(dialog(page).getByRole('alert')).toShow('so it was not done');
});

test('an act whose reply is lost, or cut off by a reload, is done once', async () => {
  const table = await newTable();
  const { id } = await table.character();
  const page = await seat(table, table.gm, { character: id }, { tolerating: /ERR_FAILED|Failed to load/ });
  const pack = async () => {
    await action(page, 'Add ordinary gear').click();
    await field(dialog(page), 'Name').fill('Rope');
    await button(dialog(page), 'Add ordinary gear').click();
  };
  const withReplies = (treat) =>
    page.route('**/graphql', async (route) => {
      if (!isPerforming(route.request())) return route.fallback();
      await route.fetch();
      return treat(route);
    });

  await withReplies((route) => route.abort());
  await pack();
  await expect(dialog(page)).toShow('The server did not answer');
  await page.unrouteAll();
  await button(dialog(page), 'Add ordinary gear').click();
  await expect(page.locator('body')).toShow('so it was not done again');
  expect(await count(table, 'addGear')).toBe(1);

  await withReplies(() => undefined);
  await pack();
  await expect(card(page, 'Ordinary gear')).toShow('Rope ×2');
  await expect(page.locator('body')).toShow('The server is slow to answer');
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await pack();
  await expect(page.locator('body')).toShow('so it was not done again');
  expect(await count(table, 'addGear')).toBe(2);

  await pack();
  await expect(card(page, 'Ordinary gear')).toShow('Rope ×3');
  await expect(page.getByText('so it was not done again')).toNumber(0);
});

test('the command line completes, acts as the open character, suggests, and remembers', async () => {
  const table = await newTable();
  const { id } = await table.character('Mirela', { skills: { Stealth: 50 } });
  await table.character('Bran', { skills: { Stealth: 40 } });
  const page = await seat(table, table.gm, { character: id });
  const line = page.getByRole('combobox', { name: 'Type an action' });
  const enter = () => settled(page).then(() => page.keyboard.press('Enter'));
  await card(page, 'Actions').waitFor();

  await page.keyboard.press('/');
  await page.keyboard.type('roll stea');
  await expect(page.getByRole('listbox').getByRole('option').first()).toShow('roll Stealth');
  expect(await barriers(page)).toEqual([]);
  await page.keyboard.press('ArrowDown');
  await enter();
  await enter();
  await expect(slip(page)).toShow(/Mirela.*Stealth/);
  expect([await line.inputValue(), await count(table, 'checkBamfSkill')]).toEqual(['', 1]);
  await page.keyboard.press('ArrowUp');
  expect(await line.inputValue()).toMatch(/roll Stealth$/);

  await line.fill('hide');
  await enter();
  await button(page, 'hide Bran').click();
  await button(page, 'Do it').click();
  await expect(slip(page)).toShow('Bran');
  expect(await count(table, 'hideCharacter')).toBe(1);

  await line.fill('Bran: archive');
  await enter();
  await expect(dialog(page)).toShow(/Bran.*cannot be played until it is brought back/);
  await page.keyboard.press('Escape');
  expect([await line.inputValue(), await count(table, 'archiveCharacter')]).toEqual(['Bran: archive', 0]);
  await enter();
  await button(dialog(page), 'Archive').click();
  await expect(dialog(page)).toNumber(0);
  expect([await line.inputValue(), await count(table, 'archiveCharacter')]).toEqual(['', 1]);
});

test('physical dice need no purpose picked, in an attack, a typed line or the journal', async () => {
  const table = await newTable({ playersEnterRolls: true });
  const pat = await table.join();
  await fightAt(table, pat, { Mirela: armed('Rapier', { player: pat }), Thug: armed('Cutlass', { ready: 10 }) });
  const page = await seat(table, pat, { view: 'journal' });
  await field(page, 'I throw my own dice').check();
  await field(page, 'Dice').fill('2d6+d8');
  await field(page, 'Your dice show').fill('3 5 / 7');
  await button(page, 'Roll').click();
  await expect(main(page).getByRole('article').first()).toShow(/entered.*entered.*= 15/);

  const line = page.getByRole('combobox', { name: 'Type an action' });
  await line.fill('roll 2d10');
  await field(page, 'Roll 1 shows').fill('9 8');
  await page.reload();
  await button(page, 'Do it').click();
  await expect(slip(page)).toShow(/entered.*= 17/);

  await line.fill('attack thug');
  await field(page, 'Roll 2 shows').waitFor();
  await expect(page.locator('.own-dice option:checked')).toShow('Attack, 1d100 Damage');
  await field(page, 'Roll 1 shows').fill('77');
  await button(page, 'Do it').click();
  await expect(main(page)).toShow(/77.{0,4}\(entered\)/);
});

test('a double tap works a link or a plain button once', async () => {
  const table = await newTable();
  const page = await seat(table, table.gm, { view: 'journal' }, PHONE);
  const more = page.getByRole('navigation', { name: 'Campaign', exact: true }).getByRole('button', { name: 'More' });
  await more.dblclick();
  expect(await more.getAttribute('aria-expanded')).toBe('true');
});

test('a game master runs the roster: time, drafts, secrets, history, the archive and copies', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  const { id } = await table.character();
  const draft = (await pat.createBamfCharacter({ campaignId, name: 'Bran', draft: true })).character;
  const page = await seat(table, gm);
  const link = (name) => main(page).getByRole('link', { name }).first().click();

  await button(page, 'Pass time').click();
  await button(dialog(page), 'Rest').click();
  await button(page.getByRole('dialog', { name: 'Rest' }), 'Rest').click();
  await expect(dialog(page)).toNumber(0);
  expect([await count(table, 'passBamfTime'), await barriers(page)]).toEqual([1, []]);

  await link('Bran');
  await button(page, 'Approve').click();
  await button(dialog(page), 'Approve anyway').click();
  await expect(card(page, 'Approval')).toNumber(0);
  expect((await gm.character({ id: draft.id })).draft).toBeNull();
  await page.goBack();
  await link('Mirela');

  await link('Manage');
  await button(page, 'Give an alias').click();
  await field(dialog(page), 'Alias').fill('The Stranger');
  await button(dialog(page), 'Give an alias').click();
  await link('See it as Pat does');
  await expect(main(page)).toShow(/This is The Stranger as they see it.*closed to you/);
  await page.goBack();
  await doubleTap(button(page, 'Hide it'));
  expect((await gm.character({ id })).visibility).toBe('GAME_MASTER');
  await button(page, 'Reveal it').click();
  await button(dialog(page), 'Reveal a character').click();
  await field(page, 'Player').selectOption({ label: 'Pat' });
  await button(page, 'Hand over').click();
  await expect(main(page)).toShow('Played by Pat');
  await button(page, 'Rename').click();
  await field(dialog(page), 'Name').fill('Vesna');
  await button(dialog(page), 'Rename').click();
  await expect(page.locator('h1')).toShow('Vesna');
  expect(await barriers(page)).toEqual([]);

  await link('History');
  await expect(card(page, 'History')).toShow(/Mirela.*Vesna/);
  expect(await barriers(page)).toEqual([]);
  await card(page, 'History').getByRole('link').last().click();
  await expect(main(page)).toShow('This is Mirela as it was');

  await link('Manage');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await button(main(page), 'Archive').click();
  await expect(dialog(page)).toShow('cannot be played until it is brought back');
  await button(dialog(page), 'Archive').click();
  await button(page, 'Bring back').click();
  await button(page, 'Copy to a campaign').click();
  await button(dialog(page), 'Copy').click();
  await card(page, 'Actions').waitFor();
  await page.getByRole('navigation', { name: 'Campaign' }).getByRole('link', { name: 'Characters' }).click();
  await button(page, 'Import a character').click();
  await field(dialog(page), 'An exported character').setInputFiles(await download.path());
  await button(dialog(page), 'Import').click();
  await card(page, 'Actions').waitFor();
  expect((await gm.characters({ campaignId, search: 'Vesna' })).nodes).toHaveLength(3);
});

test('the roster goes on past a hundred, and gives a spectator nothing to press', async () => {
  const table = await newTable();
  const sam = await table.join('Sam', 'SPECTATOR');
  for (let number = 1; number <= 101; number++)
    await mutate(table.gm, 'createBamfCharacter', { campaignId: table.campaignId, name: `Guard ${number}` });
  const page = await seat(table, sam, {}, PHONE);
  await expect(page.locator('.tile')).toNumber(100);
  await button(page, 'More characters').click();
  await expect(page.locator('.tile')).toNumber(1);
  expect(await main(page).getByRole('button').allInnerTexts()).toEqual(['Back to the first']);
  await field(page, 'Find a character').fill('guard 10');
  await expect(page.locator('.tile')).toNumber(3);
  await page.getByRole('link', { name: 'Guard 101' }).click();
  await expect(card(page, 'Sheet')).toShow('This sheet is closed to you.');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
});

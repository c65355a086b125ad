// Heist is the example game of the docs. Neither the table nor the SDK has heard of it.
import { join } from 'node:path';
import { newStore, ROOT, startServer } from '../support/server';
import { mutate, newTable, newUser } from '../support/table';
import { barriers, button, card, dialog, field, main, PHONE, settled, tab, withBrowser } from './support/browser';
import { answer, section } from './support/campaign';

const { open, seat } = withBrowser();

let store, server;
beforeAll(async () => {
  store = await newStore();
  const preload = JSON.stringify(join(ROOT, 'test/support/with-fourth-game.cjs'));
  server = await startServer({ ...store.env, NODE_OPTIONS: `--require ${preload}` });
});
afterAll(async () => {
  await server?.stop();
  await store.remove();
});

test('a game that the table does not know is played from its lobby to the end of a fight', async () => {
  const gm = await newUser('Gwen', server.url);
  const page = await open(new URL(`table#code=${(await gm.createSignInCode({})).code}`, server.url).href);
  const slip = page.getByRole('status', { name: 'What happened' });
  await field(page, 'Name').fill('The Mill Job');
  await field(page, 'Rules').selectOption({ label: 'Heist' });
  await button(page, 'Create campaign').click();

  for (const name of ['Vesna', 'Rook']) {
    await tab(page, 'Characters');
    await button(page, 'New character').click();
    await field(dialog(page), 'Name').fill(name);
    await field(dialog(page), 'Finesse').fill('2');
    await button(dialog(page), 'Make a thief').click();
    await expect(page.locator('h1')).toShow(name);
  }
  await expect(card(page, 'Sheet')).toShow(/Loot 0 Heat 0/);
  expect(await barriers(page)).toEqual([]);

  // With finesse 2, a lock opens on 6 or more.
  await field(page, 'I throw my own dice').check();
  await button(page, 'Pick a lock').click();
  await field(dialog(page), 'Roll 1 shows').fill('3 3');
  await button(dialog(page), 'Pick a lock').click();
  await expect(slip).toShow(/Rook picks a lock.*it opens/);
  await page.getByRole('combobox', { name: 'Type an action' }).fill('pick lock');
  await field(page, 'Roll 1 shows').fill('2 3');
  await settled(page);
  await page.keyboard.press('Enter');
  await expect(slip).toShow('an alarm rings');
  await expect(card(page, 'Sheet')).toShow(/Loot 1 Heat 1/);
  await field(page, 'I throw my own dice').uncheck();

  await tab(page, 'Characters');
  await button(page, 'Start a feud').click();
  await button(dialog(page), 'Start a feud').click();
  await button(card(page, 'Turn'), 'Lie low').click();
  await expect(slip).toShow('lies low');
  await card(page, 'Turn')
    .getByRole('button', { name: /^Frame/ })
    .click();
  await expect(slip).toShow(/frames/);
  expect(await barriers(page)).toEqual([]);

  await main(page).getByText('Run the fight', { exact: true }).click();
  await button(main(page), 'End the fight').click();
  await expect(dialog(page)).toShow('The fight ends for everyone');
  await button(dialog(page), 'End the fight').click();
  await card(page, 'Result').waitFor();
  const [{ id: campaignId }] = (await gm.campaigns({})).nodes;
  expect((await gm.encounters({ campaignId, ended: true })).nodes).toHaveLength(1);
});

test('its game master prepares and starts a fight, and moves the campaign to a copy', async () => {
  const table = await newTable({ url: server.url, system: 'HEIST' });
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  await mutate(gm, 'createHeistCharacter', {
    campaignId,
    name: 'Vesna',
    finesse: 2,
    motive: 'Debt',
    playerId: pat.userId,
  });
  await mutate(gm, 'createHeistCharacter', { campaignId, name: 'Rook', finesse: 1, motive: 'Spite' });
  const page = await seat(table, gm, { view: 'prepare', tab: 'bestiary' });
  await button(page, 'Save a character').click();
  await field(page, 'Character').selectOption('Rook');
  await field(page, 'Name of the template').fill('Rival');
  await answer(page, 'Save');
  await page.getByRole('link', { name: 'Prepare an encounter' }).click();
  await field(page, 'Name').fill('The vault');
  await button(page, 'Save').click();
  await button(page, 'Start').click();
  await answer(page, 'Start the fight');
  await page.waitForURL(/view=fight&encounter=/);
  await expect(main(page)).toShow(/The vault.*Rival/);

  await tab(page, 'Campaign');
  for (const name of ['People', 'Recruiting', 'Settings', 'Bots', 'Files']) {
    await section(page, name);
    await main(page).getByRole('region').first().waitFor();
    expect(await barriers(page)).toEqual([]);
  }
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the campaign').click()]);
  await page.goto(new URL('table#', server.url).href);
  await button(page, 'Import a campaign').click();
  await field(page, 'The exported file').setInputFiles(await download.path());
  await answer(page, 'Import');
  await expect(main(page)).toShow(/Pat.*Empty seat/);
});

test('a player’s draft in such a game has the plain sheet, and is sent back and approved', async () => {
  const table = await newTable({ url: server.url, system: 'HEIST' });
  const phone = await seat(table, await table.join('Pat'), {}, PHONE);
  await button(phone, 'New character').click();
  await field(dialog(phone), 'Name').fill('Vesna');
  await button(dialog(phone), 'Make a thief').click();
  await expect(card(phone, 'Sheet')).toShow(/Loot 0 Heat 0/);
  await button(phone, 'Mark ready').click();
  expect(await barriers(phone)).toEqual([]);

  const desk = await seat(table, table.gm);
  await main(desk).getByRole('link', { name: 'Vesna', exact: true }).click();
  await field(desk, 'What to change').fill('That name is taken.');
  await button(desk, 'Send back').click();
  await expect(main(phone)).toShow('Sent back: That name is taken.');
  await button(phone, 'Rename').click();
  await field(dialog(phone), 'Name').fill('Rook');
  await button(dialog(phone), 'Rename').click();
  await expect(desk.locator('h1')).toShow('Rook');
  await button(desk, 'Approve').click();
  await expect(card(phone, 'Approval')).toNumber(0);
  await button(phone, 'Pick a lock').and(phone.locator(':not(.barred)')).waitFor();
});

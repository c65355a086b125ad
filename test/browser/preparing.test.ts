import { readFile } from 'node:fs/promises';
import { newTable } from '../support/table';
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
  withBrowser,
} from './support/browser';

const { seat } = withBrowser();
const link = (page, name) => main(page).getByRole('link', { name });
const section = (page, name) => page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name }).click();
const group = (within, name) => within.getByRole('group', { name, exact: true });

test('a game master saves a template, prepares an ambush on the map, tries it and starts it', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  await table.character('Mirela', { player: pat });
  const chief = await table.character('Chief', { visibility: 'GAME_MASTER' });
  const page = await seat(table, gm, { view: 'prepare', tab: 'bestiary' });

  await button(page, 'Save a character').click();
  await field(page, 'Character').selectOption('Chief');
  await field(page, 'Name of the template').fill('Wrecker');
  await button(dialog(page), 'Save').click();
  await button(card(page, 'Wrecker'), 'Edit').click();
  await field(page, 'Description').fill('Lures ships.');
  await button(dialog(page), 'Save').click();
  await card(page, 'Wrecker').getByRole('paragraph').getByText('Lures ships.').waitFor();
  await button(page, 'Archive').click();
  await button(page, 'Restore').click();
  await button(page, 'Bring in').waitFor();
  expect(await barriers(page)).toEqual([]);

  await link(page, 'Prepare an encounter').click();
  await field(page, 'Name').fill('Ambush');
  await field(page, 'How many').fill('two');
  await button(page, 'Add group').click();
  await field(group(page, 'group 2'), 'Who').selectOption('Chief (character)');
  await field(page, 'Notes').fill('The chief hangs back.');
  await page
    .locator('main svg:has(text), main svg[tabindex]')
    .first()
    .click({ position: { x: 500, y: 60 } });
  const x = Number(await field(group(page, 'group 1'), 'x, in feet').inputValue());
  expect(x).toBeGreaterThan(0);
  await button(page, 'Save').click();
  await page.getByText('“two” is not a whole number.').waitFor();
  await field(page, 'How many').fill('2');
  expect(await barriers(page)).toEqual([]);
  await doubleTap(button(page, 'Save'));
  await button(page, 'Run a forecast').click();
  await page.getByText('Chance to win').first().waitFor();
  expect(await barriers(page)).toEqual([]);
  expect((await gm.preparedEncounters({ campaignId })).nodes).toMatchObject([
    {
      notes: 'The chief hangs back.',
      groups: [{ label: 'Wrecker', count: 2, position: { x } }, { characterId: chief.id }],
    },
  ]);

  await button(page, 'Start').click();
  await field(page, 'Name that the players see').fill('The beach');
  await button(page, 'Start the fight').click();
  await page.waitForURL(/view=fight&encounter=/);
  const fighters = async () =>
    (await pat.encounters({ campaignId })).nodes.map(({ name, combatants }) => [
      name,
      combatants.map((each) => each.name).sort(),
    ]);
  expect(await fighters()).toEqual([['The beach', ['Mirela', 'Wrecker 1', 'Wrecker 2']]]);

  await page.goBack();
  await button(page, 'Restore').click();
  await button(page, 'Start').waitFor();
  await section(page, 'Bestiary');
  await field(page, 'Search the templates').fill('ships');
  await link(page, 'Wrecker').click();
  await button(page, 'Bring in').click();
  await button(dialog(page), 'Bring in').click();
  await page.waitForURL(/view=fight&encounter=/);
  expect((await fighters())[0][1]).toContain('Wrecker 3');
});

test('roll tables are pasted, nested and rolled on, and travel in a pack', async () => {
  const table = await newTable({ system: 'CHAOS_EARTH' });
  const { gm, campaignId } = table;
  const pat = await table.join('Pat');
  const purse = { name: 'Purse', rows: [{ text: 'A key' }], visibility: 'TABLE' };
  await gm.createRollTable({ campaignId, ...purse });
  const page = await seat(table, gm, { view: 'prepare', tab: 'tables' });

  await link(page, 'New roll table').click();
  await field(page, 'Name').fill('Road');
  const pasted = field(page, 'Type or paste more rows');
  await pasted.fill('1-4 Nothing\n5–6: 2d4 bandits -> Sack');
  await button(page, 'Save').click();
  await page.getByRole('alert').waitFor();
  expect(await (await refusalAt(page, pasted)).innerText()).toContain('There is no table “Sack”');
  await pasted.fill('1-4 Nothing\n5–6: 2d4 bandits -> purse');
  expect(await barriers(page)).toEqual([]);
  await button(page, 'Save').click();
  await page.getByText('More about the roll').click();
  await page.getByLabel('Dice that you threw').fill('5, 1 4');
  await button(page, 'Roll in secret').click();
  await page.getByText('5 bandits · A key').waitFor();
  expect(JSON.stringify(await table.journal(pat))).not.toContain('bandits');
  expect(await barriers(page)).toEqual([]);

  const phone = await seat(table, pat, { view: 'notes', tab: 'tables' }, PHONE);
  await link(phone, 'Purse').waitFor();
  expect(await link(phone, /Road|New roll table/).count()).toBe(0);
  await link(phone, 'Purse').click();
  await button(phone, 'Roll openly').click();
  await main(phone).getByText('Pat rolls on "Purse"').waitFor();
  expect([await barriers(phone), await overflow(phone)]).toEqual([[], 0]);

  await section(page, 'Packs');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the pack').click()]);
  const other = (await gm.createCampaign({ name: 'The Salt Road', system: 'CHAOS_EARTH' })).campaign.id;
  await gm.createRollTable({ campaignId: other, ...purse, rows: [{ text: 'Lint' }] });
  await page.goto(page.url().replace(campaignId, other));
  await page.getByText('The Salt Road').first().waitFor();
  await field(page, 'Pack').setInputFiles({
    name: 'pack.json',
    mimeType: 'application/json',
    buffer: await readFile(await download.path()),
  });
  await button(page, 'Preview').click();
  await field(page, 'You have another Purse').selectOption('Take the pack’s');
  expect(await barriers(page)).toEqual([]);
  await button(page, 'Import').click();
  await page.getByText('Added 1, replaced 1, and kept 0').waitFor();
  const { nodes } = await gm.rollTables({ campaignId: other });
  expect(nodes.map(({ name, rows }) => [name, rows.map(({ weight, text }) => `${weight} ${text}`)])).toEqual([
    ['Purse', ['1 A key']],
    ['Road', ['4 Nothing', '2 2d4 bandits']],
  ]);
});

test('Bamf homebrew is made, copied, edited and removed on a phone', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const own = () => gm.bamfRules({ campaignId, homebrew: true });
  const page = await seat(table, gm, { view: 'prepare', tab: 'homebrew' }, PHONE);
  const [model] = await gm.bamfWeapons({ campaignId, search: 'bow' });

  await link(page, new RegExp(`^${model.name}`))
    .first()
    .click();
  await link(page, 'Make a copy').click();
  await field(page, 'Name').fill(model.name);
  await button(page, 'Save').click();
  await page.getByText(`There is already one called ${model.name}.`).waitFor();
  await field(page, 'Name').fill('Harpoon');
  await field(page, 'Damage').fill('-3');
  await button(page, 'Save').click();
  await field(page, 'Damage').and(page.locator('[aria-invalid=true]:focus')).waitFor();
  await field(page, 'Damage').fill('9');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await button(page, 'Save').click();
  await link(page, 'Harpoon').click();
  const { kind, speed, ranges, traits } = model;
  expect((await own()).weapons).toMatchObject([{ name: 'Harpoon', damage: 9, kind, speed, ranges, traits }]);
  await button(page, 'Remove').click();
  await button(dialog(page), 'Remove').click();

  await link(page, 'Professions').click();
  await link(page, 'New profession').click();
  const filled = { Name: 'Busker', Cost: '10', Skill: 'Acting, in Performance', Rating: '40' };
  for (const [label, value] of Object.entries(filled)) await field(page, label).fill(value);
  expect(await page.locator('datalist option[value^=Acting]').count()).toBe(2);
  await button(page, 'Save').click();
  await link(page, 'Busker').waitFor();
  await page.locator('.event').getByText('Busker').filter({ visible: true }).first().waitFor();
  expect((await own()).professions).toMatchObject([{ skills: [{ key: 'performance.acting', rating: 40 }] }]);

  await link(page, 'Special abilities').click();
  await link(page, 'New special ability').click();
  await field(page, 'Description').fill('Second thoughts.');
  await button(page, 'Discard changes').click();
  await button(dialog(page), 'Discard changes').click();
  await button(page, 'Save').and(page.locator(':focus')).waitFor();
  expect(await field(page, 'Description').inputValue()).toBe('');
  await field(page, 'Name').fill('Sting');
  await field(page, 'It works step by step').check();
  await field(page, 'It hurts').check();
  await field(page, 'So many d10').check();
  await field(page, 'Amount').fill('2');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await button(page, 'Save').click();
  await link(page, /^Sting/).waitFor();
  expect((await own()).weapons).toEqual([]);
  expect(await gm.bamfAutomations({ campaignId, homebrew: true })).toMatchObject([
    { name: 'Sting', automation: { parts: [{ steps: [{ damage: { dice: { fixed: 2 } } }] }] } },
  ]);
});

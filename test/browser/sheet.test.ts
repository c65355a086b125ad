import { recruit } from '../support/battle-dice';
import { newSoldier } from '../support/chaos-earth';
import { newTable, roll } from '../support/table';
import { button, card, dialog, field, main, overflow, PHONE, refusalAt, tab, withBrowser } from './support/browser';

const { seat } = withBrowser();
const pagesOf = async (page) => (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;

async function withMirela() {
  const table = await newTable();
  const pat = await table.join();
  const mirela = await table.character('Mirela', {
    player: pat,
    skills: { Stealth: 55, Boxing: 65 },
    abilities: { Flight: 45 },
    weapons: [{ weapon: 'Rapier', skill: 'Boxing' }],
    profile: { biography: 'Once a harbor pilot.' },
  });
  return { table, pat, gm: table.gm, characterId: mirela.id, place: { character: mirela.id } };
}

test('a player rolls, activates and spends with the odds and the cost first, as the game master watches and awards', async () => {
  const { table, pat, gm, characterId, place } = await withMirela();
  const [phone, desk] = await Promise.all([seat(table, pat, place, PHONE), seat(table, gm, place)]);

  await button(phone, /^Stealth/).click();
  await expect(dialog(phone)).toShow('Chance 55%');
  await field(phone, 'Difficulty').selectOption({ label: 'Difficult' });
  await expect(dialog(phone)).toShow(`Chance ${55 - 30}%`);
  await button(phone, 'Roll').click();
  await expect(dialog(phone).locator('.roll')).toShow(/\+30 difficult = \d+ against 55/);
  await expect(desk.getByRole('log')).toShow('Mirela checks Stealth');
  await button(phone, 'Close').click();

  const { total } = await pat.specialAbilityQuote({ characterId, specialAbility: 'Flight' });
  await button(phone, 'Activate Flight').click();
  await expect(dialog(phone)).toShow(`Cost in TAL ${total}`);
  expect(await overflow(phone)).toBe(0);
  await button(dialog(phone), 'Activate').click();
  await expect(card(desk, 'Vitals')).toShow(`TAL ${20 - total} / 20`);
  await button(phone, 'Close').click();

  await expect(button(phone, 'Award')).toNumber(0);
  await button(phone, 'Spend').click();
  const stealth = dialog(phone).getByRole('listitem').filter({ hasText: 'Stealth' });
  await expect(stealth).toShow(/\d+% to gain.*Improve for 1/);
  await stealth.getByRole('button').click();
  await expect(stealth.getByRole('alert')).toShow(/costs 1/);

  await button(desk, 'Award').click();
  await field(desk, 'Plus points').fill('1000000000');
  await field(desk, 'Reason').fill('A daring escape');
  await button(dialog(desk), 'Award').click();
  await expect(await refusalAt(desk, field(desk, 'Plus points'))).toShow(/\d/);
  await field(desk, 'Plus points').fill('3');
  await button(dialog(desk), 'Award').click();
  await expect(dialog(phone)).toShow('3 plus points to spend');
  await stealth.getByRole('button').click();
  await expect(card(desk, 'Vitals')).toShow('Plus points 2');
});

test('the sheet fits a phone, and prints whole, dark on white and without its buttons', async () => {
  const { table, pat, place } = await withMirela();
  const page = await seat(table, pat, place, PHONE);
  const chart = page.getByRole('table', { name: 'Attack chart of Rapier' });
  const bands = await pat.bamfAttackChart({ skill: 65 });
  await expect(chart).toShow(bands.map(({ from, to }) => (from === to ? from : `${from}–${to}`)).join(' '));
  expect(await overflow(page)).toBe(0);

  await page.emulateMedia({ media: 'print' });
  await expect(main(page)).toShow(
    /Mirela.*Surface 25 \/ 25.*ENDURANCE 50.*Rapier.*Crit.*Stealth.*Flight.*10 minutes.*harbor pilot/,
  );
  expect(await page.locator('body').innerText()).not.toMatch(/Journal|Activate|Spend|Print/);
  const paper = await page
    .locator('body')
    .evaluate((body) => body.ownerDocument.defaultView.getComputedStyle(body).backgroundColor);
  expect(paper).toBe('rgb(255, 255, 255)');
  expect(await pagesOf(page)).toBe(1);
});

test('a long list of weapons starts on the first printed page, and goes on in the next column', async () => {
  const table = await newTable();
  const { id } = await table.character('Mirela', { weapons: Array(14).fill({ weapon: 'Rapier' }) });
  const page = await seat(table, table.gm, { character: id });
  await expect(page.getByRole('table')).toNumber(15);
  expect(await pagesOf(page)).toBe(2);
});

test('a refused option of an ability is marked, until it is put right', async () => {
  const table = await newTable();
  const { id } = await table.character('Mirela', { abilities: { 'Invoke Harmful Energy': 45 } });
  await table.character('Voss');
  const page = await seat(table, table.gm, { character: id });
  await button(page, 'Activate Invoke Harmful Energy').click();
  await field(page, 'Voss').check();
  await field(page, 'More damage, times').fill('1');
  const touch = field(page, 'Touch, times');
  await touch.fill('3');
  await expect(await refusalAt(page, touch)).toShow('at most 1 time');

  const activate = button(dialog(page), 'Activate');
  await activate.click();
  await expect(activate.and(page.locator('[aria-disabled=false]'))).toNumber(1);
  await touch.fill('1');
  await expect(dialog(page)).toShow('Cost in TAL');
  await expect(dialog(page).getByRole('alert')).toNumber(0);
});

test('a check can be reached, rolled and left by keyboard alone', async () => {
  const { table, pat } = await withMirela();
  const page = await seat(table, pat);
  const focused = page.locator(':focus');
  async function tabTo(text) {
    await page.locator('a, button').filter({ hasText: text }).first().waitFor();
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press('Tab');
      if ((await focused.allTextContents()).some((each) => text.test(each))) return;
    }
    throw new Error(`Tab never reaches ${text}.`);
  }

  await tabTo(/^Mirela/);
  await page.keyboard.press('Enter');
  await tabTo(/^Stealth/);
  await page.keyboard.press('Space');
  await expect(dialog(page)).toShow('Chance 55%');
  await page.keyboard.press('ArrowUp');
  await expect(dialog(page)).toShow(`Chance ${55 + 40}%`);
  await tabTo(/^Roll$/);
  await page.keyboard.press('Enter');
  await expect(dialog(page).getByRole('status')).toShow('Mirela checks Stealth');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toNumber(0);
  await expect(focused).toShow(/^Stealth/);
});

test('the journal shows arithmetic, lets the game master undo, and verifies the dice', async () => {
  const { table, pat, gm, characterId } = await withMirela();
  const { campaignId } = table;
  for (let rolls = 0; rolls < 30; rolls++) await pat.rollDice({ campaignId, notation: 'd6' });
  const { entry } = await gm.checkBamfSkill({
    characterId,
    skill: 'Stealth',
    difficulty: 'DIFFICULT',
    rolls: [roll('CHECK', 20)],
  });
  const place = { view: 'journal' };
  const [phone, desk] = await Promise.all([seat(table, pat, place, PHONE), seat(table, gm, place)]);
  const check = phone.getByRole('article', { name: `Entry ${entry.sequence}` });
  await expect(check.locator('.roll')).toShow('Check d100, entered 20 +30 difficult = 50 against 55 success');

  await expect(button(phone, /^Undo/)).toNumber(0);
  await button(desk, `Undo entry ${entry.sequence}`).click();
  await expect(check).toShow('Undone');
  await button(desk, 'Earlier entries').click();
  await expect(desk.getByRole('article')).toNumber(entry.sequence + 1);
  await expect(button(desk, 'Undo entry 1')).toNumber(0);

  await button(phone, 'Verify the dice').click();
  await expect(card(phone, 'Fair dice')).toShow('Verified 0 Still sealed 30 Entered by hand 1');
  await button(desk, 'Close the play session').click();
  await expect(phone.getByRole('log')).toShow('closes play session 1');
  await button(phone, 'Verify the dice').click();
  await expect(card(phone, 'Fair dice')).toShow('Verified 30 Still sealed 0');
  expect(await overflow(phone)).toBe(0);

  // A server that lies about a roll.
  await phone.route('**/graphql', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(/"faces":\[[1-6]\]/g, '"faces":[7]') });
  });
  await button(phone, 'Verify the dice').click();
  await expect(card(phone, 'Fair dice').getByRole('alert')).toShow('shows [7], but the open seed');
});

test.each([
  ['BATTLE_DICE', recruit, /Hit points 30 \/ 30.*2d10.*Strength 10/],
  ['CHAOS_EARTH', newSoldier, /Hit points 30 \/ 30.*Driving 55%.*Pistol/],
])('a campaign of %s shows its characters and its journal', async (system, make, sheet) => {
  const table = await newTable({ system });
  const page = await seat(table, table.gm, {}, PHONE);
  await make(table, 'Ana');
  await page.getByRole('link', { name: 'Ana' }).click();
  await expect(main(page)).toShow(sheet);
  expect(await overflow(page)).toBe(0);
  await tab(page, 'Journal');
  await expect(page.getByRole('log')).toShow('creates Ana');
});

import { newTable, roll } from '../support/table';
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
const pagesOf = async (page) => (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;
const choose = (page, label, choice) => field(dialog(page), label).selectOption({ label: choice });
async function submit(page) {
  await dialog(page).locator('form > button').click();
  await expect(dialog(page)).toShow(/^$/);
}

async function withMirela(more = {}) {
  const table = await newTable();
  const pat = await table.join();
  const mirela = await table.character('Mirela', {
    player: pat,
    skills: { Stealth: 55, Boxing: 65 },
    abilities: { Flight: 45 },
    weapons: [{ weapon: 'Rapier', skill: 'Boxing' }],
    profile: { biography: 'Once a harbor pilot.' },
    ...more,
  });
  const sheet = () => table.sheet(mirela);
  return { table, pat, gm: table.gm, sheet, characterId: mirela.id, place: { character: mirela.id } };
}

test('a player rolls, activates and spends, once for each press, as the game master awards', async () => {
  const { table, pat, gm, sheet, characterId, place } = await withMirela({
    skills: { Stealth: 55, Boxing: 56 },
    abilities: { Flight: 1 },
  });
  const [phone, desk] = await Promise.all([
    seat(table, pat, place, PHONE),
    seat(table, gm, place, { tolerating: /ERR_FAILED/ }),
  ]);

  await button(phone, /^Stealth/).click();
  await expect(dialog(phone)).toShow('55%');
  await choose(phone, 'Difficulty', 'Difficult');
  await expect(dialog(phone)).toShow(`${55 - 30}%`);
  await submit(phone);
  await expect(desk.getByRole('log')).toShow('Mirela checks Stealth');

  // Flight costs 12 of her 20 TAL, so a second use could not be paid.
  await button(phone, 'Activate Flight').click();
  await expect(dialog(phone)).toShow('12 TAL');
  expect(await overflow(phone)).toBe(0);
  await doubleTap(dialog(phone).locator('form > button'));
  await expect(card(phone, 'Vitals')).toShow(/TAL 8 \/ 20.*Fatigued by low TAL/);
  await expect(phone.locator('.refusal')).toNumber(0);
  await phone.reload();
  await expect(card(phone, 'In effect')).toShow('kept up: 6 TAL more in 10 minutes');
  await button(phone, 'End Flight').click();
  await expect(card(desk, 'In effect')).toNumber(0);

  await expect(button(phone, /^Award Mirela/)).toNumber(0);
  await button(desk, 'Award Mirela plus points').click();
  await field(dialog(desk), 'Plus points').fill('1000000000');
  await expect(await refusalAt(desk, field(dialog(desk), 'Plus points'))).toShow(/\d/);
  await field(dialog(desk), 'Plus points').fill('6');
  const loseReply = async (route) => {
    if (!route.request().postData().includes('performAction')) return route.continue();
    await route.fetch();
    await route.abort();
  };
  await desk.route('**/graphql', loseReply);
  await dialog(desk).locator('form > button').click();
  await expect(dialog(desk).getByRole('alert')).toShow('did not answer');
  await desk.unroute('**/graphql', loseReply);
  await submit(desk);
  expect((await sheet()).plusPoints).toBe(6);

  await button(phone, 'Spend').click();
  const spend = card(phone, 'Spend plus points');
  await expect(spend).toShow(/6 plus points to spend.*Boxing 56 \d+% to gain.*Stealth 55/);
  // After this, Stealth is by far the better buy.
  await gm.improveBamfSkill({ characterId, skill: 'Boxing', rolls: [roll('IMPROVEMENT', 100)] });
  await expect(spend).toShow(/5 plus points to spend.*Boxing 61.*Stealth 55/);
  await gm.overrideBamfSheet({ characterId, skills: [{ skill: 'Boxing', rating: 5 }] });
  await expect(spend).toShow(/Boxing 5 .*Stealth 55/);
  await doubleTap(button(spend, 'Improve for 1: Stealth'));
  await expect(spend).toShow('4 plus points to spend');
  await button(spend, 'Buy a knack slot').click();
  await button(phone, 'Use a knack').click();
  await choose(phone, 'Skill', 'Something else');
  await field(phone, 'What it is called').fill('Beekeeping');
  await choose(phone, 'The score behind it', 'Endurance');
  await submit(phone);
  expect(await sheet()).toMatchObject({
    plusPoints: 1,
    tal: { current: 8 },
    skills: [{}, {}, { name: 'Beekeeping', ability: 'endurance' }],
  });
  expect(await barriers(phone)).toEqual([]);
  expect(await phone.getByRole('link', { name: 'Ledger' }).getAttribute('href')).toContain('view=ledger');
});

test('items are handled, wounds healed, a gem filled, a question answered and the story edited', async () => {
  const { table, pat, gm, sheet, characterId, place } = await withMirela({
    scores: { willpower: 100, endurance: 100 },
    abilities: { Flight: 95, 'Gem Spell Storage': 95, Clairvoyance: 95 },
    items: [{ item: 'Arrows', type: 'GEAR', quantity: 9 }],
  });
  const voss = await table.character('Voss', { player: pat });
  const [page, desk] = await Promise.all([seat(table, pat, place), seat(table, gm, place)]);
  const open = (name) => card(page, 'Belongings').locator('summary', { hasText: name }).click();

  await open('Rapier');
  await button(page, 'Put away: Rapier').click();
  await button(page, 'Equip: Rapier').click();
  await expect(card(page, 'Belongings')).toShow('Rapier equipped');
  await open('Arrows');
  await button(page, 'Use up or drop: Arrows').click();
  await submit(page);
  await button(page, 'Give: Arrows').click();
  await field(page, 'How many').fill('3');
  await submit(page);
  await expect(card(page, 'Belongings')).toShow('5 × Arrows');
  expect((await table.sheet(voss)).items).toMatchObject([{ name: 'Arrows', quantity: 3 }]);

  await button(desk, 'Grant Mirela an item').click();
  await choose(desk, 'Item', 'Mace');
  await submit(desk);
  await expect(card(page, 'Belongings')).toShow('Mace');
  await card(desk, 'Belongings').locator('summary', { hasText: 'Mace' }).click();
  await button(desk, 'Edit: Mace').click();
  await field(dialog(desk), 'Wear').fill('2');
  await field(dialog(desk), 'Damage').fill('9');
  await submit(desk);
  await expect(card(page, 'Weapons')).toShow(/Mace.*damage 9/);
  await button(desk, 'Repair: Mace').click();
  await submit(desk);
  expect((await sheet()).items.map(({ wear }) => wear)).toEqual([0, 0, 0]);

  await gm.grantBamfItems({ characterId, items: [{ item: 'Crossbow' }] });
  const bow = (await sheet()).items.at(-1);
  await gm.updateBamfItem({ characterId, itemId: bow.id, figures: { magazine: 2 }, roundsLeft: 0 });
  await open('0 rounds left');
  await button(page, `Reload: ${bow.name}`).click();
  await expect(card(page, 'Belongings')).toShow('2 rounds left');

  await button(desk, 'Damage Mirela').click();
  await submit(desk);
  await expect(card(page, 'Vitals')).toShow('Wounded');
  await button(card(desk, 'Vitals'), 'Heal in full').click();
  await expect(card(page, 'Vitals')).toShow('Surface 50 / 50 Deep 50 / 50');

  await button(desk, 'Overrule the sheet').click();
  await choose(desk, 'Load carried', 'Heavy');
  await field(dialog(desk), 'Stealth').check();
  await field(dialog(desk), 'World').fill('Barsoom');
  await field(dialog(desk), 'Trips between worlds').fill('2');
  await submit(desk);
  await button(desk, 'Terms of Flight').click();
  await choose(desk, 'Base cost', '60 TAL, column W');
  await submit(desk);
  // A rating of 95 is nine columns cheaper.
  await expect(card(page, 'Special abilities')).toShow(/Flight 95.*?16 TAL/);
  await button(desk, 'Terms of Flight').click();
  await choose(desk, 'Base cost', 'A fixed amount');
  await field(desk, 'Fixed cost in TAL').fill('1');
  expect(await barriers(desk)).toEqual([]);
  await submit(desk);
  expect(await sheet()).toMatchObject({
    encumbrance: 'HEAVY',
    travels: { world: 'Barsoom', trips: 2 },
    skills: [{ name: 'Boxing' }],
    specialAbilities: [{ activationCost: 1 }, {}, {}],
  });

  await button(page, 'Activate Gem Spell Storage').click();
  await choose(page, 'Ability to store', 'Flight');
  await field(page, 'The gem').fill('A garnet');
  await submit(page);
  await expect(card(page, 'In effect')).toShow('Flight in a gem A garnet');

  await pat.activateSpecialAbility({ characterId, specialAbility: 'Clairvoyance' });
  await expect(card(page, 'For the game master to answer')).toShow('Clairvoyance');
  await button(desk, 'Answer Clairvoyance').click();
  await field(desk, 'Answer').fill('An empty vault');
  await submit(desk);
  await expect(page.getByRole('log')).toShow('An empty vault');
  await expect(card(page, 'For the game master to answer')).toNumber(0);

  const biography = `Once a harbor pilot.\n\n${'Then the sphere came. '.repeat(40)}The end.`;
  await button(page, 'Edit the story').click();
  await field(page, 'Biography').fill(biography);
  await page.reload();
  await gm.updateBamfProfile({ characterId, profile: { biography: 'A spy.', height: 'Tall' } });
  await button(page, 'Edit the story').click();
  await expect(dialog(page)).toShow('has changed “Biography” meanwhile. A spy.');
  await button(page, 'Keep mine').click();
  expect(await barriers(page)).toEqual([]);
  await submit(page);
  expect((await sheet()).profile).toMatchObject({ biography, height: 'Tall' });
  await expect(card(desk, 'Story')).toShow('The end.');
  expect(await card(desk, 'Story').innerText()).toContain('pilot.\n\nThen');
  expect(await barriers(desk)).toEqual([]);

  // This time the other edit arrives while hers is on its way.
  await button(page, 'Edit the story').click();
  await field(page, 'Link to a portrait').fill('https://example.org/mine.png');
  const overtake = async (route) => {
    if (route.request().postData().includes('updateBamfProfile'))
      await gm.updateBamfProfile({ characterId, profile: { portraitUrl: 'https://example.org/theirs.png' } });
    await route.continue();
  };
  await page.route('**/graphql', overtake);
  await button(page, 'Save story').click();
  await expect(dialog(page)).toShow('nothing was saved');
  await page.unroute('**/graphql', overtake);
  await button(page, 'Keep mine').click();
  await submit(page);
  await expect(card(desk, 'Story').locator('a[href="https://example.org/mine.png"]')).toShow('Portrait');
});

test('the sheet fits a phone legibly, and prints whole, dark on white and without its buttons', async () => {
  const { table, pat, place } = await withMirela();
  const page = await seat(table, pat, place, PHONE);
  const chart = page.getByRole('table', { name: 'Attack chart of Rapier' });
  const bands = await pat.bamfAttackChart({ skill: 65 });
  await expect(chart).toShow(bands.map(({ from, to }) => (from === to ? from : `${from}–${to}`)).join(' '));
  expect(await overflow(page)).toBe(0);
  const sizes = await page
    .locator('.sheet *')
    .evaluateAll((all) =>
      all.map((each) => parseFloat(each.ownerDocument.defaultView.getComputedStyle(each).fontSize)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);

  await page.emulateMedia({ media: 'print' });
  await expect(main(page)).toShow(
    /Mirela.*Surface 25 \/ 25.*Endurance 50.*Stealth.*Flight.*10 minutes.*Rapier.*Crit.*harbor pilot/,
  );
  expect(await page.locator('body').innerText()).not.toMatch(/Journal|Activate|Spend|Print/);
  const paper = await page
    .locator('body')
    .evaluate((body) => body.ownerDocument.defaultView.getComputedStyle(body).backgroundColor);
  expect(paper).toBe('rgb(255, 255, 255)');
  expect(await pagesOf(page)).toBe(1);

  // A long list starts on the first page, and goes on in the next column.
  const { id } = await table.character('Voss', { player: pat, weapons: Array(14).fill({ weapon: 'Rapier' }) });
  await page.goto(page.url().replace(/character=[^&]+/, `character=${id}`));
  await expect(page.getByRole('table')).toNumber(15);
  expect(await pagesOf(page)).toBe(2);
});

test('by keyboard alone, a check is rolled; and a refused option of an ability is marked until it is put right', async () => {
  const { table, pat, place } = await withMirela({ abilities: { 'Invoke Harmful Energy': 45 } });
  await table.character('Voss', { player: pat });
  const page = await seat(table, pat, place);
  const focused = page.locator(':focus');
  async function tabTo(text) {
    await page.locator('button').filter({ hasText: text }).first().waitFor();
    await settled(page);
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press('Tab');
      if ((await focused.allTextContents()).some((each) => text.test(each))) return;
    }
    throw new Error(`Tab never reaches ${text}.`);
  }

  await tabTo(/^Stealth/);
  await page.keyboard.press('Space');
  await expect(dialog(page)).toShow('55%');
  await page.keyboard.press('ArrowUp');
  await expect(dialog(page)).toShow(`${55 + 40}%`);
  await tabTo(/^Try a skill$/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toShow('Mirela checks Stealth');
  await expect(dialog(page)).toNumber(0);
  await expect(focused).toShow(/^Stealth/);

  await button(page, 'Activate Invoke Harmful Energy').click();
  const touch = field(page, 'Touch');
  await touch.fill('3');
  await expect(await refusalAt(page, touch)).toShow(/\b1\b/);
  await touch.fill('1');
  await expect(dialog(page).getByRole('alert')).toNumber(0);
  await expect(dialog(page)).toShow(/\d TAL/);
});

import { armed, fightAt } from '../support/fight';
import { until } from '../support/receiver';
import { newTable } from '../support/table';
import { barriers, button, field, main, overflow, PHONE, tab, withBrowser } from './support/browser';

const { seat } = withBrowser();
const waiting = (page) => page.getByRole('complementary', { name: 'Waiting for you' });

test('a player is told on any page that a fight waits for her, also in another campaign', async () => {
  const [here, there] = [await newTable(), await newTable({ name: 'Ashfall' })];
  const pat = await here.join();
  await pat.acceptInvite({
    code: (await there.gm.createInvite({ campaignId: there.campaignId, role: 'PLAYER' })).code,
  });
  const page = await seat(here, pat, { view: 'journal' }, PHONE);
  await until(async () => (await page.title()) === 'The Glass Coast');

  const { encounterId } = await fightAt(there, pat, {
    Mirela: armed('Rapier', { player: pat }),
    Voss: armed('Cutlass', { ready: 3 }),
  });
  await expect(waiting(page)).toShow('The table waits for you Mirela in Ambush · Ashfall');
  await until(async () => (await page.title()) === 'Your turn · The Glass Coast');
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);

  await waiting(page).getByRole('link').click();
  await expect(main(page)).toShow('Ambush');
  expect(page.url()).toContain(`campaign=${there.campaignId}&view=fight&encounter=${encounterId}`);
  await expect(waiting(page)).toNumber(0);
  await tab(page, 'Campaign');
  await expect(waiting(page)).toShow('Mirela in Ambush');
  await page.getByTitle('Your campaigns').click();
  await expect(main(page)).toShow('Your turn: Mirela in Ambush');

  await there.gm.endEncounter({ encounterId });
  await expect(page.getByText('Your turn')).toNumber(0);
  await until(async () => (await page.title()) === 'Bamf table');
});

test('on a phone, Back and a reload keep the scroll, and the command line unfolds from the header', async () => {
  const table = await newTable();
  for (const letter of 'ABCDEFGH') await table.character(`Hero ${letter}`);
  const page = await seat(table, table.gm, {}, PHONE);
  const last = main(page).getByRole('link', { name: 'Hero H' });
  await last.scrollIntoViewIfNeeded();
  await last.click({ trial: true });
  const scrolled = await page.evaluate('new Promise((done) => requestAnimationFrame(() => done(scrollY)))');
  expect(scrolled).toBeGreaterThan(300);
  const scrolledTo = (top) => until(() => page.evaluate(`Math.abs(scrollY - ${top}) < 2`));

  await last.click();
  await page.getByRole('heading', { name: 'Hero H', level: 1 }).waitFor();
  await scrolledTo(0);
  await page.goBack();
  await scrolledTo(scrolled);
  await page.reload();
  await scrolledTo(scrolled);

  await button(page, 'Command line').click();
  await page.keyboard.type('roll 2d6');
  await button(page, 'Do it').click();
  await expect(page.locator('.slip')).toShow('2d6');
  expect(await field(page, 'Type an action').inputValue()).toBe('');
  expect((await table.journal()).at(-1).rolls[0].faces).toHaveLength(2);
});

test('a page that breaks says so, and leaves a way on', async () => {
  const table = await newTable();
  const page = await seat(table, table.gm, {}, { tolerating: /TypeError/ });
  await button(page, 'Gwen').click();
  await page.route('**/graphql', (route) =>
    route.fulfill({ json: { data: { viewer: { pendingDecisions: [], gameMasterSteps: [] } } } }),
  );
  await page.getByRole('link', { name: 'All account settings' }).click();
  await expect(main(page)).toShow('This page could not be shown');
  await page.unrouteAll();
  await main(page).getByRole('link', { name: 'Your campaigns' }).click();
  await expect(main(page)).toShow('The Glass Coast');
});

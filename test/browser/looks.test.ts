import { armed, fightAt } from '../support/fight';
import { newTable } from '../support/table';
import { barriers, card, main, overflow, PHONE, tab, withBrowser } from './support/browser';

const { seat } = withBrowser();

const boxesOf = (all) =>
  all.filter({ visible: true }).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const fontSizesOf = (all) =>
  all.evaluateAll((all) =>
    all.map((each) => parseFloat(each.ownerDocument.defaultView.getComputedStyle(each).fontSize)),
  );

async function tableInAFight() {
  const table = await newTable();
  const pat = await table.join();
  await fightAt(table, pat, {
    Mirela: armed('Rapier', { player: pat, at: 0 }),
    Voss: armed('Cutlass', { at: 20, ready: 3 }),
  });
  return { table, pat };
}

test('every page fits a small phone and a finger, and can be read in the light and in the dark', async () => {
  const { table } = await tableInAFight();
  const page = await seat(table, table.gm, {}, PHONE);
  const pages = {
    Characters: 'Voss',
    Fight: 'Combatants',
    Journal: 'Ambush',
    Story: 'Your post',
    Notes: 'New note',
    Prepare: 'New encounter',
    Campaign: 'Pat',
  };
  for (const [name, words] of Object.entries(pages)) {
    await tab(page, name);
    await expect(main(page)).toShow(words);
    const controls = await boxesOf(main(page).locator('button, select, summary, .tabs a'));
    const tabs = await boxesOf(main(page).locator('.tabs a'));
    // A phone zooms in on a field whose text is under 16 px.
    const fields = await fontSizesOf(page.locator('input, select, textarea'));
    expect({
      name,
      overflow: await overflow(page),
      lowControls: controls.filter(({ height }) => height < 39),
      wrappedTabs: tabs.filter(({ top }) => top !== tabs[0].top),
      smallFields: fields.filter((size) => size < 16),
    }).toEqual({ name, overflow: 0, lowControls: [], wrappedTabs: [], smallFields: [] });
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      expect(await barriers(page)).toEqual([]);
    }
  }
});

test('a laptop shows the round beside the map, and keeps the command line in view', async () => {
  const { table, pat } = await tableInAFight();
  const page = await seat(table, pat, { view: 'fight' });
  const map = await card(page, 'Map').boundingBox();
  const round = await page.getByRole('region', { name: /^Segment/ }).boundingBox();
  expect(map.y).toBe(round.y);
  expect(map.y).toBeLessThan(page.viewportSize().height);

  await card(page, 'Combatants').scrollIntoViewIfNeeded();
  expect(await page.evaluate('scrollY')).toBeGreaterThan(0);
  expect((await page.locator('.command-line').boundingBox()).y).toBeGreaterThan(0);
});

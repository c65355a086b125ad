import { fightAt } from '../support/fight';
import { newTable } from '../support/table';
import { button, card, dialog, field, PHONE, withBrowser } from './support/browser';
import { answer } from './support/campaign';
import { expectUsable } from './support/stepwise';

const { seat } = withBrowser();

const centreOf = (map, name) =>
  map
    .locator('.token', { hasText: name })
    .locator('circle')
    .evaluate(({ cx, cy }) => ({ x: cx.baseVal.value, y: cy.baseVal.value }));

/** The names of those who are drawn inside the outline. */
const coveredOn = (map) =>
  map.locator('.area').evaluate((area) =>
    [...area.ownerSVGElement.querySelectorAll('.token')]
      .filter((token) => {
        const { cx, cy } = token.querySelector('circle');
        const point = Object.assign(area.ownerSVGElement.createSVGPoint(), {
          x: cx.baseVal.value,
          y: cy.baseVal.value,
        });
        return area.isPointInFill(point);
      })
      .map((token) => token.textContent.split(' ')[0])
      .filter((name) => name !== 'Mirela'),
  );

test('a cone and a line are aimed by tapping, and their outlines hold those whom they strike', async () => {
  const table = await newTable();
  const { gm, campaignId } = table;
  const pat = await table.join();
  for (const [name, shape, fixed] of [
    ['Frost', 'CONE', 30],
    ['Lance', 'LINE', 45],
  ])
    await gm.saveBamfHomebrewSpecialAbility({
      campaignId,
      name,
      type: 'INSTANTANEOUS',
      cost: 'J',
      automation: { area: { shape, feet: { fixed } }, parts: [{ steps: [{ damage: { plus: { fixed: 3 } } }] }] },
    });
  const { encounterId, ...cast } = await fightAt(table, pat, {
    Mirela: { player: pat, at: 0, abilities: { Frost: 50, Lance: 50 } },
    Near: { at: 20, ready: 9 },
    Far: { at: 40, ready: 9 },
    Aside: { at: 10, ready: 9 },
  });
  for (const text of ['place near x 0 y 20', 'place far x 0 y 40', 'place aside x 12 y 24'])
    await gm.performText({ campaignId, text });
  const page = await seat(table, pat, { view: 'fight', encounter: encounterId }, PHONE);

  const map = card(page, 'Map');
  const [from, near] = [await centreOf(map, 'Mirela'), await centreOf(map, 'Near')];
  await map.locator('.ground').click({ position: { x: from.x, y: (from.y + near.y) / 2 } });
  await button(page, 'Use a special ability: here').click();
  await expect(dialog(page)).toShow('The mark is 10 ft from Mirela');
  expect(await coveredOn(dialog(page))).toEqual(['Near', 'Aside']);
  await expectUsable(page);

  const cone = await dialog(page).locator('.area').getAttribute('points');
  await field(dialog(page), 'Ability or spell').selectOption({ label: 'Lance' });
  await dialog(page).locator(`.area:not([points="${cone}"])`).waitFor();
  expect(await coveredOn(dialog(page))).toEqual(['Near', 'Far']);

  await answer(page, 'Use a special ability');
  await expect(page.getByRole('status', { name: 'What happened' })).toShow('Lance');
  const isHurt = async (name) => {
    const { surfaceHitPoints } = await table.sheet(cast[name].character);
    return surfaceHitPoints.current < surfaceHitPoints.max;
  };
  expect(await Promise.all(['Near', 'Far', 'Aside'].map(isHurt))).toEqual([true, true, false]);
});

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
import { answer, inputsOf, overtake, section } from './support/campaign';

const { seat } = withBrowser();

const SETTINGS = { view: 'campaign', tab: 'settings' };

async function save(page, title) {
  await button(card(page, title), 'Save').click();
  await expect(page.locator('body')).toShow(`Saved: ${title}.`);
}

test('only what was changed is sent, typing outlives a reload, and the campaign is archived, restored and deleted', async () => {
  const table = await newTable({ description: 'Fog.' });
  const { gm, campaignId } = table;
  const read = () => gm.campaign({ id: campaignId });
  const page = await seat(table, gm, SETTINGS);
  const sent = inputsOf(page);
  await field(page, 'Reach in feet').fill('6');
  await field(page, 'Lethal blows').check();
  await gm.configureBamfCampaign({ campaignId, houseRules: { talCostFactor: 2 } });
  await page.reload();
  await save(page, 'House rules');
  expect(sent).toEqual([{ campaignId, expectedVersion: 2, merge: {}, houseRules: { reach: 6, lethality: true } }]);
  expect((await read()).bamf.settings.houseRules).toMatchObject({ reach: 6, lethality: true, talCostFactor: 2 });

  // Another game master saves the same field while this save is on its way.
  await field(page, 'Reach in feet').fill('7');
  await overtake(page, () => gm.configureBamfCampaign({ campaignId, houseRules: { reach: 9 } }));
  await button(card(page, 'House rules'), 'Save').click();
  await expect(card(page, 'House rules')).toShow(/has changed “Reach in feet” meanwhile\. 9.*nothing was saved/);
  await button(page, 'Keep mine').click();
  await overtake(page, () => gm.configureBamfCampaign({ campaignId, houseRules: { talCostFactor: 3 } }));
  await button(card(page, 'House rules'), 'Save').click();
  await expect(card(page, 'House rules').getByText('Not saved yet.')).toNumber(0);
  expect((await read()).bamf.settings.houseRules).toMatchObject({ reach: 7, talCostFactor: 3 });

  await button(page, 'Remove set 3').click();
  await button(card(page, 'Making characters'), 'Save').click();
  await expect(card(page, 'Making characters').getByRole('alert')).toShow('Special abilities need');
  await button(page, 'Add set').click();
  await field(page, 'Set').last().fill('Mystical');
  await button(page, 'Add set').click();
  await field(page, 'Set').last().fill('Social');
  await field(page, 'Its four scores').last().fill('Clout, Guile, Poise, Fame');
  await save(page, 'Making characters');
  const { abilitySets } = (await read()).bamf.settings;
  expect(abilitySets.map(({ name }) => name)).toEqual(['Physical', 'Mental', 'Mystical', 'Social']);

  await field(page, 'Name').fill('Salt and Iron');
  await field(page, 'What it is about').fill('');
  await field(page, 'Players may type in dice that they threw').check();
  await save(page, 'The campaign');
  expect(await read()).toMatchObject({ name: 'Salt and Iron', playersEnterRolls: true, playersAddGear: true });
  expect((await read()).description).toBeFalsy();
  expect(await barriers(page)).toEqual([]);

  await button(page, 'Archive the campaign').click();
  await answer(page, 'Archive the campaign');
  await expect(button(page, 'Save')).toNumber(0);
  await button(card(page, 'When it is over'), 'Restore the campaign').click();
  await expect(button(page, 'Save')).toNumber(4);

  await button(page, 'Delete the campaign').click();
  const name = field(page, 'Type its name to confirm');
  await name.fill('The Glass Coast');
  await button(dialog(page), 'Delete for good').click();
  await expect(await refusalAt(page, name)).toShow('name');
  await name.fill('Salt and Iron');
  await answer(page, 'Delete for good');
  await expect(main(page)).toShow('Your campaigns');
  expect(await read()).toBeNull();
});

test('Battle Dice has its figures and its tables, and awards gear', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const page = await seat(table, table.gm, SETTINGS, PHONE);
  const reaches = page.getByRole('group', { name: 'Where each range ends' });
  await field(reaches, 'Medium').fill('9');
  await button(card(page, 'Fights'), 'Save').click();
  await expect(reaches.getByRole('alert')).toShow('Each band must reach farther');
  await field(reaches, 'Medium').fill('3');
  await save(page, 'Fights');
  await field(page, 'Mind').selectOption({ label: 'Heroic' });
  await save(page, 'Skills and growth');
  expect((await table.gm.campaign({ id: table.campaignId })).battleDice.figures).toMatchObject({
    bandReaches: [1, 3, 4, 8],
    growthTiers: ['EASY', 'HEROIC', 'IMPOSSIBLE'],
  });
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await section(page, 'Awards');
  await expect(card(page, 'To characters')).toShow('Award gear or a spell');
});

test('Chaos Earth has its rulings, and pays a day’s attendance once', async () => {
  const table = await newTable({ system: 'CHAOS_EARTH' });
  const { gm, campaignId } = table;
  for (const [person, name] of [
    ['Pat', 'Ana'],
    ['Quinn', 'Rook'],
  ])
    await gm.createChaosEarthCharacter({ campaignId, name, playerId: (await table.join(person)).userId });
  const page = await seat(table, gm, SETTINGS, PHONE);
  await field(page, 'Play starts at').fill('7 pm');
  await field(page, 'Criticals find gaps').uncheck();
  await save(page, 'House rules');
  await field(page, 'Shots in a burst').fill('5');
  await save(page, 'Attacks');
  expect((await gm.campaign({ id: campaignId })).chaosEarth).toMatchObject({
    startTime: '7 pm',
    switches: { criticalsFindGaps: false, timed: true },
    figures: { burstShots: 5, burstMultiplier: 2 },
  });
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);

  await section(page, 'Awards');
  await field(page, 'Day of play').fill('2026-12-15');
  await field(page, 'Pat (Ana)').check();
  await field(page, 'Brought food').check();
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await doubleTap(button(page, 'Award the day’s gems'));
  await expect(page.locator('body')).toShow('2 gems awarded.');
  await field(page, 'Day of play').fill('2026-12-15');
  await field(page, 'Pat (Ana)').check();
  await field(page, 'Quinn (Rook)').check();
  await button(page, 'Award the day’s gems').click();
  await expect(page.locator('body')).toShow('1 gem awarded. 1 had been awarded already.');
});

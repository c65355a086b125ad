import { MIRELA, newDuel, recruit } from '../support/battle-dice';
import { newMelee, newSoldier } from '../support/chaos-earth';
import { armed, fightAt } from '../support/fight';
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
  settled,
  withBrowser,
} from './support/browser';
import { answer } from './support/campaign';
import { pressByKeyboard, suggested, takeSuggestion, turn } from './support/evening';

const { seat } = withBrowser();
const FIGHT = { view: 'fight' };
const timeline = (page) => page.getByRole('list', { name: 'Timeline' });
const combatants = (page) => card(page, 'Combatants').locator('.fighters > li');
const combatant = (page, name) => combatants(page).filter({ hasText: name });
const token = (page, name) => card(page, 'Map').getByRole('button', { name: new RegExp(`^${name}[ ,]`) });
const focused = (page) => page.locator(':focus');
const unfold = (page, words) => page.locator('details:not([open]) > summary', { hasText: words }).click();
const awaitedIn = async ({ gm }, id) => (await gm.encounter({ id })).awaiting.map(({ name }) => name);

test('the game master starts a fight, adds opponents, forecasts it and ends it, as a player watches', async () => {
  const table = await newTable();
  const pat = await table.join();
  await table.character('Mirela', armed('Rapier', { player: pat }));
  await table.character('Voss', armed('Cutlass'));
  const [phone, desk] = await Promise.all([seat(table, pat, FIGHT, PHONE), seat(table, table.gm, FIGHT)]);
  await expect(main(phone)).toShow('All is quiet');

  await button(desk, 'Start a fight').click();
  await field(desk, 'Name').fill('On the quay');
  await expect(dialog(desk)).toShow(/against Voss/i);
  await button(dialog(desk), 'Start a fight').click();
  await expect(timeline(phone)).toShow(/Mirela decides (at \d+|now).*Voss/);
  await expect(card(phone, 'Map')).toNumber(0);

  await button(desk, 'Run a forecast').click();
  const wins = desk.getByRole('figure', { name: 'Chance to win' });
  await expect(wins).toShow(/Party \d+% \d+% to \d+% Foes \d+% \d+% to \d+%/);
  const party = wins.locator('svg').first();
  const drawn = (selector, name) => party.locator(selector).first().getAttribute(name).then(parseFloat);
  expect(await drawn('line', 'x1')).toBeLessThan(await drawn('rect:not(.track)', 'width'));
  expect(await drawn('line', 'x2')).toBeGreaterThan(await drawn('rect:not(.track)', 'width'));
  await expect(desk.getByRole('figure')).toNumber(3);

  await unfold(desk, 'Run the fight');
  await button(desk, 'Reinforce from the bestiary').click();
  await field(desk, 'Template').selectOption({ label: 'Dog Man Junior' });
  await field(desk, 'How many').fill('2');
  await button(dialog(desk), 'Reinforce from the bestiary').click();
  await expect(combatants(phone)).toNumber(4);
  await expect(card(desk, 'Forecast')).toShow('has moved on');
  await expect(combatant(desk, 'Voss')).toShow('Deep 25 / 25');
  await expect(combatant(phone, 'Voss')).toShow(/^Voss( Awaited)?$/);
  await expect(combatants(phone).last()).toShow('Dog Man Junior 2');

  await button(desk, 'Set a deadline on decisions').click();
  await field(desk, 'How many').fill('3');
  await field(desk, 'Unit').selectOption({ label: 'days' });
  await button(dialog(desk), 'Set a deadline on decisions').click();
  await expect(phone.getByRole('timer')).toShow('3 days to decide');
  expect(await overflow(phone)).toBe(0);
  expect([...(await barriers(desk)), ...(await barriers(phone))]).toEqual([]);

  await button(desk, 'End the fight').click();
  await field(desk, 'Winning side').selectOption({ label: 'Party' });
  expect((await table.gm.encounters({ campaignId: table.campaignId, ended: true })).nodes).toEqual([]);
  await button(dialog(desk), 'End the fight').click();
  await expect(card(phone, 'Result')).toShow('It is over. Won by Party.');
  await phone.reload();
  await expect(card(phone, 'Result')).toShow('It is over. Won by Party.');
  expect(await barriers(phone)).toEqual([]);

  await desk.getByRole('link', { name: 'All fights' }).click();
  await expect(card(desk, 'Past fights')).toShow('On the quay Won by Party');
  expect(await barriers(desk)).toEqual([]);
  await button(desk, 'Start one from the bestiary').click();
  await field(desk, 'Name').fill('The cellar');
  await dialog(desk).getByRole('button', { name: 'Bring in' }).click();
  await expect(desk.getByRole('heading', { level: 1 })).toShow('The cellar');
  await phone.getByRole('navigation', { name: 'Other fights' }).getByRole('link', { name: 'The cellar' }).click();
  await expect(timeline(phone)).toShow('Mirela');

  await table.gm.archiveCampaign({ campaignId: table.campaignId });
  await expect(desk.locator('summary', { hasText: 'Run the fight' })).toNumber(0);
  for (const page of [desk, phone]) await expect(turn(page).getByRole('button')).toNumber(0);
});

test('one press decides for one monster, and the game master acts for a player only by choice', async () => {
  const table = await newTable();
  const pat = await table.join();
  // Ana and Voss may come to blows at the end, and not even a critical fells either.
  const scores = { endurance: 100 };
  const { encounterId, advance, Mirela, Ana } = await fightAt(table, pat, {
    Mirela: armed('Rapier', { player: pat, ready: 2 }),
    Ana: armed('Rapier', { player: pat, ready: 9, scores }),
    Voss: armed('Cutlass', { ready: 1, scores }),
    Grub: armed('Cutlass', { ready: 1 }),
  });
  await advance();
  const [phone, desk] = await Promise.all([seat(table, pat, FIGHT, PHONE), seat(table, table.gm, FIGHT)]);
  await expect(turn(phone)).toShow('Waiting for Voss and Grub');
  await unfold(phone, 'What Mirela can do out of turn');
  await expect(turn(phone).getByRole('group', { name: 'Reactions' })).toShow('Snap action: run');

  await field(turn(desk), 'Target').selectOption({ label: 'Ana' });
  await expect(suggested(desk)).toShow(/^Attack Ana with Cutlass .*\d segments/);
  await doubleTap(suggested(desk));
  await expect(turn(desk)).toShow('Grub decides');
  expect(await awaitedIn(table, encounterId)).toEqual(['Grub']);
  await expect(timeline(phone)).toShow('Voss attack on Ana at');

  await button(desk, 'Surrender').click();
  expect(await awaitedIn(table, encounterId)).toEqual(['Grub']);
  await button(dialog(desk), 'Surrender').click();
  await expect(combatant(phone, 'Grub')).toShow('Surrendered');
  await expect(turn(desk)).toShow('Waiting for Mirela');
  await expect(suggested(desk)).toNumber(0);

  await expect(suggested(phone)).toShow('50%');
  const { y, height } = await suggested(phone).boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height / 2);
  expect(await barriers(phone)).toEqual([]);
  await button(desk, 'Act for Mirela').click();
  await expect(turn(desk)).toShow('You are acting for Mirela, who is played by Pat.');
  await expect(suggested(desk)).toShow('Attack');

  await table.gm.applyBamfDamage({ characterIds: [Mirela.characterId], damage: 30, only: 'STUN' });
  await expect(turn(phone)).toShow('Mirela is down, and takes no more turns.');
  await expect(combatant(phone, 'Mirela').and(phone.locator('.fallen'))).toShow('Down');

  await table.gm.setAutopilot({ characterIds: [Ana.characterId], on: true });
  await expect(turn(phone)).toShow('The server plays Ana.');
});

test('the map names everyone who is seen, and takes a place, an area and a token’s move', async () => {
  const table = await newTable();
  const pat = await table.join();
  const foe = 'Captain Voss, Terror of the Glass Coast and of All Its Isles';
  const { encounterId } = await fightAt(table, pat, {
    Mirela: armed('Fragmentation Grenade', { player: pat, at: 0 }),
    [foe]: armed('Cutlass', { at: 40, ready: 9 }),
    Lurker: { at: 20, ready: 9, visibility: 'GAME_MASTER' },
  });
  const [phone, desk] = await Promise.all([seat(table, pat, FIGHT, PHONE), seat(table, table.gm, FIGHT)]);
  await expect(token(phone, 'Captain Voss')).toShow(`${foe} 40 ft`);
  await expect(token(desk, 'Lurker')).toNumber(1);
  await expect(suggested(phone)).toShow(`Throw a grenade: where ${foe} is`);
  expect(await main(phone).innerHTML()).not.toContain('Lurker');

  // Halfway between the two, and as far again upwards: 20 feet across and 10 along.
  const centre = async (name) => {
    const { x, y, width, height } = await token(desk, name).locator('circle').boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  await token(desk, 'Lurker').click();
  const [left, right] = [await centre('Mirela'), await centre('Captain Voss')];
  await desk.mouse.click((left.x + right.x) / 2, left.y - (right.x - left.x) / 4);
  await button(desk, 'Put Lurker here').click();
  await expect(token(desk, 'Lurker')).toShow('22 ft');
  expect((await table.gm.encounter({ id: encounterId })).combatants[2].position).toEqual({ x: 20, y: 10 });

  await token(phone, 'Captain Voss').click();
  await expect(button(phone, `Run: ${foe}`)).toNumber(1);
  expect(await overflow(phone)).toBe(0);
  expect(await barriers(phone)).toEqual([]);
  await phone.getByRole('application').press('Shift+ArrowUp');
  await expect(card(phone, 'Map')).toShow('The mark is 40 ft from Mirela');
  await button(phone, 'Throw a grenade: here').click();
  await expect(dialog(phone).locator('.area')).toNumber(1);
  await phone.keyboard.press('Escape');

  await button(turn(phone), 'Run').click();
  await field(dialog(phone), 'Destination').selectOption({ label: 'Point' });
  await dialog(phone).getByRole('application').press('Shift+ArrowLeft');
  await expect(dialog(phone)).toShow('9 feet');
  expect(await barriers(phone)).toEqual([]);
  await button(dialog(phone), 'Run').click();
  await expect(token(phone, 'Captain Voss')).toShow('31 ft');

  await table.gm.addBamfCombatants({
    encounterId,
    combatants: [{ monster: 'Zombie', count: 28, side: 'Dead', position: { x: 30, y: -60 } }],
  });
  const rooms = card(phone, 'Map').locator('.token rect');
  await expect(rooms).toNumber(30);
  const boxes = await rooms.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const covers = (a, b) =>
    a !== b && a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
  expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
  await button(phone, 'Show all 30').click();
  const words = timeline(phone).getByText(foe);
  expect(await words.evaluate((text) => text.getBoundingClientRect().right)).toBeLessThan(PHONE.viewport.width);
  expect(await overflow(phone)).toBe(0);
});

test('a character past the first page can be chosen for a fight', async () => {
  const table = await newTable();
  for (let number = 1; number <= 50; number++) await table.character(`Extra ${number}`);
  await table.character('Latecomer', { player: await table.join() });
  const page = await seat(table, table.gm, FIGHT);
  await button(page, 'Start a fight').click();
  expect(await page.getByRole('checkbox', { name: 'Latecomer' }).isChecked()).toBe(true);
});

test('a party splits between two fights, one prepared, and a player leaves orders in one of them', async () => {
  const table = await newTable({ system: 'BATTLE_DICE' });
  const { gm, campaignId } = table;
  const pat = await table.join();
  for (const name of ['Ann', 'Bran']) await recruit(table, name, { player: pat });
  await gm.prepareEncounter({ campaignId, name: 'The gate', groups: [{ template: 'Thug', count: 2 }] });
  const [phone, desk] = await Promise.all([seat(table, pat, FIGHT, PHONE), seat(table, gm, FIGHT)]);
  const title = (page) => page.getByRole('heading', { level: 1 });
  const other = (page, name) => page.getByRole('navigation', { name: 'Other fights' }).getByRole('link', { name });

  await button(desk, 'Start a fight').click();
  await expect(dialog(desk).getByRole('checkbox', { checked: true })).toNumber(2);
  await expect(dialog(desk)).toShow('Nobody is left to fight against.');
  await answer(desk, 'Close');
  await button(desk, 'Start a prepared encounter').click();
  await field(dialog(desk), 'Bran').uncheck();
  await answer(desk, 'Start a prepared encounter');
  await expect(turn(phone)).toShow('Ann decides');
  await expect(turn(desk)).toShow('Thug 1 decides');
  await takeSuggestion(desk);
  await expect(turn(desk)).toShow('Thug 2 decides');

  await desk.getByRole('link', { name: 'All fights' }).click();
  await button(desk, 'Start one from the bestiary').click();
  await field(dialog(desk), 'Name').fill('The yard');
  await field(dialog(desk), 'Ann').uncheck();
  await answer(desk, 'Bring in from the bestiary');
  await expect(title(desk)).toShow('The yard');
  await button(desk, 'Let the server play them').click();
  await answer(desk, 'Leave combatants to the server');
  await expect(turn(desk)).toShow('Waiting for Bran');

  await other(phone, 'The yard').waitFor();
  await expect(title(phone)).toShow('The gate');
  await unfold(phone, 'What else Ann can do');
  await button(phone, 'Leave standing orders').click();
  await field(dialog(phone), 'Target').selectOption({ label: 'Thug 2' });
  await field(dialog(phone), 'Break off below').fill('10');
  await field(dialog(phone), 'At once').check();
  await expect(dialog(phone)).toShow(/followed from now on/i);
  expect(await barriers(phone)).toEqual([]);
  await answer(phone, 'Leave standing orders');
  await expect(combatant(phone, 'Ann')).toShow('Orders: attack Thug 2; flee below 10 Hit points');
  await expect(turn(phone)).toShow('Waiting for Thug 2');

  await other(phone, 'The yard').click();
  await expect(turn(phone)).toShow('Bran decides');
  await other(desk, 'The gate').click();
  await expect(turn(desk)).toShow('Thug 2 decides');
});

describe('a fight is played by keyboard', () => {
  /** After each act the focus is on the heading, and the next stop is the suggested action. */
  async function playOn(page, acts) {
    await suggested(page).focus();
    for (let act = 0; act < acts; act++) {
      await settled(page);
      await page.keyboard.press('Enter');
      await page.locator('h2:focus').waitFor();
      if (await card(page, 'Result').isVisible()) return;
      await page.keyboard.press('Tab');
      await expect(focused(page).and(suggested(page))).toNumber(1);
    }
  }

  test('in Battle Dice, to its end', async () => {
    const table = await newTable({ system: 'BATTLE_DICE' });
    await newDuel(table, await recruit(table, 'Ann', MIRELA), await recruit(table, 'Goblin', MIRELA), {
      until: 'DECLARING',
    });
    const page = await seat(table, table.gm, FIGHT);
    await expect(token(page, 'Goblin')).toShow('5 ft');
    expect(await barriers(page)).toEqual([]);
    await playOn(page, 2);

    await pressByKeyboard(page.locator('summary', { hasText: 'Run the fight' }));
    await pressByKeyboard(button(page, 'End the fight'));
    await pressByKeyboard(button(dialog(page), 'End the fight'));
    await expect(page.locator('h2:focus')).toShow('It is over');
  });

  test('in Chaos Earth, from the game master’s own step', async () => {
    const table = await newTable({ system: 'CHAOS_EARTH' });
    const soldiers = [await newSoldier(table, 'Ana'), await newSoldier(table, 'Bo')];
    const { encounterId } = await newMelee(table, soldiers, { begin: false });
    const page = await seat(table, table.gm, FIGHT);
    await expect(turn(page)).toShow('Your step');
    await playOn(page, 2);
    expect(await awaitedIn(table, encounterId)).toHaveLength(1);
    expect(await barriers(page)).toEqual([]);
  });
});

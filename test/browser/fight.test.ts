import { armed, fightAt } from '../support/fight';
import { newTable, roll } from '../support/table';
import { button, card, dialog, field, main, overflow, PHONE, withBrowser } from './support/browser';

const { seat } = withBrowser();
const FIGHT = { view: 'fight' };
const timeline = (page) => page.getByRole('list', { name: 'Timeline' });
const combatants = (page) => page.getByRole('list', { name: 'Combatants' }).getByRole('listitem');

test('the game master starts a fight, adds opponents, forecasts it and ends it, as a player watches', async () => {
  const table = await newTable();
  const pat = await table.join();
  await table.character('Mirela', armed('Rapier', { player: pat }));
  await table.character('Voss', armed('Cutlass'));
  const [phone, desk] = await Promise.all([seat(table, pat, FIGHT, PHONE), seat(table, table.gm, FIGHT)]);
  await expect(main(phone)).toShow('All is quiet');

  await button(desk, 'Start a fight').click();
  await field(desk, 'Name').fill('On the quay');
  await field(desk, 'Voss').check();
  await button(desk, 'Start').click();
  await expect(timeline(phone)).toShow(/Mirela decides (at \d+|now).*Voss/);

  await button(desk, 'Run a forecast').click();
  const wins = desk.getByRole('figure', { name: 'Chance to win' });
  await expect(wins).toShow(/Party \d+% \d+% to \d+% Opponents \d+% \d+% to \d+%/);
  const party = wins.locator('svg').first();
  const drawn = (selector, name) => party.locator(selector).first().getAttribute(name).then(parseFloat);
  expect(await drawn('line', 'x1')).toBeLessThan(await drawn('rect:not(.track)', 'width'));
  expect(await drawn('line', 'x2')).toBeGreaterThan(await drawn('rect:not(.track)', 'width'));
  await expect(desk.getByRole('figure')).toNumber(3);

  await button(desk, 'Add combatants').click();
  await field(desk, 'Monster').selectOption({ label: 'Zombie' });
  await field(desk, 'How many').fill('2');
  await button(desk, 'Add').click();
  await expect(combatants(phone)).toNumber(4);
  await expect(card(desk, 'Forecast')).toShow('has moved on');
  await expect(combatants(desk).filter({ hasText: 'Voss' })).toShow('Deep 25 / 25');
  await expect(combatants(phone).filter({ hasText: 'Voss' })).toShow(/^Voss Opponents$/);
  expect(await overflow(phone)).toBe(0);

  await button(desk, 'End the fight').click();
  await expect(main(phone)).toShow('It is over');
});

test('each side acts by its buttons, and both timelines follow', async () => {
  const table = await newTable();
  const pat = await table.join();
  const { advance } = await fightAt(table, pat, {
    Mirela: armed('Rapier', { player: pat, ready: 0 }),
    Voss: armed('Cutlass', { ready: 1, abilities: { Flight: 45 } }),
  });
  const [phone, desk] = await Promise.all([seat(table, pat, FIGHT, PHONE), seat(table, table.gm, FIGHT)]);

  const attack = button(phone, /^Attack with Rapier/);
  await expect(attack).toShow(/\d segments · 50% to hit/);
  const lands = /(\d) segments/.exec(await attack.innerText())[1];
  await attack.click();
  await expect(timeline(desk)).toShow(`Mirela attack on Voss at ${lands}`);
  await expect(attack).toNumber(0);
  await expect(button(phone, 'Abort')).toNumber(1);

  await button(phone, 'Run the clock').click();
  await expect(card(desk, 'Segment 1')).toShow('Voss decides now');
  await button(desk, /^Activate Flight/).click();
  await expect(dialog(desk)).toShow('Cost in TAL');
  await button(dialog(desk), 'Activate').click();
  await expect(timeline(desk)).toShow(`Voss Flight: activation at ${1 + 5}`);

  await advance(roll('ATTACK', 50));
  await expect(desk.getByRole('log')).toShow(/Attack d100, entered 50 against 50/);
  await expect(phone.getByRole('log')).toShow(/Attack d100, entered 50 against 50/);
  await expect(combatants(desk).filter({ hasText: 'Voss' })).toShow(/Surface 2[0-4] \/ 25/);
});

test('one whose turn it is not can try a snap action, and is told which the rules forbid', async () => {
  const table = await newTable();
  const pat = await table.join();
  await fightAt(table, pat, { Mirela: armed('Rapier', { player: pat, ready: 9 }), Voss: armed('Cutlass') });
  const page = await seat(table, pat, FIGHT);
  await button(page, 'Snap action').click();
  await button(dialog(page), /^Attack with Rapier/).click();
  await expect(dialog(page).getByRole('alert')).toShow('Only one who holds may attack');
  await button(dialog(page), /^Run 10 feet/).click();
  await expect(page.getByRole('log')).toShow(/Mirela.*for a snap action/);
});

test('a phone’s timeline cuts off none of its words', async () => {
  const table = await newTable();
  const foe = 'Captain Voss, Terror of the Glass Coast and of All Its Isles';
  const cast = await fightAt(table, null, { Mirela: armed('Rapier'), [foe]: armed('Cutlass', { ready: 9 }) });
  await cast.Mirela.attack(cast[foe]);
  const page = await seat(table, table.gm, FIGHT, PHONE);
  const words = timeline(page).getByText(`attack on ${foe}`);
  expect(await words.evaluate((text) => text.getBoundingClientRect().right)).toBeLessThan(PHONE.viewport.width);
});

test('a character who cannot join a fight is refused at the list of characters', async () => {
  const table = await newTable();
  await fightAt(table, null, { Mirela: armed('Rapier'), Voss: armed('Cutlass', { ready: 9 }) });
  const page = await seat(table, table.gm, FIGHT);
  await button(page, 'Add combatants').click();
  await field(page, 'Voss').check();
  await button(page, 'Add').click();
  await expect(page.getByRole('group', { name: 'Characters' }).getByRole('alert')).toShow('Voss is already');
});

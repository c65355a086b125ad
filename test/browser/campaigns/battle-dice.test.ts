import { readFile } from 'node:fs/promises';
import { button, card, dialog, field, main, tab, withBrowser } from '../support/browser';
import { answer, section } from '../support/campaign';
import { withEmptyServer } from '../support/empty-server';
import {
  checkDice,
  closeEvening,
  openEvening,
  outcome,
  playFight,
  pressByKeyboard,
  turn,
  typeLine,
} from '../support/evening';
import { gather } from '../support/group';
import { choose, expectUsable, step } from '../support/stepwise';

const { open } = withBrowser();
const started = withEmptyServer();

const condition = (page) => card(page, 'Condition');
const line = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} \\S*\\d`) });

async function visit(page, name) {
  await tab(page, 'Characters');
  await main(page).getByRole('heading', { level: 2, name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toShow(name);
}

/** Everyone begins with 10 in each attribute, and so with 30 hit points and 5 learning points a week. */
async function build(page, name, { skill, gear }) {
  await button(page, 'New character').click();
  await field(dialog(page), 'Name').fill(name);
  await answer(page, 'Make a character');
  await expect(card(page, 'Attributes')).toShow('5 of 105 left');
  await choose(page, 'Strength', '15');
  await expect(card(page, 'Attributes')).toShow('0 of 105 left');
  await step(page, 'Skills');
  await choose(page, skill, 'Rank 3');
  await step(page, 'Gear');
  for (const each of gear) await choose(page, each, '1');
  await expectUsable(page);
  await button(page, 'Mark ready').click();
  await expect(main(page)).toShow('Marked ready');
}

async function makeTheParty({ gm, pat, olive }) {
  // In turn, since the first to be made stands right across from the foe at the mill.
  await build(pat, 'Ann', { skill: 'Guns', gear: ['Pistol', 'Knife'] });
  await build(olive, 'Bran', { skill: 'Melee', gear: ['Sword'] });
  for (const name of ['Bran', 'Ann']) {
    await visit(gm, name);
    await button(gm, 'Approve').click();
    await expect(condition(gm)).toShow('Hit points 30 / 30');
  }
  await expect(card(pat, 'Skills')).toShow('Guns 3d10');
  await expect(card(olive, 'Skills')).toShow('Melee 3d12');

  await field(gm, 'I throw my own dice').check();
  await line(gm, 'Strength').click();
  await field(gm, 'Roll 1 shows').fill('3 4 5');
  await answer(gm, 'Test an attribute');
  await expect(pat.getByRole('complementary', { name: 'Journal' })).toShow(/Ann.*Strength.*= 12.*succe/i);
  await field(gm, 'I throw my own dice').uncheck();
  await line(olive, 'Melee').click();
  await answer(olive, 'Try a skill');
  await expect(outcome(olive)).toShow(/Bran.*Melee.*3d12/);

  await button(pat, 'Give Knife').click();
  await answer(pat, 'Give to another');
  await expect(card(olive, 'Weapons')).toShow('Knife');
  await expectUsable(olive);
}

async function springTheTrap({ gm, pat, olive }) {
  await typeLine(gm, 'damage ann 12 slashing');
  await expect(condition(pat)).toShow('Hit points 18 / 30');
  await button(main(gm).getByRole('article').filter({ hasText: '12 slashing damage' }), /^Undo entry/).click();
  await expect(condition(pat)).toShow('Hit points 30 / 30');

  // A Body's worth of damage costs 1 Body. Half of Health heals each day, and 1 Body each week.
  await typeLine(gm, 'damage bran 12 slashing');
  await expect(condition(olive)).toShow('Hit points 18 / 30 Body 9 / 10');
  await typeLine(gm, 'rest a day');
  await expect(condition(olive)).toShow('Hit points 23 / 30 Body 9 / 10');

  await button(pat, 'Train Guns').click();
  await answer(pat, 'Train a skill');
  await expect(card(pat, 'Skills')).toShow('5 of 12 toward rank 4');
  await expect(condition(pat)).toShow('Learning points 0 / 5');
  await typeLine(gm, 'rest a week');
  await expect(condition(olive)).toShow('Hit points 30 / 30 Body 10 / 10');
  await expect(condition(pat)).toShow('Learning points 5 / 5');

  await typeLine(gm, 'award ceramic armor to bran');
  await expect(card(olive, 'Armor')).toShow('Ceramic Armor 6 / 6');
  await visit(gm, 'Ann');
  await button(gm, 'Set state of Pistol').click();
  await field(dialog(gm), 'Shots').fill('2');
  await answer(gm, 'Set an item’s state');
  await expect(card(pat, 'Weapons')).toShow('Shots 2 / 12');
  await button(pat, 'Reload Pistol').click();
  await expect(card(pat, 'Weapons')).toShow('Shots 12 / 12');

  await tab(olive, 'Story');
  await field(olive, 'Your post').fill('Whoever set that blade is still in the mill.');
  await button(olive, 'Post').click();
  await tab(pat, 'Story');
  await expect(main(pat)).toShow(/Bran.*still in the mill/);
}

/** Whoever wins, everyone is asked to declare before anyone can be hurt. */
async function fightAtTheMill({ gm, pat, olive }) {
  await tab(gm, 'Fight');
  await button(gm, 'Start one from the bestiary').click();
  await field(dialog(gm), 'Template').selectOption({ label: 'Thug' });
  await field(dialog(gm), 'Feet between the sides').fill('20');
  await field(dialog(gm), 'Name').fill('The mill');
  await dialog(gm).getByText('More options').click();
  await field(dialog(gm), 'On autopilot').check();
  await answer(gm, 'Bring in from the bestiary');
  await expect(turn(gm)).toShow(/Waiting for (Ann and Bran|Bran and Ann)/);

  for (const [page, name] of [
    [olive, 'Bran'],
    [pat, 'Ann'],
  ]) {
    const call = page.getByRole('complementary', { name: 'Waiting for you' });
    await expect(call).toShow(name);
    await pressByKeyboard(call.getByRole('link'));
    await expect(turn(page)).toShow(`${name} decides`);
  }
  await expect(card(pat, 'Map')).toShow('Thug 20 ft');
  await expectUsable(olive);

  const result = await playFight([pat, olive], { byKeyboard: true });
  expect(result).toMatch(/^It is over\. (Won by (Party|Foes)|Nobody won)\.$/);
  await expect(card(gm, 'Result')).toShow(result);
  await expectUsable(olive);
  return (await card(olive, 'Combatants').innerText()).replace(/\s+/g, ' ');
}

async function lookBack({ gm, olive }, asTheFightLeftThem) {
  // However Bran came out of the mill, he is laid low now.
  await visit(gm, 'Bran');
  await button(condition(gm), 'Set wounds and fatigue').click();
  await field(dialog(gm), 'Hit points').fill('0');
  await field(dialog(gm), 'Fatigue').fill('7');
  await answer(gm, 'Set wounds and fatigue');
  await visit(olive, 'Bran');
  await expect(condition(olive)).toShow(/Hit points 0 .*Fatigue 7 /);

  await tab(olive, 'Fight');
  await card(olive, 'Past fights').getByRole('link', { name: 'The mill' }).click();
  await expect(card(olive, 'Combatants')).toShow(asTheFightLeftThem);
}

async function takeItHome(gm) {
  await tab(gm, 'Campaign');
  await section(gm, 'Files');
  const [download] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Export the campaign').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('still in the mill');
}

test('a group plays four evenings of Battle Dice', async () => {
  const group = await gather(open, started.link, 'Battle Dice');
  const { gm, pat, olive } = group;
  async function evening(name, play) {
    await Promise.all([gm, pat, olive].map((page) => page.reload()));
    await openEvening(gm, name);
    const result = await play(group);
    await closeEvening(gm);
    return result;
  }

  await evening('The meeting', makeTheParty);
  expect(await checkDice(olive)).toEqual({ proved: 1, consistent: 0, sealed: 0, entered: 1 });
  await visit(olive, 'Bran');
  await evening('The trap', springTheTrap);
  const asTheFightLeftThem = await evening('The mill', fightAtTheMill);
  await evening('The morning after', () => lookBack(group, asTheFightLeftThem));
  // Three opening pools were rolled at the mill, whatever came after.
  expect((await checkDice(gm)).proved).toBeGreaterThanOrEqual(1 + 3);
  await takeItHome(gm);
}, 600_000);

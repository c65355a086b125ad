// Three evenings of Chaos Earth, from an empty server, with nothing but the pages.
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
  suggested,
  turn,
  typeLine,
} from '../support/evening';
import { gather } from '../support/group';
import { choose, expectUsable, step } from '../support/stepwise';

const { open } = withBrowser();
const started = withEmptyServer();

const link = (page, name) => main(page).getByRole('link', { name }).first().click();
const select = (page, label, option) => field(dialog(page), label).selectOption({ label: option });

async function openSheet(page, name) {
  await tab(page, 'Characters');
  await page.locator('.tile', { hasText: name }).click();
  await expect(page.locator('h1')).toShow(name);
}

async function throwDice(page, purpose, ...throws) {
  for (const [index, faces] of throws.entries()) {
    await field(dialog(page), `Roll ${index + 1} is for`).selectOption({ label: purpose });
    await field(dialog(page), `Roll ${index + 1} shows`).fill(faces);
  }
}

async function setUp({ gm }) {
  await tab(gm, 'Campaign');
  await section(gm, 'Settings');
  for (const [label, change] of [
    ['Players may type in dice that they threw', (control) => control.check()],
    ['Experience for each level', (control) => control.fill('2000, 4000')],
  ]) {
    await change(field(gm, label));
    const settings = gm.getByRole('region').filter({ has: field(gm, label) });
    await button(settings, 'Save').click();
    await gm.getByText(`Saved: ${await settings.getAttribute('aria-label')}.`).waitFor();
  }
  await tab(gm, 'Prepare');
  await section(gm, 'Homebrew');
  await link(gm, 'Uses of gems');
  await link(gm, 'New use of gems');
  await field(gm, 'Name').fill('A lucky break');
  await field(gm, 'Gems').fill('2');
  await button(gm, 'Save').click();
  await expect(main(gm)).toShow(/A lucky break.*2 gems/);
}

async function build(page, name, { skill, proficiency, gun }) {
  await button(page, 'New character').click();
  await field(dialog(page), 'Name').fill(name);
  await answer(page, 'Make a character');
  await expect(card(page, 'Approval')).toShow('Still to do No skill has been chosen.');
  await step(page, 'Skills');
  await field(page, skill).check();
  await step(page, 'Training');
  await field(page, proficiency).check();
  await step(page, 'Gear');
  await choose(page, gun, '1');
  await field(page, 'Body Armor').check();
  await button(page, 'Mark ready').click();
  await expect(card(page, 'Approval')).toShow('Marked ready');
}

async function theSquadForms({ gm, pat, olive }) {
  await openEvening(gm, 'The squad forms');
  await build(pat, 'Brann', { skill: 'Tracking', proficiency: 'WP Rifles', gun: 'Rifle' });
  await build(olive, 'Kit', { skill: 'Driving', proficiency: 'WP Handguns', gun: 'Pistol' });
  await expect(card(olive, 'Gear')).toShow('1,500 of 3,000 left');
  await expectUsable(olive);

  await tab(gm, 'Characters');
  await expect(main(gm)).toShow('Waiting for your approval: Brann Kit');
  await link(gm, 'Kit');
  await field(gm, 'What to change').fill('Somebody should know first aid.');
  await button(gm, 'Send back').click();
  await expect(main(olive)).toShow('Sent back: Somebody should know first aid.');
  await step(olive, 'Skills');
  await field(olive, 'First Aid').check();
  await button(olive, 'Mark ready').click();
  await expect(card(gm, 'Approval')).toShow('Marked ready');
  for (const name of ['Brann', 'Kit']) {
    await openSheet(gm, name);
    await button(gm, 'Approve').click();
    await expect(card(gm, 'Approval')).toNumber(0);
  }

  await tab(gm, 'Campaign');
  await section(gm, 'Awards');
  await field(gm, 'Olive (Kit)').check();
  await field(gm, 'Brought food').check();
  await field(gm, 'Pat (Brann)').check();
  await button(gm, 'Award the day’s gems').click();
  await expect(card(olive, 'Gems')).toShow('To spend or give 2');

  // A new skill is 30%. The 90 fails, and a gem buys the 12.
  await field(olive, 'I throw my own dice').check();
  await olive.getByRole('button', { name: 'Driving 30%' }).click();
  await dialog(olive).getByText('More options').click();
  await field(dialog(olive), 'With a gem').check();
  await throwDice(olive, 'Check, 1d100', '90', '12');
  await answer(olive, 'Try a skill');
  await expect(outcome(olive)).toShow(/90.*failure.*12.*success/);
  await expect(card(olive, 'Gems')).toShow('To spend or give 1');
  await field(olive, 'I throw my own dice').uncheck();
  await expectUsable(olive);

  await button(card(pat, 'Gems'), 'Give gems').click();
  await field(dialog(pat), 'Thanks').fill('the driving');
  await answer(pat, 'Give gems');
  await expect(card(olive, 'Gems')).toShow('To spend or give 2');
  await closeEvening(gm);
}

async function lootersAtTheDepot({ gm, pat, olive }) {
  await openEvening(gm, 'Looters at the depot');
  await tab(olive, 'Journal');
  await typeLine(gm, 'bring in 2 looters on autopilot to a new fight called The depot');
  await tab(gm, 'Fight');
  await turn(gm)
    .getByRole('button', { name: /^Begin/ })
    .click();

  await expect(olive.getByRole('complementary', { name: 'Waiting for you' })).toShow('The table waits for you');
  await olive.getByRole('link', { name: 'Go there' }).click();
  await button(turn(olive), 'Plan step by step').click();
  await select(olive, 'Action (step 1)', 'Burst');
  await select(olive, 'Target (step 1)', 'Looter 1');
  await select(olive, 'Action (step 2)', 'Aimed shot');
  // With +1 and +3, an 8 takes a 7 and a 5.
  await expect(dialog(olive)).toShow('2 attacks, at best 70% then 80% to hit, 1 action kept for defense');
  await expectUsable(olive);
  await answer(olive, 'Plan step by step');
  await expect(olive.getByRole('list', { name: 'The plan of Kit' })).toShow(
    'Pass 1 Burst Pistol · at Looter 1 Passes 2–3 Aimed shot Pistol · at Looter 1',
  );

  // Brann holds fire, so that both looters are there for Kit's shots. Clubs cannot get through her armor before those.
  await tab(pat, 'Fight');
  await expect(card(pat, 'Melee 1')).toShow(/✓ Kit/);
  await expect(pat.getByRole('list', { name: 'The plan of Kit' })).toNumber(0);
  await button(turn(pat), 'Only defend').click();
  await expect(card(gm, 'Melee 1')).toShow(/✓ Brann/);
  const pages = [olive, pat, gm];
  const kitIsToShoot = () => suggested(olive).filter({ hasText: 'in the gun' }).isVisible();
  const untilThen = async () => {
    await playFight(pages, { until: kitIsToShoot });
    return suggested(olive);
  };
  await expect(await untilThen()).toShow('20 shots in the gun');
  await tab(olive, 'Characters');
  await field(olive, 'I throw my own dice').check();
  await tab(olive, 'Fight');
  await suggested(olive).click();
  await throwDice(olive, 'Attack, 1d20', '6');
  await answer(olive, 'Attack as planned');
  await expect(outcome(olive)).toShow(/Kit.*Looter 1.*= 7 against 8.*miss/);
  await tab(olive, 'Characters');
  await field(olive, 'I throw my own dice').uncheck();
  await tab(olive, 'Fight');
  await expect(await untilThen()).toShow(/action 1 of 2.*17 shots in the gun/);
  await expectUsable(olive);

  expect(await playFight(pages)).toMatch(/It is over/);
  await expectUsable(olive);
  await tab(gm, 'Characters');
  await link(gm, 'Past extras');
  await expect(gm.locator('.tile', { hasText: 'Looter' })).toNumber(2);
  await closeEvening(gm);
}

async function lickingWounds({ gm, pat, olive }) {
  await openEvening(gm, 'Licking wounds');
  await openSheet(olive, 'Kit');
  await openSheet(gm, 'Kit');
  for (const line of ['set full hit points 20', 'set hit points 20', 'set sdc 20', 'equip body armor'])
    await typeLine(gm, line);

  // A fall. Her 20 SDC go first, and each day gives back 2 hit points and 4 SDC.
  await button(card(gm, 'Condition'), 'Deal damage').click();
  await field(dialog(gm), 'Points').fill('32');
  await dialog(gm).getByText('More options').click();
  await field(dialog(gm), 'Past armor').check();
  await answer(gm, 'Deal damage');
  await expect(card(olive, 'Condition')).toShow('Hit points 8 / 20 SDC 0 / 20 Armor 50 / 50');
  await typeLine(gm, 'rest 3 days');
  await expect(card(olive, 'Condition')).toShow('Hit points 14 / 20 SDC 12 / 20');

  await button(gm, 'Set shots in the Pistol').click();
  await field(dialog(gm), 'Shots').fill('4');
  await answer(gm, 'Set the shots in a gun');
  await expect(main(olive)).toShow('Shots 4 / 20');
  await button(olive, 'Reload Pistol').click();
  await expect(main(gm)).toShow('Shots 20 / 20');
  await button(olive, 'Buy A lucky break').click();
  await expect(card(olive, 'Gems')).toShow('To spend or give 0');

  async function award(experience) {
    await button(card(gm, 'Condition'), 'Award experience').click();
    await field(dialog(gm), 'Experience').fill(experience);
    await answer(gm, 'Award experience');
  }
  await award('25000');
  await expect(card(olive, 'Condition')).toShow('Level 3');
  await button(gm.getByRole('article').filter({ hasText: 'experience from 0 to 25000' }), /^Undo entry/).click();
  await expect(card(olive, 'Condition')).toShow('Level 1 Experience 0 / 2000');
  await award('2500');
  await expect(main(olive)).toShow(/Level 2 Experience 2500 \/ 4000.*Driving 35%/);

  await link(olive, 'History');
  await expect(card(olive, 'History')).toShow(/experience from 0 to 2500.*Pistol shots from 4 to 20/i);
  await expectUsable(olive);
  await link(olive, 'Ledger');
  await expect(main(olive)).toShow(/A lucky break.*the driving/);

  await tab(pat, 'Story');
  await field(pat, 'Your post').fill('We hold the depot, for now.');
  await button(pat, 'Post').click();
  await tab(olive, 'Story');
  await expect(main(olive)).toShow('We hold the depot, for now.');
  await closeEvening(gm);
}

async function exported({ gm }) {
  await tab(gm, 'Campaign');
  await section(gm, 'Files');
  const [download] = await Promise.all([gm.waitForEvent('download'), button(gm, 'Export the campaign').click()]);
  return readFile(await download.path(), 'utf8');
}

test('a group plays three evenings of Chaos Earth', async () => {
  const group = await gather(open, started.link, 'Chaos Earth');
  await setUp(group);
  for (const evening of [theSquadForms, lootersAtTheDepot, lickingWounds]) {
    await evening(group);
    for (const page of Object.values(group)) await page.reload();
  }
  const { proved, entered } = await checkDice(group.olive);
  expect(proved).toBeGreaterThan(0);
  expect(entered).toBe(3);
  await expectUsable(group.olive);
  expect(await exported(group)).toContain('We hold the depot, for now.');
}, 600_000);

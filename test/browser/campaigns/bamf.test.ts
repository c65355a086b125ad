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
  takeSuggestion,
  turn,
  typeLine,
} from '../support/evening';
import { gather } from '../support/group';
import { expectUsable } from '../support/stepwise';

const { open } = withBrowser();
const started = withEmptyServer();

const SCORES =
  'Strength Agility Endurance Comeliness Intelligence Wisdom Willpower Charisma Power Control Resistance Purity';
const BOLT = 'Invoke Harmful Energy';

const pick = (within, label, choice) => field(within, label).selectOption({ label: String(choice) });
const vitals = (page) => card(page, 'Vitals');
const belongings = (page) => card(page, 'Belongings');
const link = (page, name) => main(page).getByRole('link', { name }).first();
const otherWay = (page, name) => button(turn(page).getByRole('group', { name: 'Other ways to decide' }), name);

async function openSheet(page, name) {
  await tab(page, 'Characters');
  await link(page, new RegExp(`^${name}`)).click();
  await expect(page.getByRole('heading', { level: 1 })).toShow(name);
}

/** Whatever is not among her `gifts` is an ordinary 50. */
async function begin(page, name, gifts) {
  await button(page, 'New character').click();
  await field(dialog(page), 'Name').fill(name);
  await answer(page, 'Make a character');
  const scores = card(page, 'Ability scores');
  await scores.getByRole('button', { name: /^Rate yourself/ }).click();
  await expect(scores.locator('[aria-pressed=true]')).toShow('Rate yourself');
  for (const score of SCORES.split(' ')) await pick(scores, score, gifts[score] ?? 50);
  await expect(scores).toShow('All set');
}

async function take(page, catalog, name, rating = undefined) {
  await button(page, catalog).click();
  if (rating) await field(dialog(page), 'Rating').fill(String(rating));
  await field(dialog(page), 'Search').fill(name);
  await button(dialog(page), `Add ${name}`).click();
  await button(dialog(page), `Remove ${name}`).waitFor();
  await answer(page, 'Done');
}

async function buildBran(pat) {
  await begin(pat, 'Bran', { Strength: 70, Agility: 60, Endurance: 60 });
  await take(pat, 'Add skills', 'Climbing', 60);
  await button(pat, 'Make up a skill').click();
  await field(dialog(pat), 'Skill').fill('Sword');
  await field(dialog(pat), 'Rating').fill('80');
  await answer(pat, 'Add skill');
  await expect(card(pat, 'Skills')).toShow(`${350 - 60 - 80} points left`);
  await take(pat, 'Add weapons', 'Long Sword');
  await expect(card(pat, 'Equipment')).toShow('Hits on 80 or less, with Sword');
  await button(pat, 'Mark ready').click();
}

async function buildTam(olive) {
  await begin(olive, 'Tam', { Endurance: 70, Willpower: 70, Control: 70 });
  await take(olive, 'Add skills', 'Stealth', 55);
  await take(olive, 'Choose abilities', BOLT);
  await expect(card(olive, 'Special abilities')).toShow(`Yours holds ${(70 + 70) / 5}`);
  await take(olive, 'Add weapons', 'Dagger');
  await field(olive, 'Biography').fill('A harbor pilot, until the sphere came.');
  await expectUsable(olive);
  await button(olive, 'Mark ready').click();
}

async function makeCharacters({ gm, pat, olive }) {
  // In turn, since the order in which they are made is their order on the map.
  await buildBran(pat);
  await buildTam(olive);
  for (const name of ['Bran', 'Tam']) {
    await tab(gm, 'Characters');
    await main(gm).locator('.advice').getByRole('link', { name }).click();
    await button(card(gm, 'Approval'), 'Approve').click();
    await vitals(gm).waitFor();
  }
  await expect(vitals(pat)).toShow(`Surface ${60 / 2} / 30`);
  await expect(vitals(olive)).toShow('Surface 35 / 35 Deep 35 / 35 TAL 28 / 28');
  await expect(card(olive, 'Story')).toShow('until the sphere came');
  await expectUsable(olive);
}

async function arriveInBarsoom({ gm, pat, olive }) {
  await openEvening(gm, 'The sphere');
  await typeLine(gm, 'travel everyone in own body to Barsoom');
  await expect(card(olive, 'Travels')).toShow(/Barsoom.*3% to call it/);
  await typeLine(gm, `Tam: set ${BOLT} to 45`);
  await expect(card(olive, 'Special abilities')).toShow(/Energy 45.*7 TAL.*range 45 feet/);

  await button(olive, /^Stealth/).click();
  await pick(dialog(olive), 'Difficulty', 'Difficult');
  await expect(dialog(olive)).toShow(`${55 - 30}%`);
  await answer(olive, 'Try a skill');
  await expect(pat.getByRole('log')).toShow('Tam checks Stealth');

  await typeLine(gm, 'grant 12 money to bran called Silver');
  await belongings(pat).locator('summary', { hasText: 'Silver' }).click();
  await button(pat, 'Give: Silver').click();
  await field(dialog(pat), 'How many').fill('5');
  await answer(pat, 'Give');
  await expect(belongings(pat)).toShow('7 × Silver');
  await expect(belongings(olive)).toShow('5 × Silver');

  await tab(gm, 'Notes');
  await link(gm, 'New note').click();
  await field(gm, 'Title').fill('The cave');
  await field(gm, 'Text').fill('Wings rustle above the ledge.');
  await button(gm, 'Save').click();
  await button(gm, 'Share').click();
  await button(dialog(gm), 'Show to Olive').click();
  await button(dialog(gm), 'Hide from Olive').waitFor();
  await answer(gm, 'Close');
  await tab(olive, 'Notes');
  await link(olive, 'The cave').click();
  await expect(main(olive)).toShow('Wings rustle above the ledge.');
  await closeEvening(gm);
}

async function runForTheLedge(pat) {
  const ground = card(pat, 'Map').locator('.ground');
  await ground.click({ position: { x: (await ground.boundingBox()).width / 2, y: 4 } });
  await expect(card(pat, 'Map')).toShow(/The mark is \d+ ft from Bran/);
  await button(pat, 'Run: here').click();
  await answer(pat, 'Run');
  await expect(outcome(pat)).toShow(/Bran.* run/);
}

async function blastTheFlock(olive) {
  await otherWay(olive, 'Use a special ability').click();
  // The form opens with the server's suggestion, which depends on how things stand.
  await field(dialog(olive), 'Sphere').waitFor();
  for (const option of await dialog(olive).getByRole('spinbutton').all()) await option.fill('0');
  await field(dialog(olive), 'Sphere').fill('2');
  await field(dialog(olive), 'At a point').check();
  await dialog(olive)
    .getByRole('button', { name: /^Flitter/ })
    .first()
    .click();
  // Two columns dearer than its 7.
  await expect(dialog(olive)).toShow('9 TAL');
  await expect(dialog(olive).locator('.area')).toNumber(1);
  await expectUsable(olive);
  await answer(olive, 'Use a special ability');
  await expect(outcome(olive)).toShow(BOLT);
}

/** Its form, if it has one, is answered by the second press. */
const pass = (page) =>
  takeSuggestion(page, async (control) =>
    ((await dialog(page).isVisible()) ? control : otherWay(page, 'Pass')).click(),
  );
const insteadOfSuggestion = (page, act) => takeSuggestion(page, () => act(page));

/** Bran runs and then Tam strikes, whatever the initiative: everyone passes until then, so that nobody is hurt too soon. */
async function openTheFight({ gm, pat, olive }) {
  const summons = olive.getByRole('link', { name: 'Go there' });
  const foeDecides = () => suggested(gm).isVisible();
  const branDecides = () => suggested(pat).isVisible();
  const tamDecides = () => summons.or(suggested(olive)).first().isVisible();
  let hasRun = false;
  for (;;) {
    await playFight([], { until: async () => (await foeDecides()) || (await branDecides()) || tamDecides() });
    if (await summons.isVisible()) {
      await expect(olive.locator('body')).toShow('The table waits for you Tam in A fight');
      await summons.click();
      await suggested(olive).waitFor();
    }
    if (await branDecides()) {
      await (hasRun ? pass(pat) : insteadOfSuggestion(pat, runForTheLedge));
      hasRun = true;
    } else if (await foeDecides()) await pass(gm);
    else if (hasRun) break;
    else await pass(olive);
  }
  await typeLine(gm, 'autopilot foes');
  await insteadOfSuggestion(olive, blastTheFlock);
}

async function fightInTheCave({ gm, pat, olive }) {
  await openEvening(gm, 'The cave');
  await tab(gm, 'Fight');
  await button(gm, 'Start a fight').click();
  for (const name of ['Bran', 'Tam']) await field(dialog(gm).getByRole('group', { name: 'Party' }), name).check();
  const foes = dialog(gm).getByRole('group', { name: 'Foes' });
  await field(foes, 'Flitter').check();
  for (const other of await foes.getByRole('checkbox', { name: /^(?!Flitter)/ }).all()) await other.uncheck();
  await field(dialog(gm), 'How many of each monster').fill('2');
  await field(dialog(gm), /^Feet apart/).fill('25');
  await answer(gm, 'Start a fight');
  await tab(pat, 'Fight');

  await openTheFight({ gm, pat, olive });
  expect(await playFight([pat, olive])).toMatch(/Won by (Party|Foes)/);
  await expectUsable(olive);
  await closeEvening(gm);
}

async function mendAndGrow({ gm, pat, olive }) {
  await openEvening(gm, 'The way down');
  await expect(card(olive, 'Result')).toShow('It is over');
  // However the fight went, they set out whole.
  for (const name of ['Bran', 'Tam']) await typeLine(gm, `heal ${name}`);
  await Promise.all([openSheet(pat, 'Bran'), openSheet(olive, 'Tam')]);

  await typeLine(gm, 'damage tam 10 surface from a loose stone');
  await expect(vitals(olive)).toShow('Surface 25 / 35');
  await button(main(gm).getByRole('article').filter({ hasText: 'a loose stone' }), /^Undo entry/).click();
  await expect(vitals(olive)).toShow('Surface 35 / 35');
  await typeLine(gm, 'damage bran 10 surface from a fall');
  await expect(vitals(pat)).toShow(/Surface 20 \/ 30.*Wounded/);

  await tab(gm, 'Characters');
  await button(gm, 'Pass time').click();
  await button(dialog(gm), 'Rest').click();
  await field(dialog(gm), 'How many').fill('3');
  await button(dialog(gm).last(), 'Rest').click();
  await expect(vitals(pat)).toShow(`Surface ${20 + 3 * 2} / 30`);
  await typeLine(gm, 'rest a week');
  await expect(vitals(pat)).toShow('Surface 30 / 30');

  await typeLine(gm, 'award everyone 4 for the cave');
  await button(olive, 'Spend').click();
  const spend = card(olive, 'Spend plus points');
  await button(spend, 'Improve for 1: Stealth').click();
  await expect(spend).toShow('3 plus points to spend');
  await expectUsable(olive);

  await openSheet(gm, 'Bran');
  await field(gm, 'I throw my own dice').check();
  await button(gm, 'Spend').click();
  await button(gm, 'Improve for 1: Climbing').click();
  await pick(dialog(gm), 'Roll 1 is for', 'Improvement, 1d100');
  await field(dialog(gm), 'Roll 1 shows').fill('100');
  await answer(gm, 'Improve a skill');
  await expect(card(pat, 'Skills')).toShow(`Climbing Agility ${60 + (100 - 60) / 10}`);
  await closeEvening(gm);
}

async function printSheet(olive) {
  await olive.evaluate('window.print = () => (document.title = "Printing")');
  await button(olive, 'Print').click();
  expect(await olive.title()).toBe('Printing');
  const paper = (await olive.pdf()).toString('latin1');
  expect(paper).toMatch(/^%PDF/);
}

/** Under Playwright, Firefox saves no file that a page has made, so this one is read as the page hands it over. */
async function exportCampaign(gm) {
  await tab(gm, 'Campaign');
  await section(gm, 'Files');
  await gm.evaluate(`{
    const create = URL.createObjectURL;
    window.saved = new Promise((resolve) => (URL.createObjectURL = (file) => (resolve(file.text()), create(file))));
  } null`);
  await button(gm, 'Export the campaign').click();
  return gm.evaluate('window.saved');
}

test('a group plays three evenings of Bamf', async () => {
  const group = await gather(open, started.link, 'Bamf');
  await makeCharacters(group);
  for (const evening of [arriveInBarsoom, fightInTheCave, mendAndGrow]) {
    await Promise.all(Object.values(group).map((page) => page.reload()));
    await evening(group);
  }
  await printSheet(group.olive);
  // The only die that was thrown by hand improved Bran's climbing.
  expect(await checkDice(group.olive)).toMatchObject({ entered: 1 });
  const exported = await exportCampaign(group.gm);
  for (const words of ['Barsoom', 'until the sphere came', 'Wings rustle']) expect(exported).toContain(words);
}, 900_000);

// What a group does on any evening, whatever its game.
import { setTimeout } from 'node:timers/promises';
import { button, card, dialog, field, main, PATIENCE_MS, settled, tab } from './browser';
import { answer } from './campaign';

const MOST_TABS = 200;
const MOST_PRESSES = 500;

export const turn = (page) => card(page, 'Turn');
export const suggested = (page) => turn(page).locator('.suggested');
/** The slip that tells what came of the reader's last act. */
export const outcome = (page) => page.getByRole('status', { name: 'What happened' });

/** Does a typed line, and gives its slip. */
export async function typeLine(page, text) {
  const line = page.getByRole('combobox', { name: 'Type an action' });
  await line.fill(text);
  await settled(page);
  await line.press('Enter');
  await expect(page.locator('.command-line input[role=combobox]:placeholder-shown')).toNumber(1);
  return outcome(page);
}

/** Tabs to a control, and presses Enter on it. */
export async function pressByKeyboard(control) {
  const page = control.page();
  await control.waitFor();
  for (let tabs = 0; !(await control.and(page.locator(':focus')).count()); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab never reaches ${control}.`);
    await page.keyboard.press('Tab');
  }
  await settled(page);
  await page.keyboard.press('Enter');
}

const pressByPointer = (control) => settled(control.page()).then(() => control.click());

/** The first thing that `look` finds. */
async function found(look, what) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(25)) {
    const thing = await look();
    if (thing) return thing;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

const nextStep = (page) => turn(page).locator('.suggested, :scope > button.primary');

/** The page on which there is something to press, or else the result. */
async function nextUp(pages) {
  for (const page of pages) if (await card(page, 'Result').isVisible()) return { over: true };
  for (const page of pages) if (await nextStep(page).isVisible()) return { page };
}

/** Presses what the server suggests, and waits until that decision has left the page. */
export async function takeSuggestion(page, press = pressByPointer) {
  const pressed = await nextStep(page).elementHandle();
  const isGone = () => pressed.evaluate((element) => !element.isConnected);
  await press(nextStep(page));
  await found(async () => (await isGone()) || dialog(page).isVisible(), 'the fight to move on');
  if (await dialog(page).isVisible()) await press(dialog(page).locator('form button:not([type=button])').last());
  await found(isGone, 'the fight to move on');
}

/**
 * Everyone, with the fight open, does as the server suggests until it is over. Gives the text of the result, or null if it was
 * stopped by `until`, which is asked before each press and while nobody here can press.
 */
export async function playFight(pages, { byKeyboard = false, until = undefined } = {}) {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const { page, over, stopped } = await found(async () => {
      const next = await nextUp(pages);
      return (await until?.()) ? { stopped: true } : next;
    }, 'someone’s turn');
    if (stopped) return null;
    if (over) {
      for (const each of pages) await expect(card(each, 'Result')).toShow('It is over');
      return card(pages[0], 'Result').innerText();
    }
    await takeSuggestion(page, byKeyboard ? pressByKeyboard : pressByPointer);
  }
  throw new Error(`The fight is still on after ${MOST_PRESSES} presses.`);
}

export async function openEvening(gm, name) {
  await tab(gm, 'Journal');
  await button(gm, 'Open a session').click();
  await field(dialog(gm), 'Name').fill(name);
  await answer(gm, 'Open');
  await expect(main(gm)).toShow(`${name} is under way`);
}

/** Closes the session that `openEvening` opened. */
export async function closeEvening(gm) {
  await tab(gm, 'Journal');
  await button(gm, 'Close the session').click();
  await answer(gm, 'Close the session');
  await expect(main(gm)).toShow(/Session \d+ is next/);
}

/** Expects the check to pass, and gives its counts of rolls. */
export async function checkDice(page) {
  await tab(page, 'Journal');
  await page.getByRole('link', { name: 'Fair dice' }).click();
  await button(page, 'Check the dice').click();
  const verdict = card(page, 'Fair dice').getByRole('status');
  await expect(verdict).toShow('Every total that you can see follows from its dice');
  const [proved, consistent, sealed, entered] = (await verdict.locator('li > b').allInnerTexts()).map(Number);
  return { proved, consistent, sealed, entered };
}

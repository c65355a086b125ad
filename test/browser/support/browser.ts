import axe from 'axe-core';
import { launchBrowser, mendFilling } from './launch';

export const PATIENCE_MS = 45_000;
export const PHONE = { viewport: { width: 340, height: 700 }, colorScheme: 'dark' };

/** Gives a file its browser. A test fails if any page logs an error, opens an alert, or calls another origin. */
export function withBrowser() {
  let browser;
  const contexts = [];
  const troubles = [];
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    const found = troubles.splice(0);
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    troubles.length = 0;
    if (found.length > 0) throw new Error(found.join('\n'));
  });

  /** A page in a profile of its own. `tolerating` matches the errors that the test is going to cause, and `calling` is another address that it may go to. */
  async function open(url, { tolerating = undefined, calling = url, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    contexts.push(context);
    await mendFilling(context);
    context.setDefaultTimeout(PATIENCE_MS);
    const called = (other) => {
      if (!/^(data|blob):/.test(other) && ![url, calling].some((each) => new URL(each).host === new URL(other).host))
        troubles.push(`Called ${other}`);
    };
    context.on('request', (request) => called(request.url()));
    context.on('page', (page) => page.on('websocket', (socket) => called(socket.url())));
    context.on('weberror', (error) => troubles.push(`Threw ${error.error().stack}`));
    context.on('dialog', (dialog) => troubles.push(`Alerted ${dialog.message()}`) && dialog.dismiss());
    context.on('console', (line) => {
      if (line.type() === 'error' && !tolerating?.test(line.text())) troubles.push(`Logged ${line.text()}`);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  /** Signs a client's user in by a link, at a place in the table's campaign. */
  async function seat({ url, campaignId }, client, place = {}, options = {}) {
    const { code } = await client.createSignInCode({});
    const fragment = new URLSearchParams({ code, campaign: campaignId, ...place });
    const page = await open(new URL(`table#${fragment}`, url).href, options);
    await page.getByRole('navigation', { name: 'Campaign' }).waitFor();
    return page;
  }
  return { open, seat };
}

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const card = (page, name) => page.getByRole('region', { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const dialog = (page) => page.getByRole('dialog');
export const main = (page) => page.getByRole('main');

/** Opens a page of the campaign. On a phone, some are under "More". */
export async function tab(page, name) {
  const pages = page.getByRole('navigation', { name: 'Campaign', exact: true });
  await pages.waitFor();
  const link = pages.getByRole('link', { name });
  if (!(await link.isVisible())) await pages.getByRole('button', { name: 'More' }).click();
  await link.click();
}

/** What a screen reader is told is wrong with a field. */
export const refusalAt = async (page, control) =>
  page.locator(`[id="${await control.getAttribute('aria-describedby')}"]`);

/** How many pixels the page, and any dialog, can be scrolled sideways. */
export const overflow = (page) =>
  page
    .locator('html, dialog')
    .evaluateAll((all) => Math.max(...all.map((each) => each.scrollWidth - each.clientWidth)));

/** The table ignores a press that follows another at once. A click waits for that by itself, and a key does not. */
export const settled = (page) => page.locator('body:not([data-held])').waitFor();

/** The page times the second press itself, so that a busy machine cannot stretch the gap. */
const TAP_AGAIN = `void (window.tappedAgain = new Promise((resolve) =>
  addEventListener('click', ({ x, y }) => setTimeout(() => {
    const again = new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y });
    resolve(document.elementFromPoint(x, y).dispatchEvent(again));
  }, 250), { capture: true, once: true })))`;

/** Two presses on one spot, as a finger makes them, whatever has come under it by the second. */
export async function doubleTap(control) {
  await control.click({ trial: true });
  const page = control.page();
  await page.evaluate(TAP_AGAIN);
  await control.click();
  await page.evaluate('tappedAgain');
  await settled(page);
}

/** What axe finds serious or critical on the page as it stands. */
export async function barriers(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

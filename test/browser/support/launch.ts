import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';

/** Without these, Chromium calls its makers as it starts. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const found = process.env.TEST_CHROMIUM || onPath.find((file) => existsSync(file));
  if (!found) throw new Error('There is no chromium on PATH. Install it, or give its path in TEST_CHROMIUM.');
  return found;
}

/** Chromium, or the Firefox at TEST_FIREFOX. That channel drives an ordinary Firefox, through WebDriver BiDi. */
export const launchBrowser = () =>
  process.env.TEST_FIREFOX
    ? firefox.launch({
        channel: 'moz-firefox',
        executablePath: process.env.TEST_FIREFOX,
        firefoxUserPrefs: { 'network.dns.disabled': true },
      })
    : chromium.launch({ executablePath: findChromium(), args: QUIET });

/** In Firefox, Playwright's `fill` assigns to `value`, which React takes for its own doing, and it appends to a number. */
export async function mendFilling(context) {
  if (!process.env.TEST_FIREFOX) return;
  await context.addInitScript(`addEventListener('input', ({ isTrusted, data, target }) => {
    if (isTrusted || !data) return;
    target.value = '';
    Reflect.set(Object.getPrototypeOf(target), 'value', data, target);
  }, true)`);
}

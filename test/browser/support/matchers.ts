import { setTimeout } from 'node:timers/promises';
import { PATIENCE_MS } from './browser';

/** Looks until it sees what it should, or runs out of patience. */
async function eventually(look, isRight, wanted) {
  const deadline = Date.now() + PATIENCE_MS;
  let seen = await look();
  while (!isRight(seen) && Date.now() < deadline) seen = await setTimeout(25).then(look);
  return { pass: isRight(seen), message: () => `Expected ${wanted}, but saw ${JSON.stringify(seen)}` };
}

const textOf = (locator) => () =>
  locator.evaluateAll((all) =>
    all
      .map((each) => each.innerText ?? each.textContent)
      .join(' ')
      .replace(/\s+/g, ' '),
  );

expect.extend({
  toShow: (locator, wanted) =>
    eventually(
      textOf(locator),
      (text) => (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)),
      `${locator} to show ${wanted}`,
    ),
  toNumber: (locator, count) =>
    eventually(
      () => locator.count(),
      (seen) => seen === count,
      `${count} of ${locator}`,
    ),
});

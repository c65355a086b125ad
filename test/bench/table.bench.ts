// What the table costs a browser: the script of its first load, and the requests that a new entry causes on each page.
import { setTimeout } from 'node:timers/promises';
import { launchBrowser } from '../browser/support/launch';
import { newStore, startServer } from '../support/server';
import { newTable } from '../support/table';

const SYSTEMS = ['BAMF', 'BATTLE_DICE', 'CHAOS_EARTH'];
const QUIET_MS = 400;
const EARLIER_ENTRIES = 500;

/** A long journal, and a fight that is on. */
async function stage(url, system) {
  const table = await newTable({ url, system });
  const { gm, campaignId } = table;
  const say = (text) => gm.performText({ campaignId, text });
  const player = await table.join();
  for (let count = 0; count < EARLIER_ENTRIES; count++) await gm.rollDice({ campaignId, notation: 'd6' });
  for (const name of ['Ann', 'Gorm']) {
    const { id: characterId, draft } =
      system === 'BAMF' ? await table.character(name) : (await say(`create ${name}`)).character;
    if (draft) await gm.approveCharacter({ characterId, overrule: true });
    if (name === 'Ann') await gm.reassignCharacter({ characterId, playerId: player.userId });
  }
  await say('start fight Ann against Gorm');
  return { ...table, player };
}

/** A page that counts its requests, and the operations that it sends over its socket. */
async function watchedPage(browser) {
  const page = await (await browser.newContext()).newPage();
  const seen = { requests: 0, unanswered: 0, scripts: [] };
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, () => seen.unanswered--);
  page.on('request', (request) => {
    seen.requests++;
    seen.unanswered++;
    if (request.resourceType() === 'script') seen.scripts.push(request);
  });
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => (seen.requests += Number(JSON.parse(payload).type === 'subscribe'))),
  );
  async function requestsUntilQuiet(start = seen.requests) {
    for (let before = -1; before !== seen.requests || seen.unanswered > 0; await setTimeout(QUIET_MS))
      before = seen.requests;
    return seen.requests - start;
  }
  return { page, seen, requestsUntilQuiet };
}

/** Addresses are one kind of page if they differ only in the record that they name, or in how they filter it. */
function kindOf(href) {
  const place = new URLSearchParams(href.slice(1));
  const record = ['character', 'encounter', 'fights', 'note', 'entry'].find((key) => place.has(key));
  return [place.get('view') ?? 'characters', record, place.get('tab') ?? place.get('part')].filter(Boolean).join(' ');
}

/** Follows every link within the campaign, opens all that a page holds back, and adds an entry. */
async function crawl(browser, { url, gm, campaignId }, client) {
  const { page, seen, requestsUntilQuiet } = await watchedPage(browser);
  const { code } = await client.createSignInCode({});
  await page.goto(new URL(`table#code=${code}&campaign=${campaignId}`, url).href);
  await page.getByRole('navigation', { name: 'Campaign' }).waitFor();
  await requestsUntilQuiet();
  const sizes = await Promise.all(seen.scripts.map((request) => request.sizes()));
  const pages = new Map([[kindOf(`#campaign=${campaignId}`), `#campaign=${campaignId}`]]);
  const costs = [];
  for (const href of pages.values()) {
    await page.evaluate(`location.hash = ${JSON.stringify(href)}`);
    await requestsUntilQuiet();
    const earlier = page.getByRole('main').getByRole('button', { name: /^Earlier/ });
    for (let open = 1; open < 16 && (await earlier.count()) > 0; open++) {
      await earlier.click();
      await requestsUntilQuiet();
    }
    for (const link of await page.locator(`a[href^="#campaign=${campaignId}"]`).all()) {
      const to = await link.getAttribute('href');
      if (!pages.has(kindOf(to))) pages.set(kindOf(to), to);
    }
    const before = seen.requests;
    await Promise.all([page.waitForRequest(/graphql/), gm.rollDice({ campaignId, notation: 'd6' })]);
    costs.push({ kind: kindOf(href), requests: await requestsUntilQuiet(before) });
  }
  await page.context().close();
  return { script: sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0), costs };
}

export default async () => {
  const store = await newStore();
  const [server, browser] = await Promise.all([startServer(store.env), launchBrowser()]);
  try {
    const visitsTo = async (table) => [
      await crawl(browser, table, table.gm),
      await crawl(browser, table, table.player),
    ];
    const visits = (await Promise.all(SYSTEMS.map((system) => stage(server.url, system).then(visitsTo)))).flat();
    const costs = visits.flatMap((visit) => visit.costs).sort((a, b) => b.requests - a.requests);
    const script = Math.max(...visits.map((visit) => visit.script));
    return [
      { what: 'Compressed script of the first load', value: script / 1000, unit: 'kB', atMost: 250 },
      { what: 'Pages opened', value: costs.length, unit: '' },
      { what: `Most requests for an entry (${costs[0].kind})`, value: costs[0].requests, unit: '', atMost: 3 },
    ];
  } finally {
    await browser.close();
    await server.stop();
    await store.remove();
  }
};

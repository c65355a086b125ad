import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { armed, fightAt } from '../support/fight';
import { bamf, newFolder, newStore, startServer } from '../support/server';
import { newTable, sharedUrl } from '../support/table';
import { barriers, button, card, field, main, overflow, PHONE, tab, withBrowser } from './support/browser';
import { proxyTo } from './support/proxy';

const { open, seat } = withBrowser();

test('markup in names stays text on every page, and a long one does not widen a phone’s', async () => {
  const hostile = (noun) => `<img src=x onerror=alert(1)><i>${noun}</i>${'W'.repeat(30)}`;
  const table = await newTable({ name: hostile('campaign') });
  const pat = await table.join(hostile('player'));
  const skills = [{ skill: hostile('skill'), ability: 'agility', rating: 40 }];
  await table.gm.createBamfCharacter({
    campaignId: table.campaignId,
    name: hostile('hero'),
    playerId: pat.userId,
    skills,
    profile: { biography: hostile('story') },
  });
  await fightAt(table, pat, {
    Mirela: armed('Rapier', { player: pat }),
    [hostile('foe')]: armed('Cutlass', { ready: 3 }),
  });
  const page = await seat(table, pat, {}, PHONE);

  async function expectAsText(noun) {
    await expect(main(page)).toShow(hostile(noun));
    expect(await page.locator('i, img[src="x"]').count()).toBe(0);
    expect(await overflow(page)).toBe(0);
  }
  await expectAsText('hero');
  expect(await page.title()).toBe(`Your turn · ${hostile('campaign')}`);
  await page.getByRole('link', { name: 'hero' }).click();
  await expectAsText('skill');
  await expectAsText('story');
  for (const [name, noun] of Object.entries({ Fight: 'foe', Journal: 'campaign', Campaign: 'player' })) {
    await tab(page, name);
    await expect(page.locator('.pages [aria-current=page]')).toShow(name);
    await expectAsText(noun);
  }
});

test('a player who is made a spectator loses her buttons, and one who is removed is shown a way on', async () => {
  const table = await newTable();
  const pat = await table.join();
  const { id } = await table.character('Mirela', { player: pat, skills: { Stealth: 50 } });
  const page = await seat(table, pat, { character: id });
  const controls = page.getByRole('button', { name: /Stealth/ }).or(field(page, 'Type an action'));
  await main(page)
    .getByRole('button', { name: /Stealth/ })
    .first()
    .waitFor();
  await table.gm.changeMemberRole({ memberId: pat.memberId, role: 'SPECTATOR' });
  await expect(controls).toNumber(0);

  await table.gm.removeMember({ memberId: pat.memberId });
  await expect(main(page)).toShow('You have no seat at this table');
  expect(await barriers(page)).toEqual([]);
  await page.getByRole('link', { name: 'Go to your campaigns' }).click();
  await expect(main(page)).toShow('None yet.');
});

test('what a game master left typed is not shown to the next user of the tab, and is there when she is back', async () => {
  const table = await newTable();
  const pat = await table.join();
  const page = await seat(table, table.gm, { view: 'journal' });
  const line = field(page, 'Type an action');
  const typed = () => Promise.all([line, field(page, 'What for')].map((each) => each.inputValue()));
  async function changeTo(client, name) {
    const { code } = await client.createSignInCode({});
    await page.evaluate(`location.hash = 'code=${code}&campaign=${table.campaignId}&view=journal'`);
    await main(page).locator('button.primary').click();
    await page.getByRole('banner').getByRole('button', { name }).waitFor();
  }
  await line.fill('roll d6 for the assassin in secret');
  await button(page, 'Do it').click();
  await expect(page.getByRole('status', { name: 'What happened' })).toShow('the assassin');
  await line.fill('hide the assassin');
  await field(page, 'What for').fill('the assassin');

  await changeTo(pat, 'Pat');
  await line.press('ArrowUp');
  expect(await typed()).toEqual(['', '']);
  expect(await page.locator('body').innerText()).not.toContain('assassin');
  await changeTo(table.gm, 'Gwen');
  expect(await typed()).toEqual(['hide the assassin', 'the assassin']);
});

test('an open page follows its server back to a backup, by way of an empty database', async () => {
  const [lost, restored, folder, proxy] = [await newStore(), await newStore(), await newFolder(), await proxyTo()];
  const file = join(folder, 'backup.jsonl');
  let server = await startServer(lost.env);
  async function replaceServer(store) {
    const next = await startServer(store.env);
    proxy.cut();
    await server.stop();
    proxy.leadTo((server = next).url);
    proxy.mend();
  }
  try {
    proxy.leadTo(server.url);
    const table = await newTable({ url: `${proxy.base}graphql` });
    await table.character('Mirela');
    const page = await seat(table, table.gm, {}, { tolerating: /net::ERR_|WebSocket connection/ });
    expect(await bamf(['backup', file], lost.env)).toMatchObject({ status: 0 });
    await table.character('Voss');
    await expect(main(page)).toShow('Voss');
    await table.gm.rollDice({ campaignId: table.campaignId, notation: 'd6' });
    await expect(page.getByRole('log')).toShow('d6');

    await replaceServer(restored);
    await expect(main(page)).toShow('This device has been signed out');
    expect(await bamf(['restore', file], restored.env)).toMatchObject({ status: 0 });
    await expect(main(page)).toShow(/^(?!.*Voss).*Mirela/);

    await tab(page, 'Journal');
    await main(page).getByRole('link', { name: /dice/i }).click();
    await button(page, 'Check the dice').click();
    await expect(card(page, 'Fair dice')).toShow(/0 proved.*what this browser saw is gone.*play session 1/);
    await tab(page, 'Characters');

    // The first database holds another entry under the number that this one gets.
    await table.character('Wren');
    await expect(main(page)).toShow('Wren');
    await replaceServer(lost);
    await page.getByText('The server was restored from a backup.').waitFor();
    await expect(main(page)).toShow(/^(?!.*Wren).*Voss/);
    await table.character('Yara');
    await expect(main(page)).toShow('Yara');
  } finally {
    proxy.close();
    await server.stop();
    await Promise.all([lost.remove(), restored.remove(), rm(folder, { recursive: true })]);
  }
});

describe('behind a proxy, under a path', () => {
  let proxy;
  beforeEach(async () => (proxy = await proxyTo(sharedUrl())));
  afterEach(() => proxy.close());

  test('a lost connection shows, and mends with what was missed', async () => {
    const table = await newTable();
    const { id: characterId } = await table.character();
    const { code } = await table.gm.createSignInCode({});
    const fragment = new URLSearchParams({ code, campaign: table.campaignId, character: characterId });
    const page = await open(`${proxy.base}#${fragment}`, { tolerating: /net::ERR_|WebSocket connection/ });
    const notice = page.getByText('The connection is lost');
    await expect(card(page, 'Vitals')).toShow('Plus points 0');
    await expect(notice).toNumber(0);

    proxy.cut();
    await expect(notice).toNumber(1);
    await table.gm.awardPlusPoints({ characterIds: [characterId], amount: 3, reason: 'While the line was down' });
    const upgraded = (route) => route.fulfill({ headers: { etag: 'W/"another"' } });
    await page.context().route('**/table/main.js', upgraded);
    proxy.mend();
    await page.getByText('The table has been updated.').waitFor();
    await expect(card(page, 'Vitals')).toShow('Plus points 3');
    await expect(page.getByRole('log')).toShow('While the line was down');
    await expect(notice).toNumber(0);

    await tab(page, 'Campaign');
    await button(page, 'Invite someone').click();
    await button(page, 'Make an invite link').click();
    expect(await field(page, 'Invite link').inputValue()).toContain(`${proxy.base}table#invite=`);
    expect(proxy.paths.filter((path) => !path.startsWith('/games/bamf/') || path.includes('?'))).toEqual([]);
  });
});

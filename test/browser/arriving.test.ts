import { newStore, startServer } from '../support/server';
import { newTable, newUser, sharedUrl } from '../support/table';
import {
  barriers,
  button,
  card,
  dialog,
  field,
  main,
  overflow,
  PHONE,
  refusalAt,
  settled,
  withBrowser,
} from './support/browser';

const { open, seat } = withBrowser();
const banner = (page) => page.getByRole('banner');

describe('on a new server', () => {
  let store, server;
  beforeAll(async () => {
    store = await newStore();
    server = await startServer(store.env);
  });
  afterAll(async () => {
    await server.stop();
    await store.remove();
  });

  test('the printed link leads to a campaign, whose invite says what it offers, and later that it is used', async () => {
    const gm = await open(/http:\S+#code=\S+/.exec(server.output.stdout)[0]);
    await field(gm, 'Name').fill('The Glass Coast');
    expect(gm.url()).not.toContain('code');
    await button(gm, 'Create campaign').click();
    await button(gm, 'Invite someone').click();
    await button(gm, 'Make an invite link').click();
    const invite = await field(gm, 'Invite link').inputValue();
    await button(gm, 'Close').click();

    const pat = await open(invite, PHONE);
    await field(pat, 'Your name').fill('Pat');
    expect(pat.url()).not.toContain('invite');
    await pat.reload();
    await expect(main(pat)).toShow('The Glass Coast You are invited as a player. The game is Bamf.');
    expect(await field(pat, 'Your name').inputValue()).toBe('Pat');
    expect([await barriers(pat), await overflow(pat)]).toEqual([[], 0]);
    await button(pat, 'Join').click();
    await expect(banner(pat)).toShow(/The Glass Coast.*Pat/);
    await pat.goto(invite);
    await expect(main(pat)).toShow('You have a seat here already.');
    await button(pat, 'Go to the table').click();
    await expect(main(pat)).toShow('Characters');

    const late = await open(invite, PHONE);
    await expect(main(late)).toShow('The Glass Coast This invite has been used.');
    await late.reload();
    await expect(main(late)).toShow('The Glass Coast This invite has been used.');
    await expect(button(late, 'Join')).toNumber(0);
    await late.goto(`${invite}x`);
    await expect(main(late)).toShow('This invite does not work');
    await button(late, 'Leave this invite').click();
    await expect(main(late)).toShow('Take a seat');
    expect(await barriers(late)).toEqual([]);
  });
});

test('the lobby offers every game of the server, and keeps archived campaigns apart', async () => {
  const gwen = await newUser('Gwen');
  const page = await open(new URL(`table#code=${(await gwen.createSignInCode({})).code}`, sharedUrl()).href);
  await field(page, 'Name').fill('Ashfall');
  await field(page, 'Rules').selectOption({ label: 'Chaos Earth' });
  await button(page, 'Create campaign').click();
  await expect(banner(page)).toShow('Ashfall');
  expect((await gwen.campaigns()).nodes).toMatchObject([{ name: 'Ashfall', system: 'CHAOS_EARTH' }]);

  await page.getByTitle('Your campaigns').click();
  await expect(main(page)).toShow('Ashfall Chaos Earth · Game master');
  expect(await barriers(page)).toEqual([]);
  await gwen.archiveCampaign({ campaignId: (await gwen.campaigns()).nodes[0].id });
  await page.getByText('Archived (1)').click();
  await page.getByRole('link', { name: 'Ashfall' }).click();
  await page.getByText('This campaign is archived.').first().waitFor();
});

test('a link asks before it changes who is signed in, and then changes one tab only', async () => {
  const table = await newTable();
  const first = await seat(table, table.gm);
  const { code } = await (await newUser('Mallory')).createSignInCode({});
  const link = new URL(`table#code=${code}`, table.url).href;

  await first.goto(link);
  await button(first, 'Stay as Gwen').click();
  await expect(main(first)).toShow('The Glass Coast');

  const second = await first.context().newPage();
  await second.goto(link);
  await button(second, 'Use the link').click();
  await expect(banner(second)).toShow('Mallory');
  const third = await first.context().newPage();
  await third.goto(new URL('/', table.url).href);
  await expect(banner(third)).toShow('Gwen');

  await third.goto(link);
  await button(third, 'Use the link').click();
  await expect(third.getByRole('alert')).toShow('mistyped, used, replaced or expired');
  await expect(banner(third)).toShow('Gwen');
});

test('a token signs in, a user who is signed in joins as themselves, and signing out revokes the token', async () => {
  const { gm, campaignId, url } = await newTable();
  const quinn = await newUser('Quinn');
  const page = await open(new URL('/', url).href);
  await field(page, 'Sign-in code or token').fill('1234');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  await expect(await refusalAt(page, field(page, 'Sign-in code or token'))).toShow('16 letters and digits');
  await field(page, 'Sign-in code or token').fill(quinn.token);
  await settled(page);
  await page.keyboard.press('Enter');
  await expect(banner(page)).toShow('Quinn');

  await page.goto(new URL(`table#invite=${(await gm.createInvite({ campaignId, role: 'PLAYER' })).code}`, url).href);
  await button(page, 'Join as Quinn').click();
  await expect(banner(page)).toShow('The Glass Coast');
  await button(page, 'Quinn').click();
  await button(dialog(page), 'Sign out').click();
  await button(page, 'Sign out anyway').click();
  await expect(main(page)).toShow('Take a seat');
  await expect(quinn.viewer()).rejects.toThrow('revoked');
  expect(JSON.stringify(await page.context().storageState())).not.toContain(quinn.token);
});

test('a browser whose token was revoked says so, and can forget it', async () => {
  const table = await newTable();
  const page = await seat(table, table.gm);
  await table.gm.revokeToken({ tokenId: (await table.gm.tokens()).find(({ current }) => !current).id });
  await expect(card(page, 'Sign in')).toShow('This device has been signed out');
  await page.reload();
  await expect(card(page, 'Sign in')).toShow(/revoked.*Play as Gwen/);
  await button(page, 'Forget that sign-in').click();
  await expect(button(page, 'Play as Gwen')).toNumber(0);
});

test('the explorer runs its first example', async () => {
  const page = await open(new URL('explorer', sharedUrl()).href);
  await page.getByRole('button', { name: /^Execute query/ }).click();
  await page.getByRole('menuitem', { name: 'AttackChart' }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toShow(/"attackChart".*"category": 6/);
});

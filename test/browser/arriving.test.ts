import { newStore, startServer } from '../support/server';
import { newTable, newUser, sharedUrl } from '../support/table';
import { button, card, dialog, field, main, overflow, PHONE, refusalAt, withBrowser } from './support/browser';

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

  test('the printed link leads to a campaign, whose invited player builds a character for approval', async () => {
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
    await button(pat, 'Join').click();
    await button(pat, 'New character').click();
    await field(pat, 'Name').fill('Mirela');
    await button(pat, 'Start building').click();

    const scores = card(pat, 'Ability scores');
    await button(scores, 'Array').click();
    await expect(scores.locator('.chosen')).toShow('Array');
    await field(scores, 'Agility').selectOption({ label: '70' });
    await field(scores, 'Strength').selectOption({ label: '70' });
    await button(scores, 'Save scores').click();
    await expect(await refusalAt(pat, field(scores, 'Agility'))).toShow('has no 70 left');
    await field(scores, 'Strength').selectOption({ label: '30' });
    await button(scores, 'Save scores').click();
    await expect(scores.getByRole('status')).toShow(/: 60, 60, 60, 50, 50, 50, 50, 50, 40, 40$/);

    const skills = card(pat, 'Skills');
    await field(skills, 'Skill').fill('Stelth');
    await field(skills, 'Rating').fill('55');
    await button(skills, 'Add skill').click();
    await expect(await refusalAt(pat, field(skills, 'Skill'))).toShow('Did you mean "Stealth"?');
    await field(skills, 'Skill').fill('Stealth');
    await button(skills, 'Add skill').click();
    await expect(skills.getByRole('status')).toShow(`${350 - 55} points left`);

    await field(skills, 'Skill').fill('Fencing');
    await field(skills, 'Rating').fill('99');
    await field(skills, 'Governed by').selectOption({ label: 'Agility' });
    await button(skills, 'Add skill').click();
    await expect(await refusalAt(pat, field(skills, 'Rating'))).toShow('at most 80');
    await field(skills, 'Rating').fill('75');
    await button(skills, 'Add skill').click();
    await field(pat, 'Weapon').selectOption({ label: 'Rapier' });
    await field(pat, 'Wielded with').selectOption({ label: 'Fencing' });
    await button(pat, 'Add weapon').click();
    await expect(card(pat, 'Equipment')).toShow('Rapier Fencing 75');
    await expect(button(pat, /Approve|Print/)).toNumber(0);
    expect(await overflow(pat)).toBe(0);

    await gm.getByRole('link', { name: 'Mirela' }).click();
    await button(pat, 'Mark ready').click();
    await expect(card(gm, 'Approval')).toShow('Marked ready.');
    await field(gm, 'What to change').fill('Give her a past.');
    await button(gm, 'Send back').click();
    await expect(card(pat, 'Approval')).toShow('Sent back: Give her a past.');
    await button(gm, 'Approve anyway').click();
    await expect(pat.getByRole('table', { name: 'Attack chart of Rapier' })).toNumber(1);
    await pat.reload();
    await expect(card(pat, 'Skills')).toShow('Stealth Agility 55');
  });
});

test('the lobby offers every game of the server', async () => {
  const gwen = await newUser('Gwen');
  const page = await open(new URL(`table#code=${(await gwen.createSignInCode({})).code}`, sharedUrl()).href);
  await field(page, 'Name').fill('Ashfall');
  await field(page, 'Rules').selectOption({ label: 'Chaos Earth' });
  await button(page, 'Create campaign').click();
  await expect(banner(page)).toShow('Ashfall');
  expect((await gwen.campaigns()).nodes).toMatchObject([{ name: 'Ashfall', system: 'CHAOS_EARTH' }]);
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
  await expect(await refusalAt(page, field(page, 'Sign-in code or token'))).toShow('16 letters and digits');
  await field(page, 'Sign-in code or token').fill(quinn.token);
  await page.keyboard.press('Enter');
  await expect(banner(page)).toShow('Quinn');

  await page.goto(new URL(`table#invite=${(await gm.createInvite({ campaignId, role: 'PLAYER' })).code}`, url).href);
  await button(page, 'Join as Quinn').click();
  await expect(banner(page)).toShow('The Glass Coast');
  await button(page, 'Quinn').click();
  await button(dialog(page), 'Sign out').click();
  await expect(main(page)).toShow('Take a seat');
  await expect(quinn.viewer()).rejects.toThrow('revoked');
  expect(JSON.stringify(await page.context().storageState())).not.toContain(quinn.token);
});

test('a browser whose token was revoked says so, and can forget it', async () => {
  const table = await newTable();
  const page = await seat(table, table.gm);
  await table.gm.revokeToken({ tokenId: (await table.gm.tokens()).find(({ current }) => !current).id });
  await expect(page.getByRole('alert').first()).toShow('revoked');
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

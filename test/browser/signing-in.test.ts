import { once } from 'node:events';
import { createServer } from 'node:http';
import { BamfClient, OAuthSession } from 'bamf-sdk';
import { signedInApp } from '../support/apps';
import { mutate, newTable, sharedUrl } from '../support/table';
import { button, field, main, overflow, PHONE, withBrowser } from './support/browser';
import { proxyTo } from './support/proxy';

const { open } = withBrowser();
const atLocalhost = () => sharedUrl().replace('127.0.0.1', 'localhost');
const heading = (page, name) => page.getByRole('heading', { name }).waitFor();
const newSession = () => OAuthSession.open({ url: atLocalhost(), name: 'Pocket Sheets', scopes: ['READ', 'PLAY'] });

let table, pat;
beforeEach(async () => {
  table = await newTable();
  pat = await table.join('Pat');
});

async function atTable(address, options = {}) {
  const page = await open(new URL(`table#code=${(await pat.createSignInCode({})).code}`, address).href, options);
  await button(page, 'Pat').waitFor();
  return page;
}

test('a player adds a passkey, signs out, and comes back with it, at the table and for a device', async () => {
  const page = await atTable(atLocalhost());
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await button(page, 'Pat').click();
  await page.getByRole('link', { name: 'All account settings' }).click();
  await page.getByRole('link', { name: 'Your passkeys and apps' }).click();
  await field(page, 'Where it will be kept').fill('My phone');
  await button(page, 'Add a passkey').click();
  await heading(page, 'My phone');

  await page.getByRole('link', { name: 'The table' }).click();
  await button(page, 'Pat').click();
  await button(page, 'Sign out').click();
  const question = page.getByRole('dialog', { name: 'Sign out of this device?' });
  await expect(question).toShow('You can come back with your passkey');
  await button(question, 'Sign out').click();
  await button(page, 'Use a passkey').click();
  await button(page, 'Pat').waitFor();

  await page.evaluate('localStorage.clear(); sessionStorage.clear()');
  const session = await newSession();
  await session.signInOnDevice(async ({ address, code }) => {
    await page.goto(address);
    await button(page, 'Sign in with a passkey').click();
    await field(page, 'The code that it shows').fill(code.toLowerCase());
    await button(page, 'Continue').click();
    await button(page, 'Allow').click();
    await heading(page, 'The device is let in');
  });
  expect(await pat.apps()).toMatchObject([{ name: 'Pocket Sheets', campaignIds: [table.campaignId] }]);

  await page.goto(new URL('account', atLocalhost()).href);
  await button(page, 'Remove').click();
  await page.getByRole('heading', { name: 'My phone' }).waitFor({ state: 'detached' });
  expect(await pat.passkeys()).toEqual([]);
});

test('on a phone, a player signs in by a code and lets an app into one campaign', async () => {
  await mutate(pat, 'createCampaign', { name: '<i>Mine</i>', system: 'BAMF' });
  const app = createServer((_, reply) => reply.end('Back in the app'));
  await once(app.listen(0, '127.0.0.1'), 'listening');
  try {
    const appAddress = `http://127.0.0.1:${app.address().port}/back`;
    const session = await newSession();
    const page = await open(await session.startSignIn(appAddress), {
      ...PHONE,
      tolerating: /400/,
      calling: appAddress,
    });
    await field(page, 'Sign-in code').fill((await pat.createSignInCode({})).code);
    await button(page, 'Sign in').click();
    await heading(page, 'Let “Pocket Sheets” in?');
    expect(await main(page).innerText()).toContain('<i>Mine</i>');
    expect(await overflow(page)).toBe(0);

    await page.getByRole('checkbox', { name: /^Play/ }).uncheck();
    await button(page, 'Allow').click();
    expect(await page.getByRole('alert').innerText()).toBe('Choose at least one campaign.');
    await field(page, 'The Glass Coast').check();
    await button(page, 'Allow').click();
    await page.waitForURL(`${appAddress}*`);
    await session.finishSignIn(page.url());
    const { nodes } = await new BamfClient({ url: sharedUrl(), session }).campaigns({});
    expect(nodes.map(({ name }) => name)).toEqual(['The Glass Coast']);
    expect(await pat.apps()).toMatchObject([{ scopes: ['READ'] }]);
  } finally {
    app.close();
    app.closeAllConnections();
  }
});

test('behind a proxy with a path, the table’s sign-in opens the page on which an app is revoked', async () => {
  await signedInApp(pat);
  const proxy = await proxyTo(sharedUrl());
  try {
    const page = await atTable(proxy.base);
    await page.goto(`${proxy.base}account`);
    await button(page, 'End its access').click();
    await page.getByText('You have let no app in.').waitFor();
    expect(await pat.apps()).toEqual([]);
    expect(proxy.paths.filter((path) => !path.startsWith('/games/bamf/'))).toEqual([]);
  } finally {
    proxy.close();
  }
});

test('a player at 127.0.0.1 is taken, signed in, to where passkeys work', async () => {
  const page = await atTable(sharedUrl(), { calling: atLocalhost() });
  await page.goto(new URL('account', sharedUrl()).href);
  await button(page, 'Sign in there').click();
  await page.waitForURL(/localhost/);
  await button(page, 'Pat').waitFor();
  expect(await pat.tokens()).toHaveLength(3);
});

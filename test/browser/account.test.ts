import { ALLOW_LOOPBACK } from '../support/hooked';
import { armed, fightAt } from '../support/fight';
import { newMailbox } from '../support/mailbox';
import { newPushService } from '../support/push-service';
import { until } from '../support/receiver';
import { newStore, startServer } from '../support/server';
import { newTable, newUser } from '../support/table';
import { barriers, button, card, field, main, overflow, PHONE, withBrowser } from './support/browser';
import { proxyTo } from './support/proxy';

const { open, seat } = withBrowser();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const question = (page) => page.getByRole('dialog', { name: 'Sign out of this device?' });

let store, mailbox, server;
beforeAll(async () => {
  [store, mailbox] = [await newStore(), await newMailbox()];
  const mail = { ...mailbox.env, BAMF_PUBLIC_URL: 'http://localhost' };
  server = await startServer({ ...store.env, ...ALLOW_LOOPBACK, ...mail });
});
afterAll(async () => {
  await server.stop();
  await Promise.all([store.remove(), mailbox.close()]);
});

test('signing out asks first, warns of what it would end, and is not claimed when the server refuses', async () => {
  const { gm, campaignId, url } = await newTable();
  const { code } = await gm.createInvite({ campaignId, role: 'PLAYER' });
  const page = await open(new URL(`table#invite=${code}`, url).href, PHONE);
  await field(page, 'Your name').fill('Pat');
  await button(page, 'Join').click();
  await page.getByRole('navigation', { name: 'Campaign' }).waitFor();
  await button(page, 'Pat').click();
  await button(page, 'Make a sign-in link').click();
  await field(page, 'Sign-in link').waitFor();
  expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);
  await button(page, 'Sign out').click();
  await expect(question(page)).toShow(/link that you made has not been used.*This is your only way in/);

  await link(page, 'make recovery codes or add a passkey').click();
  await button(page, 'Make recovery codes').click();
  await button(page, 'Make ten codes').click();
  const codes = (await field(page, 'Your recovery codes').inputValue()).split('\n');
  expect(codes).toHaveLength(10);
  await button(page, 'Close').click();

  const errors = [{ message: 'Not just now.', extensions: { code: 'FORBIDDEN' } }];
  await page.route('**/graphql', (route) =>
    route.request().postData().includes('tokenId') ? route.fulfill({ json: { errors } }) : route.continue(),
  );
  await button(page, 'Pat').click();
  await button(page, 'Sign out').click();
  await expect(question(page)).toShow('You can come back with a recovery code.');
  await button(page, 'Sign out anyway').click();
  await expect(question(page).getByRole('alert')).toShow('Not just now.');
  await page.unrouteAll();
  await button(page, 'Sign out anyway').click();

  await field(page, 'Sign-in code or token').fill(codes[0]);
  await button(page, 'Sign in').click();
  await expect(main(page)).toShow('The Glass Coast');
});

test('a user manages her devices, mail, tokens and integrations, and deletes her account', async () => {
  const uma = await newUser('Uma', server.url);
  const tablet = uma.withToken((await uma.createToken({ deviceName: 'Old tablet' })).token);
  const { code } = await uma.createSignInCode({});
  const page = await open(new URL(`table#code=${code}&view=account`, server.url).href, PHONE);
  const expectNoBarrier = async () => expect([await barriers(page), await overflow(page)]).toEqual([[], 0]);

  await button(page, 'Revoke Old tablet').click();
  await button(page, 'Revoke').click();
  await expect(button(page, 'Revoke Old tablet')).toNumber(0);
  await expect(tablet.viewer()).rejects.toThrow('revoked');
  await expectNoBarrier();

  await link(page, 'Notifications').click();
  await field(page, 'E-mail address').fill('uma@players.example');
  await button(page, 'Add').click();
  await expect(card(page, 'By e-mail')).toShow('uma@players.example Follow the link in the mail My turns · New posts');
  await button(page, 'Change uma@players.example').click();
  await field(page, 'New posts').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toNumber(0);
  expect(await uma.notifiers()).toMatchObject([{ outlet: 'EMAIL', topics: ['TURN'] }]);
  await expectNoBarrier();

  await link(page, 'Developers').click();
  await button(page, 'Make a token').click();
  await field(page, 'Where it will be used').fill('Spreadsheet');
  await button(page, 'Make the token').click();
  const made = uma.withToken(await field(page, 'Token').inputValue());
  expect(await made.tokens()).toMatchObject([{ deviceName: 'Spreadsheet', scopes: ['READ'] }]);
  await button(page, 'Close').click();
  await button(page, 'Register an integration').click();
  await field(page, 'Its name').fill('Herald');
  await button(page, 'Make its token').click();
  const herald = uma.withToken(await field(page, 'Token').inputValue());
  expect(await herald.viewer()).toMatchObject({ name: 'Herald', kind: 'INTEGRATION' });
  await button(page, 'Close').click();
  await card(page, 'Herald').waitFor();
  await expectNoBarrier();

  await link(page, 'Signing in').click();
  await button(page, 'Delete your account').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('alert')).toShow('Type “Uma” to go ahead.');
  await field(page, 'Your name, to confirm').fill('Uma');
  await button(page, 'Delete for good').click();
  await expect(main(page)).toShow(/^(?!.*signed out).*Take a seat/);
  await expect(uma.viewer()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('under a proxy’s path it can be installed, tells a player her turn, and says when it has no connection', async () => {
  const [proxy, service] = [await proxyTo(server.url), await newPushService()];
  try {
    const table = await newTable({ url: server.url });
    const pat = await table.join();
    const options = { ...PHONE, permissions: ['notifications'], tolerating: /net::ERR_|WebSocket connection/ };
    const page = await seat({ ...table, url: proxy.base }, pat, {}, options);
    const devTools = await page.context().newCDPSession(page);
    const { errors, manifest } = await devTools.send('Page.getAppManifest');
    expect([errors, manifest.startUrl]).toEqual([[], `${proxy.base}table`]);
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    expect(await page.evaluate('navigator.serviceWorker.ready.then(({ scope }) => scope)')).toBe(`${proxy.base}table`);

    // The local push service stands in for the browser maker's, from which the browser would get a subscription.
    await page.evaluate(
      `PushManager.prototype.subscribe = async () => ({ toJSON: () => (${JSON.stringify(service.subscription)}) }); 0`,
    );
    await button(page, 'Pat').click();
    await button(page, 'Tell me when it is my turn').click();
    await button(page, 'Turn off').waitFor();
    await button(page, 'Close').click();
    const { encounterId } = await fightAt(table, pat, {
      Mirela: armed('Rapier', { player: pat }),
      Voss: armed('Cutlass', { ready: 3 }),
    });
    const [{ message }] = await service.received(1);
    const registered = new Promise<string>((resolve) =>
      devTools.on(
        'ServiceWorker.workerRegistrationUpdated',
        ({ registrations: [own] }) => own && resolve(own.registrationId),
      ),
    );
    await devTools.send('ServiceWorker.enable');
    const [origin, registrationId] = [new URL(proxy.base).origin, await registered];
    // Chromium loses a notification if it is asked for them while it is still putting that one up.
    const [worker] = page.context().serviceWorkers();
    await worker.evaluate(`{
      const show = registration.showNotification.bind(registration);
      registration.showNotification = (...given) => show(...given).then(() => (self.isUp = true));
    } 0`);
    await devTools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data: JSON.stringify(message) });
    await until(() => worker.evaluate('self.isUp'));

    // Nothing can tap a real notification, so the worker is sent the event that a tap makes.
    const shown = await worker.evaluate(`registration.getNotifications().then(([notification]) => {
      const tap = new NotificationEvent('notificationclick', { notification });
      dispatchEvent(Object.assign(tap, { waitUntil: (work) => work.catch(() => null) }));
      return [notification.title, notification.body];
    })`);
    expect(shown).toEqual(['Your turn in The Glass Coast', 'Mirela must decide in Ambush.']);
    await page.waitForURL(`${proxy.base}table#campaign=${table.campaignId}&view=fight&encounter=${encounterId}`);

    await button(page, 'Pat').click();
    await button(page, 'Sign out').click();
    await button(question(page), 'Sign out').click();
    await expect(main(page)).toShow('Take a seat');
    expect(await pat.notifiers()).toEqual([]);

    proxy.cut();
    await page.reload();
    await expect(main(page)).toShow('No connection');
    expect(await barriers(page)).toEqual([]);
    proxy.mend();
    await button(page, 'Try again').click();
    await expect(main(page)).toShow('Take a seat');
    expect(await page.evaluate('caches.keys()')).toEqual([]);
    expect(proxy.paths.filter((path) => !path.startsWith('/games/bamf/'))).toEqual([]);
  } finally {
    proxy.close();
  }
});

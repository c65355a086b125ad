import { BamfClient, memoryStorage, OAuthSession } from 'bamf-sdk';
import WebSocket from 'ws';
import { allowing, authorize, visit } from '../support/apps';
import { newTable, sharedUrl } from '../support/table';

const open = (more = {}) => OAuthSession.open({ url: sharedUrl(), name: 'Sheets', scopes: ['READ', 'PLAY'], ...more });
const clientOf = (session) => new BamfClient({ url: sharedUrl(), session, WebSocket, retryDelayMs: 10 });

let table, pat;
beforeEach(async () => {
  table = await newTable();
  pat = await table.join('Pat');
});
afterEach(() => jest.restoreAllMocks());

async function signedIn(more = {}) {
  const session = await open(more);
  const answer = ({ link }) => void visit(link, { token: pat.token, form: allowing() });
  await session.signInOnDevice(answer, { pollMs: 20 });
  return session;
}

test('an app signs in by a browser, across a reload, and signs out', async () => {
  const storage = memoryStorage();
  const back = await authorize(await (await open({ storage })).startSignIn('sheets://back'), pat);
  const session = await open({ storage });
  expect(await session.finishSignIn(back.href.replace('state=', 'state=x'))).toBe(false);
  expect(await session.finishSignIn(back.href)).toBe(true);
  expect((await clientOf(await open({ storage })).viewer()).name).toBe('Pat');
  expect(clientOf(session).tokenHolder).toBe(pat.tokenHolder);
  expect((await clientOf(session).withToken(table.gm.token).viewer()).name).toBe('Gwen');
  await session.signOut();
  expect([session.signedIn, await pat.apps()]).toEqual([false, []]);
});

test('it is told when the user says no', async () => {
  const session = await open();
  const back = await authorize(await session.startSignIn('sheets://back'), pat, { answer: 'deny' });
  await expect(session.finishSignIn(back.href)).rejects.toMatchObject({ name: 'OAuthError', code: 'access_denied' });
});

test('two tabs whose token runs out refresh it once between them', async () => {
  const storage = memoryStorage();
  const tabs = [await signedIn({ storage }), await open({ storage })];
  const old = tabs[0].lastToken;
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3600_000);
  const viewers = await Promise.all([...tabs, ...tabs].map((session) => clientOf(session).viewer()));
  expect(viewers.map(({ name }) => name)).toEqual(Array(4).fill('Pat'));
  expect(tabs[0].lastToken).not.toBe(old);
  expect(tabs[1].lastToken).toBe(tabs[0].lastToken);
});

test('requests and subscriptions go on when another tab refreshes, and end when the app is revoked', async () => {
  const storage = memoryStorage();
  const [other, session, idle] = [await signedIn({ storage }), await open({ storage }), await open({ storage })];
  const { campaignId } = table;
  let connected;
  const connection = () => new Promise((resolve) => (connected = resolve));
  const entries = clientOf(session).watchJournal({ campaignId }, { onConnect: () => connected() });
  const first = connection();
  const next = entries.next();
  await first;
  const again = connection();
  await other.token(other.lastToken);
  await again;
  const { entry } = await clientOf(idle).rollDice({ campaignId, notation: 'd6' });
  expect((await next).value.id).toBe(entry.id);

  await pat.revokeApp({ appId: (await pat.apps())[0].id });
  await expect(entries.next()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(session.signedIn).toBe(false);
});

test('signing in again ends the sign-in that it replaces', async () => {
  const storage = memoryStorage();
  await signedIn({ storage });
  const session = await signedIn({ storage });
  await session.finishSignIn((await authorize(await session.startSignIn('sheets://back'), pat)).href);
  expect(await pat.apps()).toHaveLength(1);
  expect((await clientOf(session).viewer()).name).toBe('Pat');
});

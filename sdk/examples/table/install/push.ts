// A browser has one subscription. Each sign-in that wants it has a notifier on the server, which ends with its token.
import type { BamfClient, NotificationTopic } from 'bamf-sdk';
import { accounts, pushSlotOf } from '../data/accounts';
import { worker } from './installing';

export const canPush = 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** What this device is told of, for one sign-in. */
export const pushTopicsOf = (token: string): NotificationTopic[] =>
  canPush && Notification.permission === 'granted'
    ? (JSON.parse(localStorage.getItem(pushSlotOf(token)) ?? '[]') as NotificationTopic[])
    : [];

const subscribed = async () => (canPush ? (await worker)?.pushManager.getSubscription() : null);

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  const pushManager = (await worker)?.pushManager;
  const attempt = () => pushManager?.subscribe({ userVisibleOnly: true, applicationServerKey });
  const subscription = await attempt()
    ?.catch(async (error: unknown) => {
      const madeWithAnotherKey = error instanceof DOMException && error.name === 'InvalidStateError';
      return madeWithAnotherKey && (await (await subscribed())?.unsubscribe()) ? attempt() : null;
    })
    .catch(() => null);
  if (!subscription) throw new Error('This browser could not set up notifications. A private window has none.');
  return subscription;
}

async function register(client: BamfClient, topics: NotificationTopic[]): Promise<void> {
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = (
    await subscribe(await client.pushPublicKey())
  ).toJSON();
  await client.createPushNotifier({ endpoint, keys: { p256dh, auth }, topics });
}

export async function startPush(client: BamfClient, token: string, topics: NotificationTopic[]): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error(
      'Notifications are not allowed for this site. Allow them in the browser’s settings, and try again.',
    );
  await register(client, topics);
  localStorage.setItem(pushSlotOf(token), JSON.stringify(topics));
}

/** At each launch, since a browser may replace its subscription. If this fails, the next launch tries again. */
export function renewPush(client: BamfClient, token: string): void {
  const topics = pushTopicsOf(token);
  if (topics.length > 0) register(client, topics).catch(() => null);
}

export async function stopPush(client: BamfClient, token: string): Promise<void> {
  const endpoint = (await subscribed())?.endpoint;
  for (const { id, address } of await client.notifiers())
    if (address === endpoint) await client.deleteNotifier({ notifierId: id });
  localStorage.removeItem(pushSlotOf(token));
  await releasePush();
}

/** Ends the browser's subscription, unless another of its sign-ins still uses it. */
export async function releasePush(): Promise<void> {
  if (accounts().every(({ token }) => pushTopicsOf(token).length === 0)) await (await subscribed())?.unsubscribe();
}

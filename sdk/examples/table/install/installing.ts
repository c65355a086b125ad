import { stalled } from '../data/reading';
import { Store } from '../data/store';

/** Null where browsers allow none: over plain HTTP, and in some private windows. */
export const worker: Promise<ServiceWorkerRegistration | null> =
  'serviceWorker' in navigator
    ? navigator.serviceWorker.register('table/worker.js', { scope: 'table' }).then(
        () => navigator.serviceWorker.ready,
        () => null,
      )
    : Promise.resolve(null);

/** The browser's offer to install the table. Only some make one. */
export const installOffer = new Store<{ prompt(): Promise<unknown> } | null>(null);
addEventListener('beforeinstallprompt', (event) => installOffer.set(event as Event & { prompt(): Promise<unknown> }));
addEventListener('appinstalled', () => installOffer.set(null));

/** An installed app stays open for weeks, so after each lost connection it looks whether the server was upgraded. */
export const outdated = new Store(false);

const servedVersion = () =>
  fetch('table/main.js', { method: 'HEAD' }).then(
    (reply) => (reply.ok ? reply.headers.get('etag') : null),
    () => null,
  );
const ownVersion = servedVersion();

async function compareVersions(): Promise<void> {
  const [own, served] = await Promise.all([ownVersion, servedVersion()]);
  if (own && served) outdated.set(own !== served);
}

let wasLost = false;
stalled.subscribe(() => {
  const lost = stalled.value.length > 0;
  if (wasLost && !lost) void compareVersions();
  wasLost = lost;
});

// The service worker. It stores nothing, so it cannot serve an old script after the server is upgraded.
import { NO_CONNECTION } from './no-connection';

interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: Extendable;
  activate: Extendable;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  push: Extendable & { data: { json(): Message } };
  notificationclick: Extendable & { notification: Notification };
}
interface OpenWindow {
  navigate(url: string): Promise<unknown>;
  focus(): Promise<unknown>;
}
/** TypeScript's own types for a worker cannot share a project with those of a page. */
declare const self: {
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<OpenWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
};

interface Message {
  id: string;
  topic: string;
  title: string;
  body: string;
  campaignId: string;
  encounterId: string | null;
}

function addressOf({ topic, campaignId: campaign, encounterId: encounter }: Message): string {
  const place: Record<string, string> = encounter
    ? { view: 'fight', encounter }
    : { view: topic === 'WHISPER' ? 'story' : 'journal' };
  return `${self.registration.scope}#${new URLSearchParams({ campaign, ...place }).toString()}`;
}

async function show(address: string): Promise<void> {
  const [open] = await self.clients.matchAll();
  await (open ? Promise.all([open.navigate(address), open.focus()]) : self.clients.openWindow(address));
}

self.addEventListener('install', (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  if (event.request.mode !== 'navigate') return;
  const headers = { 'content-type': 'text/html; charset=utf-8' };
  event.respondWith(fetch(event.request).catch(() => new Response(NO_CONNECTION, { headers })));
});

self.addEventListener('push', (event) => {
  const message = event.data.json();
  const { id, title, body } = message;
  const options = { body, tag: id, icon: 'icon-192.png', data: addressOf(message) };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(String(event.notification.data)));
});

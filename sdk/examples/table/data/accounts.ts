// A browser keeps every sign-in that it is given, and each tab plays as one of them.
import { type BamfClient, type Violation } from 'bamf-sdk';
import { Store } from './store';
import { TableClient } from './table-client';

/** The server's other pages share these sign-ins, so its place is told from the script's and not the page's. */
const TABLE = new URL('../table', document.querySelector('script')?.src);

/** Two servers may share an origin, under different paths. */
const ACCOUNT = `${TABLE.pathname} account `;
const CURRENT = `${TABLE.pathname} current`;

export const clientWith = (token?: string): BamfClient =>
  new TableClient({ url: new URL('graphql', TABLE).href, token });
export const anonymous = clientWith();
export const DEVICE_NAME = 'The table, in a browser';

export const token = new Store(sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT));
/** Why the server turned down the token that this tab last had. */
export const rejection = new Store<{ token: string; violations: readonly Violation[] } | null>(null);

export const accounts = (): { token: string; name: string }[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(ACCOUNT))
    .map((key) => ({ token: key.slice(ACCOUNT.length), name: localStorage.getItem(key) ?? '' }));

export function remember(known: string, name: string): void {
  localStorage.setItem(ACCOUNT + known, name);
}

/** For this tab. New tabs follow only if they would otherwise be signed out. */
export function playAs(chosen: string): void {
  sessionStorage.setItem(CURRENT, chosen);
  if (localStorage.getItem(CURRENT) === null) localStorage.setItem(CURRENT, chosen);
  rejection.set(null);
  token.set(chosen);
}

/** Signs this tab out, but keeps the token: another database may be behind this address for now. */
export function setAside(): void {
  if (localStorage.getItem(CURRENT) === token.value) localStorage.removeItem(CURRENT);
  sessionStorage.removeItem(CURRENT);
  token.set(null);
}

export function forget(known: string): void {
  localStorage.removeItem(ACCOUNT + known);
  rejection.set(null);
  if (known === token.value) setAside();
}

// A browser keeps every sign-in that it is given, and each tab plays as one of them.
import type { BamfClient } from 'bamf-sdk';
import { fetchNotingTime } from './server-time';
import { Store } from './store';
import { TableClient } from './table-client';

/** The server's other pages share these sign-ins, so its place is told from the script's and not the page's. */
const TABLE = new URL('../table', document.querySelector('script')?.src);

/** Two servers may share an origin, under different paths. */
const ACCOUNT = `${TABLE.pathname} account `;
const CURRENT = `${TABLE.pathname} current`;
const REJECTED = `${TABLE.pathname} rejected`;

export const pushSlotOf = (known: string): string => `${TABLE.pathname} push ${known}`;

export const clientWith = (token?: string): BamfClient =>
  new TableClient({ url: new URL('graphql', TABLE).href, token, fetch: fetchNotingTime });
export const anonymous = clientWith();

const firstOf = (names: Record<string, string>) =>
  Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
const BROWSER = firstOf({ Firefox: 'Firefox', Edg: 'Edge', Chrome: 'Chrome', Safari: 'Safari' });
const SYSTEM = firstOf({ iPhone: 'iPhone', Android: 'Android', Windows: 'Windows', Mac: 'Mac', Linux: 'Linux' });
/** So that its owner can tell it from their other devices. */
export const DEVICE_NAME = BROWSER && SYSTEM ? `${BROWSER} on ${SYSTEM}` : 'The table, in a browser';

export const token = new Store(sessionStorage.getItem(CURRENT) ?? localStorage.getItem(CURRENT));
/** The token that this tab last had, if the server turned it down. */
export const rejection = new Store(sessionStorage.getItem(REJECTED));
rejection.subscribe(() =>
  rejection.value === null ? sessionStorage.removeItem(REJECTED) : sessionStorage.setItem(REJECTED, rejection.value),
);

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

const RECOVERY_CODE_LENGTH = 32;

/** With a sign-in code or a recovery code. */
export async function signInWithCode(code: string): Promise<void> {
  const input = { code, deviceName: DEVICE_NAME };
  const recovering = code.replace(/[^0-9a-z]/gi, '').length === RECOVERY_CODE_LENGTH;
  const signedIn = await (recovering ? anonymous.redeemRecoveryCode(input) : anonymous.redeemSignInCode(input));
  remember(signedIn.token, signedIn.user.name);
  playAs(signedIn.token);
}

/** Signs this tab out, but keeps the token: another database may be behind this address for now. */
export function setAside(): void {
  if (localStorage.getItem(CURRENT) === token.value) localStorage.removeItem(CURRENT);
  sessionStorage.removeItem(CURRENT);
  token.set(null);
}

/** The server no longer takes this tab's token. */
export function turnedDown(): void {
  if (token.value === null) return;
  rejection.set(token.value);
  setAside();
}

export function forget(known: string): void {
  localStorage.removeItem(pushSlotOf(known));
  localStorage.removeItem(ACCOUNT + known);
  rejection.set(null);
  if (known === token.value) setAside();
}

// Where the page is, and any code that a link brings, are in the URL's fragment, which no server or proxy sees.
import { Store } from './store';

/** `campaign` and `view` choose the page, and `character` opens a sheet. Any other name is the page's own. */
export type Place = Partial<Record<string, string>>;
export interface LinkCode {
  kind: 'code' | 'invite';
  value: string;
}

/** An invite outlasts a reload of its tab. */
const INVITE = `${location.pathname} invite`;

export const place = new Store<Place>({});
/** Taken out of the address bar and the history, and kept here until it is used or declined. */
export const linkCode = new Store<LinkCode | null>(null);

export const hrefOf = (to: Place): string =>
  `#${new URLSearchParams(Object.entries(to).filter((pair): pair is [string, string] => pair[1] !== undefined)).toString()}`;
export const linkTo = (to: Place): string => location.origin + location.pathname + hrefOf(to);

export function go(to: Place): void {
  location.hash = hrefOf(to);
}

/** Changes the page's own names without a step in the history: for a filter as it is typed. */
export function amend(changes: Place): void {
  history.replaceState(history.state, '', hrefOf({ ...place.value, ...changes }));
  read();
}

export function dropLinkCode(): void {
  sessionStorage.removeItem(INVITE);
  linkCode.set(null);
}

function read(): void {
  const { code, invite, ...rest } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (code || invite) history.replaceState(history.state, '', hrefOf(rest));
  if (invite) sessionStorage.setItem(INVITE, invite);
  const kept = sessionStorage.getItem(INVITE);
  if (code) linkCode.set({ kind: 'code', value: code });
  else if (kept) linkCode.set({ kind: 'invite', value: kept });
  place.set(rest);
}

read();
addEventListener('hashchange', () => {
  dropLinkCode();
  read();
});

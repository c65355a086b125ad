// The script of the server's personal pages. It fetches the page again with the table's sign-in, and sends its forms so.
import { accounts, clientWith, playAs, remember, setAside, signInWithCode, token } from '../data/accounts';
import { addPasskey, signInWithPasskey } from '../data/passkeys';

const one = (selector: string, within: ParentNode = document) => within.querySelector<HTMLElement>(selector);

function complain(message: string): void {
  one('[role=alert]')?.remove();
  const alert = Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
  one('h1')?.after(alert);
  one('main')?.removeAttribute('hidden');
  alert.scrollIntoView({ block: 'nearest' });
}

let busy = false;

function attempt(work: () => Promise<void>): void {
  if (busy) return;
  busy = true;
  work()
    .catch((error: unknown) => complain(error instanceof Error ? error.message : String(error)))
    .finally(() => (busy = false));
}

async function load(form?: URLSearchParams): Promise<void> {
  const headers: HeadersInit = token.value === null ? {} : { authorization: `Bearer ${token.value}` };
  const reply = await fetch(location.href, { headers, ...(form && { method: 'POST', body: form }) });
  if (reply.status === 401 && token.value !== null) {
    setAside();
    return load();
  }
  if (!reply.headers.get('content-type')?.startsWith('text/html'))
    throw new Error('The server is busy or away. Try again shortly.');
  const page = new DOMParser().parseFromString(await reply.text(), 'text/html');
  // What was typed stays, to be put right.
  if (form && !reply.ok) throw new Error(one('[role=alert]', page)?.textContent ?? reply.statusText);
  document.title = page.title;
  document.body.replaceChildren(...page.body.children);
  reveal(reply.status === 403);
}

function reveal(refused = false): void {
  const given = document.querySelector<HTMLInputElement>('#new-sign-in');
  if (given) {
    remember(given.value, given.name);
    playAs(given.value);
    given.remove();
  }
  one('main')?.removeAttribute('hidden');
  one('main')?.focus();
  if (token.value === null || refused) offerSignIn();
  const next = document.querySelector<HTMLAnchorElement>('#go-to');
  if (next) location.assign(next.href);
}

async function signInWith(chosen: string): Promise<void> {
  playAs(chosen);
  await load();
}

function offerSignIn(): void {
  const others = accounts().filter((each) => each.token !== token.value);
  one('#accounts')?.replaceChildren(
    ...others.map((each) => {
      const button = Object.assign(document.createElement('button'), { textContent: `Continue as ${each.name}` });
      button.addEventListener('click', () => attempt(() => signInWith(each.token)));
      return button;
    }),
  );
  one('#sign-in')?.removeAttribute('hidden');
}

addEventListener('submit', (event) => {
  const { target, submitter } = event;
  if (!(target instanceof HTMLFormElement)) return;
  event.preventDefault();
  const form = new URLSearchParams();
  for (const [name, value] of new FormData(target, submitter)) if (typeof value === 'string') form.append(name, value);
  if (target.matches('#by-code')) attempt(() => signInWithCode(form.get('code') ?? '').then(() => load()));
  else if (target.matches('#by-passkey')) attempt(() => signInWithPasskey().then(() => load()));
  else if (target.matches('#add-passkey'))
    attempt(() => addPasskey(clientWith(token.value ?? ''), form.get('name') ?? '').then(() => load()));
  else if (target.getAttribute('method') === 'post') attempt(() => load(form));
  else location.search = form.toString();
});

addEventListener('click', ({ target }) => {
  if (target !== one('#switch')) return;
  offerSignIn();
  one('#sign-in')?.scrollIntoView();
});

if (token.value === null) reveal();
else attempt(load);

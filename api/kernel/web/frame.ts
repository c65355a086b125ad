import { type Content, type Html, html } from './html';

/** What a page shows. */
export interface View {
  title: string;
  body: Content;
  /** On a personal page: where the browser goes next. */
  goTo?: string;
  /** On a personal page: a new token for the browser to keep as its sign-in. */
  signInWith?: { token: string; name: string };
}

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // An address may hold a code. With `no-referrer`, a browser would not name the origin of a form either.
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** The way from a path to the server's root. Links are relative, so that a proxy may put the server under a path. */
export const rootOf = (url: string): string => '../'.repeat(url.replace(/\?.*/s, '').split('/').length - 2) || './';

const SIGN_IN = html`<section id="sign-in" class="card" aria-label="Sign in" hidden>
  <h2>Sign in</h2>
  <div id="accounts" class="buttons"></div>
  <form id="by-passkey"><button class="primary">Sign in with a passkey</button></form>
  <form id="by-code">
    <label>Sign-in code <input name="code" required autocomplete="one-time-code" spellcheck="false" /></label>
    <p class="hint">
      Make one on a device that is signed in: at the table, under your name. A recovery code works too.
    </p>
    <button>Sign in</button>
  </form>
</section>`;

/** `personal` adds the script that signs its visitor in; `user` is who it has signed in. */
export function framed(root: string, { title, body, goTo, signInWith }: View, personal?: { user?: string }): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}</title>
        <link rel="icon" href="${root}table/icon.svg" />
        <link rel="stylesheet" href="${root}table/pages.css" />
        ${personal && html`<script defer src="${root}table/pages.js"></script>`}
      </head>
      <body>
        <header>
          <a href="${root}table"><img src="${root}table/icon.svg" alt="" />The table</a>
          ${personal?.user !== undefined && html`<button id="switch" title="Sign in as someone else">${personal.user}</button>`}
        </header>
        <main tabindex="-1" ${personal && html`hidden`}>
          <h1>${title}</h1>
          ${body} ${goTo !== undefined && html`<p><a id="go-to" href="${goTo}">Continue</a></p>`}
          ${signInWith && html`<input id="new-sign-in" type="hidden" name="${signInWith.name}" value="${signInWith.token}" />`}
          ${personal && SIGN_IN}
        </main>
        ${personal && html`<noscript>This page needs JavaScript.</noscript>`}
      </body>
    </html>`;
}

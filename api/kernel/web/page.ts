import { logFault, refusalFor } from '../graphql/errors';
import { requireUser } from '../identity/caller';
import { refuse } from '../rules/refusal';
import type { Bearer } from '../store/queries/tokens';
import { framed, PAGE_HEADERS, rootOf, type View } from './frame';
import { html } from './html';
import { type Exchange, type Route, STATUS } from './route';

export interface Visit extends Exchange {
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  /** What was submitted, with the button that was pressed. */
  form: URLSearchParams;
  /** What a link to another page starts with, as in `${root}table`. */
  root: string;
}

export interface PersonalVisit extends Visit {
  /** By a full token. */
  user: Bearer;
}

/** A refusal that either throws is shown to the visitor. */
interface Handlers<Given> {
  /** It must change nothing: mail scanners and previews open links too. */
  show(visit: Given): View | Promise<View>;
  /** For a `<form method="post">` without an `action`. */
  submit?(visit: Given): Promise<View>;
}

/** A page for anyone who has its address. It needs no script. */
export const openPage = ({ path, ...handlers }: { path: string } & Handlers<Visit>): Route =>
  pageRoute(path, undefined, (visit) => viewOf(handlers, visit));

/**
 * A page for a user. The browser is first sent a page that finds or asks for a sign-in, whose script then fetches this
 * one with the token in a header. No cookie stands for the user, so no other site can send a request as them.
 */
export function personalPage(
  page: Handlers<PersonalVisit> & {
    path: string;
    /** What is offered to someone who is not signed in, above the ways to sign in. */
    signedOut?: Handlers<Visit>;
  },
): Route {
  const signedOut: Handlers<Visit> = page.signedOut ?? { show: () => ({ title: 'Who are you?', body: null }) };
  return pageRoute(page.path, {}, async (visit) => {
    const caller = await visit.caller();
    if (caller.kind === 'ANONYMOUS' && (visit.request.method !== 'POST' || signedOut.submit))
      return viewOf(signedOut, visit);
    const user = requireUser(caller);
    return { ...(await viewOf(page, { ...visit, user })), user: user.name };
  });
}

async function viewOf<Given extends Visit>(handlers: Handlers<Given>, visit: Given): Promise<View> {
  if (visit.request.method !== 'POST') return handlers.show(visit);
  if (isFromElsewhere(visit)) refuse('FORBIDDEN', null, 'This form was sent from another site, so nothing was done.');
  return handlers.submit?.(visit) ?? refuse('BAD_USER_INPUT', null, 'This page has no form.');
}

/** What is no browser, such as a mail server that unsubscribes its user, sends neither header. */
function isFromElsewhere({ request: { headers }, baseUrl }: Exchange): boolean {
  const { origin, host = '', 'sec-fetch-site': site } = headers;
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  return origin !== undefined && ![new URL(baseUrl).origin, `http://${host}`, `https://${host}`].includes(origin);
}

function pageRoute(
  path: string,
  personal: object | undefined,
  render: (visit: Visit) => Promise<View & { user?: string }>,
): Route {
  return {
    methods: ['GET', 'POST'],
    path,
    body: 'form',
    async handle(exchange) {
      const { request, reply } = exchange;
      const root = rootOf(request.url);
      const query = new URLSearchParams(/\?(.*)/s.exec(request.url)?.[1]);
      const form = request.body instanceof URLSearchParams ? request.body : new URLSearchParams();
      reply.headers(PAGE_HEADERS);
      try {
        if ([...query.values(), ...form.values(), ...Object.values(request.params)].some((text) => text.includes('\0')))
          refuse('BAD_USER_INPUT', null, 'Text cannot hold the character NUL.');
        const view = await render({ ...exchange, params: request.params, query, form, root });
        return framed(root, view, personal && view).toString();
      } catch (error) {
        logFault(request.log, error);
        const { code, message } = refusalFor(error);
        reply.status(STATUS[code]);
        return framed(root, refusalView(message), personal).toString();
      }
    },
  };
}

export const refusalView = (message: string): View => ({
  title: 'That did not work',
  body: html`<p role="alert">${message}</p>`,
});

import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { sharedUrl } from './table';

/** A plain graphql-ws client that never reconnects. `closed` gives the code with which its socket ends. */
export function connect({ token = undefined } = {}, url = sharedUrl()) {
  const client = createClient({
    url: url.replace(/^http/, 'ws'),
    webSocketImpl: WebSocket,
    connectionParams: token && { authorization: `Bearer ${token}` },
    retryAttempts: 0,
    lazy: false,
    onNonLazyError: () => undefined,
  });
  const socket = new Promise<WebSocket>((resolve) => client.on('connected', resolve));
  const closed = new Promise((resolve) => client.on('closed', ({ code }) => resolve(code)));

  /** `next()` gives the one field of the next result, and rejects with the first error. */
  function listen(query, variables = {}) {
    const results = client.iterate({ query, variables });
    async function next() {
      const { value } = await results.next().catch((thrown) => ({ value: { errors: [thrown].flat() } }));
      const [error] = value.errors ?? [];
      if (error) throw Object.assign(new Error(error.message ?? `Closed with ${error.code}.`), error.extensions);
      return Object.values(value.data)[0];
    }
    async function take(count) {
      const items = [];
      while (items.length < count) items.push(await next());
      return items;
    }
    return { next, take, stop: () => results.return() };
  }
  return { listen, socket, closed, close: () => Promise.resolve(client.dispose()).catch(() => undefined) };
}

export const JOURNAL = `subscription ($campaignId: ID!, $after: Int) {
  journal(campaignId: $campaignId, afterSequence: $after) { sequence command author { name } events { text actor { name } } }
}`;

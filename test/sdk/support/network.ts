import { BamfClient } from 'bamf-sdk';
import { sharedUrl } from '../../support/table';

export const refusal =
  (code, headers = {}) =>
  () =>
    Response.json({ errors: [{ message: 'No.', extensions: { code } }] }, { headers });

export const offline = () => Promise.reject(new TypeError('fetch failed'));

/** The server does the work, and the client never hears of it. */
export async function lostReply(url, request) {
  await (await fetch(url, request)).text();
  return offline();
}

/** A client whose next requests meet `network.faults`, one each, and then `network.otherwise`. */
export function troubled({ token }, faults = [], options = {}) {
  const network = { faults, otherwise: fetch, sent: [], retries: [] };
  const client = new BamfClient({
    url: sharedUrl(),
    token,
    retryDelayMs: 1,
    onRetry: (retry) => network.retries.push(retry),
    async fetch(url, request) {
      const exchange = {
        url,
        ...request,
        ...(request.method === 'POST' && url === sharedUrl() && JSON.parse(request.body)),
      };
      network.sent.push(exchange);
      const response = await (network.faults.shift() ?? network.otherwise)(url, request);
      exchange.status = response.status;
      return response;
    },
    ...options,
  });
  return { client, network };
}

export async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

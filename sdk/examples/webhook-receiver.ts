// Prints each event that a webhook brings, once:
//   WEBHOOK_SECRET=whsec_… PORT=8080 node sdk/dist/examples/webhook-receiver.js
import { createServer, type IncomingMessage } from 'node:http';
import { verifyWebhook, WebhookVerificationError } from 'bamf-sdk';

const { WEBHOOK_SECRET: secret = '', PORT = '8080', HOST = '127.0.0.1' } = process.env;
const MOST_BYTES = 4 * 1024 * 1024;

/** A message can come twice. A real receiver stores these with whatever it does about them. */
const handled = new Set<string>();

/** Returns the status to answer with. */
async function receive(request: IncomingMessage): Promise<number> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MOST_BYTES) return 413;
    chunks.push(chunk);
  }
  const { id, data } = verifyWebhook({ body: Buffer.concat(chunks), headers: request.headers, secret });
  if (!handled.has(id)) for (const { text } of data.events) console.log(`[${data.campaign.name}] ${text}`);
  handled.add(id);
  return 204;
}

const server = createServer((request, response) => {
  void receive(request)
    .catch((error: unknown) => {
      console.error(String(error));
      return error instanceof WebhookVerificationError ? 401 : 500;
    })
    .then((status) => response.writeHead(status).end());
});

server.listen(Number(PORT), HOST, () => {
  const address = server.address();
  if (address && typeof address === 'object') console.log(`Listening at http://${HOST}:${address.port}/`);
});

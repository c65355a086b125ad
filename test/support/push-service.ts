import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import { until } from './receiver';

/** What a browser makes for a subscription. */
export function newPushKeys() {
  const [privateKey, auth] = [createECDH('prime256v1'), randomBytes(16).toString('base64url')];
  return { privateKey, keys: { p256dh: privateKey.generateKeys('base64url'), auth } };
}

/** A push service on loopback with one subscription, whose messages it decrypts as the browser would. */
export async function newPushService() {
  const { privateKey, keys } = newPushKeys();
  const pushes = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const message = JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }).toString());
    pushes.push({ headers: request.headers, body, message });
    response.writeHead(service.status).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const service = {
    status: 201,
    subscription: { endpoint: `http://127.0.0.1:${server.address().port}/push/1`, keys },
    pushes,
    received: (count) => until(() => pushes.length >= count && pushes),
  };
  return service;
}

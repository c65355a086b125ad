import { hash } from 'node:crypto';
import compress from '@fastify/compress';
import type { FastifyInstance, FastifyReply, FastifyRequest, onSendHookHandler } from 'fastify';
import { AUDIENCE_HEADER, ON_BEHALF_HEADER } from '../kernel/identity/acting';

declare module 'fastify' {
  interface FastifyReply {
    /** Is given the body if that is compressed in one piece, so that it need not be again. */
    onCompressed: ((body: Buffer, encoding: string) => void) | null;
  }
}

/** Up to this size, a reply is compressed at once, in about a millisecond. */
const AT_ONCE_BYTES = 64 * 1024;
const VARIES_BY = ['authorization', AUDIENCE_HEADER, ON_BEHALF_HEADER, 'accept', 'accept-encoding'].join(', ');

/** Compresses the replies of `/graphql`, and answers 304 to a caller who has one already. Call it before the routes. */
export async function keepRepliesSmall(app: FastifyInstance): Promise<void> {
  const onSend = (hook: onSendHookHandler, more = {}) =>
    app.addHook('onRoute', (route) => {
      if (route.url === '/graphql') Object.assign(route, { onSend: [route.onSend ?? [], hook].flat() }, more);
    });
  app.decorateReply('onCompressed', null);
  // In this order, so that a tag is of the reply before compression.
  onSend(revalidate, { compress: { syncThreshold: AT_ONCE_BYTES } });
  await app.register(compress, { global: false });
  onSend((_, reply, body, done) => {
    const encoding = reply.onCompressed && reply.getHeader('content-encoding');
    if (typeof encoding === 'string' && Buffer.isBuffer(body)) reply.onCompressed?.(body, encoding);
    done();
  });
}

/** Weak, since one tag stands for every encoding. */
export const tagOf = (body: string | Buffer): string => `W/"${hash('sha256', body, 'base64url')}"`;

/** For a body that has been compressed before. */
export function markCompressed(reply: FastifyReply, encoding: string): void {
  reply.header('content-encoding', encoding);
  if (reply.request.method !== 'GET') varyBy(reply, 'accept-encoding');
}

function varyBy(reply: FastifyReply, headers: string): void {
  reply.header('vary', [reply.getHeader('vary') ?? [], headers].flat().join(', '));
}

/** The `errors`, where there are any, are written before `data`. */
const isCleanRead = ({ method }: FastifyRequest, { statusCode }: FastifyReply, body: unknown): body is string =>
  method === 'GET' && statusCode === 200 && typeof body === 'string' && body.startsWith('{"data":');

/** `@fastify/etag` would also answer 304 to a refusal or a mutation, and reads no list of tags. */
const revalidate: onSendHookHandler = (request, reply, body, done) => {
  const tag = reply.getHeader('etag') ?? (isCleanRead(request, reply, body) && tagOf(body));
  if (typeof tag !== 'string') {
    reply.header('cache-control', 'no-store');
    done();
    return;
  }
  // Only the caller's own cache may keep it, and must ask each time: their token may have been revoked.
  reply.header('etag', tag).header('cache-control', 'private, no-cache');
  varyBy(reply, VARIES_BY);
  const held = request.headers['if-none-match'] ?? '';
  if (held === '*' || held.includes(tag.slice('W/'.length))) {
    reply.status(304).removeHeader('content-encoding');
    done(null, null);
  } else done();
};

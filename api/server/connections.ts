import type { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';

const PATIENCE_MS = 120_000;
const LINGER_MS = 30_000;

/** A reply that waits behind another on its connection is not told when that closes. */
export function whenClosed({ raw, request }: FastifyReply, callback: () => void): void {
  const { socket } = request.raw;
  const closed = () => {
    raw.off('close', closed);
    socket.off('close', closed);
    callback();
  };
  if (raw.destroyed || socket.destroyed) callback();
  else if (raw.socket) raw.once('close', callback);
  else for (const each of [raw, socket.setMaxListeners(0)]) each.on('close', closed);
}

/** Hangs up on a client that has stopped sending its body or reading its reply. Silence while the server works is no fault. */
export function dropIfStalled(response: ServerResponse, patienceMs = PATIENCE_MS): void {
  response.setTimeout(patienceMs, () => {
    const { complete, readableLength, socket } = response.req;
    if (socket.writableLength > 0 || (!complete && readableLength === 0)) socket.destroy();
    else socket.setTimeout(patienceMs);
  });
}

/**
 * Node ends a connection's last reply with `destroySoon`, which resets the connection if the body is still coming. Its sender
 * then loses the reply, and a proxy takes the server for dead. So the rest of the body is read first (RFC 9112, 9.6).
 */
export function closeInStages(request: IncomingMessage, lingerMs = LINGER_MS): void {
  const { socket } = request;
  const close = () => Socket.prototype.destroySoon.call(socket);
  socket.destroySoon = () => {
    if (request.complete) return close();
    const lingering = setTimeout(() => socket.destroy(), lingerMs).unref();
    socket.end().once('close', () => clearTimeout(lingering));
    request.resume().once('end', close);
  };
}

import type { FastifyInstance, FastifyRequest } from 'fastify';
import { CloseCode, handleProtocols } from 'graphql-ws';
import type { WebSocket } from 'ws';
import type { SubscriptionHub } from '../kernel/delivery/subscription-hub';
import { logFault } from '../kernel/graphql/errors';
import type { Executor } from '../kernel/graphql/execution/executor';
import { type Peer, socketProtocol } from '../kernel/graphql/execution/socket';
import { KeyedSemaphore } from '../kernel/host/keyed-semaphore';
import { AUDIENCE_HEADER, ON_BEHALF_HEADER, withActingHeaders } from '../kernel/identity/acting';
import { type Caller, identify } from '../kernel/identity/caller';
import type { Runtime } from '../kernel/pipeline/runtime';
import { Reader } from '../kernel/reading/reader';
import { REQUEST_LIMITS } from '../kernel/rules/limits';
import { callerKey, type RateLimits } from './rate-limit';

const SOCKETS_A_CALLER = 100;
/** Operations that wait for the same statement go on in the same turn of the event loop. */
const BEGUN_AT_ONCE = 8;
/** A peer that does not answer a ping by the next, or leaves a message unread for this long, is dropped. */
const PATIENCE_MS = 10_000;
const MOST_BUFFERED = 16 * 1024 * 1024;
/** How long a peer gets to answer the closing of its socket. */
const CLOSING_MS = 1_000;
/** Node fires a longer timer at once. The hub's poll meets an expiry that is further off. */
const LONGEST_TIMER_MS = 2 ** 31;
const [GOING_AWAY, TRY_LATER] = [1001, 1013];

export const SOCKET_OPTIONS = {
  maxPayload: REQUEST_LIMITS.bodyBytes,
  handleProtocols,
  // One message of a socket in each turn of the event loop, however many arrive together.
  allowSynchronousEvents: false,
};

interface Services {
  runtime: Runtime;
  hub: SubscriptionHub;
  executor: Executor;
  limits: RateLimits;
  operatorToken: string | null;
}

function hangUp(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

/** Subscriptions wait for each send, so at most one message of each is ever buffered. */
function send(socket: WebSocket, message: string): Promise<void> {
  if (socket.bufferedAmount > MOST_BUFFERED) socket.terminate();
  if (socket.readyState !== socket.OPEN) return Promise.resolve();
  return new Promise((resolve) => {
    const stalled = setTimeout(() => socket.terminate(), PATIENCE_MS);
    socket.send(message, () => {
      clearTimeout(stalled);
      resolve();
    });
  });
}

function keepAlive(socket: WebSocket): void {
  let answered = true;
  const pinging = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, PATIENCE_MS);
  socket.on('pong', () => (answered = true)).on('close', () => clearInterval(pinging));
}

export function closeSockets(app: FastifyInstance): void {
  for (const socket of app.websocketServer.clients) hangUp(socket, GOING_AWAY, 'The server is stopping.');
}

/** The handler of a WebSocket at /graphql. */
export function socketHandler({ runtime, hub, executor, limits, operatorToken }: Services) {
  const { database } = runtime;
  const protocol = socketProtocol(executor);
  const open = new Map<string, number>();
  const beginning = new KeyedSemaphore(BEGUN_AT_ONCE);

  /** Counts the socket against its caller, and closes it when their token is void. */
  function hold(socket: WebSocket, caller: Caller, key: string): boolean {
    const count = open.get(key) ?? 0;
    if (count >= SOCKETS_A_CALLER)
      hangUp(socket, CloseCode.TooManyInitialisationRequests, `A caller has at most ${SOCKETS_A_CALLER} sockets.`);
    if (socket.readyState !== socket.OPEN) return false;
    open.set(key, count + 1);
    const tokenId = 'tokenId' in caller ? caller.tokenId : '';
    const cutOff = () =>
      hangUp(socket, CloseCode.Unauthorized, 'The token has expired or been revoked, or its user suspended.');
    if (tokenId) hub.tokens.watch(tokenId, cutOff);
    const lifeLeft = (('limits' in caller ? caller.limits?.expiresAt : null) ?? Infinity) - Date.now();
    const expiry = lifeLeft < LONGEST_TIMER_MS ? setTimeout(cutOff, lifeLeft) : undefined;
    socket.once('close', () => {
      clearTimeout(expiry);
      hub.tokens.unwatch(tokenId, cutOff);
      const left = (open.get(key) ?? 1) - 1;
      if (left > 0) open.set(key, left);
      else open.delete(key);
    });
    return true;
  }

  return (socket: WebSocket, request: FastifyRequest): void => {
    const { log } = request;
    let { authorization } = request.headers;
    let headers: Record<string, unknown> = request.headers;
    let key = '';
    const peer: Peer = {
      log,
      async admit(given, parameters) {
        headers = { ...headers, ...parameters };
        authorization = given ?? authorization;
        const caller = await identify(database, authorization, operatorToken);
        key = callerKey(caller, request);
        return hold(socket, caller, key);
      },
      async contextOf() {
        const release = await beginning.acquire(key);
        const caller = withActingHeaders(
          await identify(database, authorization, operatorToken).finally(release),
          headers[AUDIENCE_HEADER],
          headers[ON_BEHALF_HEADER],
        );
        await limits.admit(caller, request);
        return { runtime, hub, caller, ...limits.billing(caller, request), reader: new Reader(database, caller), log };
      },
    };
    const failed = (error: unknown) => {
      logFault(log, error);
      hangUp(socket, TRY_LATER, 'Try again shortly.');
    };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => send(socket, message),
        close: (code = GOING_AWAY, reason = '') => hangUp(socket, code, reason),
        onMessage: (receive) =>
          void socket.on('message', (data: Buffer) => void receive(data.toString()).catch(failed)),
      },
      peer,
    );
    keepAlive(socket);
    socket.once('close', (code, reason) => void closed(code, reason.toString()).catch(failed));
  };
}

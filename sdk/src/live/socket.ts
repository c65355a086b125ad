import {
  BadUserInputError,
  ConnectionError,
  errorFrom,
  LimitExceededError,
  type ReportedError,
  UnauthenticatedError,
} from '../errors.ts';
import type { ClientOptions } from '../options.ts';
import { sessionOf } from '../token-source.ts';
import { parseReply, type Reply } from '../transport.ts';

/** What the WebSockets of browsers, React Native and the `ws` package have in common. */
interface WebSocketLike {
  addEventListener(type: 'open' | 'error', listener: (event: unknown) => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number; reason: string }) => void): void;
  send(data: string): void;
  close(code: number): void;
  terminate?(): void;
}

export type WebSocketClass = new (url: string, protocol: string) => WebSocketLike;

export interface Listener {
  payload: { query: string; variables: object };
  sent(): void;
  next(data: unknown): void;
  /** Without an error, the server has no more to say. */
  end(error?: Error): void;
}

type Message =
  | { type: 'connection_ack' | 'ping' | 'pong' }
  | { type: 'next'; id: string; payload: Reply }
  | { type: 'error'; id: string; payload: ReportedError[] }
  | { type: 'complete'; id: string };

function closeError(code: number, reason: string): Error {
  if (code === 4401 || code === 4403) return new UnauthenticatedError(reason || 'The token is unknown or revoked.');
  if (code === 4400 || code === 4406) return new BadUserInputError(reason);
  if (code === 4429) return new LimitExceededError(reason || 'The caller has too many sockets open.');
  if (code === 1009) return new LimitExceededError('The subscription is too long.');
  return new ConnectionError(`The socket closed with code ${code}${reason && `: ${reason}`}`);
}

const asError = (thrown: unknown) => (thrown instanceof Error ? thrown : new Error(String(thrown)));

/** In a browser the API's address may be a relative one. */
function addressOf(url: string): string {
  const { location } = globalThis as { location?: { href: string } };
  return (/^https?:/.test(url) ? url : new URL(url, location?.href).href).replace(/^http/, 'ws');
}

/**
 * One connection in the graphql-transport-ws protocol, which closes with its last listener.
 *
 * The client of `graphql-ws` would replace little of this: it resubscribes with the variables that it began with, and
 * leaves it to its caller to notice a silent socket. It is also three times the size in a bundle, and would have every
 * app install `graphql`, which is 2 MB.
 */
export class Socket {
  closed = false;
  private acknowledged = false;
  private lastId = 0;
  private token: string | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Map<string, Listener>();
  private readonly socket: WebSocketLike;

  constructor(private readonly options: ClientOptions) {
    const { url } = options;
    const Class = options.WebSocket ?? (globalThis as { WebSocket?: WebSocketClass }).WebSocket;
    if (!Class)
      throw new TypeError('There is no global WebSocket here; give the client the `ws` package’s as `WebSocket`.');
    this.socket = new Class(addressOf(url), 'graphql-transport-ws');
    this.socket.addEventListener('open', () => {
      const session = sessionOf(options);
      if (session)
        session.token().then(
          (token) => this.begin(token),
          (error: unknown) => this.close(asError(error)),
        );
      else this.begin(options.token);
    });
    this.socket.addEventListener('message', ({ data }) => this.receive(data));
    this.socket.addEventListener('close', ({ code, reason }) => this.close(closeError(code, reason)));
    this.socket.addEventListener('error', (cause) =>
      this.close(new ConnectionError(`No answer from ${url}.`, { cause })),
    );
    this.watchSilence();
  }

  /** Returns the way to stop listening. */
  listen(listener: Listener): () => void {
    const id = String(++this.lastId);
    this.listeners.set(id, { ...listener, end: (error) => this.end(listener, error) });
    if (this.acknowledged) this.subscribe(id, listener);
    return () => {
      if (this.acknowledged && this.listeners.has(id)) this.send({ type: 'complete', id });
      this.forget(id);
    };
  }

  /** A browser's socket takes no headers, so the server reads its own from here. */
  private begin(token: string | undefined): void {
    this.token = token;
    const own = Object.entries(this.options.headers ?? {}).filter(([name]) => /^bamf-/i.test(name));
    const payload = { ...Object.fromEntries(own), ...(token !== undefined && { authorization: `Bearer ${token}` }) };
    this.send({ type: 'connection_init', payload });
  }

  /** A socket ends with its token. If a session has another, that is one more reason to reconnect. */
  private end(listener: Listener, error: Error | undefined): void {
    const session = sessionOf(this.options);
    if (!session || !(error instanceof UnauthenticatedError)) return listener.end(error);
    this.close(error);
    session.token(this.token).then(
      () => listener.end(new ConnectionError('The socket’s token has been replaced.')),
      (failure: unknown) => listener.end(asError(failure)),
    );
  }

  private subscribe(id: string, listener: Listener): void {
    this.send({ type: 'subscribe', id, payload: listener.payload });
    listener.sent();
  }

  private receive(data: unknown): void {
    if (this.closed) return;
    this.watchSilence();
    const message = parseReply(String(data)) as Message | null;
    if (!message) return this.close(new ConnectionError(`What came from ${this.options.url} is not JSON.`));
    if (message.type === 'ping') this.send({ type: 'pong' });
    if (message.type === 'connection_ack') {
      this.acknowledged = true;
      for (const [id, listener] of [...this.listeners]) this.subscribe(id, listener);
    }
    if (!('id' in message)) return;
    const listener = this.listeners.get(message.id);
    if (message.type === 'next') {
      const [reported] = message.payload.errors ?? [];
      return reported ? listener?.end(errorFrom(reported)) : listener?.next(message.payload.data);
    }
    this.forget(message.id);
    const [reported] = message.type === 'error' ? message.payload : [];
    listener?.end(reported && errorFrom(reported));
  }

  /** A phone that changes networks leaves a socket that looks open and never speaks again. */
  private watchSilence(pinged = false): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      if (pinged) return this.close(new ConnectionError(`The socket to ${this.options.url} has gone silent.`));
      if (this.acknowledged) this.send({ type: 'ping' });
      this.watchSilence(true);
    }, this.options.heartbeatMs ?? 15_000);
  }

  private send(message: object): void {
    if (!this.closed) this.socket.send(JSON.stringify(message));
  }

  private forget(id: string): void {
    this.listeners.delete(id);
    if (this.listeners.size === 0) this.close();
  }

  private close(error?: Error): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.silence);
    // `ws` would otherwise keep the process alive while it waits for a dead peer's goodbye.
    if (error && this.socket.terminate) this.socket.terminate();
    else this.socket.close(1000);
    for (const listener of [...this.listeners.values()]) listener.end(error);
  }
}

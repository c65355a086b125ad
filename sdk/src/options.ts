import type { BamfError, ConnectionError } from './errors.ts';
import type { WebSocketClass } from './live/socket.ts';
import type { TokenSource } from './token-source.ts';
import type { Transport } from './transport.ts';

/** A failure that is about to be tried again. */
export interface Retry {
  error: BamfError | ConnectionError;
  /** How many tries in a row have failed. */
  attempt: number;
  delayMs: number;
}

/** Settings of a client, which any one call can override. */
export interface RetryOptions {
  /** How long each try may take: 30,000 by default, `Infinity` for no limit. */
  timeoutMs?: number | undefined;
  /** How many times a request is sent again: 4 by default. A subscription reconnects without limit. */
  maxRetries?: number | undefined;
  /** The wait before the first retry, which doubles with each one up to 15 seconds: 250 by default. */
  retryDelayMs?: number | undefined;
  onRetry?: ((retry: Retry) => void) | undefined;
}

export interface ClientOptions extends RetryOptions {
  /** The API's address, such as `http://127.0.0.1:4000/graphql`. */
  url: string;
  token?: string | undefined;
  /** In place of a `token`: an `OAuthSession`, which refreshes itself. */
  session?: TokenSource | undefined;
  /** Sent with every HTTP request. */
  headers?: Record<string, string> | undefined;
  /** In place of the global one. */
  fetch?: typeof fetch | undefined;
  /** In place of the global one, which Node 20 lacks: give it the `ws` package's. */
  WebSocket?: WebSocketClass | undefined;
  /** A socket that is silent for this long is pinged, and after as long again is replaced: 15,000 by default. */
  heartbeatMs?: number | undefined;
  /** How requests travel: by POST, unless this is `persistedQueries()`. */
  transport?: Transport | undefined;
}

export interface RequestOptions extends RetryOptions {
  /** Aborts the call, and its retries, with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface SubscribeOptions extends Pick<RetryOptions, 'retryDelayMs' | 'onRetry'> {
  /** Ends the loop, without an error. */
  signal?: AbortSignal | undefined;
  /** Called whenever the subscription has been sent over an open socket. With `onRetry`, it drives an "offline" badge. */
  onConnect?: (() => void) | undefined;
}

/** `changes` over `base`, where an `undefined` changes nothing. */
export const overlay = <Base extends object, Changes extends object>(base: Base, changes?: Changes) =>
  ({
    ...base,
    ...Object.fromEntries(Object.entries(changes ?? {}).filter(([, value]) => value !== undefined)),
  }) as Base & Partial<Changes>;

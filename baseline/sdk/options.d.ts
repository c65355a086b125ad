import type { BamfError, ConnectionError } from "./errors.ts";
import type { WebSocketClass } from "./live/socket.ts";
import type { TokenSource } from "./token-source.ts";
import type { Transport } from "./transport.ts";
export interface Retry { error: BamfError | ConnectionError; attempt: number; delayMs: number; }
export interface RetryOptions { timeoutMs?: number | undefined; maxRetries?: number | undefined; retryDelayMs?: number | undefined; onRetry?: ((retry: Retry) => void) | undefined; }
export interface ClientOptions extends RetryOptions { url: string; token?: string | undefined; session?: TokenSource | undefined; headers?: Record<string, string> | undefined; fetch?: typeof fetch | undefined; WebSocket?: WebSocketClass | undefined; heartbeatMs?: number | undefined; transport?: Transport | undefined; }
export interface RequestOptions extends RetryOptions { signal?: AbortSignal | undefined; }
export interface SubscribeOptions extends Pick<RetryOptions, "retryDelayMs" | "onRetry"> { signal?: AbortSignal | undefined; onConnect?: (() => void) | undefined; }
export declare const overlay: <Base extends object, Changes extends object>(base: Base, changes?: Changes) => Base & Partial<Changes>;

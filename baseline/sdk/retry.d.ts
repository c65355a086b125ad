import { BamfError, ConnectionError } from "./errors.ts";
import type { Prepared } from "./idempotency.ts";
import type { RequestOptions, RetryOptions } from "./options.ts";
export declare function isTransient(error: unknown): error is BamfError | ConnectionError;
export declare function backoffMs(attempt: number, retryDelayMs?: number): number;
export declare function within<Result>(timeoutMs: number, signal: AbortSignal | undefined, work: (signal: AbortSignal) => Promise<Result>): Promise<Result>;
export declare function backOff(error: BamfError | ConnectionError, attempt: number, { retryDelayMs, onRetry }: RetryOptions, signal: AbortSignal | undefined): Promise<void>;
export declare function withRetries<Result>(options: RequestOptions, { repeatable, idempotencyKey, mayEndAccess }: Pick<Prepared, "repeatable" | "idempotencyKey" | "mayEndAccess">, send: () => Promise<Result>): Promise<Result>;

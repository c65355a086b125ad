import type { ErrorCode } from "./generated/types.ts";
export interface Violation { field: string | null; message: string; choices?: { value: string; label: string; }[]; }
export interface ReportedError { message: string; extensions?: { code?: ErrorCode; violations?: Violation[]; }; }
export declare class BamfError extends Error { readonly violations: readonly Violation[]; readonly requestId: string | null; readonly retryAfterSeconds: number | null; readonly name: string; readonly code: ErrorCode; idempotencyKey: string | null; constructor(message: string, violations?: readonly Violation[], requestId?: string | null, retryAfterSeconds?: number | null); }
export declare class UnauthenticatedError extends BamfError { readonly name = "UnauthenticatedError"; readonly code = "UNAUTHENTICATED"; }
export declare class ForbiddenError extends BamfError { readonly name = "ForbiddenError"; readonly code = "FORBIDDEN"; }
export declare class NotFoundError extends BamfError { readonly name = "NotFoundError"; readonly code = "NOT_FOUND"; }
export declare class BadUserInputError extends BamfError { readonly name = "BadUserInputError"; readonly code = "BAD_USER_INPUT"; }
export declare class RuleViolationError extends BamfError { readonly name = "RuleViolationError"; readonly code = "RULE_VIOLATION"; }
export declare class VersionConflictError extends BamfError { readonly name = "VersionConflictError"; readonly code = "VERSION_CONFLICT"; }
export declare class IdempotencyKeyReusedError extends BamfError { readonly name = "IdempotencyKeyReusedError"; readonly code = "IDEMPOTENCY_KEY_REUSED"; }
export declare class LimitExceededError extends BamfError { readonly name = "LimitExceededError"; readonly code = "LIMIT_EXCEEDED"; }
export declare class ReplyTooLargeError extends BamfError { readonly name = "ReplyTooLargeError"; readonly code = "REPLY_TOO_LARGE"; }
export declare class RateLimitedError extends BamfError { readonly name = "RateLimitedError"; readonly code = "RATE_LIMITED"; }
export declare class UnavailableError extends BamfError { readonly name = "UnavailableError"; readonly code = "UNAVAILABLE"; }
export declare class InternalServerError extends BamfError { readonly name = "InternalServerError"; readonly code = "INTERNAL_SERVER_ERROR"; }
export declare class ConnectionError extends Error { readonly name: string; idempotencyKey: string | null; readonly status: number | null; readonly retryAfterSeconds: number | null; constructor(message: string, details?: { cause?: unknown; status?: number; retryAfterSeconds?: number | null; }); }
export declare class TimeoutError extends ConnectionError { readonly name = "TimeoutError"; }
export declare function retryAfter(headers: Pick<Headers, "get"> | undefined): number | null;
export declare function errorFrom({ message, extensions: { code, violations } }: ReportedError, headers?: Pick<Headers, "get">): BamfError;

import type { ErrorCode } from './generated/types.ts';

/** One cause of a refusal. */
export interface Violation {
  /** A dotted path into the input, such as `skills.0.rating`; null when no one field is at fault. */
  field: string | null;
  message: string;
  /** Where the request leaves a question open: the values of `field` that would settle it. */
  choices?: { value: string; label: string }[];
}

/** An error as the server sends it. */
export interface ReportedError {
  message: string;
  extensions?: { code?: ErrorCode; violations?: Violation[] };
}

/** The server refused a request. Each code has a subclass; a code newer than this package arrives as this class. */
export class BamfError extends Error {
  override readonly name: string = 'BamfError';
  readonly code: ErrorCode = 'INTERNAL_SERVER_ERROR';
  /** The key that the mutation was sent with. */
  idempotencyKey: string | null = null;

  constructor(
    message: string,
    readonly violations: readonly Violation[] = [{ field: null, message }],
    /** Finds the request in the server's log. */
    readonly requestId: string | null = null,
    /** How long to wait before sending again, where the server says: it does for RATE_LIMITED. */
    readonly retryAfterSeconds: number | null = null,
  ) {
    super(message);
  }
}

/** The token is missing, unknown or revoked. */
export class UnauthenticatedError extends BamfError {
  override readonly name = 'UnauthenticatedError';
  override readonly code = 'UNAUTHENTICATED';
}

/** The caller may see this, but not do it. */
export class ForbiddenError extends BamfError {
  override readonly name = 'ForbiddenError';
  override readonly code = 'FORBIDDEN';
}

/** It does not exist, or the caller may not know of it. */
export class NotFoundError extends BamfError {
  override readonly name = 'NotFoundError';
  override readonly code = 'NOT_FOUND';
}

/** The input is malformed or out of range. */
export class BadUserInputError extends BamfError {
  override readonly name = 'BadUserInputError';
  override readonly code = 'BAD_USER_INPUT';
}

/** The input is well formed, and the game forbids it. */
export class RuleViolationError extends BamfError {
  override readonly name = 'RuleViolationError';
  override readonly code = 'RULE_VIOLATION';
}

/** The record has changed since `expectedVersion`. */
export class VersionConflictError extends BamfError {
  override readonly name = 'VersionConflictError';
  override readonly code = 'VERSION_CONFLICT';
}

/** The idempotency key has been used with other input. */
export class IdempotencyKeyReusedError extends BamfError {
  override readonly name = 'IdempotencyKeyReusedError';
  override readonly code = 'IDEMPOTENCY_KEY_REUSED';
}

/** The request is past one of the server's limits. */
export class LimitExceededError extends BamfError {
  override readonly name = 'LimitExceededError';
  override readonly code = 'LIMIT_EXCEEDED';
}

/** No refusal: the mutation was carried out, but its payload was too large to send. Read the outcome with a query. */
export class ReplyTooLargeError extends BamfError {
  override readonly name = 'ReplyTooLargeError';
  override readonly code = 'REPLY_TOO_LARGE';
}

/** The caller sends too fast. Nothing was done; wait for `retryAfterSeconds`. */
export class RateLimitedError extends BamfError {
  override readonly name = 'RateLimitedError';
  override readonly code = 'RATE_LIMITED';
}

/** The server's database is away or busy. Send it again, with the same idempotency key. */
export class UnavailableError extends BamfError {
  override readonly name = 'UnavailableError';
  override readonly code = 'UNAVAILABLE';
}

/** A fault in the server. */
export class InternalServerError extends BamfError {
  override readonly name = 'InternalServerError';
  override readonly code = 'INTERNAL_SERVER_ERROR';
}

/** No GraphQL answer came, so a mutation may or may not have happened. Send it again, with the same idempotency key. */
export class ConnectionError extends Error {
  override readonly name: string = 'ConnectionError';
  /** The key that the mutation was sent with. */
  idempotencyKey: string | null = null;
  /** The HTTP status, where something other than the server answered. */
  readonly status: number | null;
  readonly retryAfterSeconds: number | null;

  constructor(message: string, details: { cause?: unknown; status?: number; retryAfterSeconds?: number | null } = {}) {
    super(message, details);
    this.status = details.status ?? null;
    this.retryAfterSeconds = details.retryAfterSeconds ?? null;
  }
}

/** No answer came within `timeoutMs`. */
export class TimeoutError extends ConnectionError {
  override readonly name = 'TimeoutError';
}

export function retryAfter(headers: Pick<Headers, 'get'> | undefined): number | null {
  const wait = headers?.get('retry-after') ?? '';
  return /^\d+$/.test(wait) ? Number(wait) : null;
}

const CLASSES: Record<ErrorCode, typeof BamfError> = {
  UNAUTHENTICATED: UnauthenticatedError,
  FORBIDDEN: ForbiddenError,
  NOT_FOUND: NotFoundError,
  BAD_USER_INPUT: BadUserInputError,
  RULE_VIOLATION: RuleViolationError,
  VERSION_CONFLICT: VersionConflictError,
  IDEMPOTENCY_KEY_REUSED: IdempotencyKeyReusedError,
  LIMIT_EXCEEDED: LimitExceededError,
  REPLY_TOO_LARGE: ReplyTooLargeError,
  RATE_LIMITED: RateLimitedError,
  UNAVAILABLE: UnavailableError,
  INTERNAL_SERVER_ERROR: InternalServerError,
};

/** The typed error for an entry of a reply's `errors`, and that reply's headers. */
export function errorFrom(
  { message, extensions: { code = 'INTERNAL_SERVER_ERROR', violations } = {} }: ReportedError,
  headers?: Pick<Headers, 'get'>,
): BamfError {
  const Class = Object.hasOwn(CLASSES, code) ? CLASSES[code] : BamfError;
  return Object.assign(new Class(message, violations, headers?.get('x-request-id'), retryAfter(headers)), { code });
}

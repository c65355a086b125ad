import { ApolloServerErrorCode, unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { Counter } from 'prom-client';
import { type ErrorCode as Code, Refusal } from '../rules/refusal';
import { isOutage } from '../store/connection/outage';
import { enumOf } from './declare/output';

export const ErrorCode = enumOf<Code>(
  'ErrorCode',
  'The `extensions.code` of a refusal. `extensions.violations` lists every cause as `{ field, message }`.',
  {
    UNAUTHENTICATED: 'The token is missing, unknown or revoked.',
    FORBIDDEN: 'The caller may see this, but not do it.',
    NOT_FOUND: 'It does not exist, or the caller may not know of it.',
    BAD_USER_INPUT: 'The input is malformed or out of range.',
    RULE_VIOLATION: 'The input is well formed, and the game forbids it.',
    VERSION_CONFLICT: 'The record has changed since `expectedVersion`.',
    IDEMPOTENCY_KEY_REUSED: 'The key has been used with other input.',
    LIMIT_EXCEEDED: 'The request is past one of the server’s limits.',
    REPLY_TOO_LARGE: 'No refusal: the mutation was carried out, and its payload was cut down to its plain values.',
    RATE_LIMITED: 'The caller sends too fast; wait for as long as `Retry-After` says.',
    UNAVAILABLE: 'The database is away, or the server is too busy. Send it again, with the same idempotency key.',
    INTERNAL_SERVER_ERROR: 'A fault in the server; its log has the detail.',
  },
);

const MALFORMED_REQUEST: unknown[] = [
  ApolloServerErrorCode.GRAPHQL_PARSE_FAILED,
  ApolloServerErrorCode.GRAPHQL_VALIDATION_FAILED,
  ApolloServerErrorCode.OPERATION_RESOLUTION_FAILURE,
  ApolloServerErrorCode.PERSISTED_QUERY_NOT_FOUND,
  ApolloServerErrorCode.BAD_REQUEST,
  ApolloServerErrorCode.BAD_USER_INPUT,
];

const refusal = (code: Code, message: string) => new Refusal(code, [{ field: null, message }]);

/** What the caller is told of an error. Nothing of an unforeseen one gets through. */
export function refusalFor(error: unknown): Refusal {
  const cause = error instanceof GraphQLError ? (error.originalError ?? error) : error;
  if (cause instanceof Refusal) return cause;
  if (isOutage(cause))
    return refusal(
      'UNAVAILABLE',
      'The database is unavailable or busy. Try again shortly, with the same idempotency key.',
    );
  // graphql-js says no more than this when it has compared too many fields of one name.
  if (error instanceof GraphQLError && error.message === 'Validation aborted.')
    return refusal('LIMIT_EXCEEDED', 'The document repeats its fields too often to be validated.');
  if (error instanceof GraphQLError && MALFORMED_REQUEST.includes(error.extensions.code))
    return refusal('BAD_USER_INPUT', error.message);
  return refusal(
    'INTERNAL_SERVER_ERROR',
    'Something went wrong in the server. Its log has the detail, under this reply’s X-Request-Id.',
  );
}

const errorsSent = new Counter({
  name: 'bamf_errors_total',
  help: 'Errors sent to callers, by code. Most come in a reply whose status is 200.',
  labelNames: ['code'],
});
// A series that began at its first fault would show no increase.
for (const code of ['INTERNAL_SERVER_ERROR', 'UNAVAILABLE'] satisfies Code[]) errorsSent.inc({ code }, 0);

/** Every error passes here once on its way to a caller, over HTTP or a socket. */
export function formatRefusal({ message, code, violations }: Refusal): GraphQLFormattedError {
  errorsSent.inc({ code });
  return { message, extensions: { code, violations } };
}

export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  // Clients of persisted queries go by this exact error.
  if (formatted.extensions?.code === ApolloServerErrorCode.PERSISTED_QUERY_NOT_FOUND) return formatted;
  return { ...formatted, ...formatRefusal(refusalFor(error)) };
}

export function logFault(
  log: { error(detail: object, message: string): void; warn(detail: object, message: string): void },
  error: unknown,
): void {
  const { code } = refusalFor(error);
  if (code === 'INTERNAL_SERVER_ERROR') log.error({ err: unwrapResolverError(error) }, 'request failed');
  if (code === 'UNAVAILABLE') log.warn({ err: unwrapResolverError(error) }, 'unavailable');
}

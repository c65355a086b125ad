import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RequestContext } from '../graphql/context';
import type { Executor } from '../graphql/execution/executor';
import type { Caller } from '../identity/caller';
import type { Runtime } from '../pipeline/runtime';
import type { ErrorCode } from '../rules/refusal';

export const STATUS: Record<ErrorCode, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  BAD_USER_INPUT: 400,
  RULE_VIOLATION: 422,
  VERSION_CONFLICT: 409,
  IDEMPOTENCY_KEY_REUSED: 409,
  LIMIT_EXCEEDED: 413,
  REPLY_TOO_LARGE: 200,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
  INTERNAL_SERVER_ERROR: 500,
};

export type RouteRequest = FastifyRequest<{ Params: Record<string, string> }>;

/** One request to a feature's route. It has been counted against its caller's rate. */
export interface Exchange {
  request: RouteRequest;
  reply: FastifyReply;
  runtime: Runtime;
  executor: Executor;
  /** Where people reach the server, without a slash at the end. */
  baseUrl: string;
  /** The client's address, or its /64, for a limit on strangers. */
  network: string;
  caller: () => Promise<Caller>;
  /** For running an operation as the caller. */
  context: () => Promise<RequestContext>;
}

export interface Route {
  methods: readonly ('GET' | 'POST' | 'DELETE')[];
  /** As Fastify takes it, such as `/link/:code`. */
  path: string;
  /** How `request.body` is made: from JSON, as the `URLSearchParams` of a form, or not at all, which leaves `request.raw` to be read. */
  body?: 'json' | 'form' | 'unread';
  /** Returns the reply's body. A refusal that it throws is answered as JSON. */
  handle(exchange: Exchange): Promise<unknown>;
}

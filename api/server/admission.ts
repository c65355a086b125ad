import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Account } from '../kernel/graphql/limits/account';
import { takePlace } from '../kernel/graphql/limits/places';
import type { Caller } from '../kernel/identity/caller';
import type { Confirmation, Credential } from '../kernel/identity/credential';
import type { Answer, Question } from '../kernel/store/look-ups/questions';
import { dropIfStalled, whenClosed } from './connections';
import { callerKey, type RateLimits } from './rate-limit';

declare module 'fastify' {
  interface FastifyRequest {
    admission: Admission;
  }
}

/** A body that comes in one piece or so. */
const SMALL_BODY_BYTES = 32 * 1024;

const bodyBytesOf = ({ headers }: FastifyRequest): number =>
  headers['transfer-encoding'] ? Infinity : Number(headers['content-length'] ?? 0);

const isSmallGraphQL = ({ method, headers, routeOptions, ws }: FastifyRequest): boolean =>
  routeOptions.url === '/graphql' &&
  (method === 'GET'
    ? !ws
    : method === 'POST' &&
      Number(headers['content-length']) <= SMALL_BODY_BYTES &&
      /^application\/json(;|$)/.test(headers['content-type'] ?? '') &&
      !headers['content-encoding']);

/**
 * Lets one request in. A small one to `/graphql`, with a token that has been seen before, is counted for its presumed
 * caller once its body has come, and confirmed with what it reads. Any other is confirmed and counted before its body.
 */
export class Admission {
  /** Whom it is counted for, until that is confirmed. */
  private presumed: Caller | undefined;
  private admitted: Caller = { kind: 'ANONYMOUS' };
  private freePlace: (() => void) | undefined;

  constructor(
    readonly credential: Credential,
    private readonly limits: RateLimits,
    private readonly reply: FastifyReply,
  ) {}

  /** For the work that comes before any operation. */
  get account(): Account {
    return this.limits.billing(this.admitted, this.reply.request).account;
  }

  /** Nothing, if the request is to be counted later. */
  beforeBody(): Promise<void> | undefined {
    const { presumed } = this.credential;
    if (presumed && 'id' in presumed && isSmallGraphQL(this.reply.request)) this.presumed = presumed;
    return this.presumed ? undefined : this.caller().then((caller) => this.admit(caller));
  }

  async afterBody(): Promise<void> {
    const { presumed } = this;
    if (!presumed) return;
    try {
      await this.admit(presumed);
    } catch (refusal) {
      this.presumed = undefined;
      const caller = await this.caller();
      if ('id' in caller) throw refusal;
      this.reply.removeHeader('retry-after');
      await this.admit(caller);
    }
  }

  async caller(): Promise<Caller> {
    return (await this.confirm([])).caller;
  }

  /** A token that has been revoked must not use up its user's allowance. */
  async confirm(questions: readonly Question[]): Promise<Confirmation & { answers: Answer[] }> {
    const { presumed } = this;
    this.presumed = undefined;
    const confirmation = await this.credential.confirm(questions);
    if (presumed && !('id' in confirmation.caller)) {
      this.limits.refund(presumed, this.reply.request);
      await this.admit(confirmation.caller);
    }
    return confirmation;
  }

  /** For when a command has confirmed its presumed caller itself. */
  confirmed(): void {
    this.presumed = undefined;
  }

  /** No reply goes out to a caller who is only presumed, not even a refusal. */
  beforeReply(): Promise<unknown> | undefined {
    return this.presumed && this.caller();
  }

  private async admit(caller: Caller): Promise<void> {
    const { reply } = this;
    const { request } = reply;
    this.admitted = caller;
    if (!request.ws) {
      // A revoked token must not keep a place of its user's while it waits for another.
      this.freePlace?.();
      this.freePlace = await takePlace(callerKey(caller, request), bodyBytesOf(request));
      whenClosed(reply, this.freePlace);
      dropIfStalled(reply.raw);
    }
    await this.limits.admit(caller, request, reply);
  }
}

import * as http from 'node:http';
import * as https from 'node:https';
import { LRUCache } from 'lru-cache';
import { Gauge, Histogram } from 'prom-client';
import { errorCode } from '../../../kernel/host/start-failure';
import { type AddressGuard, NOT_PUBLIC, RefusedAddress } from '../address-guard';
import type { Attempt } from '../tables';
import { retryAfterOf } from './retry-after';

/** Standard Webhooks, "Request timeouts": between 15 and 30 seconds. */
const TIMEOUT_MS = 20_000;
const CONNECTIONS = { keepAlive: true, maxSockets: 16, timeout: 2_000 };
/** A reply's body is of no use, and is read only to keep its connection. */
const MOST_REPLY_BYTES = 64 * 1024;

const attempts = new Histogram({
  name: 'bamf_webhook_attempt_duration_seconds',
  help: 'How long attempts to post a message took, by outcome: DELIVERED, REFUSED or UNANSWERED.',
  labelNames: ['outcome'],
  buckets: [0.025, 0.1, 0.25, 1, 5, 10, TIMEOUT_MS / 1000],
});

const unanswered = new Gauge({
  name: 'bamf_webhook_attempts_under_way',
  help: 'Attempts that are waiting for an answer.',
});

interface Parcel {
  webhookId: string;
  url: string;
  headers: Record<string, string>;
  body: string | Buffer;
}

export interface Outcome extends Attempt {
  /** How many seconds the receiver asked to be left alone; 0 if it did not say. */
  retryAfter: number;
}

/** Posts to addresses that users chose. It follows no redirect, uses no proxy, and keeps nothing of a reply's body. */
export class Sender {
  /** Each webhook has connections of its own, which no other can use up. An idle one closes by itself. */
  private readonly agents = new LRUCache<string, http.Agent>({ max: 10_000 });
  private readonly underWay = new Set<http.ClientRequest>();

  constructor(
    private readonly guard: AddressGuard,
    private readonly timeoutMs = TIMEOUT_MS,
  ) {}

  async post(parcel: Parcel): Promise<Outcome> {
    const at = new Date().toISOString();
    const start = performance.now();
    unanswered.inc();
    const outcome = await this.request(parcel).then(
      ({ statusCode: httpStatus = 0, headers }) => ({
        httpStatus,
        error: faultOfStatus(httpStatus),
        retryAfter: retryAfterOf(headers),
      }),
      (error: unknown) => ({ httpStatus: null, error: this.describe(error), retryAfter: 0 }),
    );
    unanswered.dec();
    const milliseconds = performance.now() - start;
    const failure = outcome.httpStatus === null ? 'UNANSWERED' : 'REFUSED';
    attempts.observe({ outcome: outcome.error === null ? 'DELIVERED' : failure }, milliseconds / 1000);
    return { at, milliseconds: Math.round(milliseconds), ...outcome };
  }

  hangUp(): void {
    for (const request of this.underWay) request.emit('error', new Error('The server is stopping.'));
  }

  private request({ webhookId, url: href, headers, body }: Parcel): Promise<http.IncomingMessage> {
    return new Promise((resolve, reject) => {
      const url = new URL(href);
      if (this.guard.refusesOutright(url)) throw new RefusedAddress();
      const client = url.protocol === 'https:' ? https : http;
      const agent = this.agents.get(url.protocol + webhookId) ?? new client.Agent(CONNECTIONS);
      this.agents.set(url.protocol + webhookId, agent);
      const request = client.request(url, {
        method: 'POST',
        agent,
        lookup: this.guard.lookup,
        headers: { 'content-type': 'application/json', ...headers, 'user-agent': 'bamf-server' },
      });
      // A request that is still waiting for a socket reports nothing when it is destroyed.
      const fail = (error: Error) => {
        reject(error);
        request.destroy();
      };
      const timer = setTimeout(() => fail(new NoAnswer()), this.timeoutMs).unref();
      this.underWay.add(request);
      request
        .on('error', fail)
        .on('close', () => {
          clearTimeout(timer);
          this.underWay.delete(request);
          reject(new Error('The connection closed.'));
        })
        .on('response', (response) => {
          resolve(response);
          let bytes = 0;
          response.on('data', (chunk: Buffer) => {
            bytes += chunk.length;
            if (bytes > MOST_REPLY_BYTES) request.destroy();
          });
        })
        .end(body);
    });
  }

  /** Never the error's own message, which may name an address inside the operator's network. */
  private describe(error: unknown): string {
    if (error instanceof RefusedAddress) return `The host ${NOT_PUBLIC}.`;
    if (error instanceof NoAnswer) return `No answer within ${this.timeoutMs / 1000} seconds.`;
    return `The connection failed (${errorCode(error) ?? 'closed without an answer'}).`;
  }
}

class NoAnswer extends Error {}

function faultOfStatus(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  return `The receiver answered ${status}${status >= 300 && status < 400 ? ', and redirects are not followed' : ''}.`;
}

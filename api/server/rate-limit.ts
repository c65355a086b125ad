import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RequestContext } from '../kernel/graphql/context';
import type { Caller } from '../kernel/identity/caller';
import { refuse } from '../kernel/rules/refusal';
import type { Database } from '../kernel/store/connection/database';
import { Allowance } from './allowance';
import { networkOf } from './client-address';
import { whenClosed } from './connections';

/** An integration has an allowance for each campaign, and in all so many times that. */
const INTEGRATION_FACTOR = 200;

/** What a monitor asks for over and over. */
export const isProbe = ({ routeOptions: { url } }: FastifyRequest): boolean =>
  url === '/healthz' || url === '/readyz' || url === '/metrics';

/** A user's limited tokens are counted apart, so that no app can use up the requests by which she would revoke it. */
export const callerKey = (caller: Caller, request: FastifyRequest): string =>
  'id' in caller ? `${caller.limits ? 'limited' : 'principal'}:${caller.id}` : `address:${networkOf(request)}`;

export class RateLimits {
  private readonly each: Allowance | undefined;
  private readonly integrationInAll: Allowance | undefined;

  /** With null, nothing is counted, and callers still take turns. */
  constructor(database: Database, perMinute: number | null) {
    if (perMinute === null) return;
    this.each = Allowance.on(database, perMinute);
    this.integrationInAll = Allowance.on(database, Math.min(perMinute * INTEGRATION_FACTOR, 10 ** 9));
  }

  /** Counts a request once. */
  async admit(caller: Caller, request: FastifyRequest, reply?: FastifyReply): Promise<void> {
    const allowance = this.allowanceOf(caller);
    if (allowance) await spend(allowance, callerKey(caller, request), 'A caller', '', reply);
  }

  /** For a request that turns out to be another caller's. */
  refund(caller: Caller, request: FastifyRequest): void {
    charge(this.allowanceOf(caller), callerKey(caller, request), -1);
  }

  /**
   * How an operation is charged for its work. An integration's also counts for each campaign that it names, so that one
   * busy group cannot use up what a bot has for the others.
   */
  billing(caller: Caller, request: FastifyRequest, reply?: FastifyReply): Pick<RequestContext, 'account' | 'meter'> {
    const { each } = this;
    const key = callerKey(caller, request);
    const counted = each && caller.kind === 'INTEGRATION' ? new Map<string, Promise<void>>() : undefined;
    return {
      account: {
        key,
        charge: (requests) => {
          charge(this.allowanceOf(caller), key, requests);
          for (const campaignKey of counted?.keys() ?? [])
            charge(each, campaignKey, Math.ceil(requests / (counted?.size ?? 1)));
        },
        isAbandoned: () => request.raw.socket.destroyed,
        hangUp: () => reply?.request.raw.socket.destroy(),
        whenSent: (callback) => (reply ? whenClosed(reply, callback) : callback()),
      },
      meter:
        each &&
        counted &&
        ((campaignId = '') => {
          const campaignKey = `${key}:${campaignId}`;
          const spending =
            counted.get(campaignKey) ?? spend(each, campaignKey, 'An integration', ' for one campaign', reply);
          counted.set(campaignKey, spending);
          return spending;
        }),
    };
  }

  private allowanceOf({ kind }: Caller): Allowance | undefined {
    return kind === 'INTEGRATION' ? this.integrationInAll : this.each;
  }
}

/** If the counter cannot be told now, the caller's next request tells it, or meets the same failure. */
function charge(allowance: Allowance | undefined, key: string, requests: number): void {
  allowance?.charge(key, requests).catch(() => undefined);
}

async function spend(
  allowance: Allowance,
  key: string,
  who: string,
  where: string,
  reply?: FastifyReply,
): Promise<void> {
  const seconds = await allowance.spend(key);
  if (seconds === 0) return;
  reply?.header('retry-after', seconds);
  refuse(
    'RATE_LIMITED',
    null,
    `${who} may send ${allowance.perMinute} requests a minute${where}, and a heavy one counts as several. Nothing was done; try again in ${seconds} s.`,
  );
}

import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { RequestContext } from '../kernel/graphql/context';
import type { Caller } from '../kernel/identity/caller';
import { refuse } from '../kernel/rules/refusal';
import type { Database } from '../kernel/store/connection/database';
import { Allowance } from './allowance';
import { networkOf } from './client-address';

/** An integration has an allowance for each campaign, and in all so many times that. */
const INTEGRATION_FACTOR = 200;

/** What a monitor asks for over and over. */
export const isProbe = ({ routeOptions: { url } }: FastifyRequest): boolean =>
  url === '/healthz' || url === '/readyz' || url === '/metrics';

/** A user's limited tokens are counted apart, so that no app can use up the requests by which she would revoke it. */
export const callerKey = (caller: Caller, request: FastifyRequest): string =>
  'id' in caller ? `${caller.limits ? 'limited' : 'principal'}:${caller.id}` : `address:${networkOf(request)}`;

export class RateLimits {
  private readonly each: Allowance;
  private readonly integrationInAll: Allowance;

  constructor(database: Database, perMinute: number) {
    this.each = Allowance.on(database, perMinute);
    this.integrationInAll = Allowance.on(database, Math.min(perMinute * INTEGRATION_FACTOR, 10 ** 9));
  }

  admit(caller: Caller, request: FastifyRequest, reply?: FastifyReply): Promise<void> {
    return spend(
      caller.kind === 'INTEGRATION' ? this.integrationInAll : this.each,
      callerKey(caller, request),
      'A caller',
      '',
      reply,
    );
  }

  /** So that one busy group cannot use up what a bot has for the others. A request counts once for each campaign. */
  meterFor(caller: Caller, reply?: FastifyReply): RequestContext['meter'] {
    if (caller.kind !== 'INTEGRATION') return undefined;
    const counted = new Map<string, Promise<void>>();
    return (campaignId = '') => {
      const spending =
        counted.get(campaignId) ??
        spend(this.each, `principal:${caller.id}:${campaignId}`, 'An integration', ' for one campaign', reply);
      counted.set(campaignId, spending);
      return spending;
    };
  }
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
    `${who} may send ${allowance.perMinute} requests a minute${where}. Nothing was done; try again in ${seconds} s.`,
  );
}

/** Holds every route of `app` but the probes to the allowance, before any body is read. */
export function limitRate(
  app: FastifyInstance,
  limits: RateLimits,
  callerOf: (request: FastifyRequest) => Promise<Caller>,
): void {
  app.addHook('onRequest', async (request, reply) => {
    if (!isProbe(request)) await limits.admit(await callerOf(request), request, reply);
  });
}

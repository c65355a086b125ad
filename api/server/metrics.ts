import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';
import { DURATION_BUCKETS } from '../kernel/graphql/execution/command-metrics';
import { bearerTokenOf, type Caller, requireOperator } from '../kernel/identity/caller';
import { hashSecret } from '../kernel/identity/secrets';
import type { Database } from '../kernel/store/connection/database';
import type { RateLimits } from './rate-limit';

interface Services {
  database: Database;
  limits: RateLimits;
  metricsToken: string | null;
  callerOf: (request: FastifyRequest) => Promise<Caller>;
}

const requests = new Histogram({
  name: 'bamf_http_request_duration_seconds',
  help: 'How long HTTP requests took, by route and status.',
  labelNames: ['route', 'status'],
  buckets: DURATION_BUCKETS,
});

/** The route is the pattern that matched, never the path that was sent, so a client cannot add a series. */
export function countRequest({ routeOptions }: FastifyRequest, { statusCode, elapsedTime }: FastifyReply): void {
  requests.observe({ route: routeOptions.url ?? 'none', status: statusCode }, elapsedTime / 1000);
}

/** Each metric is declared beside what it counts, and all meet in prom-client's registry. */
export function serveMetrics(app: FastifyInstance, { database, limits, metricsToken, callerOf }: Services): void {
  collectDefaultMetrics({ eventLoopMonitoringPrecision: 20 });
  new Gauge({
    name: 'bamf_sockets',
    help: 'Open WebSockets.',
    collect() {
      this.set(app.websocketServer.clients.size);
    },
  });
  new Gauge({
    name: 'bamf_pool_connections',
    help: 'Connections in the database pool, by state.',
    labelNames: ['state'],
    collect() {
      const { totalCount, idleCount } = database.pool;
      this.set({ state: 'busy' }, totalCount - idleCount);
      this.set({ state: 'idle' }, idleCount);
    },
  });
  new Gauge({
    name: 'bamf_pool_waiting',
    help: 'Statements and transactions that are waiting for a connection.',
    collect() {
      this.set(database.pool.waitingCount);
    },
  });

  const scrapersHash = metricsToken === null ? null : hashSecret(metricsToken);
  app.get('/metrics', async (request, reply) => {
    // Its own token needs no database, so that an outage can be watched.
    if (hashSecret(bearerTokenOf(request.headers.authorization) ?? '') !== scrapersHash) {
      const caller = await callerOf(request);
      await limits.admit(caller, request, reply);
      requireOperator(caller);
    }
    reply.type(register.contentType).header('cache-control', 'no-store');
    return register.metrics();
  });
}

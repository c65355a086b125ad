import { randomUUID } from 'node:crypto';
import type { ApolloServer } from '@apollo/server';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import cors from '@fastify/cors';
import websocket from '@fastify/websocket';
import {
  fastify,
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
  type RouteOptions,
} from 'fastify';
import { GraphQLError } from 'graphql';
import type { SubscriptionHub } from '../kernel/delivery/subscription-hub';
import type { RequestContext } from '../kernel/graphql/context';
import { formatRefusal, logFault, refusalFor } from '../kernel/graphql/errors';
import type { Executor } from '../kernel/graphql/execution/executor';
import { AUDIENCE_HEADER, ON_BEHALF_HEADER, withActingHeaders } from '../kernel/identity/acting';
import { type Caller, identify } from '../kernel/identity/caller';
import type { Runtime } from '../kernel/pipeline/runtime';
import { Reader } from '../kernel/reading/reader';
import { REQUEST_LIMITS } from '../kernel/rules/limits';
import { Refusal } from '../kernel/rules/refusal';
import { readinessCheck } from '../kernel/store/connection/readiness';
import { type Route, STATUS } from '../kernel/web/route';
import { serveRoutes } from './feature-routes';
import { checkGraphQLRequest } from './graphql-request';
import { countRequest, serveMetrics } from './metrics';
import { servePages } from './pages';
import { isProbe, limitRate, RateLimits } from './rate-limit';
import type { Settings } from './settings';
import { keepRepliesSmall } from './small-replies';
import { serveTransfers } from './transfer-routes';
import { closeSockets, SOCKET_OPTIONS, socketHandler } from './websocket';

const REQUEST_ID = /^[\w.:-]{1,100}$/;

export interface Services {
  runtime: Runtime;
  hub: SubscriptionHub;
  executor: Executor;
  apollo: ApolloServer<RequestContext>;
  routes: readonly Route[];
}

export async function createHttpServer(
  settings: Settings,
  { runtime, hub, executor, apollo, routes }: Services,
  log: FastifyBaseLogger,
): Promise<FastifyInstance> {
  const { database } = runtime;
  const callers = new WeakMap<FastifyRequest, Caller>();
  const app = fastify({
    bodyLimit: REQUEST_LIMITS.bodyBytes,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    loggerInstance: log,
    // Its own lines hold the query string, where a GET has its variables.
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: ({ headers: { 'x-request-id': given } }) =>
      typeof given === 'string' && REQUEST_ID.test(given) ? given : randomUUID(),
    frameworkErrors: answerError,
    // A request that is already on an open connection is still served while the server stops.
    return503OnClosing: false,
  });
  await app.register(cors, {
    origin: settings.corsOrigins,
    exposedHeaders: ['x-request-id', 'retry-after', 'etag', 'www-authenticate'],
    maxAge: 3600,
  });
  app.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    // A frame that is too large or malformed is the peer's fault, and has already closed the socket.
    errorHandler: (err, _, request) => request.log.debug({ err }, 'socket failed'),
    preClose: () => closeSockets(app),
  });
  const limits = new RateLimits(database, settings.rateLimit);
  limitRate(app, limits, callerOf);
  app.addHook('onResponse', (request, reply, done) => {
    countRequest(request, reply);
    request.log[isProbe(request) ? 'debug' : 'info'](
      {
        method: request.method,
        route: request.routeOptions.url,
        status: reply.statusCode,
        ms: Math.round(reply.elapsedTime),
      },
      'request',
    );
    done();
  });
  await keepRepliesSmall(app);
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw new Refusal('NOT_FOUND', [
      { field: null, message: 'There is nothing at this path. The API is at /graphql.' },
    ]);
  });

  app.get('/healthz', () => ({ status: 'up' }));
  const checkReadiness = readinessCheck(database.pool);
  app.get('/readyz', async () => {
    await checkReadiness();
    return { status: 'ready' };
  });
  const graphql: Omit<RouteOptions, 'method'> = {
    url: '/graphql',
    preHandler(request, _, done) {
      checkGraphQLRequest(request);
      done();
    },
    handler: fastifyApolloHandler(apollo, { context: contextOf }),
  };
  const wsHandler = socketHandler({ runtime, hub, executor, limits, operatorToken: settings.operatorToken });
  app.route({ ...graphql, method: 'GET', wsHandler });
  app.route({ ...graphql, method: ['POST', 'PUT', 'PATCH', 'DELETE'] });
  serveMetrics(app, { database, limits, metricsToken: settings.metricsToken, callerOf });
  serveTransfers(app, runtime, callerOf);
  servePages(app);
  await serveRoutes(app, routes, { runtime, executor, callerOf, contextOf });
  return app;

  async function callerOf(request: FastifyRequest): Promise<Caller> {
    const caller =
      callers.get(request) ?? (await identify(database, request.headers.authorization, settings.operatorToken));
    callers.set(request, caller);
    return caller;
  }

  async function contextOf(request: FastifyRequest, reply: FastifyReply): Promise<RequestContext> {
    try {
      const { [AUDIENCE_HEADER]: audience, [ON_BEHALF_HEADER]: onBehalfOf } = request.headers;
      const caller = withActingHeaders(await callerOf(request), audience, onBehalfOf);
      return {
        runtime,
        hub,
        caller,
        ...limits.billing(caller, request, reply),
        reader: new Reader(database, caller),
        abandonment: () => abandonmentOf(reply),
        log: request.log,
      };
    } catch (error) {
      logFault(request.log, error);
      const refusal = refusalFor(error);
      throw new GraphQLError(refusal.message, {
        originalError: refusal,
        extensions: { http: { status: STATUS[refusal.code] } },
      });
    }
  }
}

function abandonmentOf({ raw }: FastifyReply): AbortSignal {
  if (raw.destroyed) return AbortSignal.abort();
  const controller = new AbortController();
  raw.once('close', () => controller.abort());
  return controller.signal;
}

/** What fails outside GraphQL is answered in the same shape as what fails inside it. */
function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode = 500, code } = error;
  const message =
    code === 'FST_ERR_CTP_BODY_TOO_LARGE'
      ? `The body of a request is at most ${request.routeOptions.bodyLimit} bytes.`
      : error.message;
  const malformed = statusCode < 500;
  // A reply that is being compressed ends so when its client hangs up.
  const hungUp = code === 'ERR_STREAM_PREMATURE_CLOSE' && reply.raw.destroyed;
  if (!malformed && !hungUp) logFault(request.log, error);
  const refusal = malformed
    ? new Refusal(statusCode === 413 ? 'LIMIT_EXCEEDED' : 'BAD_USER_INPUT', [{ field: null, message }])
    : refusalFor(error);
  void reply.status(malformed ? statusCode : STATUS[refusal.code]).send({ errors: [formatRefusal(refusal)] });
}

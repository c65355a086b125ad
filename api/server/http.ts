import { randomUUID } from 'node:crypto';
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
} from 'fastify';
import type { SubscriptionHub } from '../kernel/delivery/subscription-hub';
import type { RequestContext } from '../kernel/graphql/context';
import { formatRefusal, logFault, refusalFor } from '../kernel/graphql/errors';
import type { Apollo } from '../kernel/graphql/execution/apollo';
import type { Executor } from '../kernel/graphql/execution/executor';
import { AUDIENCE_HEADER, ON_BEHALF_HEADER, withActingHeaders } from '../kernel/identity/acting';
import type { Caller } from '../kernel/identity/caller';
import { Credentials } from '../kernel/identity/credential';
import type { Runtime } from '../kernel/pipeline/runtime';
import { Reader } from '../kernel/reading/reader';
import { REQUEST_LIMITS } from '../kernel/rules/limits';
import { Refusal } from '../kernel/rules/refusal';
import type { Db } from '../kernel/store/connection/database';
import { readinessCheck } from '../kernel/store/connection/readiness';
import { type Route, STATUS } from '../kernel/web/route';
import { Admission } from './admission';
import { closeInStages } from './connections';
import { serveRoutes } from './feature-routes';
import { serveGraphQL } from './graphql-route';
import { KeptReplies } from './kept-replies';
import { countRequest, serveMetrics } from './metrics';
import { servePages } from './pages';
import { isProbe, RateLimits } from './rate-limit';
import type { Settings } from './settings';
import { keepRepliesSmall } from './small-replies';
import { serveTransfers } from './transfer-routes';
import { closeSockets, SOCKET_OPTIONS, socketHandler } from './websocket';

const REQUEST_ID = /^[\w.:-]{1,100}$/;

export interface Services {
  runtime: Runtime;
  hub: SubscriptionHub;
  executor: Executor;
  apollo: Apollo;
  routes: readonly Route[];
}

export async function createHttpServer(
  settings: Settings,
  { runtime, hub, executor, apollo, routes }: Services,
  log: FastifyBaseLogger,
): Promise<FastifyInstance> {
  const { database } = runtime;
  const credentials = new Credentials(database, settings.operatorToken);
  const app = fastify({
    bodyLimit: REQUEST_LIMITS.bodyBytes,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    loggerInstance: log,
    // Its own lines hold the query string, where a GET has its variables.
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'requestId' }),
    genReqId: ({ headers: { 'x-request-id': given } }) =>
      typeof given === 'string' && REQUEST_ID.test(given) ? given : randomUUID(),
    // These are met before any hook runs.
    frameworkErrors(error, request, reply) {
      closeInStages(request.raw);
      answerError(error, request, reply);
    },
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
    closeInStages(request.raw);
    done();
  });
  await app.register(websocket, {
    options: SOCKET_OPTIONS,
    // A frame that is too large or malformed is the peer's fault, and has already closed the socket.
    errorHandler: (err, _, request) => request.log.debug({ err }, 'socket failed'),
    preClose: () => closeSockets(app),
  });
  const limits = new RateLimits(database, settings.rateLimit);
  app.decorateRequest('admission');
  app.addHook('onRequest', (request, reply, done) => {
    request.admission = new Admission(credentials.of(request.headers.authorization), limits, reply);
    const waiting = isProbe(request) ? undefined : request.admission.beforeBody();
    if (waiting) waiting.then(() => done(), done);
    else done();
  });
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
  const wsHandler = socketHandler({ runtime, hub, executor, limits, operatorToken: settings.operatorToken });
  await serveGraphQL(app, apollo, { db: database, executor, kept: new KeptReplies(), acting, contextFor }, wsHandler);
  serveMetrics(app, { database, limits, metricsToken: settings.metricsToken, callerOf });
  serveTransfers(app, runtime, callerOf);
  servePages(app);
  await serveRoutes(app, routes, { runtime, executor, callerOf, contextOf });
  return app;

  async function contextOf(request: FastifyRequest, reply: FastifyReply): Promise<RequestContext> {
    return contextFor(await callerOf(request), reply);
  }

  function contextFor(sender: Caller, reply: FastifyReply, db: Db = database): RequestContext {
    const { request } = reply;
    const caller = acting(sender, request);
    const { account, meter } = limits.billing(caller, request, reply);
    const abandonment = () => abandonmentOf(reply);
    return { runtime, hub, caller, account, meter, reader: new Reader(db, caller), abandonment, log: request.log };
  }
}

const callerOf = ({ admission }: FastifyRequest): Promise<Caller> => admission.caller();

const acting = (caller: Caller, { headers }: FastifyRequest): Caller =>
  withActingHeaders(caller, headers[AUDIENCE_HEADER], headers[ON_BEHALF_HEADER]);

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

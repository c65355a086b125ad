import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { issueFirstCode } from '../features/accounts/first-user';
import { issueOperatorToken } from '../features/accounts/operator-token';
import { keepDeadlines } from '../kernel/delivery/deadlines';
import { SubscriptionHub } from '../kernel/delivery/subscription-hub';
import { startApollo } from '../kernel/graphql/execution/apollo';
import { Executor } from '../kernel/graphql/execution/executor';
import { createSchema } from '../kernel/graphql/schema';
import { errorCode, errorMessage, StartFailure } from '../kernel/host/start-failure';
import { OPERATOR } from '../kernel/identity/caller';
import { contentsOf, everyModule, type Modules, tasksOf } from '../kernel/modules';
import { runAccountCommand } from '../kernel/pipeline/account-command';
import { Runtime } from '../kernel/pipeline/runtime';
import { Database } from '../kernel/store/connection/database';
import { migrate } from '../kernel/store/connection/migration';
import { isOutage } from '../kernel/store/connection/outage';
import { startUpkeep } from '../kernel/store/embedded/upkeep';
import { banner } from './banner';
import { createHttpServer } from './http';
import { createLog } from './log';
import type { Settings } from './settings';
import { answerTasks } from './task-channel';

/** How long requests under way get to finish, once the server is told to stop. */
const GRACE_MS = 8_000;
/** And how long Postgres then gets to close its connections. */
const FAREWELL_MS = 4_000;

/** Runs the server until SIGTERM or SIGINT. */
export async function serve(modules: Modules, settings: Settings): Promise<void> {
  const stopped = new Promise<string>((resolve) => {
    process.on('SIGTERM', resolve).on('SIGINT', resolve);
  });
  const log = createLog(settings.logLevel);
  const warn = (message: string) => (err: unknown) => {
    log.warn({ err }, message);
  };
  const database = await Database.open(
    settings.database,
    contentsOf(modules),
    warn('an idle database connection failed'),
  );
  /** What runs beside the requests, to stop before the database closes. */
  const stops: (() => Promise<void>)[] = [];
  try {
    const migrated: string[] = [];
    await migrate(database, (line) => migrated.push(line));
    if (database.embedded) stops.push(startUpkeep(database.pool, warn('a checkpoint or a vacuum failed')));
    const runtime = new Runtime(database, settings);
    answerTasks(runtime, tasksOf(modules));
    const executor = new Executor(createSchema(modules));
    const apollo = await startApollo(executor, log);
    const hub = await SubscriptionHub.start(runtime, warn('the live feed lost its database'));
    stops.push(() => hub.stop(), keepDeadlines(runtime, warn('a deadline could not be met')));
    stops.push(...everyModule(modules).flatMap((each) => each.start?.(runtime, warn) ?? []));
    const routes = everyModule(modules).flatMap((each) => each.routes ?? []);
    const app = await createHttpServer(settings, { runtime, hub, executor, apollo, routes }, log);
    const sockets = socketsOf(app);
    const address = await listen(app, settings);
    runtime.address.listensAt(address);
    try {
      for (const line of migrated) log.info(line);
      // Made only now, so that a start that fails cannot use up the one showing of them.
      const secrets = await issueSecrets(runtime, settings, warn('the database takes no write'));
      process.stdout.write(banner(address, settings, secrets));
      log.info({ signal: await stopped }, 'stopping');
    } finally {
      await drain(app, sockets);
      await apollo.stop();
    }
  } finally {
    // A Postgres that is frozen never answers a goodbye, and has all that was committed.
    if (!database.embedded) void setTimeout(FAREWELL_MS, null, { ref: false }).then(() => process.exit());
    await Promise.all(stops.map((stop) => stop()));
    await database.close();
  }
}

/** A database that is read-only or full can be served all the same, and a later start makes them. */
async function issueSecrets(runtime: Runtime, { operatorToken }: Settings, onOutage: (error: unknown) => void) {
  const secretOf = (issuing: Promise<{ secret: string | null }>) =>
    issuing.then(
      ({ secret }) => secret,
      (error: unknown) => {
        if (!isOutage(error)) throw error;
        onOutage(error);
        return null;
      },
    );
  const token =
    operatorToken === null
      ? await secretOf(runAccountCommand(runtime, OPERATOR, issueOperatorToken, { replace: false }))
      : null;
  return { token, firstCode: await secretOf(runAccountCommand(runtime, OPERATOR, issueFirstCode, {})) };
}

function socketsOf({ server }: FastifyInstance): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return sockets;
}

async function drain(app: FastifyInstance, sockets: ReadonlySet<Socket>): Promise<void> {
  // Node does not count a connection as idle before its first request, and clients open some ahead of need.
  for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  // Closing drops only the connections that are idle just then; a client would keep the others open after its reply.
  const sweeping = setInterval(() => app.server.closeIdleConnections(), 50);
  const drained = await Promise.race([app.close().then(() => true), setTimeout(GRACE_MS, false, { ref: false })]);
  clearInterval(sweeping);
  if (!drained) app.log.warn('unfinished requests were cut off');
  app.server.closeAllConnections();
}

async function listen(app: FastifyInstance, { host, port }: Settings): Promise<string> {
  try {
    await app.listen({ host, port, listenTextResolver: () => 'listening' });
  } catch (error) {
    const cause = errorCode(error) === 'EADDRINUSE' ? 'it is in use; set PORT to another' : errorMessage(error);
    throw new StartFailure(`Cannot listen on ${host} port ${port}: ${cause}.`);
  }
  const bound = app.server.address();
  const shown = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${shown.includes(':') ? `[${shown}]` : shown}:${typeof bound === 'object' && bound ? bound.port : port}`;
}

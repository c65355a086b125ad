import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { RequestContext } from '../kernel/graphql/context';
import type { Caller } from '../kernel/identity/caller';
import type { Exchange, Route } from '../kernel/web/route';
import { networkOf } from './client-address';

const FORM_BYTES = 64 * 1024;

interface Shared extends Pick<Exchange, 'runtime' | 'executor'> {
  callerOf: (request: FastifyRequest) => Promise<Caller>;
  contextOf: (request: FastifyRequest, reply: FastifyReply) => Promise<RequestContext>;
}

function readBodies(app: FastifyInstance, body: Route['body'] = 'json'): void {
  if (body === 'json') return;
  app.removeAllContentTypeParsers();
  if (body === 'unread') return app.addContentTypeParser('*', (_, __, done) => done(null));
  app.addContentTypeParser('*', { parseAs: 'string', bodyLimit: FORM_BYTES }, ({ headers }, text, done) => {
    const encoded = headers['content-type']?.startsWith('application/x-www-form-urlencoded');
    done(null, new URLSearchParams(encoded ? text.toString() : ''));
  });
}

export async function serveRoutes(
  app: FastifyInstance,
  routes: readonly Route[],
  { runtime, executor, callerOf, contextOf }: Shared,
): Promise<void> {
  for (const route of routes)
    await app.register((scope, _, done) => {
      readBodies(scope, route.body);
      scope.route<{ Params: Record<string, string> }>({
        method: [...route.methods],
        url: route.path,
        handler: (request, reply) =>
          route.handle({
            request,
            reply,
            runtime,
            executor,
            baseUrl: runtime.address.askedAs(request.headers.host),
            network: networkOf(request),
            caller: () => callerOf(request),
            context: () => contextOf(request, reply),
          }),
      });
      done();
    });
}

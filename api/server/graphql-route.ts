import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { WebsocketHandler } from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import { logFault, refusalFor } from '../kernel/graphql/errors';
import type { Apollo, ApolloContext } from '../kernel/graphql/execution/apollo';
import type { Operation } from '../kernel/graphql/execution/known-documents';
import { replyText } from '../kernel/graphql/execution/reply-text';
import { STATUS } from '../kernel/web/route';
import { GraphQLExchange, type Shared } from './graphql-exchange';
import { checkGraphQLRequest, plainRequestOf } from './graphql-request';

declare module 'fastify' {
  interface FastifyRequest {
    /** The text of a JSON body to `/graphql`, which is parsed only if no reply is kept for it. */
    json: string | null;
  }
}

/**
 * Serves `/graphql`. Apollo reads and answers every request, except one whose document and `Accept` it has passed before
 * and which ends without errors. There is nothing left for it to decide about such a request.
 */
export async function serveGraphQL(
  app: FastifyInstance,
  apollo: Apollo,
  shared: Shared,
  wsHandler: WebsocketHandler,
): Promise<void> {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  /** The type of reply that Apollo chose for each `Accept`. */
  const types = new LRUCache<string, string>({ max: 100 });

  app.decorateRequest('json', null);
  await app.register((scope, _, done) => {
    scope.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, parsed) => {
      request.json = text;
      parsed(null);
    });
    scope.route({ url: '/graphql', method: 'GET', handler, wsHandler });
    scope.route({ url: '/graphql', method: ['POST', 'PUT', 'PATCH', 'DELETE'], handler });
    done();
  });

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const { admission } = request;
    await admission.afterBody();
    try {
      const exchange = new GraphQLExchange(shared, reply);
      return (await exchange.keptBody()) ?? (await answer(exchange, reply));
    } finally {
      await admission.beforeReply();
    }
  }

  async function answer(exchange: GraphQLExchange, reply: FastifyReply): Promise<unknown> {
    const { request } = reply;
    const { json, method, headers } = request;
    if (json !== null)
      void parseJson(request, json, (error, body) => {
        if (error) throw error;
        request.body = body;
      });
    const plain = plainRequestOf(request);
    const known = plain && apollo.documents.find(plain);
    const type = types.get(headers.accept ?? '');
    if (!known || !type || (method === 'GET' && known.operation?.operation !== OperationTypeNode.QUERY)) {
      checkGraphQLRequest(request);
      const text = await askApollo(reply, (operation) => exchange.perform(operation));
      const chosen = reply.statusCode === 200 && reply.getHeader('content-type');
      if (typeof chosen !== 'string' || typeof text !== 'string') return text;
      types.set(headers.accept ?? '', chosen);
      // One that persists its document must reach Apollo each time.
      return plain ? exchange.finish(text, chosen) : text;
    }
    const performing = exchange.perform(known);
    const result = await performing.catch(() => null);
    if (!result || result.errors) return report(reply, known, performing);
    reply.header('content-type', type);
    return exchange.finish(replyText(result), type);
  }

  /** It gets the document's text, since a persisted one may have been dropped while a mutation ran. */
  function report(reply: FastifyReply, { document, operationName }: Operation, outcome: Promise<ExecutionResult>) {
    reply.request.body = { query: document.loc?.source.body, operationName: operationName ?? null };
    return askApollo(reply, () => outcome);
  }

  function askApollo(reply: FastifyReply, perform: ApolloContext['perform']): unknown {
    const { request, log } = reply;
    const context: ApolloContext = {
      log,
      account: request.admission.account,
      perform: (operation) =>
        perform(operation).catch((error: unknown) => {
          logFault(log, error);
          const refusal = refusalFor(error);
          const extensions = { http: { status: STATUS[refusal.code] } };
          throw new GraphQLError(refusal.message, { originalError: refusal, extensions });
        }),
    };
    return fastifyApolloHandler(apollo.server, { context: () => Promise.resolve(context) }).call(app, request, reply);
  }
}

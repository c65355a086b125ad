import { ApolloServer } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import type { Logger } from 'pino';
import type { RequestContext } from '../context';
import { formatError, logFault } from '../errors';
import type { Executor } from './executor';
import { persistedQueries } from './persisted-queries';
import { replyText } from './reply-text';

/** Apollo parses, validates and speaks HTTP. Its gateway hook is the one place where another executor can stand in. */
export async function startApollo(executor: Executor, logger: Logger): Promise<ApolloServer<RequestContext>> {
  const { schema } = executor;
  const apollo = new ApolloServer<RequestContext>({
    gateway: {
      onSchemaLoadOrUpdate(announce) {
        announce({ apiSchema: schema, coreSupergraphSdl: '' });
        return () => undefined;
      },
      load: () =>
        Promise.resolve({
          executor: ({ document, operation, queryHash, request, context }) =>
            executor.run({
              document,
              operation,
              operationName: request.operationName ?? undefined,
              hash: queryHash,
              variables: request.variables ?? {},
              context,
            }),
        }),
      stop: () => Promise.resolve(),
    },
    persistedQueries: persistedQueries(),
    formatError,
    stringifyResult: replyText,
    logger,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // Nothing here goes by cookies, so another site has no credential to ride on.
    csrfPrevention: false,
    plugins: [
      disabled.ApolloServerPluginCacheControlDisabled(),
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
      disabled.ApolloServerPluginInlineTraceDisabled(),
      {
        requestDidStart: () =>
          Promise.resolve({
            didEncounterErrors({ errors, contextValue }) {
              for (const error of errors) logFault(contextValue.log, error);
              return Promise.resolve();
            },
          }),
      },
    ],
  });
  await apollo.start();
  return apollo;
}

import { ApolloServer } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import type { ExecutionResult } from 'graphql';
import type { Logger } from 'pino';
import { nextTurn } from '../../host/turns';
import type { RequestContext } from '../context';
import { formatError, logFault } from '../errors';
import { documentStore } from './document-cache';
import { chargeInvalidDocument } from '../limits/document-text';
import { turnForDocument } from '../limits/document-turns';
import type { Executor } from './executor';
import { KnownDocuments, type Operation } from './known-documents';
import { replyText } from './reply-text';

/** What Apollo is given with each request. */
export interface ApolloContext extends Pick<RequestContext, 'log' | 'account'> {
  /** An error that it throws with `extensions.http` sets the reply's status, and has been logged. */
  perform: (operation: Operation) => Promise<ExecutionResult>;
}

export interface Apollo {
  server: ApolloServer<ApolloContext>;
  documents: KnownDocuments;
  stop(): Promise<void>;
}

/** Apollo parses, validates and speaks HTTP. Its gateway hook is the one place where another executor can stand in. */
export async function startApollo({ schema }: Executor, logger: Logger): Promise<Apollo> {
  const documents = new KnownDocuments();
  const server = new ApolloServer<ApolloContext>({
    gateway: {
      onSchemaLoadOrUpdate(announce) {
        announce({ apiSchema: schema, coreSupergraphSdl: '' });
        return () => undefined;
      },
      load: () =>
        Promise.resolve({
          executor({ document, operation, queryHash: hash, request, context }) {
            const { operationName, variables } = request;
            const valid = {
              document,
              operation,
              operationName: operationName ?? undefined,
              hash,
              variables: variables ?? {},
            };
            documents.note(valid);
            return (context as ApolloContext).perform(valid);
          },
        }),
      stop: () => Promise.resolve(),
    },
    documentStore: documentStore(),
    persistedQueries: { cache: documents.persisted.cache },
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
            parsingDidStart: ({ contextValue }) => nextTurn(contextValue.account.key),
            async validationDidStart({ source, contextValue: { account } }) {
              const done = await turnForDocument(account);
              // Nobody is left to answer, and Apollo would log an error from here as a fault.
              if (!done) return new Promise<never>(() => undefined);
              return (errors) => {
                done();
                if (errors) chargeInvalidDocument(source, account);
                return Promise.resolve();
              };
            },
            didEncounterErrors({ errors, contextValue }) {
              for (const error of errors) if (!error.extensions.http) logFault(contextValue.log, error);
              return Promise.resolve();
            },
          }),
      },
    ],
  });
  await server.start();
  return { server, documents, stop: () => server.stop() };
}

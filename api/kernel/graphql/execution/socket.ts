import { createHash, randomUUID } from 'node:crypto';
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  parse,
  validate,
} from 'graphql';
import { makeServer, type Server } from 'graphql-ws';
import { Refusal, refuse } from '../../rules/refusal';
import type { RequestContext } from '../context';
import { formatRefusal, logFault, refusalFor } from '../errors';
import type { Account } from '../limits/account';
import { chargeInvalidDocument, checkDocumentText } from '../limits/document-text';
import { turnForDocument } from '../limits/document-turns';
import { takePlace } from '../limits/places';
import { documentCache } from './document-cache';
import type { Execution, Executor } from './executor';
import { writtenText } from './reply-text';

const OPERATIONS_A_SOCKET = 100;
const MOST_BYTES_OF_DOCUMENTS = 8_000_000;

/** What the protocol needs of whoever holds the socket. */
export interface Peer {
  log: RequestContext['log'];
  /** False turns the connection away. */
  admit(authorization: string | undefined, parameters: Record<string, unknown>): Promise<boolean>;
  /** For each operation, since a token can be revoked between two. */
  contextOf(): Promise<RequestContext>;
}

const malformed = (errors: readonly GraphQLError[]) =>
  new Refusal(
    'BAD_USER_INPUT',
    errors.slice(0, 10).map(({ message }) => ({ field: null, message })),
  );

const STAND_IN = randomUUID();
let standingFor: string | undefined;

/** graphql-ws writes a message and sends it in one step, so data whose JSON is at hand can be swapped in between. */
function standIn(data: ExecutionResult['data']): ExecutionResult['data'] {
  const text = writtenText(data);
  return text === undefined ? data : { toJSON: () => ((standingFor = text), STAND_IN) };
}

function withData(message: string): string {
  const text = standingFor;
  standingFor = undefined;
  return text === undefined ? message : message.replace(`"${STAND_IN}"`, () => text);
}

/** graphql-ws, with the limits, the executor and the shape of errors that HTTP has. */
export function socketProtocol(executor: Executor): Server<Peer> {
  const { schema } = executor;
  const documents = documentCache(MOST_BYTES_OF_DOCUMENTS);
  const executions = new WeakMap<ExecutionArgs, Execution>();

  async function documentOf(text: string, hash: string, account: Account): Promise<DocumentNode> {
    const known = documents.get(hash);
    if (known) return known;
    const done = (await turnForDocument(account)) ?? refuse('LIMIT_EXCEEDED', null, 'The caller has hung up.');
    try {
      return documents.get(hash) ?? read(text, hash, account);
    } finally {
      done();
    }
  }

  function read(text: string, hash: string, account: Account): DocumentNode {
    checkDocumentText(text);
    try {
      const document = parse(text);
      const errors = validate(schema, document);
      if (errors.length > 0) throw malformed(errors);
      documents.set(hash, document);
      return document;
    } catch (error) {
      chargeInvalidDocument(text, account);
      throw error instanceof GraphQLError ? malformed([error]) : error;
    }
  }

  function executionOf(args: ExecutionArgs): Execution {
    const execution = executions.get(args);
    if (!execution) throw new Error('An operation began without being admitted.');
    return execution;
  }

  const format = ({ log }: Peer, errors: readonly GraphQLError[]): GraphQLFormattedError[] =>
    errors.map((error) => {
      logFault(log, error);
      return { ...(error.path && { path: error.path }), ...formatRefusal(refusalFor(error)) };
    });

  async function runInPlace(execution: Execution): Promise<ExecutionResult> {
    const free = await takePlace(execution.context?.account?.key ?? '');
    return executor.run(execution).finally(free);
  }

  const server = makeServer<Record<string, unknown>, Peer>({
    onConnect({ connectionParams = {}, extra }) {
      // They stand for headers, whose names have no case.
      const parameters = Object.fromEntries(
        Object.entries(connectionParams).map(([name, value]) => [name.toLowerCase(), value]),
      );
      const { authorization } = parameters;
      return extra.admit(typeof authorization === 'string' ? authorization : undefined, parameters);
    },
    async onSubscribe({ extra, subscriptions }, _, { query, variables, operationName }) {
      try {
        if (Object.keys(subscriptions).length > OPERATIONS_A_SOCKET)
          refuse('LIMIT_EXCEEDED', null, `A socket carries at most ${OPERATIONS_A_SOCKET} operations at once.`);
        const context = await extra.contextOf();
        const hash = createHash('sha256').update(query).digest('hex');
        const document = await documentOf(query, hash, context.account);
        const operation =
          getOperationAST(document, operationName) ??
          refuse('BAD_USER_INPUT', null, 'Name one operation of the document in operationName.');
        const args = { schema, document, operationName };
        executions.set(args, {
          document,
          operation,
          operationName: operationName ?? undefined,
          hash,
          variables: variables ?? {},
          context,
        });
        return args;
      } catch (error) {
        return [
          new GraphQLError('Refused.', { originalError: error instanceof Error ? error : new Error(String(error)) }),
        ];
      }
    },
    execute: (args) => runInPlace(executionOf(args)),
    subscribe: (args) => executor.subscribe(executionOf(args)),
    onNext: ({ extra }, _id, _payload, _args, { data, errors }) => ({
      data: standIn(data),
      ...(errors && { errors: format(extra, errors) }),
    }),
    onError: ({ extra }, _id, _payload, errors) => format(extra, errors),
  });
  return {
    opened: (socket, peer) => server.opened({ ...socket, send: (message) => socket.send(withData(message)) }, peer),
  };
}

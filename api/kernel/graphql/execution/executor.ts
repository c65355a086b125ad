import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionResult,
  GraphQLError,
  type GraphQLSchema,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { Refusal, refuse } from '../../rules/refusal';
import { refusalFor } from '../errors';
import { type Account, NO_ACCOUNT } from '../limits/account';
import { meterFields } from '../limits/metering';
import { checkOperation } from '../limits/operation';
import { checkVariableValues } from '../limits/variable-values';
import { Overrun, Work } from '../limits/work';
import { isCompilable } from './compilable';
import { type Compilable, CompiledOperations } from './compiled';
import { keepMutationOutcomes, MutationOutcomes } from './mutation-outcomes';
import { limitThatLostPayload, plainPayloads } from './plain-payloads';
import { writeIfLarge } from './reply-text';
import { coerceVariables } from './variables';

export interface Execution {
  document: DocumentNode;
  /** Absent when the request names none that the document has. */
  operation: OperationDefinitionNode | undefined;
  operationName: string | undefined;
  /** Of the document's text. */
  hash: string;
  variables: Record<string, unknown>;
  context?: { account?: Account };
}

interface Admitted {
  variables: Record<string, unknown>;
  /** Null if it must be left to graphql-js. */
  compilable: Compilable | null;
}

const MOST_VIOLATIONS = 50;

/** Runs operations, with graphql-jit where it has compiled them and with graphql-js otherwise. */
export class Executor {
  private readonly compiled: CompiledOperations;

  constructor(readonly schema: GraphQLSchema) {
    keepMutationOutcomes(schema);
    meterFields(schema);
    this.compiled = new CompiledOperations(schema);
  }

  async run(execution: Execution): Promise<ExecutionResult> {
    const { operation } = execution;
    try {
      if (operation?.operation === OperationTypeNode.SUBSCRIPTION)
        refuse(
          'BAD_USER_INPUT',
          null,
          'A subscription cannot be sent over HTTP; open a WebSocket at this path, with graphql-ws.',
        );
      const admitted = this.admit(execution);
      return await (operation?.operation === OperationTypeNode.MUTATION
        ? this.mutate(execution, operation, admitted)
        : this.metered(execution, admitted, undefined));
    } catch (error) {
      return refused(error);
    }
  }

  /** A refusal, at the start or later, is thrown by the stream, and so ends it. */
  subscribe(execution: Execution): AsyncIterableIterator<ExecutionResult> {
    const opening = this.open(execution);
    opening.catch(() => undefined);
    const stream: AsyncIterableIterator<ExecutionResult> = {
      [Symbol.asyncIterator]: () => stream,
      next: async () => {
        const { source, admitted } = await opening;
        const event = await source.next();
        if (event.done) return { done: true, value: undefined };
        const value = await this.metered(execution, admitted, event.value).catch(refused);
        // A second try could give this result, and the next would move its reader's bookmark past it.
        const passing = value.errors?.find((error) => refusalFor(error).code === 'UNAVAILABLE');
        if (!passing) return { value };
        await source.return?.();
        throw passing.originalError ?? passing;
      },
      async return() {
        await opening.then(
          ({ source }) => source.return?.(),
          () => undefined,
        );
        return { done: true, value: undefined };
      },
    };
    return stream;
  }

  private async open(execution: Execution) {
    const { document, operationName, context: contextValue } = execution;
    const admitted = this.admit(execution);
    const source = await createSourceEventStream({
      schema: this.schema,
      document,
      operationName,
      contextValue,
      variableValues: admitted.variables,
    });
    if (Symbol.asyncIterator in source) return { source: source[Symbol.asyncIterator](), admitted };
    const [error] = source.errors ?? [];
    throw (
      error?.originalError ??
      new Refusal('BAD_USER_INPUT', [{ field: null, message: error?.message ?? 'Nothing is subscribed to.' }])
    );
  }

  private async mutate(execution: Execution, operation: OperationDefinitionNode, admitted: Admitted) {
    const { document, context } = execution;
    const work = new Work(context?.account ?? NO_ACCOUNT, true);
    const outcomes = new MutationOutcomes(() => work.requireRoomForCommand());
    const request = { document, operation, variables: admitted.variables, context };
    try {
      const result = await this.metered(execution, admitted, outcomes, work);
      const limit = limitThatLostPayload(result);
      return limit === undefined ? result : await plainPayloads(this.schema, request, outcomes, limit);
    } catch (error) {
      if (!(error instanceof Overrun)) throw error;
      return plainPayloads(this.schema, request, outcomes, error.limit);
    }
  }

  private metered(
    execution: Execution,
    admitted: Admitted,
    rootValue: unknown,
    work = new Work(execution.context?.account ?? NO_ACCOUNT),
  ): Promise<ExecutionResult> {
    return work.run(async () => {
      const result = await this.execute(execution, admitted, rootValue, work);
      const writing = writeIfLarge(result, work);
      if (writing) await writing;
      return result;
    });
  }

  private async execute(
    execution: Execution,
    admitted: Admitted,
    rootValue: unknown,
    work: Work,
  ): Promise<ExecutionResult> {
    const { document, operationName } = execution;
    const context = { ...execution.context, work };
    const { variables, compilable } = admitted;
    const found = compilable && this.compiled.find(compilable, work.account);
    const compiled = found instanceof Promise ? await found : found;
    if (compiled) {
      const result = await compiled.query(rootValue, context, variables);
      const [error, ...others] = result.errors ?? [];
      if (!error) return result;
      // Of several errors the engines report different ones, in different orders, so graphql-js answers then.
      // It does too for an error that no resolver threw: a type for which the operation was not compiled.
      if (others.length === 0 && error.originalError) return { ...result, errors: [rebuild(error)] };
      work.restart();
    }
    const result = await execute({
      schema: this.schema,
      document,
      operationName,
      rootValue,
      variableValues: variables,
      contextValue: context,
    });
    if (compilable) this.compiled.interpreted(compilable);
    return result.errors ? { ...result, errors: result.errors.toSorted(byPlace) } : result;
  }

  /** Every check that comes before the first resolver. */
  private admit({ document, operation, operationName, hash, variables: given }: Execution): Admitted {
    if (!operation) return { variables: {}, compilable: null };
    checkVariableValues(this.schema, operation, given);
    const { variables, violations } = coerceVariables(this.schema, document, operation, given);
    if (violations.length > 0) throw new Refusal('BAD_USER_INPUT', violations.slice(0, MOST_VIOLATIONS));
    const { topFields } = checkOperation(this.schema, document, operation, variables);
    // graphql-jit goes on to the next mutation where graphql-js would stop, or would still be waiting.
    const serial = operation.operation === OperationTypeNode.MUTATION && topFields > 1;
    const compilable = !serial && isCompilable(document, variables);
    return { variables, compilable: compilable ? { document, operation, operationName, hash, variables } : null };
  }
}

function refused(error: unknown): ExecutionResult {
  if (error instanceof Refusal) return { errors: [new GraphQLError(error.message, { originalError: error })] };
  throw error;
}

const PATHS = new Intl.Collator('en', { numeric: true });

/** The order of the document, where graphql-js gives that in which the resolvers happened to fail. */
const byPlace = (a: GraphQLError, b: GraphQLError): number =>
  (a.positions?.[0] ?? 0) - (b.positions?.[0] ?? 0) || PATHS.compare(String(a.path), String(b.path));

/** graphql-jit's errors only look like `GraphQLError`s. */
function rebuild({ message, path, locations, originalError }: GraphQLError): GraphQLError {
  return Object.assign(new GraphQLError(message, { path, originalError }), { locations });
}

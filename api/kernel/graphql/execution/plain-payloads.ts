import {
  assertObjectType,
  type DocumentNode,
  execute,
  type ExecutionResult,
  type FieldNode,
  getNamedType,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  isLeafType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { collectFields, collectSubfields } from 'graphql/execution/collectFields';
import { type ErrorCode, Refusal } from '../../rules/refusal';
import type { MutationOutcomes } from './mutation-outcomes';

interface Request {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown>;
  context: unknown;
}

const setOf = (selections: FieldNode[]): SelectionSetNode => ({ kind: Kind.SELECTION_SET, selections });

const errorAt = (alias: string, code: ErrorCode, message: string) =>
  new GraphQLError(message, { path: [alias], originalError: new Refusal(code, [{ field: null, message }]) });

/** The message of a limit that a field within a payload met, if that has made the whole payload null. */
export const limitThatLostPayload = ({ data, errors }: ExecutionResult): string | undefined =>
  errors?.find(
    ({ path = [], originalError: cause }) =>
      path.length > 1 && !data?.[path[0] ?? ''] && cause instanceof Refusal && cause.code === 'LIMIT_EXCEEDED',
  )?.message;

/**
 * The reply to mutations whose payloads were past a limit. Null would say that one was refused, so each that was
 * carried out keeps the plain values that were asked of it, such as a token, which no later read could give.
 */
export async function plainPayloads(
  schema: GraphQLSchema,
  { document, operation, variables, context }: Request,
  outcomes: MutationOutcomes,
  limit: string,
): Promise<ExecutionResult> {
  const definitions = document.definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const fragments = Object.fromEntries(definitions.map((each) => [each.name.value, each]));
  const values = getVariableValues(schema, operation.variableDefinitions ?? [], variables).coerced ?? {};
  const root = assertObjectType(schema.getMutationType());

  function cutDown(mutation: FieldNode, nodes: readonly FieldNode[]): FieldNode {
    const field = root.getFields()[mutation.name.value];
    if (!field) return mutation;
    const payload = assertObjectType(getNamedType(field.type));
    const asked = [...collectSubfields(schema, fragments, values, payload, nodes).values()].flat();
    const plain = asked.filter(
      ({ name }) => name.value === '__typename' || isLeafType(getNamedType(payload.getFields()[name.value]?.type)),
    );
    return { ...mutation, selectionSet: setOf([...new Map(plain.map((node) => [node.name.value, node])).values()]) };
  }

  const data = new Map<string, unknown>();
  const errors: GraphQLError[] = [];
  for (const [alias, nodes] of collectFields(schema, fragments, values, root, operation.selectionSet)) {
    const [mutation] = nodes;
    if (!mutation || (mutation.selectionSet && !outcomes.byAlias.has(alias))) {
      data.set(alias, null);
      errors.push(errorAt(alias, 'LIMIT_EXCEEDED', `${limit} This mutation was not run; send it in another request.`));
      continue;
    }
    const result = await execute({
      schema,
      document: { ...document, definitions: [{ ...operation, selectionSet: setOf([cutDown(mutation, nodes)]) }] },
      rootValue: outcomes,
      variableValues: variables,
      contextValue: context,
    });
    const payload = result.data?.[alias] ?? null;
    data.set(alias, payload);
    const message = `This mutation was carried out, so do not send it again. ${limit} Its payload has only its plain values; read the rest with a query.`;
    errors.push(
      ...(result.errors ?? []),
      ...(payload && mutation.selectionSet ? [errorAt(alias, 'REPLY_TOO_LARGE', message)] : []),
    );
  }
  return { errors, data: Object.fromEntries(data) };
}

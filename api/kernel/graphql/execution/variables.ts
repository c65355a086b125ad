import {
  coerceInputValue,
  type DocumentNode,
  type GraphQLSchema,
  isInputType,
  isNonNullType,
  Kind,
  type OperationDefinitionNode,
  typeFromAST,
  TypeInfo,
  ValidationContext,
} from 'graphql';
import type { Violation } from '../../rules/refusal';

const LONGEST_MESSAGE = 300;

/** An empty box, a fraction and a huge number come from people, so those faults are told in their words. */
function plainly(message: string, value: unknown): string {
  if (message.startsWith('Expected non-nullable')) return 'this must be given.';
  if (typeof value !== 'number' || !message.startsWith('Int cannot')) return message.slice(0, LONGEST_MESSAGE);
  return Number.isInteger(value) ? 'that number has too many digits.' : 'give a whole number.';
}

/** Coerced before either engine sees them, so that a fault names its field in the same way whichever runs. */
export function coerceVariables(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Record<string, unknown>,
): { variables: Record<string, unknown>; violations: Violation[] } {
  const coerced: [string, unknown][] = [];
  const violations: Violation[] = [];
  for (const { variable, type: node, defaultValue } of operation.variableDefinitions ?? []) {
    const name = variable.name.value;
    const type = typeFromAST(schema, node);
    const present = Object.hasOwn(given, name);
    if (!isInputType(type) || (!present && (defaultValue || node.kind !== Kind.NON_NULL_TYPE))) continue;
    const value = coerceInputValue(present ? given[name] : null, type, (path, faulty, { message }) => {
      const missing = /^Field "(\w+)" of required type/.exec(message)?.[1];
      const field = [...path, ...(missing ? [missing] : [])].join('.') || name;
      violations.push({ field, message: `${field}: ${plainly(message, faulty)}` });
    });
    if (value === null && neverNull(schema, document, operation).has(name))
      violations.push({ field: name, message: `${name} cannot be null; leave it out to use the default.` });
    coerced.push([name, value]);
  }
  return { variables: Object.fromEntries(coerced), violations };
}

const neverNullOf = new WeakMap<OperationDefinitionNode, Set<string>>();

/** A default lets a nullable variable stand where null may not, and graphql-jit would hand that null to the resolver. */
function neverNull(schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode): Set<string> {
  let names = neverNullOf.get(operation);
  if (!names) {
    const context = new ValidationContext(schema, document, new TypeInfo(schema), () => undefined);
    const usages = context.getRecursiveVariableUsages(operation).filter(({ type }) => isNonNullType(type));
    names = new Set(usages.map(({ node }) => node.name.value));
    neverNullOf.set(operation, names);
  }
  return names;
}

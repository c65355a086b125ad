import {
  type DocumentNode,
  type GraphQLAbstractType,
  type GraphQLSchema,
  isAbstractType,
  type OperationDefinitionNode,
  visit,
} from 'graphql';

// graphql-jit writes out all that is selected of an interface once for each type that it can be. Events are of dozens
// of types, and most operations only ever meet a few, so an operation is compiled for those that it has met.

const met = new WeakMap<OperationDefinitionNode, Set<string>>();

/** Has the schema note the types that each operation's interfaces turn out to be. */
export function noteVariants(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isAbstractType)) {
    const { resolveType } = type;
    if (!resolveType) continue;
    type.resolveType = (value, context, info, abstract) => {
      const variant = resolveType(value, context, info, abstract);
      if (typeof variant === 'string') met.set(info.operation, (met.get(info.operation) ?? new Set()).add(variant));
      return variant;
    };
  }
}

export const variantsMetBy = (operation: OperationDefinitionNode): Iterable<string> => met.get(operation) ?? [];

/** Introspection would describe the narrowed schema. */
export function canBeNarrowed(document: DocumentNode): boolean {
  let introspects = false;
  visit(document, { Field: ({ name }) => void (introspects ||= name.value === 'possibleTypes') });
  return !introspects;
}

/** The schema as if its interfaces could be these types alone. What is compiled against it fails on meeting another. */
export function narrowed(schema: GraphQLSchema, variants: ReadonlySet<string>): GraphQLSchema {
  const getPossibleTypes = (type: GraphQLAbstractType) =>
    schema.getPossibleTypes(type).filter(({ name }) => variants.has(name));
  return new Proxy(schema, {
    get: (whole, member): unknown => (member === 'getPossibleTypes' ? getPossibleTypes : Reflect.get(whole, member)),
  });
}

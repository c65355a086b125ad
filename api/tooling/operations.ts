import {
  getNamedType,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isInterfaceType,
  isObjectType,
} from 'graphql';

type Composite = GraphQLObjectType | GraphQLInterfaceType;
type AnyField = GraphQLField<unknown, unknown>;

/** The SDK reads `nodes`, and each kind of node by a query of its own. */
const FOR_OTHER_CLIENTS = /^Node$|Edge$/;

/** What is read of a thing with a life of its own when something else merely points at it. */
const REFERENCES: Partial<Record<string, string>> = {
  Campaign: 'id name',
  Character: 'id name',
  Encounter: 'id name',
  Member: 'id name',
  JournalEntry: 'id sequence',
};

/**
 * A fragment for each type, under the type's own name, and an operation for each mutation. A fragment holds every
 * field that takes no arguments, so the SDK gains a new field or mutation without anyone writing it twice.
 */
export function derivedOperations(schema: GraphQLSchema): string {
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const composites = Object.values(schema.getTypeMap()).filter((type) => isObjectType(type) || isInterfaceType(type));
  const returned = new Set(composites.flatMap((type) => fieldsOf(type).map((field) => getNamedType(field.type))));
  const fragments = composites
    .filter(
      (type) =>
        returned.has(type) &&
        !FOR_OTHER_CLIENTS.test(type.name) &&
        !type.name.startsWith('__') &&
        !roots.some((root) => root === type),
    )
    .map((type) => `fragment ${type.name} on ${type.name} { ${selectionOf(schema, type)} }`);
  const mutations = fieldsOf(schema.getMutationType()).map(({ name, args: [input], type }) => {
    const title = name.charAt(0).toUpperCase() + name.slice(1);
    return `mutation ${title}Mutation($input: ${String(input?.type)}) { ${name}(input: $input) { ...${getNamedType(type).name} } }`;
  });
  return [...mutations.sort(), ...fragments.sort()].join('\n\n');
}

const fieldsOf = (type: Composite | null | undefined): AnyField[] => Object.values(type?.getFields() ?? {});

function selectionOf(schema: GraphQLSchema, type: Composite, except: readonly string[] = []): string {
  const fields = fieldsOf(type).filter(
    ({ name, args, extensions }) => args.length === 0 && !except.includes(name) && !extensions.onRequest,
  );
  const own = fields.map((field) => fieldSelection(type, field)).join(' ');
  if (!isInterfaceType(type)) return own;
  const shared = fields.map(({ name }) => name);
  const variants = schema
    .getPossibleTypes(type)
    .map((variant) => ({ variant, more: selectionOf(schema, variant, shared) }));
  return [
    '__typename',
    own,
    ...variants.filter(({ more }) => more).map(({ variant, more }) => `... on ${variant.name} { ${more} }`),
  ].join(' ');
}

function fieldSelection(parent: Composite, { name, type }: AnyField): string {
  const named = getNamedType(type);
  if (!isObjectType(named) && !isInterfaceType(named)) return name;
  // A fragment cannot hold itself.
  if (named === parent) return `${name} { ${REFERENCES[named.name] ?? 'id name'} }`;
  const isSubject = /(Payload|Connection|FeedItem)$/.test(parent.name);
  return `${name} { ${(isSubject ? undefined : REFERENCES[named.name]) ?? `...${named.name}`} }`;
}

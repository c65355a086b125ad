import { createHash } from 'node:crypto';
import {
  defaultFieldResolver,
  getNamedType,
  GraphQLID,
  type GraphQLField,
  type GraphQLInterfaceType,
  type GraphQLNamedType,
  GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isInterfaceType,
  isIntrospectionType,
  isLeafType,
  isObjectType,
  Kind,
  type SelectionSetNode,
} from 'graphql';

// A normalised cache wants an id on every object. A part, such as a sheet or a skill, has no life of its own, so its id
// is its place in the thing that has it: `character_…/bamf/tal`. A past sheet's is apart because its character's is.

type Composite = GraphQLObjectType | GraphQLInterfaceType;
type AnyField = GraphQLField<unknown, unknown>;

const ROOT = 'query';
/** No cache wants an id on these. */
const UNNAMED = /^PageInfo$|(Connection|Edge|Payload)$/;
/** What tells an item from the others of its list, however the rest of it changes. */
const NATURAL_KEYS = ['key', 'combatantId'];

/** Of the copies that `placed` makes. The parts themselves may be shared between requests. */
const places = new WeakMap<object, string>();

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const read = (value: unknown, name: string): unknown => (isObject(value) ? Reflect.get(value, name) : undefined);
const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 11);

/** What can be read straight off a part. */
interface Shape {
  leaves: string[];
  parts: Map<string, Shape>;
}

/** Without a natural key, an item that changes or moves gets a new id, so that a cache never mixes the fields of two. */
function itemNames(items: readonly unknown[], { leaves }: Shape): string[] {
  const key = NATURAL_KEYS.find((name) => leaves.includes(name));
  const keys = items.map((item) => key && read(item, key));
  if (keys.every((each) => typeof each === 'string') && new Set(keys).size === keys.length)
    return keys.map(encodeURIComponent);
  return items.map((item, index) => `${index}:${digest(leaves.map((name) => read(item, name)))}`);
}

function placed(value: unknown, shape: Shape, place: string): unknown {
  if (Array.isArray(value))
    return itemNames(value, shape).map((name, index) => placed(value[index], shape, `${place}/${name}`));
  if (!isObject(value)) return value;
  if (value instanceof Promise) return value.then((settled) => placed(settled, shape, place));
  const properties: PropertyDescriptorMap = Object.getOwnPropertyDescriptors(value);
  for (const [name, inner] of shape.parts) {
    const part = read(value, name);
    if (isObject(part)) properties[name] = { value: placed(part, inner, `${place}/${name}`), enumerable: true };
  }
  const copy = Object.defineProperties({}, properties);
  Reflect.setPrototypeOf(copy, Reflect.getPrototypeOf(value));
  places.set(copy, place);
  return copy;
}

const partTypes = new WeakSet<GraphQLNamedType>();
const selecting = new WeakMap<SelectionSetNode, boolean>();

/** Most requests ask for no part's id, and are spared the copying. */
function selectsPartId(
  set: SelectionSetNode | undefined,
  type: GraphQLNamedType | null | undefined,
  info: GraphQLResolveInfo,
): boolean {
  if (!set || !(isObjectType(type) || isInterfaceType(type)) || !partTypes.has(type)) return false;
  const selects =
    selecting.get(set) ??
    set.selections.some((node) => {
      if (node.kind === Kind.FIELD) {
        const { value: name } = node.name;
        return name === 'id' || selectsPartId(node.selectionSet, getNamedType(type.getFields()[name]?.type), info);
      }
      const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : info.fragments[node.name.value];
      const condition = fragment?.typeCondition?.name.value;
      return selectsPartId(fragment?.selectionSet, condition ? info.schema.getType(condition) : type, info);
    });
  selecting.set(set, selects);
  return selects;
}

function placeResults(field: AnyField, shape: Shape, placeOf: (parent: unknown) => unknown): void {
  if (!field.resolve) field.extensions = { ...field.extensions, repeatable: true };
  const resolve = field.resolve ?? defaultFieldResolver;
  const type = getNamedType(field.type);
  field.resolve = (parent, args: object, context, info) => {
    const value: unknown = resolve(parent, args, context, info);
    if (!info.fieldNodes.some(({ selectionSet }) => selectsPartId(selectionSet, type, info))) return value;
    const owner = placeOf(parent);
    if (typeof owner !== 'string') return value;
    return placed(value, shape, `${owner}/${field.name}${Object.keys(args).length > 0 ? `:${digest(args)}` : ''}`);
  };
}

const placeOfPart = (part: unknown) => (isObject(part) ? places.get(part) : undefined);

const idField = (): AnyField | undefined =>
  new GraphQLObjectType({
    name: 'Part',
    fields: {
      id: {
        type: GraphQLID,
        description: 'Names this part for a client’s cache. Null unless it is within something that has an id.',
        resolve: placeOfPart,
        extensions: { onRequest: true, repeatable: true },
      },
    },
  }).getFields().id;

/** Gives an `id` to every type that lacks one. */
export function addPartIds(schema: GraphQLSchema): void {
  const query = schema.getQueryType();
  const roots: unknown[] = [query, schema.getMutationType(), schema.getSubscriptionType()];
  const types = Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) || isInterfaceType(type))
    .filter((type) => !isIntrospectionType(type));
  const fieldsOf = (type: Composite): AnyField[] => Object.values(type.getFields());
  const parts = types.filter((type) => !roots.includes(type) && !type.getFields().id);
  const shapes = new Map<unknown, Shape>(parts.map((type) => [type, { leaves: [], parts: new Map() }]));

  for (const type of parts) {
    partTypes.add(type);
    const shape = shapes.get(type);
    // A property behind a resolver may hold more than its field shows.
    const plain = (isInterfaceType(type) ? schema.getPossibleTypes(type) : [type])
      .flatMap(fieldsOf)
      .filter(({ resolve }) => !resolve);
    for (const [name, named] of new Map(plain.map((field) => [field.name, getNamedType(field.type)]))) {
      const inner = shapes.get(named);
      if (inner) shape?.parts.set(name, inner);
      if (isLeafType(named) && name in type.getFields()) shape?.leaves.push(name);
    }
  }
  for (const type of types.filter(isObjectType).filter((each) => each === query || !roots.includes(each))) {
    const isPart = shapes.has(type);
    const placeOf = isPart ? placeOfPart : (owner: unknown) => (type === query ? ROOT : read(owner, 'id'));
    for (const field of fieldsOf(type)) {
      const shape = shapes.get(getNamedType(field.type));
      // A part's plain fields are placed with it, and stay free of resolvers, which are slower.
      if (shape && (!isPart || field.resolve)) placeResults(field, shape, placeOf);
    }
  }
  for (const type of parts) if (!UNNAMED.test(type.name)) Object.assign(type.getFields(), { id: idField() });
}

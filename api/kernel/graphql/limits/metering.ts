import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isAbstractType,
  isListType,
  isObjectType,
  Kind,
  type SelectionNode,
  type SelectionSetNode,
} from 'graphql';
import { DEFAULT_PAGE_SIZE, type Page } from '../../reading/paging/pages';
import { meets } from './measure';
import { type Price, priceOf, PRICES } from './prices';
import type { Work } from './work';

type Field = GraphQLField<unknown, { work?: Work } | undefined, { first?: unknown; last?: unknown }>;

/** Ordinary look-ups share statements, so a whole page of them must be able to be under way together. */
const LOOK_UP_HOLD = 40;

/** All schemas share the fields of introspection. */
const metered = new WeakSet<object>();
const widths = new WeakMap<SelectionSetNode, Map<GraphQLNamedType, number>>();

/** At most how many values an engine makes of one object without calling a resolver. */
function plainValues(set: SelectionSetNode | undefined, type: GraphQLNamedType, info: GraphQLResolveInfo): number {
  if (!set) return 0;
  const known = widths.get(set)?.get(type);
  if (known !== undefined) return known;
  const values = isObjectType(type)
    ? set.selections.reduce((sum, node) => sum + valuesOf(node, type, info), 0)
    : Math.max(
        0,
        ...(isAbstractType(type) ? info.schema.getPossibleTypes(type) : []).map((each) => plainValues(set, each, info)),
      );
  widths.set(set, (widths.get(set) ?? new Map<GraphQLNamedType, number>()).set(type, values));
  return values;
}

function valuesOf(node: SelectionNode, type: GraphQLObjectType, info: GraphQLResolveInfo): number {
  if (node.kind === Kind.FIELD) {
    const field = type.getFields()[node.name.value];
    return 1 + (field && !field.resolve ? plainValues(node.selectionSet, getNamedType(field.type), info) : 0);
  }
  const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : info.fragments[node.name.value];
  return fragment && meets(info.schema, type, fragment.typeCondition)
    ? plainValues(fragment.selectionSet, type, info)
    : 0;
}

function widthOf(type: GraphQLNamedType, info: GraphQLResolveInfo): number {
  let width = 0;
  for (const { selectionSet } of info.fieldNodes) width += plainValues(selectionSet, type, info);
  return width || 1;
}

const hasRead = (result: unknown): result is Required<Pick<Page<unknown>, 'read'>> =>
  typeof result === 'object' && result !== null && 'read' in result;

/** Of the items of a list, or of what a result such as a page says was read for it. */
function pointsOf(result: unknown, each: number): number {
  if (each === 0) return 0;
  if (Array.isArray(result)) return each * result.length;
  return hasRead(result) ? each * result.read.rows + PRICES.event * result.read.events : 0;
}

type Handler = (value: unknown) => unknown;

/** As `then`, without its extra tick, which would change which of several failures an engine meets first. */
const mapped = (promise: Promise<unknown>, deliver: Handler, note: Handler) => ({
  then: (complete: Handler, fail: Handler = rethrow) =>
    promise.then(
      (result) => {
        const delivered = deliver(result);
        return delivered instanceof Promise ? delivered.then(complete, fail) : complete(delivered);
      },
      (error: unknown) => fail(note(error)),
    ),
});

function rethrow(error: unknown): never {
  throw error;
}

function meter(field: Field, { once, each, isPage, isCostly }: Price): void {
  const { resolve: own } = field;
  const resolve = own ?? defaultFieldResolver;
  const type = getNamedType(field.type);
  metered.add(field);
  field.resolve = (parent, args, context, info) => {
    const work = context?.work;
    if (!work) return resolve(parent, args, context, info);
    const deliver = (result: unknown) => work.deliver(result, widthOf(type, info), pointsOf(result, each));
    const note = (error: unknown) => {
      work.countError();
      return error;
    };
    try {
      const size = isPage ? Math.max(0, Number(args.first ?? args.last ?? DEFAULT_PAGE_SIZE)) : 0;
      const hold = isCostly ? once + each * size : Math.min(once, LOOK_UP_HOLD);
      const result = own
        ? work.resolve(once, () => own(parent, args, context, info), hold)
        : resolve(parent, args, context, info);
      return result instanceof Promise ? mapped(result, deliver, note) : deliver(result);
    } catch (error) {
      throw note(error);
    }
  };
}

/** Has every resolver and every list report to its request's `Work`. What lies between them is bounded by the document. */
export function meterFields(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType))
    for (const field of Object.values<Field>(type.getFields()))
      if (!metered.has(field) && (field.resolve || isListType(getNullableType(field.type))))
        meter(field, priceOf(field, type === schema.getMutationType()));
}

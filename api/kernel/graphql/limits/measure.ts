import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isIntrospectionType,
  isListType,
  isObjectType,
  Kind,
  type NamedTypeNode,
  type OperationDefinitionNode,
  type SelectionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';
import { DEFAULT_PAGE_SIZE } from '../../reading/paging/pages';
import { LIMITS, REQUEST_LIMITS } from '../../rules/limits';
import { refuse } from '../../rules/refusal';
import { priceOf, PRICES } from './prices';

const USUAL_LIST_LENGTH = 5;
/** A fragment for another type costs a compiler one look, and no code. */
const PASSED_OVER_BRANCHES = 0.1;

/** How large a selection is, with its fragments written out wherever they are spread. */
export interface Measure {
  depth: number;
  /** Braces within braces, whether a field's or a fragment's. */
  nesting: number;
  fields: number;
  aliases: number;
  /** Its own fields, without those below them. */
  topFields: number;
  /** An estimate of the work, if every page is full. */
  cost: number;
  /** Fields, counted again for each type that an interface can turn out to be: what a compiler would write. */
  branches: number;
  /** The types of which it reads an unpaged list. */
  listed: ReadonlySet<string>;
}

const NOTHING: Measure = {
  depth: 0,
  nesting: 0,
  fields: 0,
  aliases: 0,
  topFields: 0,
  cost: 0,
  branches: 0,
  listed: new Set(),
};

const joining =
  (join: (a: number, b: number) => number) =>
  (a: Measure, b: Measure): Measure => ({
    depth: Math.max(a.depth, b.depth),
    nesting: Math.max(a.nesting, b.nesting),
    fields: join(a.fields, b.fields),
    aliases: join(a.aliases, b.aliases),
    topFields: join(a.topFields, b.topFields),
    cost: join(a.cost, b.cost),
    branches: a.branches + b.branches,
    listed: b.listed.size === 0 ? a.listed : new Set([...a.listed, ...b.listed]),
  });
const both = joining((a, b) => a + b);
const either = joining(Math.max);

/** Whether a fragment applies to an object of this type. */
export function meets(schema: GraphQLSchema, type: GraphQLObjectType, condition: NamedTypeNode | undefined): boolean {
  const wanted = condition ? schema.getType(condition.name.value) : type;
  return wanted === type || (isAbstractType(wanted) && schema.isSubType(wanted, type));
}

/** Measures an operation of a valid document. Each selection is measured once, however often fragments repeat it. */
export class Measurer {
  /** The variables that gave a page its size. No other can change the measure. */
  readonly pageVariables = new Set<string>();
  private readonly measured = new Map<SelectionSetNode, Map<GraphQLObjectType, Measure>>();
  private readonly fragments;
  private openBraces = 0;

  constructor(
    private readonly schema: GraphQLSchema,
    document: DocumentNode,
    private readonly operation: OperationDefinitionNode,
    private readonly variables: Record<string, unknown>,
  ) {
    const fragments = document.definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
    this.fragments = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
  }

  measure(): Measure {
    const root = this.schema.getRootType(this.operation.operation);
    return root ? this.selections(this.operation.selectionSet, root) : NOTHING;
  }

  private selections(set: SelectionSetNode, type: GraphQLObjectType): Measure {
    const byType = this.measured.get(set) ?? new Map<GraphQLObjectType, Measure>();
    let measure = byType.get(type);
    // Refused on the way down: a long chain of fragments would overflow the stack, here or in an executor.
    if (this.openBraces + (measure?.nesting ?? 1) > REQUEST_LIMITS.nesting)
      refuse('LIMIT_EXCEEDED', null, `Fields and fragments nest at most ${REQUEST_LIMITS.nesting} deep.`);
    if (!measure) {
      this.openBraces++;
      const within = set.selections.map((each) => this.selection(each, type)).reduce(both, NOTHING);
      this.openBraces--;
      measure = { ...within, nesting: within.nesting + 1 };
      this.measured.set(set, byType.set(type, measure));
    }
    return measure;
  }

  private selection(node: SelectionNode, type: GraphQLObjectType): Measure {
    if (node.kind === Kind.FIELD) return this.field(node, type);
    const fragment = node.kind === Kind.INLINE_FRAGMENT ? node : this.fragments.get(node.name.value);
    const applies = fragment && meets(this.schema, type, fragment.typeCondition);
    const measure = applies ? this.selections(fragment.selectionSet, type) : NOTHING;
    return { ...measure, branches: measure.branches + (applies ? 1 : PASSED_OVER_BRANCHES) };
  }

  private field(node: FieldNode, parent: GraphQLObjectType): Measure {
    const { selectionSet, name, alias } = node;
    const field = parent.getFields()[name.value];
    // Only the fields that introspection adds are not their parent's own.
    const type = field
      ? getNamedType(field.type)
      : this.schema.getType(name.value === '__type' ? '__Type' : '__Schema');
    const variants = isAbstractType(type) ? this.schema.getPossibleTypes(type) : isObjectType(type) ? [type] : [];
    const below = selectionSet
      ? variants.map((variant) => this.selections(selectionSet, variant)).reduce(either, NOTHING)
      : NOTHING;
    const { cost, listed } = field
      ? this.priced(node, field, parent, below)
      : { ...below, cost: below.cost + PRICES.value };
    return {
      depth: below.depth + 1,
      nesting: below.nesting,
      fields: below.fields + 1,
      aliases: below.aliases + (alias ? 1 : 0),
      topFields: 1,
      cost,
      branches: below.branches + 1,
      listed,
    };
  }

  /** What is selected below a page or a list is paid for once for each item. */
  private priced(
    node: FieldNode,
    field: GraphQLField<unknown, unknown>,
    parent: GraphQLObjectType,
    { cost, listed }: Measure,
  ): Pick<Measure, 'cost' | 'listed'> {
    const { once, each, isPage } = priceOf(field, parent === this.schema.getMutationType());
    if (isPage) return { cost: once + this.pageSize(node) * (each + cost), listed };
    const isPaidByItsPage = parent.name.endsWith('Connection') || parent.name === 'ChangeSet';
    if (!isListType(getNullableType(field.type)) || isPaidByItsPage) return { cost: once + cost, listed };
    if (isIntrospectionType(parent)) return { cost: once + cost * this.introspectedLength(field.name), listed };
    // A list inside its own kind, such as the combatants of each combatant's encounter, grows as a power of its
    // length, so both count as full.
    const item = getNamedType(field.type).name;
    const length = listed.has(item) ? LIMITS.listLength ** 2 / USUAL_LIST_LENGTH : USUAL_LIST_LENGTH;
    return { cost: once + (each + cost) * length, listed: node.selectionSet ? new Set([...listed, item]) : listed };
  }

  private introspectedLength(list: string): number {
    if (list === 'types') return Object.keys(this.schema.getTypeMap()).length;
    return list === 'fields' ? USUAL_LIST_LENGTH : 1;
  }

  /** A size that is out of range is the field's own to refuse, by name. */
  private pageSize(node: FieldNode): number {
    const sizes = (node.arguments ?? [])
      .filter(({ name }) => name.value === 'first' || name.value === 'last')
      .map(({ value }) => (value.kind === Kind.VARIABLE ? this.variable(value.name.value) : valueFromASTUntyped(value)))
      .filter((size) => typeof size === 'number');
    return sizes.length === 0 ? DEFAULT_PAGE_SIZE : Math.min(Math.max(1, ...sizes), LIMITS.pageSize);
  }

  private variable(name: string): unknown {
    this.pageVariables.add(name);
    if (Object.hasOwn(this.variables, name)) return this.variables[name];
    const declared = this.operation.variableDefinitions?.find(({ variable }) => variable.name.value === name);
    return declared?.defaultValue && valueFromASTUntyped(declared.defaultValue);
  }
}

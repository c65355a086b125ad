import 'reflect-metadata';
import type { ClassType } from 'type-graphql';
import * as typeGraphQL from 'type-graphql';
import type { EnumType, Giving, MaybeGiving, ValueOf } from './values';

// TypeGraphQL's decorators, with a description that cannot be left out and a type that the compiler checks. They take
// the type itself and not a function that returns it, since no import runs in a circle.

type Interface = object & (abstract new (...args: never[]) => object);

/** Plain fields are read straight off the object, with no resolver between. */
export const Output = (description: string, options: { implements?: Interface | Interface[] } = {}): ClassDecorator =>
  typeGraphQL.ObjectType({ description, simpleResolvers: true, ...options });

export const Field = <Type extends object>(type: Type, description: string): Giving<ValueOf<Type>> =>
  typeGraphQL.Field(() => type, { description });

export const Maybe = <Type extends object>(type: Type, description: string): MaybeGiving<ValueOf<Type>> =>
  typeGraphQL.Field(() => type, { description, nullable: true });

/** A field of `Query`. */
export const QueryField = <Type extends object>(type: Type, description: string): Giving<ValueOf<Type>> =>
  onMethod(typeGraphQL.Query(() => type, { description }));

export const MaybeQueryField = <Type extends object>(type: Type, description: string): MaybeGiving<ValueOf<Type>> =>
  onMethod(typeGraphQL.Query(() => type, { description, nullable: true }));

/** A field that a resolver class adds to the type of another module. */
export const AddedField = <Type extends object>(type: Type, description: string): Giving<ValueOf<Type>> =>
  onMethod(typeGraphQL.FieldResolver(() => type, { description }));

export const MaybeAddedField = <Type extends object>(type: Type, description: string): MaybeGiving<ValueOf<Type>> =>
  onMethod(typeGraphQL.FieldResolver(() => type, { description, nullable: true }));

const onMethod = (decorate: MethodDecorator) => (target: object, key: string) => void decorate(target, key, {});

/** What a field adds to the cost of a request, where that is more than the usual 1. */
export const Costs = (cost: number) => typeGraphQL.Extensions({ cost });

/** Keeps a field that is costly and seldom wanted out of the SDK's fragment for its type. */
export const OnRequest = () => typeGraphQL.Extensions({ onRequest: true });

/**
 * Says that a resolver goes by nothing but its arguments and what it reads through its view: no clock, no dice, and
 * nothing that the process remembers. A reply is kept only if every resolver that made it says so.
 */
export const Repeatable = () => typeGraphQL.Extensions({ repeatable: true });

/** An argument that is an id. */
export const IdArg = (name: string, description: string, { nullable = false } = {}) =>
  typeGraphQL.Arg(name, () => typeGraphQL.ID, { description, nullable });

const enumValues = new WeakMap<object, object>();

/** Registers an enum to which games add values. Each value is its own name, and is given with its description. */
export function openEnum<Value extends string>(
  name: string,
  description: string,
  values: Partial<Record<Value, string>>,
): EnumType<Value> {
  const [type, valuesConfig] = [{}, {}];
  typeGraphQL.registerEnumType(type, { name, description, valuesConfig });
  enumValues.set(type, valuesConfig);
  addEnumValues<Value>(type, values);
  return type;
}

/** It must come before the schema is built. */
export function addEnumValues<Value extends string>(
  type: EnumType<Value>,
  values: Partial<Record<Value, string>>,
): void {
  for (const [value, description] of Object.entries<string | undefined>(values)) {
    Object.assign(type, { [value]: value });
    Object.assign(enumValues.get(type) ?? {}, { [value]: { description } });
  }
}

/** Likewise an enum whose values are all given here. */
export const enumOf: <Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
) => EnumType<Value> = openEnum;

@Output('Where a page stands in its list.')
class PageInfo {
  @Field(Boolean, 'Whether to ask again with `after: endCursor`. A page can be short and still have a next.')
  hasNextPage!: boolean;
  @Field(Boolean, 'Whether the list may go on before this page.') hasPreviousPage!: boolean;
  @Maybe(String, 'The cursor at the start of this page.') startCursor!: string | null;
  @Maybe(String, 'The cursor at the end of this page.') endCursor!: string | null;
}

interface Connection<Node> {
  nodes: readonly Node[];
  cursorAt(index: number): string;
  pageInfo: PageInfo;
}

/** The type of a page of some list. */
export function connectionOf<Node extends object>(name: string, node: ClassType<Node>): ClassType<Connection<Node>> {
  @typeGraphQL.ObjectType(`${name}Edge`, { description: `One ${name} of a page.`, simpleResolvers: true })
  class Edge {
    @typeGraphQL.Field(() => node, { description: 'The item.' }) node!: Node;
    @Field(String, 'Its place in the list, for `after`.') cursor!: string;
  }

  @typeGraphQL.ObjectType(`${name}Connection`, { description: `A page of a list of ${name}.`, simpleResolvers: true })
  class Page {
    @typeGraphQL.Field(() => [node], { description: 'What is on this page.' }) nodes!: Node[];
    @Field(PageInfo, 'How to get the next page.') pageInfo!: PageInfo;
    cursorAt!: (index: number) => string;

    @OnRequest()
    @typeGraphQL.Field(() => [Edge], {
      description: 'The same as `nodes`, each with a cursor, for Relay and its like.',
    })
    @Repeatable()
    edges(): Edge[] {
      return this.nodes.map((each, index) => ({ node: each, cursor: this.cursorAt(index) }));
    }
  }
  return Page;
}

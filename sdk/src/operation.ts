import { NotFoundError } from './errors.ts';

/** The text of an operation or a fragment, then the fragments that it uses. */
export type Definition = readonly [text: string, ...uses: Definition[]];

/** A query of kind `pages` ends in a connection. */
export type OperationKind = 'query' | 'pages' | 'mutation' | 'subscription';

/** One export of `bamf-sdk/operations`. It is plain data, so a bundler drops those that are not used. */
export interface Operation<Kind extends OperationKind, Variables, Result> {
  readonly kind: Kind;
  /** The fields from the reply's `data` to the result. */
  readonly path: readonly string[];
  readonly definition: Definition;
  /** Never set; it carries the types. */
  readonly types?: (variables: Variables) => Result;
}

/** GraphQL of your own: its text, or what graphql-codegen makes of it with `documentMode: string`. */
export type TypedDocument<Data, Variables> =
  string | { __apiType?: (variables: Variables) => Data; toString(): string };

export function textOf(definition: Definition): string {
  const texts = new Set<string>();
  const add = ([text, ...uses]: Definition) => {
    if (texts.has(text)) return;
    texts.add(text);
    uses.forEach(add);
  };
  add(definition);
  return [...texts].join(' ');
}

/** What is at the end of `path`. Null on the way there means that the caller may not see it. */
export function resultAt(path: readonly string[], data: unknown): unknown {
  return path.reduce((value, field, depth): unknown => {
    if (typeof value !== 'object' || value === null)
      throw new NotFoundError(`There is no such ${path[depth - 1] ?? 'data'}, or you may not see it.`);
    return Reflect.get(value, field);
  }, data);
}

/**
 * A TypeScript type, reduced to what a program can depend on. Text is a primitive, a literal, a type from outside the
 * SDK or, after a `#`, the name of a definition. A list is a union.
 */
export type Shape = string | Shape[] | Generic | Structure;

/** Such as a promise or an array. */
export interface Generic {
  generic: string;
  of: Shape[];
}

export interface Structure {
  /** A class or an instance of one: a program can hand it back, but never makes its own. */
  ours?: true;
  /** A name ends in `?` if the field is optional. */
  fields?: Record<string, Shape>;
  calls?: Signature[];
  constructs?: Signature[];
}

export interface Signature {
  takes: Shape[];
  /** How many of those must be given. */
  needs: number;
  gives: Shape;
}

/** The exports of a package, each under `entry point:name`, and the definitions that they refer to. */
export interface Surface {
  values: Record<string, Shape>;
  types: Record<string, Shape>;
  definitions: Record<string, Shape>;
}

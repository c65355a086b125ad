import { defaultFieldResolver, type GraphQLSchema } from 'graphql';

/** As a root value, it keeps what each mutation of a request came to, so that a second execution repeats none. */
export class MutationOutcomes {
  readonly byAlias = new Map<string | number, Promise<unknown>>();

  /** `admit` may refuse a mutation that has not been run yet. */
  constructor(readonly admit: () => void) {}
}

export function keepMutationOutcomes(schema: GraphQLSchema): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (root: unknown, args, context, info) => {
      if (!(root instanceof MutationOutcomes)) return resolve(root, args, context, info);
      const outcome =
        root.byAlias.get(info.path.key) ??
        new Promise((settle) => {
          root.admit();
          settle(resolve(undefined, args, context, info));
        });
      root.byAlias.set(info.path.key, outcome);
      return outcome;
    };
  }
}

import { getNamedType, type GraphQLArgument, type GraphQLOutputType, isIntrospectionType, isLeafType } from 'graphql';

/** A point is about a microsecond of the processor. docs/limits.md explains them. */
export const PRICES = { value: 1, lookUp: 100, node: 10, event: 40, command: 1_000, error: 25 };

export interface Price {
  /** For each time that the field is asked for. */
  once: number;
  /** For each row of its page, or item of its list, besides what is selected of that. */
  each: number;
  isPage: boolean;
  /** Whether it was measured to cost more than the usual. */
  isCostly: boolean;
}

interface Declared {
  args: readonly GraphQLArgument[];
  type: GraphQLOutputType;
  extensions: Readonly<Record<string, unknown>>;
}

const declared = (cost: unknown, usual: number): number => (typeof cost === 'number' ? cost : usual);

export function priceOf({ args, type, extensions }: Declared, isCommand: boolean): Price {
  const isPage = args.some(({ name }) => name === 'first');
  const named = getNamedType(type);
  const looksUp = isPage || (args.length > 0 && !isCommand && !isLeafType(named) && !isIntrospectionType(named));
  return {
    once: declared(extensions.cost, isCommand ? PRICES.command : PRICES.value) + (looksUp ? PRICES.lookUp : 0),
    each: declared(extensions.costOfEach, isPage ? PRICES.node : 0),
    isPage,
    isCostly: isCommand || 'cost' in extensions,
  };
}

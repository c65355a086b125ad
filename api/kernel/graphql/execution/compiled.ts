import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { Measurer } from '../limits/measure';
import { conditionsOf, withConditionsApplied } from './conditions';
import { bytesOf } from './document-cache';
import { canBeNarrowed, narrowed, noteVariants, variantsMetBy } from './variants';

/** Compiling a larger operation would stall every other request. A mutation of the SDK fits with every type of event. */
export const MOST_COMPILED_BRANCHES = 4_000;
const MOST_KEPT_BYTES = 32_000_000;
const BYTES_A_BRANCH = 1_300;
/** What counts for an operation beside its branches. */
const OVERHEAD_BRANCHES = 50;
/** Before one is compiled again. Otherwise more operations than fit would spend their time pushing each other out. */
const RUNS_BETWEEN_COMPILES = 100;
/** Runs that met a type for which it was not compiled. About so many cost as much as compiling it again. */
const MISSES_BEFORE_WIDENING = 10;

export interface Compilable {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  operationName: string | undefined;
  hash: string;
  variables: Record<string, unknown>;
}

interface History {
  runsBeforeCompiling: number;
  /** The types that its interfaces have turned out to be. */
  variants: Set<string>;
  /** How many of those it was last compiled for. */
  compiledFor: number;
  misses: number;
}

const keyOf = ({ hash, operationName = '' }: Compilable, conditions: Record<string, boolean>): string =>
  `${hash}/${operationName}/${Object.values(conditions).map(Number).join('')}`;

/** Compiles the operations that come back: compiling costs more than one run saves. */
export class CompiledOperations {
  private readonly histories = new LRUCache<string, History>({ max: 5_000 });
  private readonly queries = new LRUCache<string, CompiledQuery>({ maxSize: MOST_KEPT_BYTES });

  constructor(private readonly schema: GraphQLSchema) {
    noteVariants(schema);
  }

  /** graphql-jit mixes up the conditions of a field that is selected twice, so it is given a document without any. */
  find(request: Compilable): CompiledQuery | undefined {
    const { document, operation, operationName, variables } = request;
    const conditions = conditionsOf(document, operation, variables);
    const key = keyOf(request, conditions);
    const [kept, history] = [this.queries.get(key), this.historyOf(key)];
    if (kept ? history.misses < MISSES_BEFORE_WIDENING : history.runsBeforeCompiling-- > 0) return kept;
    Object.assign(history, {
      runsBeforeCompiling: RUNS_BETWEEN_COMPILES,
      compiledFor: history.variants.size,
      misses: 0,
    });
    const schema = canBeNarrowed(document) ? narrowed(this.schema, new Set(history.variants)) : this.schema;
    const branches = Math.ceil(new Measurer(schema, document, operation, variables).measure().branches);
    if (branches > MOST_COMPILED_BRANCHES) return kept;
    const query = compileQuery(schema, withConditionsApplied(document, conditions), operationName);
    if (!isCompiledQuery(query)) return kept;
    this.queries.set(key, query, { size: (branches + OVERHEAD_BRANCHES) * BYTES_A_BRANCH + bytesOf(document) });
    return query;
  }

  /** Learns from a run that graphql-js had to answer. */
  interpreted(request: Compilable): void {
    const { document, operation, variables } = request;
    const history = this.historyOf(keyOf(request, conditionsOf(document, operation, variables)));
    for (const variant of variantsMetBy(operation)) history.variants.add(variant);
    if (history.variants.size > history.compiledFor) history.misses++;
  }

  private historyOf(key: string): History {
    const known = this.histories.get(key);
    if (known) return known;
    const history = { runsBeforeCompiling: 1, variants: new Set<string>(), compiledFor: 0, misses: 0 };
    this.histories.set(key, history);
    return history;
  }
}

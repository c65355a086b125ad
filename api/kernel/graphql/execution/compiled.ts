import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Account } from '../limits/account';
import { turnForDocument } from '../limits/document-turns';
import { Measurer } from '../limits/measure';
import { conditionsOf, withConditionsApplied } from './conditions';
import { bytesOf } from './document-cache';
import { canBeNarrowed, narrowed, noteVariants, variantsMetBy } from './variants';

/** Compiling a larger operation would stall every other request. A mutation of the SDK fits with every type of event. */
export const MOST_COMPILED_BRANCHES = 4_000;
/** Compiling so many takes about 70 ms. An operation with more must first come back often, as a client's own do. */
const BRANCHES_COMPILED_AT_ONCE = 1_500;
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
  runs: number;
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
  find(request: Compilable, account: Account): CompiledQuery | undefined | Promise<CompiledQuery | undefined> {
    const { document, operation, variables } = request;
    const conditions = conditionsOf(document, operation, variables);
    const key = keyOf(request, conditions);
    const [kept, history] = [this.queries.get(key), this.historyOf(key)];
    history.runs++;
    if (kept ? history.misses < MISSES_BEFORE_WIDENING : history.runsBeforeCompiling-- > 0) return kept;
    Object.assign(history, {
      runsBeforeCompiling: RUNS_BETWEEN_COMPILES,
      compiledFor: history.variants.size,
      misses: 0,
    });
    return this.compile(request, conditions, history, account).then((query) => query ?? kept);
  }

  /** Learns from a run that graphql-js had to answer. */
  interpreted(request: Compilable): void {
    const { document, operation, variables } = request;
    const history = this.historyOf(keyOf(request, conditionsOf(document, operation, variables)));
    for (const variant of variantsMetBy(operation)) history.variants.add(variant);
    if (history.variants.size > history.compiledFor) history.misses++;
  }

  private async compile(request: Compilable, conditions: Record<string, boolean>, history: History, account: Account) {
    const { document, operation, operationName, variables } = request;
    const schema = canBeNarrowed(document) ? narrowed(this.schema, new Set(history.variants)) : this.schema;
    const measure = new Measurer(schema, document, operation, variables).measure();
    const branches = Math.ceil(measure.branches);
    if (branches > MOST_COMPILED_BRANCHES || measure.fields > BRANCHES_COMPILED_AT_ONCE) return undefined;
    if (branches > BRANCHES_COMPILED_AT_ONCE && history.runs < RUNS_BETWEEN_COMPILES) return undefined;
    const done = await turnForDocument(account);
    if (!done) return undefined;
    const query = compileQuery(schema, withConditionsApplied(document, conditions), operationName);
    done();
    if (!isCompiledQuery(query)) return undefined;
    this.queries.set(keyOf(request, conditions), query, {
      size: (branches + OVERHEAD_BRANCHES) * BYTES_A_BRANCH + bytesOf(document),
    });
    return query;
  }

  private historyOf(key: string): History {
    const known = this.histories.get(key);
    if (known) return known;
    const history = { runsBeforeCompiling: 1, variants: new Set<string>(), compiledFor: 0, misses: 0, runs: 0 };
    this.histories.set(key, history);
    return history;
  }
}

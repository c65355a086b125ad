import { hash as digest } from 'node:crypto';
import { type DocumentNode, getOperationAST, visit } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Execution } from './executor';
import { PersistedQueries } from './persisted-queries';

/** A request that has been parsed and validated. */
export type Operation = Omit<Execution, 'context'>;

/** A request of the usual shape. It has a document's text, or the hash of a persisted one. */
export interface PlainRequest {
  document: { text: string } | { hash: string };
  operationName: string | undefined;
  variables: Record<string, unknown>;
}

/** The documents that Apollo has found valid, for as long as it keeps them. */
export class KnownDocuments {
  readonly persisted = new PersistedQueries();
  private readonly valid = new LRUCache<string, WeakRef<DocumentNode>>({ max: 2_000 });

  note({ hash, document }: Operation): void {
    if (this.valid.get(hash)?.deref() !== document) this.valid.set(hash, new WeakRef(document));
  }

  /** What Apollo would hand to the executor for this request. */
  find({ document: sent, operationName, variables }: PlainRequest): Operation | undefined {
    if ('hash' in sent && !this.persisted.has(sent.hash)) return undefined;
    const hash = 'hash' in sent ? sent.hash : digest('sha256', sent.text);
    const document = this.valid.get(hash)?.deref();
    const operation = document && getOperationAST(document, operationName);
    return operation ? { document, operation, operationName, hash, variables } : undefined;
  }
}

const literals = new WeakMap<DocumentNode, string[]>();

/** The strings that are written in a document. */
export function literalsOf(document: DocumentNode): string[] {
  const known = literals.get(document);
  if (known) return known;
  const found: string[] = [];
  visit(document, { StringValue: ({ value }) => void found.push(value) });
  literals.set(document, found);
  return found;
}

import type { ApolloServerOptions } from '@apollo/server';
import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

/** With the nodes that are made of it. Measured, it is from 300 to 500. */
const BYTES_A_TOKEN = 400;
/** Some fifty operations of the SDK. */
const MOST_BYTES_OVER_HTTP = 24_000_000;

/** The memory that a parsed document takes. Any one of its nodes keeps all its text and tokens alive, comments too. */
export function bytesOf({ loc }: DocumentNode): number {
  let bytes = 2 * (loc?.source.body.length ?? 0);
  for (let token = loc?.startToken ?? null; token; token = token.next) bytes += BYTES_A_TOKEN;
  return bytes;
}

export const documentCache = (mostBytes: number): LRUCache<string, DocumentNode> =>
  new LRUCache({ maxSize: mostBytes, sizeCalculation: bytesOf });

/** Apollo's own goes by the length of a document's JSON, which is a quarter of its memory at best. */
export function documentStore(): NonNullable<ApolloServerOptions<object>['documentStore']> {
  const documents = documentCache(MOST_BYTES_OVER_HTTP);
  return {
    get: (key) => Promise.resolve(documents.get(key)),
    set: (key, document) => Promise.resolve(void documents.set(key, document)),
    delete: (key) => Promise.resolve(documents.delete(key)),
  };
}

import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { refuse } from '../../rules/refusal';

const MOST_DOCUMENTS = 2_000;
const MOST_CHARACTERS = 16_000_000;
const FIELD = 'extensions.persistedQuery';

/** Apollo puts it before each hash. */
const PREFIX = 'apq:';

/** Each process keeps its own. A client whose document it lacks, or has dropped, is told so and sends it again. */
export class PersistedQueries {
  private readonly documents = new LRUCache<string, string>({
    max: MOST_DOCUMENTS,
    maxSize: MOST_CHARACTERS,
    sizeCalculation: (text) => text.length,
  });

  /** For Apollo. */
  readonly cache = {
    get: (key: string) => Promise.resolve(this.documents.get(key)),
    set: (key: string, text: string) => Promise.resolve(void this.documents.set(key, text)),
    delete: (key: string) => Promise.resolve(this.documents.delete(key)),
  };

  has(hash: string): boolean {
    return this.documents.get(PREFIX + hash) !== undefined;
  }
}

/** Apollo would report each of these as a fault of the server. */
export function checkPersistedQuery(persisted: unknown, text: unknown): void {
  if (!persisted) return;
  if (typeof persisted !== 'object' || !('version' in persisted) || persisted.version !== 1)
    refuse('BAD_USER_INPUT', `${FIELD}.version`, 'The version of a persisted query is 1.');
  const hash = 'sha256Hash' in persisted && persisted.sha256Hash;
  if (typeof hash !== 'string' || !/^[0-9a-f]{64}$/.test(hash))
    refuse('BAD_USER_INPUT', `${FIELD}.sha256Hash`, 'The hash is 64 hexadecimal digits, in lower case.');
  if (text === undefined) return;
  if (typeof text !== 'string') refuse('BAD_USER_INPUT', 'query', 'Send the document as a string, or leave it out.');
  if (hash !== createHash('sha256').update(text).digest('hex'))
    refuse('BAD_USER_INPUT', `${FIELD}.sha256Hash`, 'The hash is not the SHA-256 of the document.');
}

import { hasFields } from '../../kernel/rules/stored/documents';
import { chaining, MOST_PATCHES } from '../../kernel/store/records/chains';
import { patched, UnfitPatch } from '../../kernel/store/records/patches';
import { refuseFile, refuseLargeFile } from './faults';
import type { Patched } from './formats';

/**
 * Takes the states of records, each record's in order, and gives what a file says of each. It looks at nothing but the
 * states, so a file does not depend on how they were stored, and a patch tells no more than they do.
 */
export function patching(): <Document extends object>(
  id: string,
  version: number,
  document: Document,
) => Patched | { document: Document } {
  const chain = chaining();
  return (id, version, document) => {
    const { patch } = chain(id, version, document);
    return patch ? { patch } : { document };
  };
}

export const isPatched = (row: unknown): row is Record<string, unknown> =>
  hasFields(row) && 'patch' in row && !('document' in row);

/**
 * Takes a file's revisions in order, and gives each with its document, as yet unchecked. Chains are held to the bounds
 * within which they are written, so a file cannot expand to more than some two hundred times its size.
 */
export class Expansion {
  /** No less than that of the latest row, had it been whole. */
  length = 0;
  private chain: { document: object; patches: number; room: number } | undefined;

  rowOf(line: string, place: string): unknown {
    const parsed: unknown = JSON.parse(line);
    const document = hasFields(parsed) && parsed.document;
    if (!isPatched(parsed)) {
      this.chain = hasFields(document) ? { document, patches: 0, room: line.length } : undefined;
      this.length = line.length;
      return parsed;
    }
    const { patch, ...row } = parsed;
    const chain = this.chain ?? refuseFile(`has a patch in ${place}, with no revision before it`);
    const { length } = JSON.stringify(patch);
    if (++chain.patches > MOST_PATCHES) refuseLargeFile(`has more than ${MOST_PATCHES} patches in a row, at ${place}`);
    if ((chain.room -= length) < 0)
      refuseLargeFile(`has patches that are longer than the whole revision before them, at ${place}`);
    this.length += length;
    try {
      chain.document = patched(chain.document, [patch]);
    } catch (error) {
      if (!(error instanceof UnfitPatch)) throw error;
      refuseFile(`has a patch in ${place} that does not fit ${error.where}`);
    }
    return { ...row, document: chain.document };
  }
}

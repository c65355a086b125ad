// A revision is whole, or a patch on the version before it. A whole one and the patches that follow it are a chain.
import type { StoredDocument } from '../../rules/stored/upgrades';
import { type Patch, patchBetween, patched } from './patches';

/** Bounds the rows that one state is read from, and how far an imported file can expand. */
export const MOST_PATCHES = 100;
/** What a row costs beside its patch, in characters. */
const ROW_LENGTH = 64;
/**
 * A NUL or half of a surrogate pair. Postgres would take one in a patch, and then refuse every whole revision of the
 * record. So such a state is sent whole, and refused at once.
 */
const UNSTORABLE = /\\u(0000|d[89a-f])/;

/** A chain's latest state. */
export interface ChainEnd {
  version: number;
  document: object;
  /** The version that is whole, if it is not this one. */
  base?: number | null;
  /** The characters that further patches may take. At first it is the length of the whole one. */
  room?: number;
}

export interface NextLink extends Required<ChainEnd> {
  /** Null if it is whole. */
  patch: Patch | null;
  /** The JSON of the patch, or else of the document. */
  text: string;
}

/**
 * How to keep the next state of a record. It is whole once the patches would add up to the last whole one, so neither
 * what is stored nor what is read for one state comes to much more than twice what it must.
 */
export function nextLink(previous: ChainEnd | undefined, version: number, document: object): NextLink {
  const base = previous?.base ?? previous?.version ?? 0;
  if (previous?.version === version - 1 && version - base <= MOST_PATCHES && previous.room) {
    const patch = patchBetween(previous.document, document);
    const text = JSON.stringify(patch);
    const room = previous.room - ROW_LENGTH - text.length;
    if (room >= 0 && !UNSTORABLE.test(text)) return { version, document, base, room, patch, text };
  }
  const text = JSON.stringify(document);
  return { version, document, base: null, room: text.length, patch: null, text };
}

/** Takes the states of records, each record's in order, and says how to keep each. */
export function chaining(): (id: string, version: number, document: object) => NextLink {
  let last: { id: string; link: NextLink } | undefined;
  return (id, version, document) => {
    last = { id, link: nextLink(last?.id === id ? last.link : undefined, version, document) };
    return last.link;
  };
}

/** The large fields, which no SQL looks into. Outlines are stored, so a change to this list needs a migration. */
export const BULK: ReadonlySet<string> = new Set([
  'sheet',
  'gear',
  'fight',
  'combatants',
  'decisions',
  'settings',
  'world',
  'model',
  'rows',
  'text',
]);

/** What the row of a record keeps of a document that is not whole there. */
export const outlineOf = (document: object): object =>
  Object.fromEntries(Object.entries(document).filter(([field]) => !BULK.has(field)));

/** A document as the statements of `documentOf` give it. */
export type SentDocument = StoredDocument | Chained;

interface Chained extends StoredDocument {
  /** The whole one and its patches. Null if any of them is missing. */
  chain: [StoredDocument, ...Patch[]] | null;
}

/** The JSON of a `SentDocument`, for a row of `records` or `revisions` whose record has the id `id`. */
export const documentOf = (row: string, id: string, kind = 'NULL'): string => `
  CASE WHEN ${row}.base IS NULL THEN to_json(${row}.document) ELSE json_build_object('id', ${id}, 'kind', ${kind}, 'chain', (
    SELECT json_agg(coalesce(link.patch, to_json(link.document)) ORDER BY link.version) FROM revisions link
    WHERE link.campaign_id = ${row}.campaign_id AND link.record_id = ${id} AND link.version BETWEEN ${row}.base AND ${row}.version
    HAVING count(*) = ${row}.version - ${row}.base + 1 AND count(link.patch) = ${row}.version - ${row}.base)) END`;

const joinedFrom = new WeakMap<Chained, StoredDocument>();

/** The document itself, in the format in which it was stored. */
export function joined(sent: SentDocument): StoredDocument {
  if (!('chain' in sent)) return sent;
  if (!sent.chain) throw new Error(`The record ${sent.id} lacks a revision that it is built on`);
  const [whole, ...patches] = sent.chain;
  const document = joinedFrom.get(sent) ?? patched(whole, patches);
  joinedFrom.set(sent, document);
  return document;
}

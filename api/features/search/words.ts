import { fold, typeset } from '../../kernel/rules/text/spelling';

// Postgres's own parser and `unaccent` depend on the database's locale and extensions. So words are cut and folded
// here, as names are, and Postgres is given them ready.

/** Scripts that put no space between words, or none before their particles. They are looked up by pairs of letters. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('');
const WORD = new RegExp(`([${UNSPACED}ー]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+|\\p{So}`, 'gu');
const PLAIN = /^[a-z\d]*$/;

const LONGEST_KEY = 32;
/** A shorter word is taken whole, and not as a beginning. */
const SHORTEST_BEGINNING = 3;

export const clipped = (key: string): string =>
  key.length > LONGEST_KEY ? Array.from(key).slice(0, LONGEST_KEY).join('') : key;

function* wordsOf(text: string): Iterable<{ folded: string; unspaced: boolean }> {
  for (const [word, unspaced] of typeset(text).matchAll(WORD)) {
    const lower = word.toLowerCase();
    const folded = PLAIN.test(lower) ? lower : fold(word);
    if (folded !== '') yield { folded, unspaced: unspaced !== undefined };
  }
}

/** Each letter with the next; the last stands alone. */
const pairsOf = (run: string): string[] =>
  Array.from(run).map((letter, index, letters) => letter + (letters[index + 1] ?? ''));

/** All that a text can be found by. */
export function keysOf(text: string): Set<string> {
  const keys = new Set<string>();
  for (const { folded, unspaced } of wordsOf(text))
    for (const key of unspaced ? pairsOf(folded) : [clipped(folded)]) keys.add(key);
  return keys;
}

/** One thing that is looked for. */
export interface Term {
  key: string;
  /** Whether any key that begins so will do. */
  begins: boolean;
}

export function termsOf(typed: string): Term[] {
  const terms = Array.from(wordsOf(typed)).flatMap(({ folded, unspaced }): Term[] => {
    if (!unspaced) return [{ key: clipped(folded), begins: folded.length >= SHORTEST_BEGINNING && /\D/.test(folded) }];
    const pairs = pairsOf(folded);
    return (pairs.length > 1 ? pairs.slice(0, -1) : pairs).map((key) => ({ key, begins: true }));
  });
  return [...new Map(terms.map((term) => [term.key, term])).values()];
}

export const isAmong = ({ key, begins }: Term, keys: ReadonlySet<string>): boolean =>
  keys.has(key) || (begins && [...keys].some((each) => each.startsWith(key)));

export function hasEvery(text: string, terms: readonly Term[]): boolean {
  const keys = keysOf(text);
  return terms.every((term) => isAmong(term, keys));
}

const [BEFORE, EXCERPT] = [60, 200];

/** A line of a long text, from a little before the first of the terms. */
export function excerptOf(text: string, terms: readonly Term[]): string {
  const pieces = text.match(/\s*\S{1,20}/gu) ?? [];
  const first = pieces.findIndex((piece) => terms.some((term) => isAmong(term, keysOf(piece))));
  let from = Math.max(first, 0);
  for (let length = 0; from > 0 && length < BEFORE;) length += pieces[--from]?.length ?? 0;
  let to = from;
  for (let length = 0; to < pieces.length && length < EXCERPT;) length += pieces[to++]?.length ?? 0;
  const line = pieces
    .slice(from, to)
    .join('')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return `${from > 0 ? '…' : ''}${line}${to < pieces.length ? '…' : ''}`;
}

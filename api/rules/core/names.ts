import { refuse } from './refusal';
import { listed } from './wording';

const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();

/** A name without its case, accents, spacing and punctuation. One of symbols alone keeps them. */
export const fold = (name: string): string => plain(name).replace(/[^\p{L}\p{M}\p{N}+#]/gu, '') || name.trim();

/** A stable key for a name: "Lock/Unlock" is `lock-unlock`. */
export const keyOf = (name: string): string =>
  plain(name)
    .replaceAll("'", '')
    .match(/[\p{L}\p{M}\p{N}+#]+/gu)
    ?.join('-') ?? name.trim();

export interface Named {
  key: string;
  name: string;
}

/** The entries that a key or a name stands for; a key wins over a name. */
export function matching<Entry extends Named>(entries: readonly Entry[], wanted: string): Entry[] {
  const folded = fold(wanted);
  const byKey = entries.filter(({ key }) => key === wanted);
  return byKey.length > 0 ? byKey : entries.filter(({ key, name }) => fold(name) === folded || fold(key) === folded);
}

/** The one entry of that key or name, or a refusal that offers the nearest. */
export function lookUp<Entry extends Named>(
  entries: readonly Entry[],
  wanted: string,
  noun: string,
  field: string,
): Entry {
  const [found, ...others] = matching(entries, wanted);
  if (!found) refuse('BAD_USER_INPUT', field, `There is no ${noun} "${wanted}".${suggestion(entries, wanted)}`);
  if (others.length > 0) {
    const keys = [found, ...others].map(({ key }) => key);
    refuse(
      'BAD_USER_INPUT',
      field,
      `More than one ${noun} is called "${wanted}". Which is meant: ${listed(keys, 'or')}?`,
    );
  }
  return found;
}

/** " Did you mean …?" with up to three near names, or nothing. */
export function suggestion(entries: readonly Named[], wanted: string): string {
  const folded = fold(wanted).slice(0, 60);
  const nearest = [...new Set(entries.map(({ name }) => name))]
    .map((name) => ({ name, distance: distanceBetween(folded, fold(name)) }))
    .filter(({ distance }) => distance <= Math.max(2, folded.length / 2))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3);
  return nearest.length > 0
    ? ` Did you mean ${listed(
        nearest.map(({ name }) => `"${name}"`),
        'or',
      )}?`
    : '';
}

/** Levenshtein's edit distance, but a name that holds the whole of what was typed counts as close. */
function distanceBetween(typed: string, name: string): number {
  let row = Array.from({ length: name.length + 1 }, (_, index) => index);
  for (let i = 0; i < typed.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < name.length; j++) {
      const replace = (row[j] ?? 0) + (typed[i] === name[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return Math.min(row.at(-1) ?? 0, typed.length > 2 && name.includes(typed) ? 2 : Infinity);
}

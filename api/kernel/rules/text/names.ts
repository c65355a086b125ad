import { groupBy } from '../grouping';
import { refuse } from '../refusal';
import { compareMarks, fold, outline, sameName, typeset } from './spelling';
import { listed } from './wording';

export { fold, sameName };

export interface Named {
  key: string;
  name: string;
}

/** The key that a name suggests: "Lock/Unlock" is `lock-unlock`. Two names may suggest one; see `freeKey`. */
export const keyOf = (name: string): string =>
  typeset(name)
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replaceAll("'", '')
    .match(/(?:(?<![\p{L}\p{M}\p{N}])-(?=\d))?[\p{L}\p{M}\p{N}\p{S}#]+/gu)
    ?.join('-') ?? name.trim();

/** The key that version 0.1.0 stored for a name. It has no accents, marks or signs. */
export const bareKeyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .replaceAll("'", '')
    .match(/[\p{L}\p{M}\p{N}+#]+/gu)
    ?.join('-') ?? name.trim();

/** That key, or if one of the entries has it, the first of `key~2`, `key~3` and so on that none has. */
export function freeKey(key: string, entries: readonly { key: string }[]): string {
  const taken = new Set(entries.map((entry) => entry.key));
  let free = key;
  for (let number = 2; taken.has(free); number++) free = `${key}~${number}`;
  return free;
}

/**
 * A free key for something that sheets hold by its key alone, such as a score. It goes without accents where it can, as
 * it does on a character that version 0.1.0 exported.
 */
export function unaccentedKey(name: string, entries: readonly { key: string }[]): string {
  const bare = bareKeyOf(name);
  const fits = fold(bare) === fold(name) && !entries.some(({ key }) => key === bare);
  return fits ? bare : freeKey(keyOf(name), entries);
}

/** A name as it is spelled among those in use, if it is one of them. */
export const spelledAs = (inUse: readonly string[], name: string): string =>
  inUse.includes(name) ? name : (inUse.find((each) => sameName(each, name)) ?? name);

/** What the first of the tests that anything passes lets through. */
function firstPassing<Item>(items: readonly Item[], ...tests: ((item: Item) => boolean)[]): Item[] {
  for (const test of tests) {
    const passing = items.filter(test);
    if (passing.length > 0) return passing;
  }
  return [];
}

/** The best among items whose names have the outline of the wanted one. */
function closest<Item>(alike: readonly Item[], nameOf: (item: Item) => string, wanted: string): Item[] {
  const best = firstPassing(
    alike,
    (item) => nameOf(item) === wanted,
    (item) => typeset(nameOf(item)) === typeset(wanted).trim(),
    (item) => sameName(nameOf(item), wanted),
    (item) => compareMarks(nameOf(item), wanted) === 'SAME',
  );
  if (best.length > 0) return best;
  // Beside Rene, René is a candidate too: Renè may be a slip for either.
  return alike.some((item) => compareMarks(nameOf(item), wanted) === 'LACKING') ? [...alike] : [];
}

/**
 * Finds what a typed name means, for many names among the same items: those with exactly that name, else the same name,
 * else one that differs in spacing or punctuation, else in accents that one side lacks. More than one is an ambiguity.
 */
export function nameIndex<Item>(items: readonly Item[], nameOf: (item: Item) => string): (wanted: string) => Item[] {
  const byName = groupBy(items, nameOf);
  const byOutline = groupBy([...byName.keys()], outline);
  return (wanted) =>
    closest(byOutline.get(outline(wanted)) ?? [], String, wanted).flatMap((name) => byName.get(name) ?? []);
}

/** As `nameIndex`, for one name. */
export function called<Item>(items: readonly Item[], nameOf: (item: Item) => string, wanted: string): Item[] {
  const shape = outline(wanted);
  const alike = items.filter((item) => outline(nameOf(item)) === shape);
  return closest(alike, nameOf, wanted);
}

function bestMatches<Entry extends Named>(entries: readonly Entry[], wanted: string): Entry[] {
  const exact = firstPassing(
    entries,
    ({ key, name }) => key === wanted && name === wanted,
    ({ name }) => name === wanted,
    ({ key }) => key === wanted,
  );
  if (exact.length > 0) return exact;
  const byName = called(entries, ({ name }) => name, wanted);
  if (byName.length > 0) return byName;
  // A key may hold a category or a former name. One that is only its name worn down would take Ring 1 for Ring -1.
  return called(entries, ({ key }) => key, wanted).filter(({ key, name }) => key !== bareKeyOf(name));
}

/**
 * The entries that a name or a key means: an exact name, else an exact key, else as `nameIndex` says. None, if one of
 * the `rivals` is another thing and fits better: a near name on a sheet does not beat an exact one in the catalog.
 */
export function matching<Entry extends Named>(
  entries: readonly Entry[],
  wanted: string,
  rivals: readonly Named[] = [],
): Entry[] {
  const found = bestMatches(entries, wanted);
  if (rivals.length === 0 || found.every(({ name }) => sameName(name, wanted))) return found;
  const best = bestMatches([...found, ...rivals], wanted);
  return found.filter(({ key }) => best.some((each) => each.key === key));
}

/** The entries that something saved under this name would take the place of. A key of several words will do. */
export const namesakes = <Entry extends Named>(entries: readonly Entry[], wanted: string): Entry[] =>
  firstPassing(
    entries,
    ({ name }) => name === wanted,
    ({ name }) => sameName(name, wanted),
    ({ key, name }) => key === wanted && key.includes('-') && key === keyOf(name),
  );

/** The only one of those found, if any, or a refusal that asks which. */
export function atMostOne<Entry extends Named>(
  found: readonly Entry[],
  wanted: string,
  noun: string,
  field: string,
): Entry | undefined {
  if (found.length <= 1) return found[0];
  const hasTwins = new Set(found.map(({ name }) => name)).size < found.length;
  const choices = found.map(({ key, name }) => (hasTwins ? key : `"${name}"`));
  refuse(
    'BAD_USER_INPUT',
    field,
    `More than one ${noun} is called "${wanted}". Which is meant: ${listed(choices, 'or')}?`,
  );
}

/** The one entry of that key or name, or a refusal that offers the nearest. */
export function lookUp<Entry extends Named>(
  entries: readonly Entry[],
  wanted: string,
  noun: string,
  field: string,
  rivals: readonly Named[] = [],
): Entry {
  return (
    atMostOne(matching(entries, wanted, rivals), wanted, noun, field) ??
    refuse('BAD_USER_INPUT', field, `There is no ${noun} "${wanted}".${suggestion(entries, wanted)}`)
  );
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
export function distanceBetween(typed: string, name: string): number {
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

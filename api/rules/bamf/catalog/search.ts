import { fold, keyOf, type Named } from '../../core/names';

interface Searchable extends Named {
  category?: string | null;
  specialties?: readonly string[] | null;
  description?: string;
}

/** The book's entries are searched again and again, and never change. */
const INDEX = new WeakMap<Searchable, { name: string; words: string }>();

function indexed(entry: Searchable) {
  const { name, category, specialties, description } = entry;
  const known = INDEX.get(entry) ?? {
    name: fold(name),
    words: [category, ...(specialties ?? []), description].map((text) => `-${keyOf(text ?? '')}`).join(' '),
  };
  INDEX.set(entry, known);
  return known;
}

/** First those whose name holds the text, or whose key it is; then those with words that begin so in what else is said of them. */
export function search<Entry extends Searchable>(entries: readonly Entry[], text: string): Entry[] {
  const [folded, words] = [fold(text), `-${keyOf(text)}`];
  const byName = (entry: Entry) => indexed(entry).name.includes(folded) || entry.key === text;
  return [
    ...entries.filter(byName),
    ...entries.filter((entry) => !byName(entry) && indexed(entry).words.includes(words)),
  ];
}

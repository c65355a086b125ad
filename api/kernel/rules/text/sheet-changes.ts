import type { Difference } from '../stored/differences';
import { spoken } from './wording';

/** How a game speaks of the fields of its sheet. */
export interface SheetWords {
  /** The fields that hold entries with names of their own, each with the word, if any, that goes before such a name. */
  lists: Record<string, string>;
  /** Fields that are not called as they are spelled. An empty word is left out, and null leaves out the whole change. */
  fields: Record<string, string | null>;
}

const own = <Value>(table: Record<string, Value>, key: string) => (Object.hasOwn(table, key) ? table[key] : undefined);

/** What is not spelled as a field is somebody's name for something. */
const fieldText = (field: string): string =>
  /^[a-z]\w*$/.test(field) ? field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`) : field;

function valueText(value: string | null): string {
  if (value === 'true' || value === 'false') return value === 'true' ? 'yes' : 'no';
  return value?.replace(/\b[A-Z][A-Z_]{3,}\b/g, spoken) ?? 'none';
}

function changeText({ path, from, to }: Difference, { lists, fields }: SheetWords): string | null {
  const [first = '', name = ''] = path;
  const kind = path.length > 1 ? own(lists, first) : undefined;
  const entry = kind === undefined ? [] : [kind, name];
  const words = path.slice(entry.length).map((field) => {
    const word = own(fields, field);
    return word === undefined ? fieldText(field) : word;
  });
  if (words.includes(null)) return null;
  const subject = [...entry, ...words].filter(Boolean).join(' ');
  if (words.length === 0 && (from === null || to === null)) return `${to === null ? 'loses' : 'gains'} ${subject}`;
  // A part that came or went whole is given with all its figures, of which its name is enough.
  const short = (value: string | null) => /(?:^|, )name (.*?)(?:, \w+ |$)/.exec(value ?? '')?.[1] ?? valueText(value);
  return `${subject} from ${short(from)} to ${short(to)}`;
}

/** What changed on a sheet, as a player would say it: "hit points from 30 to 19; gains Rifle". */
export const sheetChangesText = (changes: readonly Difference[], words: SheetWords): string =>
  changes.flatMap((change) => changeText(change, words) ?? []).join('; ') || 'nothing changes';

import type { CharacterRecord } from '../../kernel/rules/records';
import { canonical } from './checksum';

const LOCAL_ID = '[0-9a-hjkmnp-tv-z]{12}';
const OWN_ID = new RegExp(`"id":"(${LOCAL_ID})"`, 'g');
const ID_LIKE = new RegExp(`"(${LOCAL_ID})"`, 'g');
const WHOLE_ID = new RegExp(`^${LOCAL_ID}$`);

export const isLocalId = (text: string): boolean => WHOLE_ID.test(text);

/** A copy of a record with new ids for these, wherever it mentions them. */
export const withIds = <Record extends object>(record: Record, ids: ReadonlyMap<string, string>): Record =>
  JSON.parse(canonical(record).replace(ID_LIKE, (_, id: string) => `"${ids.get(id) ?? id}"`)) as Record;

/**
 * Replaces the ids of a character and of all that it owns, such as weapons, wherever its revisions mention them. An id
 * names one thing on the server, and a character may be copied into one campaign twice.
 */
export function renaming(newId: (count: number) => string): (character: CharacterRecord) => CharacterRecord {
  const names = new Map<string, string>();
  function nameOf(id: string): string {
    const name = names.get(id) ?? newId(names.size + 1);
    names.set(id, name);
    return name;
  }
  return (character) => {
    const own = nameOf(character.id);
    for (const [, id = ''] of canonical(character).matchAll(OWN_ID)) nameOf(id);
    return { ...withIds(character, names), id: own };
  };
}

/** Counts the ids from 1, so that they tell nothing of where the character came from. */
export const numbering = () => renaming((count) => String(count).padStart(12, '0'));

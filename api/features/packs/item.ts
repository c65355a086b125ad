import { groupBy } from '../../kernel/rules/grouping';
import { isSameDocument } from '../../kernel/rules/stored/documents';
import { fold, sameName } from '../../kernel/rules/text/names';

export type Standing = 'NEW' | 'SAME' | 'CLASH';

/** One thing of a pack, held against the campaign that is to take it. */
export interface Item {
  /** Names it within its pack. */
  key: string;
  noun: string;
  name: string;
  standing: Standing;
  /** The name of what the campaign has in its place. */
  existingName: string | null;
  /** Whether the table will find it in a catalog. */
  open: boolean;
  /** Puts it in the campaign, in the place of what is there. */
  take(): void;
}

/** The items of one kind. */
export interface Section {
  items: Item[];
  /** Refuses, if what has been taken leaves the campaign with too many or with some that cannot stand together. */
  requireSound(): void;
}

export function comparing(
  incoming: object,
  existing: { name: string } | undefined,
): Pick<Item, 'standing' | 'existingName'> {
  if (!existing) return { standing: 'NEW', existingName: null };
  return { standing: isSameDocument(incoming, existing) ? 'SAME' : 'CLASH', existingName: existing.name };
}

/** Pairs each with the existing thing of its name. No two get the same one. */
export function pairByName<Thing>(
  incoming: readonly Thing[],
  existing: readonly Thing[],
  nameOf: (thing: Thing) => string,
): Map<Thing, Thing> {
  const unpaired = groupBy(existing, (thing) => fold(nameOf(thing)));
  const pairs = new Map<Thing, Thing>();
  for (const thing of incoming) {
    const alike = unpaired.get(fold(nameOf(thing))) ?? [];
    const at = alike.findIndex((each) => sameName(nameOf(each), nameOf(thing)));
    for (const namesake of at < 0 ? [] : alike.splice(at, 1)) pairs.set(thing, namesake);
  }
  return pairs;
}

import type { JournalEntry } from 'bamf-sdk';
import type { Draft, Shapes } from '../parts/shape';

export interface CatalogEntry {
  key: string;
  name: string;
  /** Where a game tells the campaign's own entries from its book's. */
  homebrew?: boolean;
}

/** Where what is saved starts from. With neither, it is made from scratch. */
export interface Origin<Entry> {
  edited?: Entry | undefined;
  copied?: Entry | undefined;
}

export type Saved = Promise<{ entry: JournalEntry }>;

/** One kind of homebrew, described as data. */
export interface Catalog<Entry extends CatalogEntry = CatalogEntry, Input = Draft> {
  /** In the address. */
  key: string;
  title: string;
  noun: string;
  entries: readonly Entry[];
  /** Its fields, but for its name. */
  shapes: Shapes;
  /** What a save is given. Only where the server can copy an entry is a copy given as its changes. */
  sends: 'everything' | 'changes of an edit' | 'changes';
  renames?: boolean;
  /** Its line in the list. */
  about(entry: Entry): string;
  /** What its form opens with, where that is not the entry as it is read. */
  opened?(entry: Entry, copying: boolean): object;
  save(input: Input & { name: string }, origin: Origin<Entry>): Saved;
  remove?(entry: Entry): Saved;
}

/** Checks a description against its entry and its input, and then lets it stand beside the others. */
export const catalog = <Entry extends CatalogEntry, Input = Draft>(described: Catalog<Entry, Input>) =>
  described as unknown as Catalog;

export const offerOf = (entries: readonly CatalogEntry[]) => [...new Map(entries.map(({ key, name }) => [key, name]))];

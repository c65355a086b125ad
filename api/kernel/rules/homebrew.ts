import type { Named } from './text/names';

/** The key that an entry of a pack has in the campaign that takes it. One that the pack does not hold keeps its own. */
export type KeyIn = (shelf: string, key: string) => string;

/** One catalog of a game that a campaign can add to, as a pack needs it. */
export interface HomebrewShelf<Settings = unknown, Entry extends Named = Named> {
  readonly key: string;
  readonly noun: string;
  /** Players do not see what a campaign adds to it. */
  readonly secret?: boolean;
  /** The game's entries and the campaign's. */
  all(settings: Settings): readonly Entry[];
  /** Those that the campaign added or changed. */
  own(settings: Settings): readonly Entry[];
  /** The list that stores the campaign's. An entry is put in the place of one with its key, or else at the end. */
  stored(settings: Settings): Entry[];
  /** What tells it from the others, where its name alone does not. */
  titleOf?(entry: Entry): string;
  /** Changes the keys by which it names other entries. */
  relink?(entry: Entry, keyIn: KeyIn): void;
  /** What is wrong with an entry of a pack or of an imported campaign, beyond what the game's `brokenInvariants` finds. */
  faultsOf?(entry: Entry): string[];
  afterPutting?(settings: Settings, entry: Entry): void;
}

/** Puts an entry in the place of the one with its key, or else at the end. */
export function putByKey<Entry extends Named>(entries: Entry[], entry: Entry): void {
  const at = entries.findIndex(({ key }) => key === entry.key);
  entries[at < 0 ? entries.length : at] = entry;
}

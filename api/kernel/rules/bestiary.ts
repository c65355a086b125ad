import type { CharacterRecord, EncounterRecord, SystemTypes } from './records';
import type { Scene } from './scene';
import type { Named } from './text/names';

/** An opponent that a game puts in the bestiary itself. */
export interface GameTemplate<T extends SystemTypes = SystemTypes> extends Named {
  description: string;
  /** `STAND_IN` has figures that a model made up, and `HOMEBREW` is of a campaign's own catalog. */
  origin: 'RULEBOOK' | 'STAND_IN' | 'HOMEBREW';
  /** A new sheet at each call, with new ids. It rolls no dice, tells nothing and never refuses. */
  sheet(scene: Scene<T>): T['sheet'];
}

/** Where someone stands. A game reads the one that it is `placedBy`. */
export interface Place {
  /** In feet. */
  position: { x: number; y: number } | null;
  zone: string | null;
}

export interface Entrant<T extends SystemTypes = SystemTypes> extends Place {
  character: CharacterRecord<T>;
  side: string;
}

/** The ways into a game's fights, in terms that all games share. Each makes every refusal before its first roll. */
export interface Joining<T extends SystemTypes = SystemTypes> {
  /** Left out by a game in which nobody stands anywhere. */
  readonly placedBy?: keyof Place;
  /** Where a combatant now is, so that newcomers of its side can stand beside it. */
  placeOf?(encounter: EncounterRecord<T>, character: string): Partial<Place>;
  start(scene: Scene<T>, name: string, entrants: readonly Entrant<T>[]): EncounterRecord<T>;
  join(scene: Scene<T>, encounter: EncounterRecord<T>, entrants: readonly Entrant<T>[]): void;
}

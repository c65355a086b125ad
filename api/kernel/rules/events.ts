import type { ToldRoll } from './dice/explained-roll';
import type { DiceRolled } from './dice/free-rolls/event';
import type { EnteredRoll } from './dice/rolls';
import type { SystemTypes } from './records';
import type { Secret } from './secrets/sight';

export type Role = 'GAME_MASTER' | 'PLAYER' | 'SPECTATOR';

/**
 * What the shared filter reads of any event. A viewer sees it if they know all its secrets and, where it has an actor
 * or a target, at least one of the two.
 */
export interface EventParties {
  /** The character that acts. */
  actor?: string;
  /** The character acted upon. */
  target?: string;
  /** The member that it is about. */
  member?: string;
  secrets?: Secret[];
}

export type KernelEvent =
  | { type: 'CHARACTER_CREATED' | 'CHARACTER_IMPORTED' | 'CHARACTER_ARCHIVED' | 'CHARACTER_RESTORED'; actor: string }
  | { type: 'DRAFT_CHANGED' | 'DRAFT_MARKED_READY' | 'DRAFT_REOPENED' | 'CHARACTER_APPROVED'; actor: string }
  | { type: 'DRAFT_SENT_BACK'; actor: string; note: string }
  | { type: 'FAULTS_WAIVED'; actor: string; faults: string[] }
  | { type: 'CHARACTER_RENAMED'; actor: string; from: string; to: string }
  | { type: 'CHARACTER_REASSIGNED'; actor: string }
  | { type: 'ENCOUNTER_STARTED' | 'DEADLINE_PASSED'; encounter: string }
  | { type: 'ENCOUNTER_ENDED'; encounter: string; winner: string | null }
  | { type: 'AUTOPILOT_SET'; actor: string; on: boolean }
  | { type: 'ORDERS_GIVEN'; actor: string; count: number }
  | { type: 'ORDERS_FOLLOWED' | 'SUGGESTION_FOLLOWED'; actor: string }
  | { type: 'ORDERS_SUSPENDED'; decisions: number }
  | { type: 'DECISION_TIME_SET'; seconds: number | null }
  | DiceRolled
  | { type: 'ROLLS_UNUSED'; rolls: EnteredRoll[] };

/** By feature, the events that it emits in every game. A feature adds its own with `declare module`. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface FeatureEvents {}

/** Those that belong to no game. */
export type CoreEvent = KernelEvent | FeatureEvents[keyof FeatureEvents];

/** A fact, as the journal keeps it. Its wording, and who sees it, are worked out on reading. */
export type GameEvent<T extends SystemTypes = SystemTypes> = (CoreEvent | T['event']) & EventParties;

/** By kind, the facts of each family of events. The classes of the schema are the declaration; see `FamiliesIn`. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface EventFamilies {}

/** The families that a file of `@EventType` classes exports, for `EventFamilies` to extend in a `declare module`. */
export type FamiliesIn<File> = {
  [Name in keyof File as Name extends `${infer Kind}Event` ? Kind : never]: File[Name] extends new () => infer Facts
    ? Facts
    : never;
};

type Omissible<Facts> = {
  [Field in keyof Facts]: null extends Facts[Field] ? Field : Facts[Field] extends readonly unknown[] ? Field : never;
}[keyof Facts];

/** The facts of an event as one viewer may know them. What would be null or empty may be left out. */
export type Detail<Kind extends keyof EventFamilies = keyof EventFamilies> = {
  [Each in Kind]: { kind: Each } & Omit<EventFamilies[Each], Omissible<EventFamilies[Each]>> &
    Partial<EventFamilies[Each]>;
}[Kind];

/** An event as told to one viewer. */
export interface Telling {
  text: string;
  rolls?: ToldRoll[];
  /** All that the text says beyond the type, the actor, the target and the rolls, and no more. */
  detail?: Detail;
}

export const told = (text: string, detail: Detail, rolls?: ToldRoll[]): Telling => ({ text, rolls, detail });

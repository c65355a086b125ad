import type { GameTemplate, Joining } from './bestiary';
import type { DieTable } from './dice/rolls';
import type { EventParties, Telling } from './events';
import type { HomebrewShelf } from './homebrew';
import type { GearRules } from './gear';
import type { CampaignRecord, CharacterRecord, EncounterRecord, GameRecord, SystemTypes } from './records';
import type { Violation } from './refusal';
import type { Scene } from './scene';
import type { Secret, Sight } from './secrets/sight';
import type { Link } from './stored/record-kinds';
import type { Upgrade } from './stored/upgrades';
import type { Tactics } from './tactics/tactics';
import type { Audience } from './tell';
import type { SheetWords } from './text/sheet-changes';
import type { TimeRules } from './time/time-rules';

/** An encounter with the characters of its combatants. */
export interface Battlefield<T extends SystemTypes = SystemTypes> {
  campaign: CampaignRecord<T>;
  encounter: EncounterRecord<T>;
  character: (id: string) => CharacterRecord<T>;
}

/** Something that can be named in a command: by a key, or by the id of a thing of some kind. */
export interface Term {
  kind: string;
  name: string;
  id: string | { kind: string; local: string };
}

export type CharacterCondition = 'STANDING' | 'DOWN' | 'DEAD';

/** What the table is told of a character as it happens, and so may read even if the sheet is closed. */
export interface OutwardState {
  condition: CharacterCondition;
  afflictions: string[];
}

/** Something of which a new character may have only so much. Its key is stable, and its label is for people. */
export interface Budget {
  key: string;
  label: string;
  spent: number;
  most: number;
}

/** Where a draft stands, by the campaign's settings as they are now. It is never stored. */
export interface Guidance {
  /** What has yet to be chosen or rolled. */
  missing: Violation[];
  /** What is over budget, or otherwise against the rules. */
  faults: Violation[];
  /** What does not stand in the way of approval, such as points that are left. */
  advice: string[];
  budgets?: Budget[];
}

/** A sheet in terms that need no knowledge of its game. Keys are stable, and labels are for people. */
export interface Summary {
  gauges: { key: string; label: string; current: number; max: number | null }[];
  statuses: { key: string; label: string }[];
  /** A few short lines of what else matters, such as the best skills. */
  lines: string[];
}

/** In feet. */
export interface Point {
  x: number;
  y: number;
}

/** What a fight adds to a combatant's summary. */
export type FighterSummary = Omit<Summary, 'lines'>;

/** What a system derives from its records for one viewer. It is never stored. */
export interface Views {
  sheetView: object;
  fightView: object;
}

/** All that the shared machinery needs of a game. */
export interface RuleSystem<T extends SystemTypes = SystemTypes, V extends Views = Views> {
  /** Its value in the API's `RuleSystem` enum. */
  readonly key: string;
  readonly name: string;
  readonly dice: DieTable;
  /** The names of the figures in its views and its world that the API serves as something other than an Int, such as `x` or `clock.seconds`. */
  readonly floats?: readonly string[];
  /** Each change to the shapes that it stores, oldest first. A released one is never edited or removed. */
  readonly upgrades: readonly Upgrade[];

  defaultSettings(): T['settings'];
  newWorld(): T['world'];

  viewSheet(character: CharacterRecord<T>, campaign: CampaignRecord<T>, sight: Sight): V['sheetView'];
  /** For a character's history. Without it, the fields of the view are called as they are spelled. */
  readonly sheetWords?: SheetWords;
  /** What any client can show of a sheet. It is given the view, so it holds only what the viewer may know. */
  summarize?(sheet: V['sheetView']): Summary;
  /** Likewise, of one combatant in a running fight. */
  summarizeFighter?(fight: V['fightView'], combatant: string): FighterSummary;
  /** For a game whose fights have a map: where each combatant of the view stands. */
  positionsIn?(fight: V['fightView']): ReadonlyMap<string, Point | null>;
  outwardState(character: CharacterRecord<T>, campaign: CampaignRecord<T>): OutwardState;
  guidanceFor(draft: CharacterRecord<T>, campaign: CampaignRecord<T>, sight: Sight): Guidance;
  /** Without it, any name is ordinary gear. */
  readonly gear?: GearRules<T>;
  /** Drops what only a draft needs. */
  afterApproval?(scene: Scene<T>, character: CharacterRecord<T>): void;
  viewFight(field: Battlefield<T>, sight: Sight): V['fightView'];
  /** The combatants who must decide before the encounter can go on, in order. */
  awaiting(field: Battlefield<T>): string[];
  /** Whether the encounter waits for a step that only a game master can take, such as beginning a round. */
  awaitsGameMaster?(field: Battlefield<T>): boolean;
  /** Runs an encounter on until someone must decide. */
  advance(scene: Scene<T>, encounter: EncounterRecord<T>): void;
  /** For a game whose fights can be stopped at a given time. */
  readonly clock?: {
    /** The field of `advanceEncounter`'s input that gives the time. */
    field: `until${string}`;
    /** What the time is counted in, in the plural. */
    units: string;
    advanceTo(scene: Scene<T>, encounter: EncounterRecord<T>, time: number): void;
  };
  /** For a game whose combatants the server can play. */
  readonly tactics?: Tactics<T>;
  /** For a game in which time changes characters. */
  readonly time?: TimeRules<T>;
  /** Moves on an encounter whose `dueAt` has passed, and been cleared. It runs with a game master's sight, and must not refuse. */
  meetDeadline?(scene: Scene<T>, encounter: EncounterRecord<T>): void;
  /** Where the encounter's clock stands. A combatant who is awaited at two moments has had two turns. */
  momentOf(encounter: EncounterRecord<T>): string;
  /** Settles what is under way in an encounter that a game master is about to end. It must not refuse. */
  beforeEnd?(scene: Scene<T>, encounter: EncounterRecord<T>): void;
  /** Runs a character's fight on, once they have been archived out of it or restored to it. It must not refuse. */
  afterArchiving?(scene: Scene<T>, character: CharacterRecord<T>): void;
  /** Tidies up once an encounter has ended, however it did. It settles whatever was under way. */
  afterFight?(scene: Scene<T>, encounter: EncounterRecord<T>): void;
  /** Refuses to bring back an archived character whom the rules have put away, such as a summons whose time is up. */
  requireRestorable?(scene: Scene<T>, character: CharacterRecord<T>): void;
  /** Has its say as a play session closes. That is never undone, so it only emits events. `everyone` has the archived too. */
  atSessionClose?(scene: Scene<T>, session: number, everyone: readonly CharacterRecord<T>[]): void;
  /** Whether a part of the sheet is kept from all but the game masters; undefined if the sheet has no such part. */
  hidesPart(character: CharacterRecord<T>, part: string): boolean | undefined;
  /** Any revision of a character, less all that this viewer may not know today: what its player gets in an export. */
  withoutHiddenParts(character: CharacterRecord<T>, sight: Sight): CharacterRecord<T>;
  /** A sheet less all that points at other characters: what it is when it leaves its campaign. */
  withoutTies(sheet: T['sheet']): T['sheet'];

  /** What the game itself puts in a campaign's bestiary. Only game masters are shown it. */
  templates?(campaign: CampaignRecord<T>): GameTemplate<T>[];
  /** A character's sheet for a template: unhurt, rested and with whole gear. Without it, the sheet is saved as it is. */
  freshSheet?(scene: Scene<T>, original: CharacterRecord<T>): T['sheet'];
  /** Lets the bestiary and prepared encounters into its fights. */
  readonly joining?: Joining<T>;
  /** The catalogs in its settings whose entries go in a pack. */
  readonly homebrew?: readonly HomebrewShelf<T['settings']>[];

  /** Every `type` that `tell` knows. */
  readonly eventTypes: readonly string[];
  /** For autocomplete: what is on a sheet that the viewer reads, or else in the game's catalogs. */
  termsOf?(campaign: CampaignRecord<T>, sight: Sight, character?: CharacterRecord<T>): Term[];

  tell(event: T['event'] & EventParties, audience: Audience): Telling;
  /** The types of event by which a character is given an award, of which its player may ask to be notified. */
  awardEvents?: readonly T['event']['type'][];
  /** For a game in which an integration's awards can wait for a game master: how many do. */
  pendingAwardCount?(world: T['world']): number;
  /** The secrets that an event belongs to by what it says, beside those that it names. */
  impliedSecrets?(event: T['event']): Secret[];
  /** The characters, beside its actor and target, from whose sheets an event has figures. */
  othersBehind?(event: T['event']): string[];

  /** Every record that the game's own part of this one names. A command that loads it gets those too, and `bamf verify` checks them. */
  linksOf?(record: GameRecord<T>): Link[];
  /** What is wrong with a record. Nothing that breaks an invariant is ever written. */
  brokenInvariants(record: GameRecord<T>): string[];
}

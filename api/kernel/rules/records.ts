import type { Integer } from './stored/integer';
import type { StandingOrders } from './tactics/order';

/** The shapes that one rule system stores. The shared machinery carries them without looking inside. */
export interface SystemTypes {
  settings: unknown;
  sheet: unknown;
  fight: unknown;
  world: unknown;
  event: { type: string };
}

export type Visibility = 'TABLE' | 'GAME_MASTER';

export interface BaseRecord {
  id: string;
  /** Its making was undone. It stays, so that the entries which speak of it still read. */
  removed?: true;
}

/** A campaign has one record of this kind, under this id. */
export const CAMPAIGN_RECORD = 'campaign';

export interface CampaignRecord<T extends SystemTypes = SystemTypes> extends BaseRecord {
  kind: 'campaign';
  name: string;
  description: string | null;
  archived: boolean;
  playersEnterRolls: boolean;
  /** They may, unless this says otherwise. */
  playersAddGear?: boolean;
  settings: T['settings'];
}

/** Likewise. It is apart from the campaign's, so that the passing of time never stands in the way of undoing a setting. */
export const WORLD_RECORD = 'world';

/** What changes with play and belongs to no one character. */
export interface WorldRecord<T extends SystemTypes = SystemTypes> extends BaseRecord {
  kind: 'world';
  /** The game time at which `passTime` last ended, in seconds. Fights may have gone beyond it; see `time/clock.ts`. */
  time?: number;
  /** The game time of the records that 0.1.0 stored, which have none of their own. */
  unstamped?: { fights: number; characters: number };
  world: T['world'];
}

/** A character's wait for a game master's approval. */
export interface DraftState {
  /** Its player has asked for approval, and has changed nothing since. */
  ready: boolean;
  /** Why a game master last sent it back. */
  note: string | null;
  /** Dice were thrown to make it, and what they gave stands. */
  rolled?: true;
}

/** Something ordinary that a character carries. */
export interface OrdinaryGear {
  name: string;
  quantity: Integer;
}

export interface CharacterRecord<T extends SystemTypes = SystemTypes> extends BaseRecord {
  kind: 'character';
  name: string;
  /** What everyone but its player and the game masters knows it as. */
  alias: string | null;
  visibility: Visibility;
  /** Who besides its player reads the sheet. Null: everyone if it has a player, otherwise game masters. */
  sheetVisibility: Visibility | null;
  /** The member who plays it. */
  player: string | null;
  archived: boolean;
  /** Absent once it is in play. */
  draft?: DraftState;
  /** The server makes its decisions in any fight. Only its player and the game masters know that. */
  autopilot?: true;
  /** The running encounter that it is in. */
  encounter: string | null;
  /** A monster or a summoned creature, which stays off the campaign's list of characters. */
  extra: boolean;
  /** It was brought in for one fight, and is archived when that ends, if it is still an extra. */
  expendable?: true;
  /** The characters that its state reaches, once for each way in which it does. They are loaded with it. */
  bonds: string[];
  /** By currency; each is the sum of its ledger. */
  balances: Record<string, number>;
  /**
   * The game time that its timers are counted to, and that at which one of them next falls due. Null if none runs, in a
   * fight, and in a scene for one who is at the present.
   */
  lived?: { until: number; nextDue: number | null } | null;
  /** In a game whose sheet has no place for it. */
  gear?: OrdinaryGear[];
  sheet: T['sheet'];
}

export interface Combatant {
  id: string;
  character: string;
  side: string;
  /** The seconds by which it is behind the encounter's `time`. */
  behind?: number;
  orders?: StandingOrders;
}

export interface EncounterRecord<T extends SystemTypes = SystemTypes> extends BaseRecord {
  kind: 'encounter';
  name: string;
  ended: boolean;
  winner: string | null;
  /** When a timer of the game's own runs out, and its `meetDeadline` is called; in the milliseconds of `scene.now`. */
  readonly dueAt?: number;
  /** Real seconds for each decision. */
  secondsToDecide?: Integer;
  /** When the server decides for those who are awaited at this moment of the fight. */
  deadline?: { at: number; moment: string; deciders: string[] };
  /** When it goes on with decisions that were too many for one entry. */
  resumeAt?: number;
  /** The decisions that it has made since a person last had a hand in the fight. */
  unattended?: Integer;
  /** The game time that it has reached. */
  time?: number;
  /** By decider: the name of its latest decision, or null once that is made. See `fights/decisions.ts`. */
  decisions?: Record<string, { moment: string; name: string } | null>;
  /** In the order that they joined. */
  combatants: Combatant[];
  fight: T['fight'];
}

/** Stands for one command that was run in secret; revealing the command changes this record. */
export interface VeilRecord extends BaseRecord {
  kind: 'veil';
  visibility: Visibility;
}

/** By kind, the records that features keep in every game. A feature adds its own with `declare module`. */
// oxlint-disable-next-line typescript/no-empty-object-type, no-unused-vars
export interface FeatureRecords<T extends SystemTypes = SystemTypes> {}

/** Those of them that go in a pack; see `KindRules.packed`. */
// oxlint-disable-next-line typescript/no-empty-object-type, no-unused-vars
export interface PackedRecords<T extends SystemTypes = SystemTypes> {}

export type GameRecord<T extends SystemTypes = SystemTypes> =
  | CampaignRecord<T>
  | WorldRecord<T>
  | CharacterRecord<T>
  | EncounterRecord<T>
  | FeatureRecords<T>[keyof FeatureRecords<T>]
  | VeilRecord;

export type RecordKind = GameRecord['kind'];
export type RecordOf<Kind extends RecordKind, T extends SystemTypes = SystemTypes> = ({
  campaign: CampaignRecord<T>;
  world: WorldRecord<T>;
  character: CharacterRecord<T>;
  encounter: EncounterRecord<T>;
  veil: VeilRecord;
} & FeatureRecords<T>)[Kind];

export function isKind<Kind extends RecordKind, T extends SystemTypes>(
  record: GameRecord<T> | undefined,
  kind: Kind,
): record is RecordOf<Kind, T> {
  return record?.kind === kind;
}

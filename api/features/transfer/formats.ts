import type { Proof, Roll } from '../../kernel/rules/dice/rolls';
import type { GameEvent, Role } from '../../kernel/rules/events';
import type { CharacterRecord, GameRecord, SystemTypes } from '../../kernel/rules/records';
import type { Integer } from '../../kernel/rules/stored/integer';
import type { Patch } from '../../kernel/store/records/patches';
import type { Scope } from '../../kernel/store/tables/campaigns';

// `npm run generate` turns these types into the JSON Schemas in schema/. Files outlive servers: a change here that an
// older file would fail needs a new FILE_VERSION and a way to read the old one.
// A change to records or events needs only an `Upgrade`.

export const FILE_VERSION = 2;

/** @asType integer @minimum 0 @maximum 2000000000 */
type Count = number;
/** @asType integer @minimum 1 @maximum 2000000000 */
type Ordinal = number;
/** @asType integer @minimum -1000000000 @maximum 1000000000 */
type Amount = number;
/** @asType integer @minimum 0 @maximum 4000000000000 */
type GameTime = number;
/** @pattern ^[0-9a-z]{1,40}$ */
type LocalId = string;
/** @minLength 1 @maxLength 200 */
type Word = string;
/** @pattern ^[0-9a-f]{64}$ */
type Hex = string;
/** @format date-time @pattern ^[1-9]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$ */
type Moment = string;

export interface FileHead {
  type: 'bamf-campaign' | 'bamf-character' | 'bamf-pack';
  /** Of the layout of the file. Version 1 has no patches. */
  version: 1 | typeof FILE_VERSION;
  /** The rule system. */
  system: string;
  /** The rule system's format, which every record and event of the file is in. */
  format: Ordinal;
  /** SHA-256 over the canonical content; docs/portable-data.md specifies it. */
  checksum: Hex;
}

export interface CampaignHead extends FileHead {
  type: 'bamf-campaign';
  createdAt: Moment;
  /** Of the last journal entry. */
  sequence: Ordinal;
  /** The seat of the game master who exported it, which the importer takes. */
  exportedBy: LocalId;
}

export interface PortableSeat {
  id: LocalId;
  name: string;
  role: Role;
  /** Null for a person. */
  scopes: Scope[] | null;
  active: boolean;
  joinedAt: Moment;
}

export interface PortablePlaySession {
  number: Ordinal;
  /** Counts the session's pairs of seeds. Left out, it is 1. */
  part?: Ordinal;
  name: string | null;
  /** Both seeds are null for a session that was live when it was exported. */
  openSeed: Hex | null;
  secretSeed: Hex | null;
  openCommitment: Hex;
  secretCommitment: Hex;
  openRolls: Count;
  secretRolls: Count;
  openedAt: Moment | null;
  closedAt: Moment;
}

interface PortableOrigin {
  at: Moment;
  by: string | null;
  command: string | null;
}

interface Versioned {
  id: LocalId;
  version: Ordinal;
  /** The version that first had this content; 0 once the making of the record is undone. */
  lineage: Count;
}

export interface PortableRecord<T extends SystemTypes = SystemTypes> extends Versioned {
  /** The entry that made it. */
  created: Ordinal;
  document: GameRecord<T>;
}

interface Revised extends Versioned {
  /** The entry that wrote it. */
  sequence: Ordinal;
  /** Who made it in another campaign, if it was brought from one. */
  origin: PortableOrigin | null;
}

export interface PortableRevision<T extends SystemTypes = SystemTypes> extends Revised {
  document: GameRecord<T>;
}

export interface Patched {
  /** On the document of the row before. docs/portable-data.md specifies it. */
  patch: Patch;
}

interface PatchedRevision extends Revised, Patched {}

interface PortableProof extends Proof {
  index: Count;
}

interface PortableRoll extends Roll {
  sides: Ordinal;
  faces: Integer[];
  proof?: PortableProof;
}

export interface PortableEntry<T extends SystemTypes = SystemTypes> {
  sequence: Ordinal;
  at: Moment;
  /** The campaign's time as it left it, in seconds; 0 if left out. */
  gameTime?: GameTime;
  command: Word;
  /** A seat. */
  author: LocalId;
  /** The seat of the integration that sent it on the author's behalf. */
  via: LocalId | null;
  events: GameEvent<T>[];
  rolls: PortableRoll[];
  /** It can never be undone. */
  permanent: boolean;
  undoes: Ordinal[];
  redoes: Ordinal[];
  undoneBy: Ordinal | null;
}

export interface PortablePosting {
  currency: Word;
  amount: Amount;
  balance: Amount;
  reason: string;
}

export interface PortableLedgerRow extends PortablePosting {
  holder: LocalId;
  /** The seat of the integration that awarded it, and the awarder's own reference. */
  integration: LocalId | null;
  source: string | null;
  sequence: Ordinal;
  /** Among this holder's rows of the entry. */
  position: Ordinal;
}

export interface CampaignLists<T extends SystemTypes = SystemTypes> {
  seats: PortableSeat[];
  playSessions: PortablePlaySession[];
  /** Each as it is now. */
  records: PortableRecord<T>[];
  revisions: (PortableRevision<T> | PatchedRevision)[];
  /** The journal. */
  entries: PortableEntry<T>[];
  ledger: PortableLedgerRow[];
}

export interface CharacterHead extends FileHead {
  type: 'bamf-character';
}

export interface CharacterRevision<T extends SystemTypes = SystemTypes> {
  origin: PortableOrigin;
  document: CharacterRecord<T>;
}

interface PatchedCharacterRevision extends Patched {
  origin: PortableOrigin;
}

export interface CharacterLists<T extends SystemTypes = SystemTypes> {
  /** Oldest first; the last is the character as it is now. */
  revisions: (CharacterRevision<T> | PatchedCharacterRevision)[];
  /** Oldest first within each currency. */
  ledger: PortablePosting[];
}

/** A whole campaign of bamf-server, with its history. */
export interface CampaignFile<T extends SystemTypes> extends CampaignHead, CampaignLists<T> {}

/** One character of bamf-server, with its history. */
export interface CharacterFile<T extends SystemTypes> extends CharacterHead, CharacterLists<T> {}

/** The types of the rows of each list. */
export type Rows<Lists> = { [Name in keyof Lists]: Lists[Name] extends (infer Row)[] ? Row : never };

/** The same, once each patch has been applied. */
export type WholeRows<Lists> = { [Name in keyof Lists]: Exclude<Rows<Lists>[Name], Patched> };

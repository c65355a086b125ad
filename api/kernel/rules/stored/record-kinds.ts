import type { FeatureRecords, GameRecord, PackedRecords, RecordKind } from '../records';

/** A record that another one names. It exists, though its making may have been undone. */
export interface Link {
  kind: RecordKind;
  id: string;
}

/** What the kernel needs to know of a kind of record that a feature keeps. */
export interface KindRules<Record> {
  /** Whether a member who is no game master may know of it. They must also know of all that it links to. */
  isKnownTo(record: Record, member: string): boolean;
  linksOf?(record: Record): Link[];
  /** Those that it names, but that neither hide it nor are loaded with it. One who may not know of them reads it without. */
  mentionsOf?(record: Record): Link[];
  brokenInvariants?(record: Record): string[];
  /** The entries whose rolls it shows. SQL finds them in its fields `sequence` and `cites`, so it must be chronological. */
  entriesShown?(record: Record): number[];
  /** Whether `changes` sends it. */
  synced: boolean;
  /** It keeps the place of the entry that made it, as a message does, and reads the same under any settings. */
  chronological?: true;
  /** For a kind that is among the `PackedRecords`, and so has a `name` and can be `archived`. */
  packed?: Packing<Record>;
}

export interface Packing<Record> {
  noun: string;
  /** How many a campaign may have in use. */
  most: number;
  /** The ids of the others of its kind that it cannot do without. A pack takes them along, and an import renews them. */
  uses?(record: Record): string[];
  /** Refuses what cannot stand together. It is given all of a campaign's, as an import would leave them. */
  requireSound?(all: readonly Record[]): void;
}

type FeatureRecord = FeatureRecords[keyof FeatureRecords];

const kinds = new Map<string, KindRules<FeatureRecord>>();

/** Goes with the feature's `declare module` of `FeatureRecords`. */
export function declareRecordKind<Kind extends keyof FeatureRecords>(
  kind: Kind,
  rules: KindRules<FeatureRecords[Kind]>,
): void {
  kinds.set(kind, rules);
}

export const isFeatureRecord = (record: GameRecord): record is FeatureRecord => kinds.has(record.kind);

export function rulesOf({ kind }: FeatureRecord): KindRules<FeatureRecord> {
  const rules = kinds.get(kind);
  if (!rules) throw new Error(`No feature keeps a ${kind}.`);
  return rules;
}

export const entriesShownBy = (record: GameRecord): number[] =>
  isFeatureRecord(record) ? (rulesOf(record).entriesShown?.(record) ?? []) : [];

export const mentionsOf = (record: GameRecord): Link[] =>
  isFeatureRecord(record) ? (rulesOf(record).mentionsOf?.(record) ?? []) : [];

export const featureKinds = (): string[] => [...kinds.keys()];

export const canMention = (kind: string): boolean => kinds.get(kind)?.mentionsOf !== undefined;

export const isChronological = (kind: string): boolean => kinds.get(kind)?.chronological ?? false;

export const syncedKinds = (): string[] => [
  'character',
  'encounter',
  ...[...kinds].flatMap(([kind, { synced }]) => (synced ? kind : [])),
];

const isPacked = (kind: string): kind is keyof PackedRecords => kinds.get(kind)?.packed !== undefined;

export const packedKinds = (): [keyof PackedRecords, Packing<FeatureRecord>][] =>
  [...kinds].flatMap(([kind, { packed }]) => (packed && isPacked(kind) ? [[kind, packed]] : []));

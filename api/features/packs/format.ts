import type { CampaignRecord, PackedRecords, SystemTypes } from '../../kernel/rules/records';
import type { FileHead } from '../transfer/formats';

// `npm run generate` turns these types into schema/pack-export.schema.json. What transfer/formats.ts says of changes holds here too.

/** An import holds the whole of a pack in memory, and writes it in one statement. */
export const MOST_PACK_BYTES = 20_000_000;

export interface PackHead extends FileHead {
  type: 'bamf-pack';
}

export type PackedRecord<T extends SystemTypes = SystemTypes> = PackedRecords<T>[keyof PackedRecords<T>];

export interface PackLists<T extends SystemTypes = SystemTypes> {
  /** One campaign, which has the game's usual settings and the homebrew. As a record, it is upgraded like any other. */
  homebrew: { document: CampaignRecord<T> }[];
  /** Templates, roll tables and the like. */
  records: { document: PackedRecord<T> }[];
}

/** A campaign's homebrew, bestiary and roll tables, for other campaigns of its game. */
export interface PackFile<T extends SystemTypes> extends PackHead, PackLists<T> {}

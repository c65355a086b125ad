import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { RecordKind } from '../../rules/records';
import type { Patch } from '../records/patches';
import { OwnedByCampaign } from './campaigns';

/** A record as it is now: its document, and copies of what lists are filtered by. */
@Entity('records')
@OwnedByCampaign('records_campaign')
@Index('records_by_kind', ['campaignId', 'kind', 'created', 'id'])
@Index('records_in_use', ['campaignId', 'kind', 'created', 'id'], { where: 'NOT archived AND NOT removed' })
@Index('records_by_player', ['campaignId', 'player'], { where: 'player IS NOT NULL' })
@Index('records_by_deadline', ['dueAt'], { where: 'due_at IS NOT NULL' })
@Index('records_by_next_due', ['campaignId', 'nextDue'], { where: 'next_due IS NOT NULL' })
@Index('records_by_end', ['campaignId', 'endedAt'], { where: 'ended_at IS NOT NULL' })
export class RecordRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: RecordKind;
  @Column('integer') version!: number;
  /** See `RevisionRow.lineage`. */
  @Column('integer') lineage!: number;
  /** The sequence of the entry that made it. */
  @Column('integer') created!: number;
  @Column('integer') format!: number;
  /** With a `base`, only its outline, for SQL to look into. It is read through `RECORD_COLUMNS`. */
  @Column('jsonb') document!: object;
  /** These two are those of its `ChainEnd`. */
  @Column('integer', { nullable: true }) base!: number | null;
  @Column('integer', { default: 0 }) room!: number;
  /** Its name and alias, folded. */
  @Column('text') search!: string;
  @Column('text', { nullable: true }) player!: string | null;
  /** For an encounter: ended. */
  @Column('boolean') archived!: boolean;
  @Column('boolean') removed!: boolean;
  @Column('text', { array: true }) links!: string[];
  /** An encounter's deadline, unless an undo brought it back when it had passed: it would only fire again. */
  @Column('double precision', { name: 'due_at', nullable: true }) dueAt!: number | null;
  /** For a character in no fight whom time changes: the game time at which something next falls due. */
  @Column('double precision', { name: 'next_due', nullable: true }) nextDue!: number | null;
  /** For an encounter that has ended: the game time that it reached. */
  @Column('double precision', { name: 'ended_at', nullable: true }) endedAt!: number | null;
}

/** Who made a revision in the campaign that a character was brought from. */
export interface Origin {
  at: string;
  by: string | null;
  command: string | null;
}

/** A record as one entry left it. Never changed. It is read through `queries/revisions.ts`. */
@Entity('revisions')
@OwnedByCampaign('revisions_campaign')
@Index('revisions_by_entry', ['campaignId', 'sequence'])
@Index('revisions_whole', ['campaignId', 'recordId', 'sequence', 'version'], { where: 'base IS NULL' })
export class RevisionRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text', { name: 'record_id' }) recordId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('integer') sequence!: number;
  /**
   * The version that first had this content: its own, unless an undo brought an earlier one back (0 for "not yet
   * made"). Two revisions of one lineage are the same state, which is how an undone entry and its undo cancel out.
   */
  @Column('integer') lineage!: number;
  @Column('integer') format!: number;
  /** Null for a patch. */
  @Column('jsonb', { nullable: true }) document!: object | null;
  /** On the version before, which is in the same format. As text, it takes half the room of `jsonb`. */
  @Column('json', { nullable: true }) patch!: Patch | null;
  /** For a patch: the last version that is whole. */
  @Column('integer', { nullable: true }) base!: number | null;
  @Column('jsonb', { nullable: true }) origin!: Origin | null;
}

/** Of an entry: it is an undo, a redo or a rewind. A statement must say so in these words to use their index. */
export const REVERSES = `undoes <> '{}' OR redoes <> '{}'`;

/** One command, as it happened. Only `undoneBy` ever changes. */
@Entity('entries')
@OwnedByCampaign('entries_campaign')
@Index('entries_reversing', ['campaignId', 'sequence'], { where: REVERSES })
export class EntryRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('integer') sequence!: number;
  @Column('timestamptz') at!: Date;
  /** The campaign's time as it left it. It may be 0 while the clock stands where 0.1.0 left it. */
  @Column('double precision', { name: 'game_time', default: 0 }) gameTime!: number;
  @Column('text') command!: string;
  /** The member who sent it. */
  @Column('text') author!: string;
  /** The integration that sent it on that member's behalf. */
  @Column('text', { nullable: true }) via!: string | null;
  @Column('integer') format!: number;
  /** These two are read through `upgradedEntry`. */
  @Column('jsonb') events!: object[];
  @Column('jsonb') rolls!: object[];
  /** Membership, invites and seeds are never undone. */
  @Column('boolean') permanent!: boolean;
  /** The entries that this one struck out, and those that it brought back. */
  @Column('integer', { array: true }) undoes!: number[];
  @Column('integer', { array: true }) redoes!: number[];
  @Column('integer', { name: 'undone_by', nullable: true }) undoneBy!: number | null;
}

@Entity('ledger')
@OwnedByCampaign('ledger_campaign')
@Index('ledger_by_entry', ['campaignId', 'sequence'])
@Index('ledger_by_source', ['campaignId', 'source'], { where: 'source IS NOT NULL' })
export class LedgerRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') holder!: string;
  @PrimaryColumn('text') currency!: string;
  @PrimaryColumn('integer') sequence!: number;
  /** Among this holder's rows of the entry. */
  @PrimaryColumn('integer') position!: number;
  @Column('integer') amount!: number;
  @Column('integer') balance!: number;
  @Column('text') reason!: string;
  /** The seat of the integration that awarded it, and the awarder's own reference. */
  @Column('text', { nullable: true }) integration!: string | null;
  @Column('text', { nullable: true }) source!: string | null;
}

import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Role } from '../../rules/events';
import { PrincipalRow } from './accounts';

/** The row that every command locks. All that can be edited or undone is in the campaign's record instead. */
@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') system!: string;
  /** Of the latest journal entry. */
  @Column('integer') sequence!: number;
  /** Its sequence and the clock's version when it was last found to be in a new epoch; see `versions.ts`. */
  @Column('integer', { name: 'epoch_sequence', default: 0 }) epochSequence!: number;
  @Column('integer', { name: 'epoch_version', default: 0 }) epochVersion!: number;
  /** The lowest sequence to which a restore has taken it back. Lost play may have used any above. */
  @Column('integer', { name: 'restored_sequence', nullable: true }) restoredSequence?: number | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  /** Set while it is being imported or deleted. Then nobody has a seat in it, and after this time it is swept up. */
  @Index('campaigns_unlisted', { where: 'unlisted_until IS NOT NULL' })
  @Column('timestamptz', { name: 'unlisted_until', nullable: true })
  unlistedUntil?: Date | null;
}

export const OwnedByCampaign = (name: string): ClassDecorator =>
  ForeignKey(() => CampaignRow, ['campaignId'], ['id'], { name, onDelete: 'CASCADE' });

/** What an integration may do, each with its description. A game adds its own with `declare module`. */
export interface Scopes {
  READ: string;
  PLAY_FOR_MEMBERS: string;
  RUN_TABLE: string;
}

export type Scope = keyof Scopes;

/**
 * A seat at the table. Records and entries point at seats, never at users, so a seat outlives whoever sat in it. A feature
 * may add columns with `declare module`. Each is loaded with the seat, as a property of the column's own name.
 */
@Entity('members')
@OwnedByCampaign('members_campaign')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'members_principal', onDelete: 'SET NULL' })
@Index('members_by_principal', ['principalId', 'campaignId'], { unique: true })
@Index('members_one_owner', ['campaignId'], { unique: true, where: 'owns_campaign' })
@Check(
  'members_owner_is_game_master',
  `NOT owns_campaign OR (active AND role = 'GAME_MASTER' AND principal_id IS NOT NULL)`,
)
export class MemberRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'principal_id', nullable: true }) principalId!: string | null;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  /** Null for a person. An integration is a spectator with scopes. */
  @Column('text', { array: true, nullable: true }) scopes!: Scope[] | null;
  /** False once the member has left or been removed. */
  @Column('boolean') active!: boolean;
  @Column('boolean', { name: 'owns_campaign', default: false }) ownsCampaign!: boolean;
  @Column('timestamptz', { name: 'joined_at' }) joinedAt!: Date;
}

/** A period of play with its two seeds, or a part of one if its seeds were renewed. The latest is the live one. */
@Entity('play_sessions')
@OwnedByCampaign('play_sessions_campaign')
export class PlaySessionRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('integer') number!: number;
  @PrimaryColumn('integer', { default: 1 }) part!: number;
  /** The life of the database in which the seeds were drawn; see `seeds.ts`. */
  @Column('text', { nullable: true }) epoch!: string | null;
  @Column('text', { nullable: true }) name!: string | null;
  /** Both seeds are null for a session that was still live when its campaign was exported. */
  @Column('text', { name: 'open_seed', nullable: true }) openSeed!: string | null;
  @Column('text', { name: 'secret_seed', nullable: true }) secretSeed!: string | null;
  @Column('text', { name: 'open_commitment' }) openCommitment!: string;
  @Column('text', { name: 'secret_commitment' }) secretCommitment!: string;
  @Column('integer', { name: 'open_roll_count' }) openRolls!: number;
  @Column('integer', { name: 'secret_roll_count' }) secretRolls!: number;
  @Column('timestamptz', { name: 'opened_at', nullable: true }) openedAt!: Date | null;
  @Column('timestamptz', { name: 'closed_at', nullable: true }) closedAt!: Date | null;
}

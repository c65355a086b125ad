import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { MadeByToken } from './made-by';

/** An applicant is a stranger whom an application brought, until someone lets them in and so makes them a user. */
export const PERSON_KINDS = ['USER', 'APPLICANT'] as const;
export type PersonKind = (typeof PERSON_KINDS)[number];
export type PrincipalKind = PersonKind | 'INTEGRATION' | 'OPERATOR';

/** Someone or something that holds tokens. */
@Entity('principals')
@Index('principals_by_age', ['createdAt', 'id'])
export class PrincipalRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') kind!: PrincipalKind;
  @Column('text') name!: string;
  /** For an integration, the campaign whose game masters manage its tokens. */
  @Column('text', { name: 'home_campaign_id', nullable: true }) homeCampaignId!: string | null;
  /** Or the user who registered it, for one that is installed into many campaigns. */
  @Index('principals_by_owner', { where: 'owner_id IS NOT NULL' })
  @Column('text', { name: 'owner_id', nullable: true })
  ownerId!: string | null;
  @Column('boolean') suspended!: boolean;
  /** Counts only while the operator restricts who creates campaigns. */
  @Column('boolean', { name: 'may_create_campaigns' }) mayCreateCampaigns!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

export const TOKEN_SCOPES = ['READ', 'PLAY', 'RUN_TABLE'] as const;
export type TokenScope = (typeof TOKEN_SCOPES)[number];

@Entity('tokens')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'tokens_principal', onDelete: 'CASCADE' })
export class TokenRow {
  @PrimaryColumn('text') id!: string;
  @Index('tokens_by_principal') @Column('text', { name: 'principal_id' }) principalId!: string;
  @Index('tokens_by_hash', { unique: true }) @Column('text') hash!: string;
  @Column('text', { name: 'device_name', nullable: true }) deviceName!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'last_used_at', nullable: true }) lastUsedAt!: Date | null;
  @MadeByToken('tokens_by_maker', { noun: 'token' }) madeBy?: string | null;
  /** Null for a full token, which has neither of the next two. */
  @Column('text', { array: true, nullable: true }) scopes!: TokenScope[] | null;
  /** Null for every campaign of its user's. */
  @Column('text', { name: 'campaign_ids', array: true, nullable: true }) campaignIds!: string[] | null;
  @Column('timestamptz', { name: 'expires_at', nullable: true }) expiresAt!: Date | null;
  /** An app's token is kept after it expires, until the app can no longer trade it for a new one. */
  @Column('timestamptz', { name: 'renewable_until', nullable: true }) renewableUntil?: Date | null;
}

/** What an idempotency key was used for. It belongs to a principal, across campaigns. */
@Entity('receipts')
export class ReceiptRow {
  @PrimaryColumn('text') owner!: string;
  @PrimaryColumn('text') key!: string;
  /** Of the command's name and its input as sent. */
  @Column('text') hash!: string;
  @Column('jsonb', { nullable: true }) result!: unknown;
  @Index('receipts_by_campaign') @Column('text', { name: 'campaign_id', nullable: true }) campaignId!: string | null;
  @Column('integer', { nullable: true }) sequence!: number | null;
}

/** What the operator has decided about a user. */
export type UserStanding = Pick<PrincipalRow, 'kind' | 'suspended' | 'mayCreateCampaigns'>;

import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow, OwnedByCampaign, type Scope } from '../../kernel/store/tables/campaigns';
import { MadeByToken } from '../../kernel/store/tables/made-by';

declare module '../../kernel/store/tables/campaigns' {
  interface MemberRow {
    active_character?: string | null;
    /** An integration's limits on awards, and what it has awarded on the day that it last did. */
    daily_budget?: number | null;
    needs_approval?: boolean | null;
    budget_day?: number | null;
    budget_spent?: number | null;
    /** Whether an integration's link codes seat those who are no members yet. */
    seats_newcomers?: boolean | null;
  }
}

const ADDED = {
  active_character: 'text',
  daily_budget: 'integer',
  needs_approval: 'boolean',
  budget_day: 'integer',
  budget_spent: 'integer',
  seats_newcomers: 'boolean',
} as const;
for (const [name, type] of Object.entries(ADDED)) Column(type, { nullable: true })(MemberRow.prototype, name);

/** What one integration knows a campaign or a member as. No other integration can use it. */
@Entity('external_ids')
@OwnedByCampaign('external_ids_campaign')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'external_ids_principal', onDelete: 'CASCADE' })
@Index('external_ids_by_name', ['principalId', 'kind', 'provider', 'externalId'])
export class ExternalIdRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text', { name: 'principal_id' }) principalId!: string;
  @PrimaryColumn('text') kind!: 'CAMPAIGN' | 'MEMBER';
  @PrimaryColumn('text') provider!: string;
  @PrimaryColumn('text', { name: 'external_id' }) externalId!: string;
  @Column('text', { name: 'member_id', nullable: true }) memberId!: string | null;
  @MadeByToken('external_ids_by_maker', { noun: 'external id' }) madeBy?: string | null;
}

/** An integration's offer of an external id, until someone redeems it. */
@Entity('link_codes')
@OwnedByCampaign('link_codes_campaign')
@ForeignKey(() => PrincipalRow, ['principalId'], ['id'], { name: 'link_codes_principal', onDelete: 'CASCADE' })
export class LinkCodeRow {
  @PrimaryColumn('text') id!: string;
  @Index('link_codes_by_principal') @Column('text', { name: 'principal_id' }) principalId!: string;
  @Index('link_codes_by_hash', { unique: true }) @Column('text') hash!: string;
  /** Where the member sits; null for a code that links a campaign. */
  @Column('text', { name: 'campaign_id', nullable: true }) campaignId!: string | null;
  @Column('text') provider!: string;
  @Column('text', { name: 'external_id' }) externalId!: string;
  /** What the other service calls the person or the channel. */
  @Column('text', { nullable: true }) label!: string | null;
  /** Those that the integration asks for, if it is not installed yet. */
  @Column('text', { array: true, nullable: true }) scopes!: Scope[] | null;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
  @MadeByToken('link_codes_by_maker', { noun: 'link code' }) madeBy?: string | null;
}

import { Column, Entity, IsNull, MoreThan, PrimaryColumn } from 'typeorm';
import type { Role } from '../../kernel/rules/events';
import { OwnedByCampaign } from '../../kernel/store/tables/campaigns';
import { MadeByToken } from '../../kernel/store/tables/made-by';

@Entity('invites')
@OwnedByCampaign('invites_campaign')
export class InviteRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('text') hash!: string;
  @Column('text') role!: Role;
  /** The seat that it gives, or once used, that it gave. Null for a new one. */
  @Column('text', { name: 'member_id', nullable: true }) memberId!: string | null;
  @Column('text', { name: 'created_by' }) createdBy!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
  @Column('timestamptz', { name: 'used_at', nullable: true }) usedAt!: Date | null;
  /** The first token of the user whom it made, if it made one. */
  @Column('text', { name: 'token_id', nullable: true }) tokenId?: string | null;
  @MadeByToken('invites_by_maker', { noun: 'invite' }) madeBy?: string | null;
}

export const openInvites = (campaignId: string) => ({ campaignId, usedAt: IsNull(), expiresAt: MoreThan(new Date()) });

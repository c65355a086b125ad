import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OwnedByCampaign } from '../../kernel/store/tables/campaigns';

/** An e-mail address by which a game master's lists name a member. It gives no access, and nothing is sent to it. */
@Entity('member_addresses')
@OwnedByCampaign('member_addresses_campaign')
export class MemberAddressRow {
  @PrimaryColumn('text', { name: 'campaign_id' }) campaignId!: string;
  /** As `addressIn` gives it. */
  @PrimaryColumn('text') address!: string;
  @Column('text', { name: 'member_id' }) memberId!: string;
}

import { ArgsType, Ctx, ID, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Required } from '../../kernel/graphql/declare/input';
import { name } from '../../kernel/graphql/declare/kinds';
import { enumOf, Field, Maybe, MaybeQueryField, Output } from '../../kernel/graphql/declare/output';
import { RuleSystem } from '../../kernel/graphql/types/campaign';
import { Role } from '../../kernel/graphql/types/member';
import { isLimited } from '../../kernel/identity/caller';
import { encodeId } from '../../kernel/identity/ids';
import { hashSecret } from '../../kernel/identity/secrets';
import type { Reads } from '../../kernel/reading/reads';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { kernelPartOf } from '../../kernel/store/records/upgraded';
import { CampaignRow, MemberRow } from '../../kernel/store/tables/campaigns';
import { campaignOfInviteCode } from './invite-codes';
import { InviteRow } from './tables';

type Status = 'OPEN' | 'USED' | 'EXPIRED';

const InvitationStatus = enumOf<Status>('InvitationStatus', 'Whether an invite can still be accepted.', {
  OPEN: 'It can.',
  USED: 'It has been accepted, or its seat was taken.',
  EXPIRED: 'Its time ran out.',
});

const statusOf = ({ usedAt, expiresAt }: InviteRow): Status =>
  usedAt ? 'USED' : expiresAt <= new Date() ? 'EXPIRED' : 'OPEN';

@Output('An invite, as whoever holds its code may see it.')
class Invitation {
  constructor(
    private readonly reader: Reads,
    private readonly row: InviteRow,
    private readonly campaign: { name: string; system: string },
  ) {}

  @Field(InvitationStatus, 'Whether it can still be accepted.') readonly status = statusOf(this.row);
  @Field(String, 'The name of its campaign.') readonly campaignName = this.campaign.name;
  @Field(RuleSystem, 'The game that the campaign plays.') readonly system = this.campaign.system;
  @Field(Role, 'What its taker becomes.') readonly role = this.row.role;

  @Maybe(ID, 'The campaign, if the caller is a member of it already. Null for a limited token.')
  async campaignId(): Promise<string | null> {
    const [{ caller, db }, { campaignId }] = [this.reader, this.row];
    if (caller.kind !== 'USER' || isLimited(caller)) return null;
    const seated = await db.manager.existsBy(MemberRow, { campaignId, principalId: caller.id, active: true });
    return seated ? encodeId('campaign', campaignId) : null;
  }
}

@ArgsType()
class InvitationArgs {
  @Required(name, 'What `createInvite` returned.') code!: string;
}

@Resolver()
export class InvitationQueries {
  @MaybeQueryField(Invitation, 'What an invite’s code offers; null if it is mistyped or revoked. Needs no token.')
  async invitation(
    @CheckedArgs(InvitationArgs) { code }: InvitationArgs,
    @Ctx() { reader }: RequestContext,
  ): Promise<Invitation | null> {
    const { manager } = reader.db;
    const campaignId = campaignOfInviteCode(code.trim());
    if (campaignId === undefined) return null;
    const row = await manager.findOneBy(InviteRow, { campaignId, hash: hashSecret(code.trim()) });
    if (!row) return null;
    const stored = await reader.records.load({ campaignId, id: CAMPAIGN_RECORD });
    const [record, campaign] = [
      stored && kernelPartOf(stored),
      await manager.findOneBy(CampaignRow, { id: campaignId }),
    ];
    if (record?.kind !== 'campaign' || !campaign) return null;
    return new Invitation(reader, row, { name: record.name, system: campaign.system });
  }
}

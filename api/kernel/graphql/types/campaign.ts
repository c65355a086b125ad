import { Arg, ID, Int } from 'type-graphql';
import { notFound } from '../../identity/ids';
import type { CampaignView } from '../../reading/campaign-view';
import { membersOf } from '../../reading/people';
import type { Reader } from '../../reading/reader';
import { CAMPAIGN_RECORD } from '../../rules/records';
import { Node } from '../declare/node';
import { connectionOf, Field, Maybe, OnRequest, openEnum, Output, Repeatable } from '../declare/output';
import { Member, requireMember, Role } from './member';

export const RuleSystem = openEnum<string>('RuleSystem', 'The games that this server referees. Expect new values.', {});

@Output('One group’s game, as the caller may see it.', { implements: Node })
export class Campaign {
  constructor(readonly view: CampaignView) {}

  @Field(ID, 'Opaque, and unique on this server.') readonly id = this.view.globalId('campaign');
  @Field(String, 'What it is called.') readonly name = this.view.campaign.name;
  @Maybe(String, 'What it is about.') readonly description = this.view.campaign.description;
  @Field(RuleSystem, 'The game that it plays.') readonly system = this.view.system.key;
  @Field(Int, 'Rises with every change to its name or settings.') readonly version =
    this.view.versionOf(CAMPAIGN_RECORD);
  @Field(Int, 'Of its latest journal entry.')
  @Repeatable()
  sequence(): number {
    return this.view.sequence;
  }

  @Field(Boolean, 'An archived campaign can be read, but not played.') readonly archived = this.view.campaign.archived;
  @Field(Boolean, 'Whether players may type in dice that they threw.') readonly playersEnterRolls =
    this.view.campaign.playersEnterRolls;
  @Field(Boolean, 'Whether players may add ordinary gear to their own characters.') readonly playersAddGear =
    this.view.campaign.playersAddGear ?? true;
  @Field(Role, 'The caller’s role.') readonly viewerRole = this.view.seat.role;

  @Field(Member, 'The caller’s own seat.')
  @OnRequest()
  @Repeatable()
  viewerMember(): Promise<Member> {
    return requireMember(this.view, this.view.ownSeatId);
  }

  @Field([Member], 'Its people and integrations, in the order of joining.')
  @Repeatable()
  async members(
    @Arg('includeFormer', () => Boolean, { nullable: true, description: 'Also those who left or were removed.' })
    includeFormer?: boolean | null,
  ): Promise<Member[]> {
    return (await membersOf(this.view, includeFormer ?? false)).map((row) => new Member(this.view, row));
  }
}

export const CampaignConnection = connectionOf('Campaign', Campaign);

export async function requireCampaign(reader: Reader, campaignId: string): Promise<Campaign> {
  return new Campaign((await reader.campaign(campaignId)) ?? notFound('campaign', 'campaignId'));
}

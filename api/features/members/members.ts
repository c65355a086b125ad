import { IsNull } from 'typeorm';
import { command } from '../../kernel/graphql/declare/command';
import { Input, Required } from '../../kernel/graphql/declare/input';
import { id, plain } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { Member, requireMember, Role } from '../../kernel/graphql/types/member';
import { EntryPayload } from '../../kernel/graphql/types/payloads';
import { notFound } from '../../kernel/identity/ids';
import { GAME_MASTERS, PEOPLE } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { campaignOwning, theCampaign } from '../../kernel/pipeline/load-plan';
import type * as events from '../../kernel/rules/events';
import { refuse } from '../../kernel/rules/refusal';
import type { Seat } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { ownsCampaign } from '../campaigns/ownership';
import { InviteRow } from './tables';

const MOST_MEMBERS = 200;

export const theMember = ({ memberId }: { memberId: string }) => campaignOwning('member', memberId, 'memberId');

export async function findMember(context: CommandContext, memberId: string): Promise<MemberRow> {
  const where = { campaignId: context.campaignId, id: context.localId('member', memberId, 'memberId'), active: true };
  return (await context.db.manager.findOneBy(MemberRow, where)) ?? notFound('member', 'memberId');
}

export async function requireRoomForMember({ manager }: Db, campaignId: string): Promise<void> {
  if ((await manager.countBy(MemberRow, { campaignId, active: true })) >= MOST_MEMBERS) {
    refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${MOST_MEMBERS} members.`);
  }
}

/** The owner stays, so a campaign always has a game master. Any other takes their open invites with them. */
async function stepDown({ db, campaignId, seat }: CommandContext, member: Seat, field: string): Promise<void> {
  if (member.role !== 'GAME_MASTER' || member.scopes !== null) return;
  if (await ownsCampaign(db, campaignId, member)) {
    if (member.id !== seat.id)
      refuse('FORBIDDEN', field, `${member.name} owns the campaign, and so stays its game master.`);
    refuse('RULE_VIOLATION', field, 'You own the campaign; hand it over with transferCampaign first.');
  }
  await db.manager.delete(InviteRow, { campaignId, createdBy: member.id, usedAt: IsNull() });
}

/** How other features drop what they keep of a member who goes. */
export const ON_UNSEATING: ((context: CommandContext, member: Seat) => Promise<void>)[] = [];

/** The seat stays, with its characters and its name in the journal, for its member to be invited back to. */
export async function unseat(context: CommandContext, member: Seat, field: string): Promise<void> {
  const { manager } = context.db;
  const { campaignId } = context;
  await stepDown(context, member, field);
  await manager.update(MemberRow, { campaignId, id: member.id }, { active: false });
  await manager.delete(InviteRow, { campaignId, memberId: member.id, usedAt: IsNull() });
  for (const forget of ON_UNSEATING) await forget(context, member);
  if (member.principalId !== null)
    await manager.delete(PrincipalRow, { id: member.principalId, homeCampaignId: campaignId });
  if (member.id === context.seat.id) context.seat.role = 'SPECTATOR';
}

@Output('With the member.')
export class MemberPayload extends EntryPayload<{ memberId: string }> {
  @Field(Member, 'The member as they now are.')
  member(): Promise<Member> {
    return requireMember(this.outcome.view, this.outcome.result.memberId);
  }
}

/** For a command by which a game master changes a seat. */
export const onMember = {
  payload: MemberPayload,
  allow: GAME_MASTERS,
  permanent: true,
  evenIfArchived: true,
  loads: theMember,
};

@Input('A member.')
export class MemberInput extends KeyedInput {
  @Required(id, 'The member.') memberId!: string;
}

@Input('A member’s new role.')
class MemberRoleInput extends MemberInput {
  @Required(plain(Role), 'What they become.') role!: events.Role;
}

export const changeMemberRole = command({
  name: 'changeMemberRole',
  description: 'Gives a member another role. The campaign’s owner stays a game master.',
  input: MemberRoleInput,
  ...onMember,
  async run(context, { memberId, role }) {
    const member = await findMember(context, memberId);
    if (member.scopes !== null)
      refuse('RULE_VIOLATION', 'memberId', `${member.name} is an integration, which has scopes and no role.`);
    if (role !== 'GAME_MASTER') await stepDown(context, member, 'role');
    await context.db.manager.update(MemberRow, { campaignId: context.campaignId, id: member.id }, { role });
    if (member.id === context.seat.id) context.seat.role = role;
    context.scene.emit({ type: 'MEMBER_ROLE_CHANGED', member: member.id, role });
    return { memberId: member.id };
  },
});

export const removeMember = command({
  name: 'removeMember',
  description:
    'Puts a person or an integration out, but never the campaign’s owner. Their characters and entries stay.',
  input: MemberInput,
  ...onMember,
  async run(context, { memberId }) {
    const member = await findMember(context, memberId);
    await unseat(context, member, 'memberId');
    context.scene.emit({ type: 'MEMBER_REMOVED', member: member.id });
    return { memberId: member.id };
  },
});

export const leaveCampaign = command({
  name: 'leaveCampaign',
  description: 'Gives up the caller’s seat. The campaign’s owner must hand it over first.',
  input: InCampaignInput,
  payload: EntryPayload,
  allow: PEOPLE,
  permanent: true,
  evenIfArchived: true,
  loads: theCampaign,
  async run(context) {
    await unseat(context, context.seat, 'campaignId');
    context.scene.emit({ type: 'MEMBER_LEFT', member: context.seat.id });
  },
});

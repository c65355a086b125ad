import { IsNull, Not } from 'typeorm';
import { notFound } from '../access/ids';
import { GAME_MASTERS, PEOPLE } from '../access/permission';
import type { Role } from '../rules/core/events';
import { refuse } from '../rules/core/refusal';
import type { Seat } from '../store/command-load';
import type { Session } from '../store/database';
import { PrincipalRow } from '../store/entities/accounts';
import { InviteRow, MemberRow } from '../store/entities/campaigns';
import { ExternalIdRow } from '../store/entities/links';
import { atCampaign, atOwnerOf } from './pipeline/aim';
import { command } from './pipeline/command';
import type { Table } from './pipeline/table';

const MOST_MEMBERS = 200;

export const atMember = ({ memberId }: { memberId: string }) => atOwnerOf('member', memberId, 'memberId');

export async function findMember(table: Table, memberId: string): Promise<MemberRow> {
  const where = { campaignId: table.campaignId, id: table.localId('member', memberId, 'memberId'), active: true };
  return (await table.session.manager.findOneBy(MemberRow, where)) ?? notFound('member', 'memberId');
}

export async function requireRoomForMember({ manager }: Session, campaignId: string): Promise<void> {
  if ((await manager.countBy(MemberRow, { campaignId, active: true })) >= MOST_MEMBERS) {
    refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${MOST_MEMBERS} members.`);
  }
}

/** A game master who steps down must leave another behind, and their open invites go with them. */
async function stepDown({ session: { manager }, campaignId }: Table, member: Seat, field: string): Promise<void> {
  if (member.role !== 'GAME_MASTER' || member.scopes !== null) return;
  if (
    !(await manager.existsBy(MemberRow, {
      campaignId,
      role: 'GAME_MASTER',
      active: true,
      principalId: Not(IsNull()),
      id: Not(member.id),
    }))
  ) {
    refuse('RULE_VIOLATION', field, `${member.name} is the campaign's last game master; appoint another first.`);
  }
  await manager.delete(InviteRow, { campaignId, createdBy: member.id, usedAt: IsNull() });
}

/** The seat stays, with its characters and its name in the journal, for its owner to be invited back to. */
async function unseat(table: Table, member: Seat, field: string): Promise<void> {
  const { manager } = table.session;
  const { campaignId } = table;
  await stepDown(table, member, field);
  await manager.update(MemberRow, { campaignId, id: member.id }, { active: false });
  await manager.delete(InviteRow, { campaignId, memberId: member.id, usedAt: IsNull() });
  await manager.delete(ExternalIdRow, { campaignId, memberId: member.id });
  if (member.principalId !== null) await manager.delete(ExternalIdRow, { campaignId, principalId: member.principalId });
  if (member.principalId !== null)
    await manager.delete(PrincipalRow, { id: member.principalId, homeCampaignId: campaignId });
  if (member.id === table.seat.id) table.seat.role = 'SPECTATOR';
}

export const changeMemberRole = command<{ memberId: string; role: Role }>()({
  name: 'changeMemberRole',
  allow: GAME_MASTERS,
  permanent: true,
  evenIfArchived: true,
  aim: atMember,
  async run(table, { memberId, role }) {
    const member = await findMember(table, memberId);
    if (member.scopes !== null)
      refuse('RULE_VIOLATION', 'memberId', `${member.name} is an integration, which has scopes and no role.`);
    if (role !== 'GAME_MASTER') await stepDown(table, member, 'role');
    await table.session.manager.update(MemberRow, { campaignId: table.campaignId, id: member.id }, { role });
    if (member.id === table.seat.id) table.seat.role = role;
    table.scene.emit({ type: 'MEMBER_ROLE_CHANGED', member: member.id, role });
    return { memberId: member.id };
  },
});

export const removeMember = command<{ memberId: string }>()({
  name: 'removeMember',
  allow: GAME_MASTERS,
  permanent: true,
  evenIfArchived: true,
  aim: atMember,
  async run(table, { memberId }) {
    const member = await findMember(table, memberId);
    await unseat(table, member, 'memberId');
    table.scene.emit({ type: 'MEMBER_REMOVED', member: member.id });
    return { memberId: member.id };
  },
});

export const leaveCampaign = command<{ campaignId: string }>()({
  name: 'leaveCampaign',
  allow: PEOPLE,
  permanent: true,
  evenIfArchived: true,
  aim: atCampaign,
  async run(table) {
    await unseat(table, table.seat, 'campaignId');
    table.scene.emit({ type: 'MEMBER_LEFT', member: table.seat.id });
  },
});

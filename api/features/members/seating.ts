import { IsNull } from 'typeorm';
import { type Caller, requireUserOrApplicant } from '../../kernel/identity/caller';
import { newLocalId } from '../../kernel/identity/ids';
import { refuse } from '../../kernel/rules/refusal';
import type { Seat } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { type PersonKind, PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { addPrincipal, addToken } from '../accounts/credentials';
import { requireRoomForMember } from './members';
import { InviteRow } from './tables';

/** The caller's user, or a new one with its first token. */
export async function newcomer(
  db: Db,
  caller: Caller,
  kind: PersonKind,
  { name, deviceName }: { name?: string | null; deviceName?: string | null },
) {
  if (caller.kind !== 'ANONYMOUS') {
    const known = requireUserOrApplicant(caller);
    return { user: { id: known.id, name: known.name }, tokenId: null };
  }
  if (name == null) refuse('BAD_USER_INPUT', 'name', 'Give a name, or send the token that you already have.');
  const id = await addPrincipal(db, kind, name);
  return { user: { id, name }, tokenId: await addToken(db, id, deviceName) };
}

/** One who comes back gets their old seat, and so their characters, unless the invite names one, which must be vacant. */
export async function takeSeat(
  db: Db,
  { campaignId, role, memberId }: Pick<InviteRow, 'campaignId' | 'role' | 'memberId'>,
  user: { id: string; name: string },
): Promise<Seat> {
  const { manager } = db;
  const former = await manager.findOneBy(MemberRow, { campaignId, principalId: user.id });
  if (former?.active)
    refuse('RULE_VIOLATION', 'code', 'You are a member of this campaign already; the invite is still unused.');
  const vacant = memberId === null ? null : await manager.findOneByOrFail(MemberRow, { campaignId, id: memberId });
  if (!vacant?.active) await requireRoomForMember(db, campaignId);
  // A user has one seat in a campaign.
  if (vacant && former) await manager.update(MemberRow, { campaignId, id: former.id }, { principalId: null });
  const seat = {
    campaignId,
    id: (vacant ?? former)?.id ?? newLocalId(),
    principalId: user.id,
    name: user.name,
    role,
    scopes: null,
    active: true,
    joinedAt: new Date(),
  };
  await manager.upsert(MemberRow, seat, ['campaignId', 'id']);
  await manager.update(
    InviteRow,
    { campaignId, memberId: seat.id, usedAt: IsNull() },
    { usedAt: new Date(), madeBy: null },
  );
  await manager.update(PrincipalRow, { id: user.id, kind: 'APPLICANT' }, { kind: 'USER' });
  return seat;
}

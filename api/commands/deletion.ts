import { type Caller, requireBearer, requireUser } from '../access/caller';
import { encodeId, notFound, requireId } from '../access/ids';
import { GAME_MASTERS, requirePermission } from '../access/permission';
import { CAMPAIGN_RECORD } from '../rules/core/records';
import { Objections, refuse } from '../rules/core/refusal';
import { type Loaded, lockAndLoad } from '../store/command-load';
import type { Session } from '../store/database';
import { MemberRow } from '../store/entities/campaigns';
import { eraseCampaign, eraseUser } from '../store/erasure';
import { leaveCampaign } from './members';
import { accountCommand, lockOwner } from './pipeline/account-command';
import { Table } from './pipeline/table';
import { findUser } from './users';

// What these two return is stored in a receipt, and so they return nothing.

const lockCampaign = (session: Session, campaignId: string, principalId: string) =>
  lockAndLoad(session, campaignId, { records: [CAMPAIGN_RECORD], principalId, key: null });

/** Empty for a campaign that has lost its record, so that the operator can still delete it. */
function nameOf({ records }: Loaded): string {
  const record = records.find(({ id }) => id === CAMPAIGN_RECORD)?.document;
  return record?.kind === 'campaign' ? record.name : '';
}

export const deleteCampaign = accountCommand<{ campaignId: string; name: string }>()({
  name: 'deleteCampaign',
  authorize: (caller) => requireBearer(caller).id,
  async run({ session, caller }, input) {
    const { id, kind } = requireBearer(caller);
    const campaignId = requireId('campaign', input.campaignId, 'campaignId').owner;
    const loaded = (await lockCampaign(session, campaignId, id)) ?? notFound('campaign', 'campaignId');
    if (kind !== 'OPERATOR') requirePermission(loaded.seat ?? notFound('campaign', 'campaignId'), GAME_MASTERS);
    if (input.name.trim().normalize() !== nameOf(loaded).trim().normalize())
      refuse('BAD_USER_INPUT', 'name', 'That is not the campaign’s name; nothing was deleted.');
    await eraseCampaign(session, campaignId);
  },
});

const isOperator = (caller: Caller) => caller.kind === 'OPERATOR';

export const deleteUser = accountCommand<{ userId: string }>()({
  name: 'deleteUser',
  authorize(caller, { userId }) {
    if (!isOperator(caller) && requireUser(caller).id !== requireId('user', userId, 'userId').owner)
      refuse('FORBIDDEN', 'userId', 'Only the operator may delete another user.');
    return requireBearer(caller).id;
  },
  leavesNoReceipt: (caller) => !isOperator(caller),
  async run({ session }, { userId }) {
    // With the user's own commands held off, they can take no new seat meanwhile.
    await lockOwner(session, requireId('user', userId, 'userId').owner);
    const { id } = await findUser(session, userId);
    // In one order, so that two deletions cannot each hold a campaign that the other waits for.
    const seats = await session.manager.find(MemberRow, { where: { principalId: id }, order: { campaignId: 'ASC' } });

    const objections = new Objections();
    for (const { campaignId } of seats) {
      const loaded = await lockCampaign(session, campaignId, id);
      if (!loaded?.seat) continue;
      const others = await otherPeople(session, campaignId, id);
      if (loaded.seat.role !== 'GAME_MASTER' || others.some(({ role }) => role === 'GAME_MASTER')) {
        const table = new Table(session, campaignId, loaded.seat, loaded);
        await leaveCampaign.run(table, { campaignId });
        await table.write(leaveCampaign);
      } else if (others.length === 0) await eraseCampaign(session, campaignId);
      else {
        objections.add(
          'RULE_VIOLATION',
          'userId',
          `${loaded.seat.name} is the last game master of "${nameOf(loaded)}" (${encodeId('campaign', campaignId)}), which has other people in it; appoint another, or delete it.`,
        );
      }
    }
    objections.throwIfAny();
    await eraseUser(session, id);
  },
});

async function otherPeople({ manager }: Session, campaignId: string, userId: string): Promise<MemberRow[]> {
  const members = await manager.findBy(MemberRow, { campaignId, active: true });
  return members.filter(({ scopes, principalId }) => scopes === null && principalId !== null && principalId !== userId);
}

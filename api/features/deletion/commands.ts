import { In, IsNull, Not } from 'typeorm';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Required } from '../../kernel/graphql/declare/input';
import { name } from '../../kernel/graphql/declare/kinds';
import { InCampaignInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload } from '../../kernel/graphql/types/payloads';
import {
  type Caller,
  requireBearer,
  requireBearerOrApplicant,
  requireUser,
  requireUserOrApplicant,
} from '../../kernel/identity/caller';
import { encodeId, requireId } from '../../kernel/identity/ids';
import { type AccountContext, lockOwner } from '../../kernel/pipeline/account-command';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { Objections, refuse } from '../../kernel/rules/refusal';
import { typeset } from '../../kernel/rules/text/spelling';
import { type Loaded, lockAndLoad } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { kernelPartOf } from '../../kernel/store/records/upgraded';
import { PrincipalRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { findUser, UserInput } from '../accounts/users';
import { lockAsOwner, ownsCampaign } from '../campaigns/ownership';
import { hosted, HostedInput } from '../integrations/registered';
import { leaveCampaign } from '../members/members';
import { ApplicationRow } from '../recruiting/tables';
import { eraseCampaign, eraseIntegrations, eraseUser } from './erasure';

// What these commands return is stored in a receipt, and so they return nothing.

/** Empty for a campaign that has lost its record, so that the operator can still delete it. */
function nameOf({ records }: Loaded): string {
  const stored = records.find(({ id }) => id === CAMPAIGN_RECORD);
  const record = stored && kernelPartOf(stored);
  return record?.kind === 'campaign' ? record.name : '';
}

@Input('A campaign to delete.')
class DeletionInput extends InCampaignInput {
  @Required(name, 'The campaign’s name, to confirm.') name!: string;
}

export const deleteCampaign = accountCommand({
  name: 'deleteCampaign',
  description:
    'Deletes a campaign for good, with its characters, its journal and its integrations. For its owner, and the operator.',
  input: DeletionInput,
  payload: AccountPayload,
  authorize: (caller) => requireBearer(caller).id,
  async run(context, input) {
    const { campaignId, loaded } = await lockAsOwner(context.db, context.caller, input);
    if (typeset(input.name).trim() !== typeset(nameOf(loaded)).trim())
      refuse('BAD_USER_INPUT', 'name', 'That is not the campaign’s name; nothing was deleted.');
    await eraseCampaign(context, campaignId);
  },
});

const isOperator = (caller: Caller) => caller.kind === 'OPERATOR';

export const deleteUser = accountCommand({
  name: 'deleteUser',
  description:
    'Deletes a user for good, with the campaigns in which they are the only person. Their other seats stay, without their name. Refused while they own a campaign with other people in it. For that user, and the operator.',
  input: UserInput,
  payload: AccountPayload,
  authorize(caller, { userId }) {
    if (!isOperator(caller) && requireUserOrApplicant(caller).id !== requireId('user', userId, 'userId').owner)
      refuse('FORBIDDEN', 'userId', 'Only the operator may delete another user.');
    return requireBearerOrApplicant(caller).id;
  },
  leavesNoReceipt: (caller) => !isOperator(caller),
  async run(context, { userId }) {
    const { db } = context;
    // With the user's own commands held off, they can take no new seat meanwhile.
    await lockOwner(db, requireId('user', userId, 'userId').owner);
    const { id } = await findUser(db, userId);
    const integrations = (await db.manager.findBy(PrincipalRow, { ownerId: id })).map((each) => each.id);
    await lockIntegrations(db, integrations);
    await leaveEveryCampaign(context, [...integrations, id]);
    await eraseIntegrations(db, integrations);
    await eraseUser(db, id);
  },
});

export const deleteRegisteredIntegration = accountCommand({
  name: 'deleteRegisteredIntegration',
  description: 'Deletes a registered integration for good, and takes it out of every campaign. For its owner.',
  input: HostedInput,
  payload: AccountPayload,
  authorize: (caller) => requireUser(caller).id,
  async run(context, { integrationId }) {
    const { db, caller } = context;
    const { id } = await hosted(db, integrationId, requireUser(caller).id);
    await lockIntegrations(db, [id]);
    await leaveEveryCampaign(context, [id]);
    await eraseIntegrations(db, [id]);
  },
});

/** Holds off their own account commands, and any game master who would install them. */
async function lockIntegrations(db: Db, ids: readonly string[]): Promise<void> {
  for (const id of ids) await lockOwner(db, id);
  await db.manager.find(PrincipalRow, { where: { id: In(ids) }, lock: { mode: 'pessimistic_write' } });
}

/**
 * Each leaving is an entry, which makes a command that is under way load again and find its seat gone. A campaign that
 * was only applied to is locked too, since a game master may be accepting the application.
 */
async function leaveEveryCampaign(account: AccountContext, principalIds: readonly string[]): Promise<void> {
  const { db } = account;
  const where = { principalId: In(principalIds) };
  const seats = await db.manager.findBy(MemberRow, where);
  const applications = await db.manager.findBy(ApplicationRow, { ...where, status: 'PENDING' });
  // In one order, so that two deletions cannot each hold a campaign that the other waits for.
  const ties = [...seats, ...applications].sort((a, b) => a.campaignId.localeCompare(b.campaignId, 'en'));
  const objections = new Objections();
  for (const { campaignId, principalId } of ties) {
    const loaded = await lockAndLoad(db, campaignId, { records: [CAMPAIGN_RECORD], principalId, key: null });
    if (!loaded?.seat) continue;
    if (!(await ownsCampaign(db, campaignId, loaded.seat))) {
      const context = new CommandContext(db, campaignId, loaded.seat, loaded);
      await leaveCampaign.run(context, { campaignId });
      await context.write(leaveCampaign);
    } else if (await isAlone(db, campaignId)) await eraseCampaign(account, campaignId);
    else {
      objections.add(
        'RULE_VIOLATION',
        'userId',
        `${loaded.seat.name} owns "${nameOf(loaded)}" (${encodeId('campaign', campaignId)}), which has other people in it; hand it over with transferCampaign, or delete it.`,
      );
    }
  }
  objections.throwIfAny();
}

const isAlone = async ({ manager }: Db, campaignId: string): Promise<boolean> =>
  (await manager.countBy(MemberRow, { campaignId, active: true, scopes: IsNull(), principalId: Not(IsNull()) })) === 1;

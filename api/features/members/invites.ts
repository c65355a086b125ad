import { command } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, plain, whole } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { InCampaignInput, KeyedInput } from '../../kernel/graphql/types/inputs';
import { Role } from '../../kernel/graphql/types/member';
import { EntryPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { newLocalId, notFound } from '../../kernel/identity/ids';
import { GAME_MASTERS } from '../../kernel/identity/permission';
import type { CommandContext } from '../../kernel/pipeline/command-context';
import { campaignOwning, theCampaign } from '../../kernel/pipeline/load-plan';
import type * as events from '../../kernel/rules/events';
import { refuse } from '../../kernel/rules/refusal';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { unissuedHash } from '../accounts/credentials';
import { SHOWN_ONCE } from '../accounts/payloads';
import { Invite } from './fields';
import { issueInviteCode } from './invite-codes';
import { InviteRow, openInvites } from './tables';

const DEFAULT_LIFETIME_SECONDS = 7 * 24 * 60 * 60;
const MOST_OPEN_INVITES = 200;

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

async function offeredSeat(context: CommandContext, memberId: string): Promise<string> {
  const where = { campaignId: context.campaignId, id: context.localId('member', memberId, 'memberId') };
  const { id, name, scopes, ownsCampaign } =
    (await context.db.manager.findOneBy(MemberRow, where)) ?? notFound('member', 'memberId');
  if (scopes !== null)
    refuse('RULE_VIOLATION', 'memberId', `${name} is an integration, whose seat no person can take.`);
  if (ownsCampaign)
    refuse(
      'RULE_VIOLATION',
      'memberId',
      `${name} owns the campaign, so the seat is not vacant and cannot be given away.`,
    );
  return id;
}

@Output('With the invite.')
class InvitePayload extends EntryPayload<{
  inviteId: string;
  role: events.Role;
  expiresAt: string;
  seatId?: string | null;
}> {
  @Field(String, `What \`acceptInvite\` takes. ${SHOWN_ONCE}`) readonly code = secretOf(this.outcome);

  @Field(Invite, 'The invite.')
  invite(): Invite {
    const { view, result } = this.outcome;
    const { inviteId: id, role, expiresAt, seatId = null } = result;
    return new Invite(view, { id, role, expiresAt: new Date(expiresAt), memberId: seatId });
  }
}

@Input('A new invite.')
class NewInviteInput extends InCampaignInput {
  @Required(plain(Role), 'What its taker becomes.') role!: events.Role;
  @Optional(whole(1, YEAR_IN_SECONDS), 'A week unless given, and a year at most.') expiresInSeconds?: number | null;
  @Optional(
    id,
    'A seat that the taker gets, with its characters: a vacant one, or that of a member who has lost their account.',
  )
  memberId?: string | null;
}

export const createInvite = command({
  name: 'createInvite',
  description: 'Makes a code that lets one person join, until it expires.',
  input: NewInviteInput,
  payload: InvitePayload,
  allow: GAME_MASTERS,
  permanent: true,
  loads: theCampaign,
  async run(context, { role, expiresInSeconds, memberId }) {
    const { campaignId, seat, scene } = context;
    const { manager } = context.db;
    if ((await manager.countBy(InviteRow, openInvites(campaignId))) >= MOST_OPEN_INVITES) {
      refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${MOST_OPEN_INVITES} open invites; revoke one first.`);
    }
    const id = newLocalId();
    const createdAt = new Date();
    const expiresAt = new Date(createdAt.getTime() + 1000 * (expiresInSeconds ?? DEFAULT_LIFETIME_SECONDS));
    const seatId = memberId == null ? null : await offeredSeat(context, memberId);
    await manager.insert(InviteRow, {
      campaignId,
      id,
      hash: unissuedHash(),
      role,
      memberId: seatId,
      createdBy: seat.id,
      createdAt,
      expiresAt,
    });
    scene.emit({ type: 'INVITE_CREATED', role, secrets: [{ kind: 'gameMaster' }] });
    return { campaignId, inviteId: id, role, expiresAt: expiresAt.toISOString(), seatId };
  },
  issue: issueInviteCode,
});

@Input('An invite.')
class InviteInput extends KeyedInput {
  @Required(id, 'The invite’s `id`, not its code.') inviteId!: string;
}

export const revokeInvite = command({
  name: 'revokeInvite',
  description: 'Withdraws an unused invite.',
  input: InviteInput,
  payload: EntryPayload,
  allow: GAME_MASTERS,
  permanent: true,
  evenIfArchived: true,
  loads: ({ inviteId }) => campaignOwning('invite', inviteId, 'inviteId'),
  async run(context, { inviteId }) {
    const { manager } = context.db;
    const where = { ...openInvites(context.campaignId), id: context.localId('invite', inviteId, 'inviteId') };
    const { role } = (await manager.findOneBy(InviteRow, where)) ?? notFound('invite', 'inviteId');
    await manager.delete(InviteRow, where);
    context.scene.emit({ type: 'INVITE_REVOKED', role, secrets: [{ kind: 'gameMaster' }] });
  },
});

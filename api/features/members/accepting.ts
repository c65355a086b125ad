import { IsNull } from 'typeorm';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { name } from '../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../kernel/graphql/declare/output';
import { Campaign, requireCampaign } from '../../kernel/graphql/types/campaign';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { type Caller, requireUserOrApplicant } from '../../kernel/identity/caller';
import { notFound } from '../../kernel/identity/ids';
import { hashSecret } from '../../kernel/identity/secrets';
import type { AccountOutcome } from '../../kernel/pipeline/account-command';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { type Loaded, lockAndLoad } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { TokenRow } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { issueToken, stillFresh } from '../accounts/credentials';
import { DEVICE_NAME, SHOWN_ONCE, UserPayload } from '../accounts/payloads';
import { campaignOfInviteCode } from './invite-codes';
import { unseat } from './members';
import { newcomer, takeSeat } from './seating';
import { InviteRow } from './tables';

interface Acceptance {
  user: { id: string; name: string };
  campaignId: string;
  tokenId: string | null;
  /** It had been accepted already, by a request with another idempotency key or none. */
  again?: true;
}

const campaignOf = ({ code }: AcceptanceInput) => campaignOfInviteCode(code.trim()) ?? notFound('invite', 'code');

@Output('With the campaign that was joined.')
class AcceptancePayload extends UserPayload<Acceptance> {
  constructor(outcome: AccountOutcome<Acceptance>) {
    super({ ...outcome, replayed: outcome.result.again ?? outcome.replayed });
  }

  @Maybe(String, `Null when the caller already had one. ${SHOWN_ONCE}`) readonly token = this.outcome.secret;

  @Field(Campaign, 'The campaign that was joined.')
  campaign(): Promise<Campaign> {
    return requireCampaign(this.outcome.reader, this.outcome.result.campaignId);
  }
}

@Input('An invite’s code.')
class AcceptanceInput extends KeyedInput {
  @Required(name, 'What `createInvite` returned.') code!: string;
  @Optional(name, 'Needed when the caller has no token yet.') name?: string | null;
  @Optional(name, DEVICE_NAME) deviceName?: string | null;
}

/**
 * The outcome of a used invite, for a sender who may have lost it. One without a token is known only by the code and the
 * name, so they are answered only while the token that it made is new and has never been used.
 */
async function acceptedBefore(
  { manager }: Db,
  caller: Caller,
  { campaignId, memberId, tokenId }: InviteRow,
  input: AcceptanceInput,
): Promise<Acceptance | null> {
  const seat =
    memberId === null ? null : await manager.findOneBy(MemberRow, { campaignId, id: memberId, active: true });
  if (!seat?.principalId) return null;
  const accepted = { campaignId, user: { id: seat.principalId, name: seat.name }, again: true as const };
  if ('id' in caller) return caller.id === seat.principalId ? { ...accepted, tokenId: null } : null;
  if (tokenId == null || input.name !== seat.name) return null;
  const unused = { id: tokenId, principalId: seat.principalId, lastUsedAt: IsNull(), createdAt: stillFresh() };
  return (await manager.existsBy(TokenRow, unused)) ? { ...accepted, tokenId } : null;
}

/** Parts the invite's seat from whoever has it, as a removal would. Nothing of their account passes to the taker. */
async function vacate(db: Db, loaded: Loaded, { campaignId, memberId }: InviteRow, takerId: string): Promise<void> {
  const held = memberId === null ? null : await db.manager.findOneBy(MemberRow, { campaignId, id: memberId });
  if (!held?.principalId || (held.active && held.principalId === takerId)) return;
  if (held.ownsCampaign) refuse('NOT_FOUND', 'code', 'The seat of this invite is now the owner’s; ask for a new one.');
  await unseat(new CommandContext(db, campaignId, held, loaded), held, 'code');
  await db.manager.update(MemberRow, { campaignId, id: held.id }, { principalId: null });
}

export const acceptInvite = accountCommand({
  name: 'acceptInvite',
  description:
    'Joins a campaign. Without a token, also creates the user. An applicant becomes a user. After a lost reply, send the same request again.',
  input: AcceptanceInput,
  payload: AcceptancePayload,
  authorize: (caller, { code }) =>
    caller.kind === 'ANONYMOUS' ? `invite:${hashSecret(code.trim())}` : requireUserOrApplicant(caller).id,
  campaignOf,
  async run({ db, caller }, input): Promise<Acceptance> {
    const { manager } = db;
    const campaignId = campaignOf(input);
    const loaded = await lockAndLoad(db, campaignId, { records: [CAMPAIGN_RECORD], principalId: null, key: null });
    const invite = await manager.findOneBy(InviteRow, { campaignId, hash: hashSecret(input.code.trim()) });
    if (!loaded || !invite) notFound('invite', 'code');
    if (invite.usedAt)
      return (
        (await acceptedBefore(db, caller, invite, input)) ??
        refuse('NOT_FOUND', 'code', 'This invite has been used, or its seat taken; ask for a new one.')
      );
    if (invite.expiresAt <= new Date()) refuse('NOT_FOUND', 'code', 'This invite has expired; ask for a new one.');
    const itself = { campaignId, id: invite.id };
    await manager.update(InviteRow, itself, { usedAt: new Date(), madeBy: null });

    const { user, tokenId } = await newcomer(db, caller, 'USER', input);
    await vacate(db, loaded, invite, user.id);
    const seat = await takeSeat(db, invite, user);
    // Others may know the code and the name, so a sender who has a key is known by that alone.
    const keyless = input.idempotencyKey == null;
    await manager.update(InviteRow, itself, { memberId: seat.id, tokenId: keyless ? tokenId : null });
    const context = new CommandContext(db, campaignId, seat, loaded);
    context.scene.emit({ type: 'MEMBER_JOINED', member: seat.id, role: seat.role });
    await context.write({ name: 'acceptInvite', permanent: true });
    return { campaignId, user, tokenId };
  },
  readsAs: ({ user }) => ({ ...user, kind: 'USER', suspended: false, mayCreateCampaigns: false, tokenId: '' }),
  issue: async (db, { tokenId }) => (tokenId === null ? null : issueToken(db, { tokenId })),
});

import { ID } from 'type-graphql';
import { MoreThan } from 'typeorm';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, name } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload } from '../../kernel/graphql/types/payloads';
import { requireUser } from '../../kernel/identity/caller';
import { encodeId, notFound, requireId } from '../../kernel/identity/ids';
import { hashSecret } from '../../kernel/identity/secrets';
import type { AccountCommand } from '../../kernel/pipeline/account-command';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { lockAndLoad, type Seat } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { addPrincipal, addToken, issueToken } from '../accounts/credentials';
import { makerOf } from '../accounts/revocation';
import { takeSeat } from '../members/seating';
import { lookForTurns } from '../webhooks/store';
import { campaignOfLinkCode } from './links';
import { ExternalIdRow, LinkCodeRow } from './tables';

const MOST_LINKS_A_CAMPAIGN = 2_000;

function refuseCode(): never {
  refuse(
    'NOT_FOUND',
    'code',
    'There is no such link code. It works once, for ten minutes; ask the integration for a new one.',
  );
}

export const findOffer = async ({ manager }: Db, code: string): Promise<LinkCodeRow> =>
  (await manager.findOneBy(LinkCodeRow, { hash: hashSecret(code.trim()), expiresAt: MoreThan(new Date()) })) ??
  refuseCode();

export async function installedFor(
  { manager }: Db,
  { principalId }: LinkCodeRow,
  campaignId: string,
): Promise<MemberRow> {
  return (
    (await manager.findOneBy(MemberRow, { campaignId, principalId, active: true })) ??
    refuse(
      'RULE_VIOLATION',
      'code',
      'The integration that made this code is not installed in the campaign; install it first.',
    )
  );
}

/** Why a member's code gives no seat to a user, or to someone new, or null if it does. */
export async function barToSeat(
  db: Db,
  offer: LinkCodeRow,
  campaignId: string,
  userId?: string,
): Promise<string | null> {
  const { principalId, provider, externalId } = offer;
  if (!(await installedFor(db, offer, campaignId)).seats_newcomers)
    return 'This link is for members of the campaign. Ask its game master for an invite.';
  // A game master may have removed them.
  if (userId !== undefined && (await db.manager.existsBy(MemberRow, { campaignId, principalId: userId })))
    return 'You have had a seat in this campaign. Ask its game master to invite you back.';
  if (await db.manager.existsBy(ExternalIdRow, { campaignId, principalId, kind: 'MEMBER', provider, externalId }))
    return 'You are linked to a member of this campaign already. Sign in as them, or ask the game master to invite you back.';
  return null;
}

async function seatNewcomer(
  db: Db,
  offer: LinkCodeRow,
  campaignId: string,
  user: { id: string; name: string },
): Promise<Seat> {
  const loaded = await lockAndLoad(db, campaignId, { records: [CAMPAIGN_RECORD], principalId: null, key: null });
  if (!loaded) notFound('campaign', 'code');
  const bar = await barToSeat(db, offer, campaignId, user.id);
  if (bar !== null) refuse('NOT_FOUND', 'code', bar);
  const seat = await takeSeat(db, { campaignId, role: 'PLAYER', memberId: null }, user);
  const context = new CommandContext(
    db,
    campaignId,
    { ...seat, via: await installedFor(db, offer, campaignId) },
    loaded,
  );
  context.scene.emit({ type: 'MEMBER_JOINED', member: seat.id, role: seat.role });
  await context.write({ name: 'redeemLinkCode', permanent: true });
  return seat;
}

/** Uses the code up. `memberId` is null for a campaign's link. */
async function link(db: Db, offer: LinkCodeRow, campaignId: string, memberId: string | null, madeBy: string | null) {
  const { manager } = db;
  const { principalId, provider, externalId } = offer;
  const integration = await installedFor(db, offer, campaignId);
  if (!(await manager.delete(LinkCodeRow, { id: offer.id, hash: offer.hash })).affected) refuseCode();
  if ((await manager.countBy(ExternalIdRow, { campaignId })) >= MOST_LINKS_A_CAMPAIGN)
    refuse('LIMIT_EXCEEDED', null, `A campaign has at most ${MOST_LINKS_A_CAMPAIGN} external ids; unlink some first.`);

  // An external id names one campaign, or one member of each.
  const named = { principalId, kind: memberId === null ? 'CAMPAIGN' : 'MEMBER', provider, externalId } as const;
  await manager.delete(ExternalIdRow, { ...named, ...(memberId !== null && { campaignId }) });
  await manager.insert(ExternalIdRow, { ...named, campaignId, memberId, madeBy });
  if (memberId !== null) await lookForTurns(db, principalId, campaignId);
  return { campaignId, integration: integration.name, provider, externalId };
}

@Output('With what was linked.')
class RedemptionPayload extends AccountPayload<
  Record<'campaignId' | 'integration' | 'provider' | 'externalId', string>
> {
  @Field(ID, 'Where.') readonly campaignId = encodeId('campaign', this.outcome.result.campaignId);
  @Field(String, 'Who offered the code.') readonly integrationName = this.outcome.result.integration;
  @Field(String, 'The service.') readonly provider = this.outcome.result.provider;
  @Field(String, 'The id there.') readonly externalId = this.outcome.result.externalId;
}

@Input('A link code.')
class RedemptionInput extends KeyedInput {
  @Required(name, 'What the integration gave the caller.') code!: string;
  @Optional(id, 'Needed for a code that links a campaign.') campaignId?: string | null;
}

export const redeemLinkCode = accountCommand({
  name: 'redeemLinkCode',
  description:
    'Takes an external id, and a player’s seat too if the integration `seatsNewcomers`. An integration with PLAY_FOR_MEMBERS can then play as the caller for whoever has that id, so redeem only a code that you asked for. For users.',
  input: RedemptionInput,
  payload: RedemptionPayload,
  authorize: (caller) => requireUser(caller).id,
  campaignOf: ({ code }) => campaignOfLinkCode(code),
  async run({ db, caller }, { code, campaignId: given }) {
    const user = requireUser(caller);
    const offer = await findOffer(db, code);
    const named = given == null ? null : requireId('campaign', given, 'campaignId').owner;
    const campaignId =
      offer.campaignId ?? named ?? refuse('BAD_USER_INPUT', 'campaignId', 'This code links a campaign; say which.');
    if (campaignId !== (named ?? campaignId))
      refuse('BAD_USER_INPUT', 'campaignId', 'This code is for another campaign.');
    const seat =
      (await db.manager.findOneBy(MemberRow, { campaignId, principalId: user.id, active: true })) ??
      (offer.campaignId === null
        ? notFound('campaign', 'campaignId')
        : await seatNewcomer(db, offer, campaignId, user));
    if (offer.campaignId === null && seat.role !== 'GAME_MASTER')
      refuse('FORBIDDEN', 'code', 'Only a game master may link a campaign.');
    return link(db, offer, campaignId, offer.campaignId === null ? null : seat.id, await makerOf(db, caller));
  },
});

export class NewcomerInput {
  @Required(name, 'What the integration gave them.') code!: string;
  @Required(name, 'What the table will call them.') name!: string;
}

/** The link page's way for someone who has no user yet. */
export const joinByLinkCode: AccountCommand<NewcomerInput, { campaignId: string; tokenId: string }> = {
  name: 'joinByLinkCode',
  authorize: (_, { code }) => `link:${hashSecret(code)}`,
  campaignOf: ({ code }) => campaignOfLinkCode(code),
  async run({ db }, { code, name }) {
    const offer = await findOffer(db, code);
    const campaignId = offer.campaignId ?? refuse('FORBIDDEN', 'code', 'Only a game master may link a campaign.');
    const user = { id: await addPrincipal(db, 'USER', name), name };
    const tokenId = await addToken(db, user.id, 'Browser');
    await link(db, offer, campaignId, (await seatNewcomer(db, offer, campaignId, user)).id, tokenId);
    return { campaignId, tokenId };
  },
  issue: (db, result) => issueToken(db, result),
};

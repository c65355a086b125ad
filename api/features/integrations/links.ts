import { ID } from 'type-graphql';
import { LessThan, MoreThan } from 'typeorm';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, name } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { linkedSeats } from '../../kernel/identity/acting';
import { type Caller, requireBearer, requireUser } from '../../kernel/identity/caller';
import { encodeId, newGlobalId, notFound, requireId } from '../../kernel/identity/ids';
import { hashSecret, newSecret } from '../../kernel/identity/secrets';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { tooLate, unissuedHash } from '../accounts/credentials';
import { SHOWN_ONCE } from '../accounts/payloads';
import { makerOf } from '../accounts/revocation';
import { ON_UNSEATING } from '../members/members';
import { findLinkedSeats } from './look-ups';
import { ExternalIdRow, LinkCodeRow } from './tables';

const CODE_LIFETIME_MS = 10 * 60_000;
const MOST_OPEN_CODES = 5_000;
const MOST_LINKS_A_CAMPAIGN = 2_000;

function requireIntegration(caller: Caller): string {
  const { kind, id } = requireBearer(caller);
  return kind === 'INTEGRATION' ? id : refuse('FORBIDDEN', null, 'Only an integration makes link codes.');
}

async function seatIn(
  { manager }: Db,
  campaignId: string,
  principalId: string,
  field = 'campaignId',
): Promise<MemberRow> {
  return (await manager.findOneBy(MemberRow, { campaignId, principalId, active: true })) ?? notFound('campaign', field);
}

@Output('With the code.')
class LinkCodePayload extends AccountPayload<{ expiresAt: string }> {
  @Field(String, `What \`redeemLinkCode\` takes. Show it only to the one that it is for. ${SHOWN_ONCE}`)
  readonly code = secretOf(this.outcome);
  @Field(Date, 'When it stops working.') readonly expiresAt = new Date(this.outcome.result.expiresAt);
}

@Input('An id in another service.')
class ExternalInput extends KeyedInput {
  @Required(name, 'Such as the name of a chat service.') provider!: string;
  @Required(name, 'Of a person, or of a group or channel.') externalId!: string;
}

@Input('An external id to offer.')
class LinkCodeInput extends ExternalInput {
  @Optional(id, 'With it, the code links a member of this campaign. Without it, a game master links a campaign.')
  campaignId?: string | null;
}

export const createLinkCode = accountCommand({
  name: 'createLinkCode',
  description: 'Offers an external id to a member or a campaign, for ten minutes. For integrations.',
  input: LinkCodeInput,
  payload: LinkCodePayload,
  authorize: requireIntegration,
  async run({ db, caller }, { provider, externalId, campaignId: given }) {
    const { manager } = db;
    const principalId = requireIntegration(caller);
    const campaignId =
      given == null
        ? null
        : (await seatIn(db, requireId('campaign', given, 'campaignId').owner, principalId)).campaignId;
    await manager.delete(LinkCodeRow, { principalId, expiresAt: LessThan(new Date()) });
    if ((await manager.countBy(LinkCodeRow, { principalId })) >= MOST_OPEN_CODES)
      refuse('LIMIT_EXCEEDED', null, `An integration has at most ${MOST_OPEN_CODES} open link codes.`);
    const [id, expiresAt] = [newGlobalId(), new Date(Date.now() + CODE_LIFETIME_MS)];
    await manager.insert(LinkCodeRow, {
      id,
      principalId,
      hash: unissuedHash(),
      campaignId,
      provider,
      externalId,
      expiresAt,
      madeBy: await makerOf(db, caller),
    });
    return { codeId: id, expiresAt: expiresAt.toISOString() };
  },
  async issue({ manager }, { codeId }) {
    const code = newSecret('link_');
    const { affected } = await manager.update(
      LinkCodeRow,
      { id: codeId, expiresAt: MoreThan(new Date()) },
      { hash: hashSecret(code) },
    );
    return affected ? code : tooLate('code');
  },
});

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
    'Takes an external id. An integration with PLAY_FOR_MEMBERS can then play as the caller for whoever has that id, so redeem only a code that you asked for. For users.',
  input: RedemptionInput,
  payload: RedemptionPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller }, { code, campaignId: given }) {
    const { manager } = db;
    const offer = await manager.findOne(LinkCodeRow, {
      where: { hash: hashSecret(code.trim()), expiresAt: MoreThan(new Date()) },
      lock: { mode: 'pessimistic_write' },
    });
    if (!offer)
      refuse(
        'NOT_FOUND',
        'code',
        'There is no such link code. It works once, for ten minutes; ask the integration for a new one.',
      );
    const { principalId, provider, externalId } = offer;
    const named = given == null ? null : requireId('campaign', given, 'campaignId').owner;
    const campaignId =
      offer.campaignId ?? named ?? refuse('BAD_USER_INPUT', 'campaignId', 'This code links a campaign; say which.');
    if (campaignId !== (named ?? campaignId))
      refuse('BAD_USER_INPUT', 'campaignId', 'This code is for another campaign.');
    const seat = await seatIn(db, campaignId, requireUser(caller).id, given == null ? 'code' : 'campaignId');
    const kind = offer.campaignId === null ? 'CAMPAIGN' : 'MEMBER';
    if (kind === 'CAMPAIGN' && seat.role !== 'GAME_MASTER')
      refuse('FORBIDDEN', 'code', 'Only a game master may link a campaign.');
    const integration = await manager.findOneBy(MemberRow, { campaignId, principalId, active: true });
    if (!integration)
      refuse(
        'RULE_VIOLATION',
        'code',
        'The integration that made this code is not installed in the campaign; install it first.',
      );
    if ((await manager.countBy(ExternalIdRow, { campaignId })) >= MOST_LINKS_A_CAMPAIGN)
      refuse(
        'LIMIT_EXCEEDED',
        null,
        `A campaign has at most ${MOST_LINKS_A_CAMPAIGN} external ids; unlink some first.`,
      );

    // An external id names one campaign, or one member of each.
    const link = { principalId, kind, provider, externalId } as const;
    await manager.delete(ExternalIdRow, { ...link, ...(kind === 'MEMBER' && { campaignId }) });
    await manager.insert(ExternalIdRow, {
      ...link,
      campaignId,
      memberId: kind === 'MEMBER' ? seat.id : null,
      madeBy: await makerOf(db, caller),
    });
    await manager.delete(LinkCodeRow, { id: offer.id });
    return { campaignId, integration: integration.name, provider, externalId, kind };
  },
});

@Input('An external id to remove.')
class UnlinkInput extends ExternalInput {
  @Required(id, 'The campaign.') campaignId!: string;
}

export const unlinkExternalId = accountCommand({
  name: 'unlinkExternalId',
  description: 'Removes an external id. For its member, its integration, and game masters.',
  input: UnlinkInput,
  payload: AccountPayload,
  authorize: (caller) => requireBearer(caller).id,
  async run({ db, caller }, { campaignId: given, provider, externalId }) {
    const { id: principalId, kind } = requireBearer(caller);
    const {
      campaignId,
      id: memberId,
      role,
    } = await seatIn(db, requireId('campaign', given, 'campaignId').owner, principalId);
    const own = kind === 'INTEGRATION' ? { principalId } : role === 'GAME_MASTER' ? {} : { memberId };
    const { affected } = await db.manager.delete(ExternalIdRow, { campaignId, provider, externalId, ...own });
    if (!affected) notFound('external id', 'externalId');
  },
});

linkedSeats.find = findLinkedSeats;

ON_UNSEATING.push(async ({ db, campaignId }, { id, principalId }) => {
  await db.manager.delete(ExternalIdRow, { campaignId, memberId: id });
  if (principalId !== null) await db.manager.delete(ExternalIdRow, { campaignId, principalId });
});

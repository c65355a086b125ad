import { Ctx } from 'type-graphql';
import { LessThan, MoreThan } from 'typeorm';
import type { RequestContext } from '../../kernel/graphql/context';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { id, listOf, name, plain } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { Scope } from '../../kernel/graphql/types/member';
import { AccountPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { linkedSeats } from '../../kernel/identity/acting';
import { type Caller, requireBearer } from '../../kernel/identity/caller';
import { newGlobalId, notFound, requireId } from '../../kernel/identity/ids';
import { hashSecret, newSecret } from '../../kernel/identity/secrets';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import type * as rows from '../../kernel/store/tables/campaigns';
import { tooLate, unissuedHash } from '../accounts/credentials';
import { SHOWN_ONCE } from '../accounts/payloads';
import { makerOf } from '../accounts/revocation';
import { ON_UNSEATING } from '../members/members';
import { findLinkedSeats, findLinks, linkedSeatQuestions } from './look-ups';
import { ExternalIdRow, LinkCodeRow } from './tables';

const CODE_LIFETIME_MS = 10 * 60_000;
const MOST_OPEN_CODES = 5_000;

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

  @Field(String, `A page on which a person redeems the code. It is as private as the code. ${SHOWN_ONCE}`)
  url(@Ctx() { runtime }: RequestContext): string {
    return `${runtime.address.known ?? ''}/link/${this.code}`;
  }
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
  @Optional(name, 'What the other service calls the person or the channel, for the page to show.') label?:
    string | null;
  @Optional(
    listOf(plain(Scope)),
    'For a code that links a campaign: those that its page asks for, to install the caller.',
  )
  scopes?: rows.Scope[] | null;
}

/** A member's code names its campaign, so that redeeming it can wait its turn there. */
export const campaignOfLinkCode = (code: string): string | undefined => /^link_([0-9a-z]{16})_/.exec(code.trim())?.[1];

export const createLinkCode = accountCommand({
  name: 'createLinkCode',
  description: 'Offers an external id to a member or a campaign, for ten minutes. For integrations.',
  input: LinkCodeInput,
  payload: LinkCodePayload,
  authorize: requireIntegration,
  async run({ db, caller }, { provider, externalId, campaignId: given, label = null, scopes = null }) {
    const { manager } = db;
    if (given != null && scopes) refuse('BAD_USER_INPUT', 'scopes', 'Scopes go with a code that links a campaign.');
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
      label,
      scopes,
      expiresAt,
      madeBy: await makerOf(db, caller),
    });
    return { codeId: id, expiresAt: expiresAt.toISOString() };
  },
  async issue({ manager }, { codeId }) {
    const { campaignId } = (await manager.findOneBy(LinkCodeRow, { id: codeId })) ?? tooLate('code');
    const code = newSecret(campaignId === null ? 'link_' : `link_${campaignId}_`);
    const { affected } = await manager.update(
      LinkCodeRow,
      { id: codeId, expiresAt: MoreThan(new Date()) },
      { hash: hashSecret(code) },
    );
    return affected ? code : tooLate('code');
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
linkedSeats.questions = linkedSeatQuestions;
linkedSeats.findLinks = findLinks;

ON_UNSEATING.push(async ({ db, campaignId }, { id, principalId }) => {
  await db.manager.delete(ExternalIdRow, { campaignId, memberId: id });
  if (principalId !== null) await db.manager.delete(ExternalIdRow, { campaignId, principalId });
});

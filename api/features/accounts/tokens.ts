import { ID } from 'type-graphql';
import { IsNull, MoreThanOrEqual } from 'typeorm';
import { accountCommand } from '../../kernel/graphql/declare/command';
import { Input, Optional, Required } from '../../kernel/graphql/declare/input';
import { flag, id, listOf, name, plain } from '../../kernel/graphql/declare/kinds';
import { Field, Output } from '../../kernel/graphql/declare/output';
import { KeyedInput } from '../../kernel/graphql/types/inputs';
import { AccountPayload, secretOf } from '../../kernel/graphql/types/payloads';
import { TokenScope } from '../../kernel/graphql/types/user';
import { requireBearer, requireBearerOrLimited, requireUser } from '../../kernel/identity/caller';
import { encodeId, notFound, requireId } from '../../kernel/identity/ids';
import type { Db } from '../../kernel/store/connection/database';
import { PrincipalRow, TokenRow, type TokenScope as StoredScope } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { addToken, issueToken } from './credentials';
import { addLimitedToken, ownCampaigns } from './limited-tokens';
import { DEVICE_NAME, SHOWN_ONCE } from './payloads';
import { retireToken, revokeTokens } from './revocation';
import { RecoveryCodeRow } from './tables';

@Output('With a token’s id.')
class TokenIdPayload<Result extends { tokenId: string }> extends AccountPayload<Result> {
  @Field(ID, 'The token’s `id`.') readonly tokenId = encodeId('token', this.outcome.result.tokenId);
}

@Output('With a token.')
class TokenPayload extends TokenIdPayload<{ tokenId: string }> {
  @Field(String, SHOWN_ONCE) readonly token = secretOf(this.outcome);
}

@Input('A new device or app.')
class DeviceInput extends KeyedInput {
  @Required(name, DEVICE_NAME) deviceName!: string;
  @Optional(listOf(plain(TokenScope), { least: 1 }), 'What it may do; `READ` if only the other limits are given.')
  scopes?: StoredScope[] | null;
  @Optional(listOf(id, { least: 1 }), 'The only campaigns that it reaches; otherwise all the caller’s, now and later.')
  campaignIds?: string[] | null;
  @Optional(plain(Date), 'When it stops working.') expiresAt?: Date | null;
}

export const createToken = accountCommand({
  name: 'createToken',
  description:
    'Makes the caller another token. With `scopes`, `campaignIds` or `expiresAt` it is limited, and has no power over the account. For users.',
  input: DeviceInput,
  payload: TokenPayload,
  authorize: (caller) => requireUser(caller).id,
  async run({ db, caller }, { deviceName, scopes, campaignIds, expiresAt }) {
    const userId = requireUser(caller).id;
    if (!scopes && !campaignIds && !expiresAt) return { tokenId: await addToken(db, userId, deviceName) };
    const tokenId = await addLimitedToken(db, {
      userId,
      deviceName,
      scopes: scopes ?? ['READ'],
      campaignIds: campaignIds ? await ownCampaigns(db, userId, campaignIds) : null,
      expiresAt: expiresAt ?? null,
    });
    return { tokenId };
  },
  issue: issueToken,
});

/** A principal manages its own tokens, a user those of the integrations that they registered, and a game master those of their campaign's integrations. */
async function manages({ manager }: Db, callerId: string, { principalId }: TokenRow): Promise<boolean> {
  if (principalId === callerId) return true;
  const { homeCampaignId: campaignId, ownerId } = (await manager.findOneBy(PrincipalRow, { id: principalId })) ?? {};
  if (ownerId === callerId) return true;
  return (
    campaignId != null &&
    manager.existsBy(MemberRow, { campaignId, principalId: callerId, role: 'GAME_MASTER', active: true })
  );
}

@Input('A token.')
class TokenInput extends KeyedInput {
  @Required(id, 'The token’s `id`, not its secret.') tokenId!: string;
  @Optional(flag, 'For a token that was never in the wrong hands: ends it alone.') keepWhatItMade?: boolean | null;
}

@Output('With what was ended.')
class RevocationPayload extends TokenIdPayload<{ tokenId: string; alsoEnded?: string[] }> {
  @Field([String], 'What ended with it, to show to the user, such as "10 recovery codes".')
  readonly alsoEnded = this.outcome.result.alsoEnded ?? [];
}

export const revokeToken = accountCommand({
  name: 'revokeToken',
  description:
    'Ends one of the caller’s tokens, or one of an integration that their campaign added. Unless it is the token that sends this, the tokens, codes, open invites and links that it made end too, and its webhooks are paused. A limited token may end only itself.',
  input: TokenInput,
  payload: RevocationPayload,
  authorize(caller, { tokenId }) {
    const bearer = requireBearerOrLimited(caller);
    return tokenId === encodeId('token', bearer.tokenId) ? bearer.id : requireBearer(caller).id;
  },
  async run({ db, caller }, { tokenId, keepWhatItMade }) {
    const { id: callerId, tokenId: own } = requireBearerOrLimited(caller);
    const token = await db.manager.findOneBy(TokenRow, { id: requireId('token', tokenId, 'tokenId').owner });
    if (!token || !(await manages(db, callerId, token))) notFound('token', 'tokenId');
    if (keepWhatItMade || token.id === own) {
      await retireToken(db, token);
      return { tokenId: token.id, alsoEnded: [] };
    }
    // Codes whose maker is not known may be this token's.
    const unclaimed = { principalId: token.principalId, madeBy: IsNull(), createdAt: MoreThanOrEqual(token.createdAt) };
    await db.manager.update(RecoveryCodeRow, unclaimed, { madeBy: token.id });
    return { tokenId: token.id, alsoEnded: await revokeTokens(db, [token], own) };
  },
});

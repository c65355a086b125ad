import { Any, IsNull, LessThanOrEqual } from 'typeorm';
import { notFound, requireId } from '../../kernel/identity/ids';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { TOKEN_SCOPES, TokenRow, type TokenScope } from '../../kernel/store/tables/accounts';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { addToken, issueToken } from './credentials';

export interface LimitedToken {
  userId: string;
  deviceName: string;
  scopes: readonly TokenScope[];
  /** As they are stored, without `campaign_`. Null for all the user's campaigns, also those that they join later. */
  campaignIds: readonly string[] | null;
  expiresAt: Date | null;
  /** The token with whose revocation it ends. */
  madeBy?: string | null;
}

/** The stored ids of some campaigns that a client named, in each of which the user must have a seat. */
export async function ownCampaigns({ manager }: Db, userId: string, given: readonly string[]): Promise<string[]> {
  const ids = given.map((id, index) => requireId('campaign', id, `campaignIds.${index}`).owner);
  const seats = await manager.findBy(MemberRow, { principalId: userId, campaignId: Any(ids), active: true });
  const stranger = ids.findIndex((id) => !seats.some(({ campaignId }) => campaignId === id));
  return stranger < 0 ? [...new Set(ids)] : notFound('campaign', `campaignIds.${stranger}`);
}

/** As `addToken`, it has no secret yet. The user's expired tokens are cleared away. */
export async function addLimitedToken(db: Db, token: LimitedToken): Promise<string> {
  const { userId, campaignIds, expiresAt } = token;
  const scopes = TOKEN_SCOPES.filter((scope) => token.scopes.includes(scope));
  const now = new Date();
  if (scopes.length === 0) refuse('BAD_USER_INPUT', 'scopes', 'A limited token needs at least one scope.');
  if (expiresAt && expiresAt <= now) refuse('BAD_USER_INPUT', 'expiresAt', 'expiresAt must be in the future.');
  await db.manager.delete(TokenRow, { principalId: userId, expiresAt: LessThanOrEqual(now), renewableUntil: IsNull() });
  const limits = { scopes, campaignIds: campaignIds && [...campaignIds], expiresAt };
  return addToken(db, userId, token.deviceName, token.madeBy, limits);
}

/** Makes a limited token with its secret. Whoever calls it has the user's consent. */
export async function mintLimitedToken(db: Db, token: LimitedToken): Promise<{ tokenId: string; token: string }> {
  const tokenId = await addLimitedToken(db, token);
  return { tokenId, token: await issueToken(db, { tokenId }) };
}

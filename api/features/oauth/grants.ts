import { Any } from 'typeorm';
import { newGlobalId } from '../../kernel/identity/ids';
import { lockOwner } from '../../kernel/pipeline/account-command';
import type { Runtime } from '../../kernel/pipeline/runtime';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import type { Bearer } from '../../kernel/store/queries/tokens';
import { TokenRow } from '../../kernel/store/tables/accounts';
import { addLimitedToken, mintLimitedToken } from '../accounts/limited-tokens';
import { makerOf, retireToken } from '../accounts/revocation';
import { AppClientRow, AppGrantRow } from './tables';
import { inSeconds, LIFETIMES } from './terms';

export type Consent = Pick<AppGrantRow, 'clientId' | 'scopes' | 'campaignIds'>;

export interface GrantedApp {
  grant: AppGrantRow;
  name: string;
  token: TokenRow;
}

/** Null for a token that is no app's. */
export const grantOfToken = ({ manager }: Db, tokenId: string): Promise<AppGrantRow | null> =>
  manager.findOneBy(AppGrantRow, { tokenId });

export async function appsOf({ manager }: Db, principalId: string): Promise<GrantedApp[]> {
  const grants = await manager.find(AppGrantRow, { where: { principalId }, order: { createdAt: 'ASC' } });
  const tokens = await manager.findBy(TokenRow, { id: Any(grants.flatMap(({ tokenId }) => tokenId ?? [])) });
  return grants.flatMap((grant) => {
    const token = tokens.find(({ id }) => id === grant.tokenId);
    return token ? { grant, token, name: token.deviceName ?? '' } : [];
  });
}

/** In a transaction. Its first token has no secret, and only holds its place until the app comes for one. */
export async function addGrant(db: Db, user: Bearer, consent: Consent): Promise<string> {
  const { manager } = db;
  await lockOwner(db, user.id);
  const client =
    (await manager.findOne(AppClientRow, { where: { id: consent.clientId }, lock: { mode: 'pessimistic_write' } })) ??
    refuse('NOT_FOUND', null, 'This app is no longer registered.');
  await manager.update(AppClientRow, { id: client.id }, { network: null, expiresAt: inSeconds(LIFETIMES.usedClient) });
  const tokenId = await addLimitedToken(db, {
    ...consent,
    userId: user.id,
    deviceName: client.registration.client_name,
    expiresAt: inSeconds(LIFETIMES.request),
    madeBy: await makerOf(db, user),
  });
  await manager.update(TokenRow, { id: tokenId }, { renewableUntil: inSeconds(LIFETIMES.request) });
  const id = newGlobalId();
  await manager.insert(AppGrantRow, { ...consent, id, principalId: user.id, tokenId, createdAt: new Date() });
  return id;
}

/** Runs `work` on a grant as it is once its user's other commands are done. Null if it has ended. */
async function withGrant<Result>(
  runtime: Runtime,
  id: string,
  work: (db: Db, grant: AppGrantRow, token: TokenRow) => Promise<Result>,
): Promise<Result | null> {
  const found = await runtime.database.manager.findOneBy(AppGrantRow, { id });
  if (!found) return null;
  const result = await runtime.database.transaction(async (db) => {
    await lockOwner(db, found.principalId);
    const grant = await db.manager.findOneBy(AppGrantRow, { id });
    const token = grant?.tokenId && (await db.manager.findOneBy(TokenRow, { id: grant.tokenId }));
    return grant && token ? work(db, grant, token) : null;
  });
  runtime.committed(found.principalId);
  return result;
}

/** Replaces a grant's access token, and returns the new one's secret. */
export const renewAccess = (runtime: Runtime, id: string, asked: readonly string[], refreshable: boolean) =>
  withGrant(runtime, id, async (db, grant, old) => {
    await db.manager.update(AppGrantRow, { id }, { tokenId: null });
    await retireToken(db, old);
    const { tokenId, token } = await mintLimitedToken(db, {
      userId: grant.principalId,
      deviceName: old.deviceName ?? '',
      scopes: grant.scopes.filter((scope) => asked.includes(scope)),
      campaignIds: grant.campaignIds,
      expiresAt: inSeconds(LIFETIMES.accessToken),
      madeBy: old.madeBy,
    });
    const renewableUntil = inSeconds(refreshable ? LIFETIMES.refreshToken : LIFETIMES.accessToken);
    await db.manager.update(TokenRow, { id: tokenId }, { renewableUntil });
    await db.manager.update(AppGrantRow, { id }, { tokenId });
    await db.manager.update(AppClientRow, { id: grant.clientId }, { expiresAt: inSeconds(LIFETIMES.usedClient) });
    return token;
  });

export async function endGrant(runtime: Runtime, id: string): Promise<void> {
  await withGrant(runtime, id, (db, _, token) => retireToken(db, token));
}

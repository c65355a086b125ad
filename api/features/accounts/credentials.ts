import { IsNull, MoreThan, Not } from 'typeorm';
import type { Caller } from '../../kernel/identity/caller';
import { newGlobalId } from '../../kernel/identity/ids';
import { hashSecret, newSecret } from '../../kernel/identity/secrets';
import { refuse } from '../../kernel/rules/refusal';
import type { Db } from '../../kernel/store/connection/database';
import { type PrincipalKind, PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { makerOf } from './revocation';

/** A lost reply must not lock anyone out, and an old request must not let anyone in. */
const REISSUE_WINDOW_MS = 10 * 60_000;
const MOST_TOKENS = 100;

/** A row starts with a hash that matches no secret; `issue…` then gives it one. */
export const unissuedHash = (): string => `unissued:${newGlobalId()}`;

export const stillFresh = () => MoreThan(new Date(Date.now() - REISSUE_WINDOW_MS));

export function tooLate(noun: string): never {
  refuse(
    'IDEMPOTENCY_KEY_REUSED',
    'idempotencyKey',
    `This request was carried out, and its ${noun} has since been used or revoked, or is over ten minutes old. It cannot be issued again.`,
  );
}

export async function addPrincipal(
  { manager }: Db,
  kind: PrincipalKind,
  name: string,
  { id = newGlobalId(), ...ties }: Partial<Pick<PrincipalRow, 'id' | 'homeCampaignId' | 'ownerId'>> = {},
): Promise<string> {
  const standing = { suspended: false, mayCreateCampaigns: false };
  await manager.insert(PrincipalRow, { id, kind, name, ...ties, ...standing, createdAt: new Date() });
  return id;
}

export async function addToken(
  { manager }: Db,
  principalId: string,
  deviceName: string | null | undefined,
  madeBy: string | null = null,
  limits?: Pick<TokenRow, 'scopes' | 'campaignIds' | 'expiresAt'>,
): Promise<string> {
  // The two sorts are counted apart, so that apps cannot use up the room for a user's own devices.
  if ((await manager.countBy(TokenRow, { principalId, scopes: limits ? Not(IsNull()) : IsNull() })) >= MOST_TOKENS) {
    const sort = limits ? 'limited tokens' : 'tokens';
    refuse('LIMIT_EXCEEDED', null, `A user or integration holds at most ${MOST_TOKENS} ${sort}; revoke one first.`);
  }
  const id = newGlobalId();
  await manager.insert(TokenRow, {
    id,
    principalId,
    hash: unissuedHash(),
    deviceName: deviceName ?? null,
    createdAt: new Date(),
    lastUsedAt: null,
    madeBy,
    ...limits,
  });
  return id;
}

/** Gives a new and unused token its secret, voiding any that it had. */
export async function issueToken(db: Db, { tokenId }: { tokenId: string }, maker?: Caller): Promise<string> {
  const { principalId } = (await db.manager.findOneBy(TokenRow, { id: tokenId })) ?? tooLate('token');
  // It names its holder so that the SDK can tell, without a network, whose edits an offline queue holds.
  const token = newSecret(`bamf_${principalId}.`);
  const { affected } = await db.manager.update(
    TokenRow,
    { id: tokenId, lastUsedAt: IsNull(), createdAt: stillFresh() },
    { hash: hashSecret(token), ...(maker && { madeBy: await makerOf(db, maker) }) },
  );
  return affected ? token : tooLate('token');
}

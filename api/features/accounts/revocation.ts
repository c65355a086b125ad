import { Any, Not } from 'typeorm';
import type { Caller } from '../../kernel/identity/caller';
import { refuse } from '../../kernel/rules/refusal';
import { counted } from '../../kernel/rules/text/wording';
import type { Db } from '../../kernel/store/connection/database';
import { TokenRow } from '../../kernel/store/tables/accounts';
import { REVOCABLES } from '../../kernel/store/tables/made-by';

/**
 * What to store as `madeBy`. The token cannot be revoked before the transaction ends, so a revocation misses nothing that
 * it makes. The operator's is left out, or replacing it would shut out every user.
 */
export async function makerOf({ manager }: Db, caller: Caller): Promise<string | null> {
  if (!('tokenId' in caller) || caller.kind === 'OPERATOR' || caller.tokenId === '') return null;
  const token = await manager.findOne(TokenRow, { where: { id: caller.tokenId }, lock: { mode: 'for_key_share' } });
  return token?.id ?? refuse('UNAUTHENTICATED', null, 'The token has been revoked.');
}

/** Ends a token alone. What it made passes to its own maker, so that a thief cannot cut the trail by signing out. */
export async function retireToken({ manager }: Db, { id, madeBy = null }: TokenRow): Promise<void> {
  await manager.delete(TokenRow, { id });
  for (const { entity } of REVOCABLES) await manager.update(entity, { madeBy: id }, { madeBy });
}

/**
 * Ends tokens and all that they made, through any number of other tokens, except the `spared` token and what that made.
 * Returns what else it ended, in words.
 */
export async function revokeTokens({ manager }: Db, tokens: readonly TokenRow[], spared = ''): Promise<string[]> {
  const revoked = new Set<string>();
  for (let ids = tokens.map(({ id }) => id); ids.length > 0;) {
    await manager.delete(TokenRow, { id: Any(ids) });
    for (const id of ids) revoked.add(id);
    ids = (await manager.findBy(TokenRow, { madeBy: Any(ids), id: Not(spared) })).map(({ id }) => id);
  }
  const made = { madeBy: Any([...revoked]) };
  await manager.update(TokenRow, made, { madeBy: tokens[0]?.madeBy ?? null });

  const counts = new Map([['token', revoked.size - tokens.length]]);
  for (const { entity, noun, stop } of REVOCABLES) {
    const { affected } = await (stop
      ? manager.update(entity, made, { ...stop, madeBy: null })
      : manager.delete(entity, made));
    if (affected) counts.set(noun, affected);
  }
  return [...counts].flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).sort();
}

export async function revokeEveryToken(db: Db, principalId: string): Promise<void> {
  await revokeTokens(db, await db.manager.findBy(TokenRow, { principalId }));
  // Whoever held a token could have made these, and then signed out.
  for (const { entity, stop, ofPrincipal } of REVOCABLES)
    if (ofPrincipal)
      await (stop ? db.manager.update(entity, { principalId }, stop) : db.manager.delete(entity, { principalId }));
}

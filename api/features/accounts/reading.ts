import { In } from 'typeorm';
import { requireBearerOrLimited, requireOperator, requireUser } from '../../kernel/identity/caller';
import { type Page, type PageRequest, paginate } from '../../kernel/reading/paging/pages';
import type { Reader } from '../../kernel/reading/reader';
import { Reads } from '../../kernel/reading/reads';
import type { Db } from '../../kernel/store/connection/database';
import type { Slice } from '../../kernel/store/queries/lists';
import { PERSON_KINDS, PrincipalRow, TokenRow } from '../../kernel/store/tables/accounts';
import { RecoveryCodeRow } from './tables';

export const tokensOf = ({ db }: Reads, principalId: string) =>
  db.manager.find(TokenRow, { where: { principalId }, order: { createdAt: 'ASC' } });

/** A limited token knows only of itself. */
export async function ownTokens(reader: Reader): Promise<TokenRow[]> {
  const { id, tokenId, limits } = requireBearerOrLimited(reader.caller);
  const now = new Date();
  return (await tokensOf(reader, id)).filter((token) =>
    limits ? token.id === tokenId : !token.expiresAt || token.expiresAt > now,
  );
}

export function pageOfUsers(reader: Reader, request: PageRequest): Promise<Page<PrincipalRow>> {
  requireOperator(reader.caller);
  return paginate<PrincipalRow, PrincipalRow>(
    {
      name: 'users',
      fetch: (slice) => listUsers(reader.db, slice),
      placeOf: ({ createdAt, id }) => ({ rank: createdAt.getTime(), tie: id }),
      see: (users) => users,
    },
    request,
  );
}

export const ownRecoveryCodes = ({ db, caller }: Reader): Promise<RecoveryCodeRow[]> =>
  db.manager.findBy(RecoveryCodeRow, { principalId: requireUser(caller).id });

function listUsers(db: Db, { beyond, limit }: Slice): Promise<PrincipalRow[]> {
  const query = db.manager.createQueryBuilder(PrincipalRow, 'p').where({ kind: In(PERSON_KINDS) });
  if (beyond) query.andWhere('(p.createdAt, p.id) > (:at, :tie)', { at: new Date(beyond.rank), tie: beyond.tie });
  return query.orderBy('p.createdAt').addOrderBy('p.id').limit(limit).getMany();
}

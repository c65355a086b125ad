import type { Db } from '../connection/database';
import { isOutage } from '../connection/outage';
import { findEach, keyRows, shared } from '../connection/shared-statement';
import type { PrincipalRow, TokenScope } from '../tables/accounts';

export type OnBehalfOf = Record<'provider' | 'id', string>;

/** By campaign, the id of the member whom one external id names. */
export type Links = ReadonlyMap<string, string>;

export interface TokenLimits {
  scopes: readonly TokenScope[];
  /** Null for every campaign of its user's. */
  campaignIds: readonly string[] | null;
  /** In milliseconds since 1970. */
  expiresAt: number | null;
}

export type Bearer = Pick<PrincipalRow, 'id' | 'kind' | 'name' | 'suspended' | 'mayCreateCampaigns'> & {
  tokenId: string;
  /** Only a limited token has them. */
  limits?: TokenLimits | null | undefined;
  /** The reply is to hold only what the whole table knows. */
  asTable?: boolean;
  /** The member for whom an integration acts. */
  onBehalfOf?: OnBehalfOf;
  /** For a subscription on someone's behalf: whom that external id names at present. */
  links?: Links;
};

/** Of the principal `p`. A user's integrations are suspended with them. */
export const SUSPENDED =
  '(p.suspended OR (p.owner_id IS NOT NULL AND EXISTS (SELECT FROM principals o WHERE o.id = p.owner_id AND o.suspended)))';

const FIND_BEARERS = {
  name: 'find-bearers',
  text: `
    SELECT (
      SELECT json_build_object(
        'bearer', json_build_object(
          'id', p.id, 'kind', p.kind, 'name', p.name, 'suspended', ${SUSPENDED},
          'mayCreateCampaigns', p.may_create_campaigns, 'tokenId', t.id,
          'limits', CASE WHEN t.scopes IS NOT NULL THEN json_build_object(
            'scopes', t.scopes, 'campaignIds', t.campaign_ids, 'expiresAt', extract(epoch FROM t.expires_at) * 1000) END),
        'usedLately', t.last_used_at >= now() - interval '1 minute')
      FROM tokens t JOIN principals p ON p.id = t.principal_id WHERE t.hash = k.hash
    ) AS found
    FROM ${keyRows('hash')} ORDER BY n`,
};

const findBearers = shared((db, hashes: readonly string[]) =>
  findEach<{ bearer: Bearer; usedLately: boolean | null }>(db, FIND_BEARERS, [[...hashes]]),
);

const TOUCH = { name: 'touch-token', text: 'UPDATE tokens SET last_used_at = now() WHERE hash = $1 RETURNING id' };

/** The time of last use is kept to the minute, so that reads do not turn into writes. */
export async function findBearer(db: Db, hash: string): Promise<Bearer | undefined> {
  const [found] = await findBearers(db, [hash]);
  if (!found || found.usedLately) return found?.bearer;
  // The time of last use is not worth failing a read for, when the database is read-only or full.
  const touched = await db.prepared(TOUCH, [hash]).catch((error: unknown) => {
    if (isOutage(error)) return null;
    throw error;
  });
  return touched?.length === 0 ? undefined : found.bearer;
}

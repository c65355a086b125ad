import type { Session } from './database';
import type { PrincipalRow } from './entities/accounts';

export type Bearer = Pick<PrincipalRow, 'id' | 'kind' | 'name' | 'suspended' | 'mayCreateCampaigns'> & {
  tokenId: string;
  /** The reply is to hold only what the whole table knows. */
  asTable?: boolean;
  /** The member for whom an integration acts. */
  onBehalfOf?: { provider: string; id: string };
};

/** Of the principal `p`. A user's integrations are suspended with them. */
export const SUSPENDED =
  '(p.suspended OR (p.owner_id IS NOT NULL AND EXISTS (SELECT FROM principals o WHERE o.id = p.owner_id AND o.suspended)))';

// The time of last use is kept to the minute, so that reads do not turn into writes.
const FIND_BEARER = {
  name: 'find-bearer',
  text: `
    WITH touched AS (
      UPDATE tokens SET last_used_at = now()
      WHERE hash = $1 AND (last_used_at IS NULL OR last_used_at < now() - interval '1 minute')
    )
    SELECT p.id, p.kind, p.name, ${SUSPENDED} AS suspended, p.may_create_campaigns AS "mayCreateCampaigns", t.id AS "tokenId"
    FROM tokens t JOIN principals p ON p.id = t.principal_id
    WHERE t.hash = $1`,
};

export async function findBearer(session: Session, hash: string): Promise<Bearer | undefined> {
  return (await session.prepared<Bearer>(FIND_BEARER, [hash]))[0];
}

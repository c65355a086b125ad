import type { Db } from '../connection/database';
import { isOutage } from '../connection/outage';
import { type Answer, ask, type Question, questionOf } from '../look-ups/questions';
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
  presumption?: Presumption;
};

/** Of a bearer who was remembered, and not looked up. Nothing may be written for them until it is confirmed. */
export interface Presumption {
  hash: string;
  mark: string;
  confirmed: boolean;
}

/** What a token was found to stand for. */
export interface Sighting {
  bearer: Bearer;
  /** The bearer's JSON, as Postgres wrote it. */
  mark: string;
  /** When its time of last use will have to be written again. */
  touchAt: number;
}

/** Of the principal `p`. A user's integrations are suspended with them. */
export const SUSPENDED =
  '(p.suspended OR (p.owner_id IS NOT NULL AND EXISTS (SELECT FROM principals o WHERE o.id = p.owner_id AND o.suspended)))';

const BEARER_JSON = `json_build_object(
  'id', p.id, 'kind', p.kind, 'name', p.name, 'suspended', ${SUSPENDED},
  'mayCreateCampaigns', p.may_create_campaigns, 'tokenId', t.id,
  'limits', CASE WHEN t.scopes IS NOT NULL THEN json_build_object(
    'scopes', t.scopes, 'campaignIds', t.campaign_ids, 'expiresAt', extract(epoch FROM t.expires_at) * 1000) END)::text`;

const ofToken = (hash: string) => `FROM tokens t JOIN principals p ON p.id = t.principal_id WHERE t.hash = ${hash}`;

/** The condition that confirms a `Presumption`, given the SQL for its hash and its mark. */
export const stillBearer = (hash: string, mark: string): string =>
  `coalesce((SELECT ${BEARER_JSON} = ${mark} ${ofToken(hash)}), false)`;

/** The seconds since its last use was written, if ever, and then the bearer. */
const bearerQuestion = questionOf<[hash: string]>(
  (hash) => `SELECT concat(date_part('epoch', now() - t.last_used_at), ${BEARER_JSON}) ${ofToken(hash)}`,
);

/** The time of last use is kept to the minute, so that reads do not turn into writes. */
const TOUCH_EVERY_MS = 60_000;
const TOUCH = { name: 'touch-token', text: 'UPDATE tokens SET last_used_at = now() WHERE hash = $1 RETURNING id' };

/** Looks up a token, and asks some other questions in the same statement. */
export async function findBearerWith(
  db: Db,
  hash: string,
  questions: readonly Question[] = [],
): Promise<{ sighting: Sighting | undefined; answers: Answer[] }> {
  const answers = await ask(db, [...questions, bearerQuestion(hash)]);
  const text = answers.pop()?.text;
  if (!text) return { sighting: undefined, answers };
  const mark = text.slice(text.indexOf('{'));
  const idleMs = Number.parseFloat(text) * 1000;
  const usedLately = idleMs <= TOUCH_EVERY_MS;
  if (!usedLately && !(await touch(db, hash))) return { sighting: undefined, answers };
  const touchAt = Date.now() + TOUCH_EVERY_MS - (usedLately ? idleMs : 0);
  return { sighting: { bearer: JSON.parse(mark) as Bearer, mark, touchAt }, answers };
}

/** False if the token has gone meanwhile. A database that is read-only or full is no reason to fail a read. */
const touch = (db: Db, hash: string): Promise<boolean> =>
  db.prepared(TOUCH, [hash]).then(
    ({ length }) => length > 0,
    (error: unknown) => {
      if (isOutage(error)) return true;
      throw error;
    },
  );

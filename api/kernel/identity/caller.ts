import { refuse } from '../rules/refusal';
import type { Db } from '../store/connection/database';
import { type Bearer, findBearerWith } from '../store/queries/tokens';
import { hashSecret } from './secrets';

/** Who sent a request. A bad token is refused only where one is needed, or where it would be taken for none. */
export type Caller = Bearer | { kind: 'ANONYMOUS' } | { kind: 'REJECTED'; reason: string };

export const OPERATOR: Bearer = {
  id: 'operator',
  kind: 'OPERATOR',
  name: 'Operator',
  suspended: false,
  mayCreateCampaigns: false,
  tokenId: '',
};

export const bearerTokenOf = (authorization = ''): string | undefined => /^Bearer +(\S+) *$/i.exec(authorization)?.[1];

const UNKNOWN_TOKEN = 'The token is unknown or has been revoked.';

/** The caller, if the header alone tells, and otherwise the hash of the token to look up. */
export function claimOf(authorization: string | undefined, operatorToken: string | null): Caller | string {
  if (!authorization) return { kind: 'ANONYMOUS' };
  const token = bearerTokenOf(authorization);
  if (!token) return { kind: 'REJECTED', reason: 'The Authorization header must read "Bearer <token>".' };
  const hash = hashSecret(token);
  return operatorToken !== null && hash === hashSecret(operatorToken) ? OPERATOR : hash;
}

/** The caller who has a stored token. A configured operator token takes the place of any stored one. */
export function callerWith(bearer: Bearer | undefined, operatorToken: string | null): Caller {
  if ((bearer?.limits?.expiresAt ?? Infinity) <= Date.now())
    return { kind: 'REJECTED', reason: 'The token has expired.' };
  if (bearer && (bearer.kind !== 'OPERATOR' || operatorToken === null)) return bearer;
  return { kind: 'REJECTED', reason: UNKNOWN_TOKEN };
}

export async function identify(
  db: Db,
  authorization: string | undefined,
  operatorToken: string | null,
): Promise<Caller> {
  const claim = claimOf(authorization, operatorToken);
  return typeof claim === 'string'
    ? callerWith((await findBearerWith(db, claim)).sighting?.bearer, operatorToken)
    : claim;
}

/** Confirms a bearer who is only presumed, or refuses. The request is then run again, as whoever the caller really is. */
export async function confirmPresumed(db: Db, { presumption }: Bearer): Promise<void> {
  if (!presumption || presumption.confirmed) return;
  presumption.confirmed = (await findBearerWith(db, presumption.hash)).sighting?.mark === presumption.mark;
  if (!presumption.confirmed) refuse('UNAUTHENTICATED', null, UNKNOWN_TOKEN);
}

/** Lets applicants and limited tokens through. All that is meant for neither goes by `requireBearer`. */
export function requireAnyBearer(caller: Caller): Bearer {
  if (caller.kind === 'ANONYMOUS')
    refuse('UNAUTHENTICATED', null, 'Send a token in the header "Authorization: Bearer <token>".');
  if (caller.kind === 'REJECTED') refuse('UNAUTHENTICATED', null, caller.reason);
  if (caller.suspended) refuse('FORBIDDEN', null, 'The operator has suspended this user.');
  return caller;
}

function inFull(bearer: Bearer): Bearer {
  if (bearer.limits) refuse('FORBIDDEN', null, 'A limited token may not do this; it takes one of the user’s own.');
  return bearer;
}

export const requireBearerOrApplicant = (caller: Caller): Bearer => inFull(requireAnyBearer(caller));

export const requireBearer = (caller: Caller): Bearer => inFull(requireBearerOrLimited(caller));

/** Whoever calls it must keep to the bearer's `limits`, as `Reader` and `runCommand` do. */
export function requireBearerOrLimited(caller: Caller): Bearer {
  const bearer = requireAnyBearer(caller);
  if (bearer.kind === 'APPLICANT')
    refuse('FORBIDDEN', null, 'An applicant may not do this before a game master has accepted or invited them.');
  return bearer;
}

export const isLimited = (caller: Caller): boolean => 'limits' in caller && Boolean(caller.limits);

export const isPerson = (caller: Caller): boolean => caller.kind === 'USER' || caller.kind === 'APPLICANT';

export const requireUserOrApplicant = (caller: Caller): Bearer =>
  isPerson(caller) ? requireBearerOrApplicant(caller) : requireUser(caller);

export function requireUser(caller: Caller): Bearer {
  const bearer = requireBearer(caller);
  if (bearer.kind === 'OPERATOR')
    refuse('FORBIDDEN', null, "The operator does not play. Make a user with createUser, and send that user's token.");
  if (bearer.kind !== 'USER') refuse('FORBIDDEN', null, 'Only a user may do this, not an integration.');
  return bearer;
}

export function requireOperator(caller: Caller): Bearer {
  const bearer = requireBearer(caller);
  if (bearer.kind !== 'OPERATOR') refuse('FORBIDDEN', null, 'Only the operator may do this.');
  return bearer;
}

import { refuse } from '../rules/refusal';
import type { Seat } from '../store/commands/load';
import type { Db } from '../store/connection/database';
import type { Question } from '../store/look-ups/questions';
import type { Bearer, Links, OnBehalfOf } from '../store/queries/tokens';
import type { Caller } from './caller';

// Two headers change whose eyes and hands a request has.

export const AUDIENCE_HEADER = 'bamf-audience';
export const ON_BEHALF_HEADER = 'bamf-on-behalf-of';

/** The parts of "provider/id", or of a longer path, each percent-decoded. Empty if any is malformed. */
export function partsOf(path: string): string[] {
  try {
    const parts = path.split('/').map(decodeURIComponent);
    return parts.every((part) => /^[^\p{Cc}\p{Cs}]{1,200}$/u.test(part)) ? parts : [];
  } catch {
    return [];
  }
}

/** A value that is not understood is refused: to pass over it could show a secret to a channel. */
export function withActingHeaders(caller: Caller, audience: unknown, onBehalfOf: unknown): Caller {
  if (!('id' in caller) || (audience === undefined && onBehalfOf === undefined)) return caller;
  if (audience !== undefined && (typeof audience !== 'string' || audience.toLowerCase() !== 'table'))
    refuse('BAD_USER_INPUT', null, 'The header Bamf-Audience can only be "table".');
  const bearer: Bearer = { ...caller, asTable: audience !== undefined };
  if (onBehalfOf === undefined) return bearer;
  const [provider, id, ...more] = typeof onBehalfOf === 'string' ? partsOf(onBehalfOf) : [];
  if (provider === undefined || id === undefined || more.length > 0)
    refuse(
      'BAD_USER_INPUT',
      null,
      'The header Bamf-On-Behalf-Of must read "<provider>/<id>", with each part percent-encoded.',
    );
  if (caller.kind !== 'INTEGRATION') refuse('FORBIDDEN', null, 'Only an integration acts on behalf of a member.');
  return { ...bearer, onBehalfOf: { provider, id } };
}

/** For a reply that holds a credential, or anything else that is the caller's alone and has no form for the table. */
export function requirePrivateReply(caller: Caller, what: string): void {
  if ('asTable' in caller && caller.asTable)
    refuse('BAD_USER_INPUT', null, `The reply to ${what} is not for the table; send it without Bamf-Audience.`);
}

type SeatFinder = (
  db: Db,
  campaignIds: readonly string[],
  principalId: string,
  member: OnBehalfOf,
) => Promise<Map<string, Seat>>;

/** Those that the `SeatFinder` asks. */
type SeatQuestions = (campaignId: string, principalId: string, member: OnBehalfOf) => Question[];

type LinkFinder = (db: Db, wanted: readonly (OnBehalfOf & { principalId: string })[]) => Promise<Links[]>;

/** The feature that links members to external ids says how to find them. */
export const linkedSeats: { find: SeatFinder; findLinks: LinkFinder; questions: SeatQuestions } = {
  questions: () => [],
  find: () => Promise.resolve(new Map()),
  findLinks: () => Promise.resolve([]),
};

export const playsForMembers = ({ scopes }: Seat): boolean => scopes?.includes('PLAY_FOR_MEMBERS') ?? false;

/** The seat in which an integration acts for a member. Only one that may run the table lends a game master's powers. */
export function seatOnBehalf(own: Seat, member: Seat | undefined, { provider, id }: OnBehalfOf): Seat {
  if (!playsForMembers(own)) refuse('FORBIDDEN', null, 'This integration lacks the scope PLAY_FOR_MEMBERS.');
  if (!member)
    refuse(
      'FORBIDDEN',
      null,
      `No member of this campaign is linked to ${provider} id "${id}"; have them redeem a link code.`,
    );
  return member.role === 'GAME_MASTER' && own.role !== 'GAME_MASTER'
    ? { ...member, role: 'PLAYER', lentByGameMaster: true, via: own }
    : { ...member, via: own };
}

export async function actingSeat(db: Db, campaignId: string, { id, onBehalfOf }: Bearer, own: Seat): Promise<Seat> {
  if (!onBehalfOf) return own;
  return seatOnBehalf(own, (await linkedSeats.find(db, [campaignId], id, onBehalfOf)).get(campaignId), onBehalfOf);
}

/** The integration behind a command, whether it acts for itself or for a member. */
export const integrationOf = (seat: Seat): Seat | undefined => seat.via ?? (seat.scopes === null ? undefined : seat);

import type { Seat } from '../store/commands/load';
import type { Bearer, TokenLimits } from '../store/queries/tokens';

// A limited token is its user in a narrower seat. Every road to a campaign finds the seat through `seatWithin`.

type Limited = Pick<Bearer, 'limits'>;

export const reaches = ({ limits }: Limited, campaignId: string): boolean =>
  limits?.campaignIds?.includes(campaignId) ?? true;

export const mayWrite = ({ scopes }: TokenLimits): boolean => scopes.some((scope) => scope !== 'READ');

/** The seat from which a bearer reads, if their token reaches the campaign. With `PLAY` alone, a game master's is a player's. */
export function seatWithin(bearer: Limited, campaignId: string, seat: Seat | null | undefined): Seat | undefined {
  const { limits } = bearer;
  if (!seat || !reaches(bearer, campaignId)) return undefined;
  if (!limits) return seat;
  const limited = { ...seat, limits };
  return limits.scopes.includes('READ') ? limited : commandingSeat(limited);
}

/** The seat from which its commands are sent. Only `RUN_TABLE` keeps a game master's powers. */
export const commandingSeat = (seat: Seat): Seat =>
  seat.role === 'GAME_MASTER' && seat.limits?.scopes.includes('RUN_TABLE') === false
    ? { ...seat, role: 'PLAYER' }
    : seat;

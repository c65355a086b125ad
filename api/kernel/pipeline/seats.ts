import { notFound } from '../identity/ids';
import { MemberRow } from '../store/tables/campaigns';
import type { CommandContext } from './command-context';

/** The local ids of some present members, each once. */
export async function activeSeats(
  context: CommandContext,
  memberIds: readonly string[],
  field: string,
): Promise<string[]> {
  const seats = await context.db.manager.findBy(MemberRow, { campaignId: context.campaignId, active: true });
  const ids = memberIds.map((memberId, index) => {
    const id = context.localId('member', memberId, `${field}.${index}`);
    return seats.some((seat) => seat.id === id) ? id : notFound('member', `${field}.${index}`);
  });
  return [...new Set(ids)];
}

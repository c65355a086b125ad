import type { Seat } from '../data/seat';
import type { ListedNote } from '../generated/documents';

const AND = new Intl.ListFormat('en');

/** Who can read a note, as far as the viewer is told. */
export function readersOf({ visibility, author, revealedTo }: ListedNote): string {
  if (visibility === 'TABLE') return 'The whole table';
  if (!revealedTo) return 'Shared privately';
  const named = new Set([...(author ? [author] : []), ...revealedTo].map(({ name }) => name));
  return named.size > 0 ? AND.format(['Game masters', ...named]) : 'Game masters only';
}

export const mayWrite = ({ campaign }: Seat): boolean => !campaign.archived && campaign.viewerRole !== 'SPECTATOR';

export const mayChange = (seat: Seat, { author }: ListedNote): boolean =>
  mayWrite(seat) && (seat.gameMaster || author?.id === seat.memberId);

import type { BamfClient } from 'bamf-sdk';
import { createContext, useContext } from 'react';
import type { SeatQuery } from '../generated/documents';

/** What every part of an open campaign needs. */
export interface Seat {
  client: BamfClient;
  campaign: NonNullable<SeatQuery['campaign']>;
  campaignId: string;
  memberId: string;
  gameMaster: boolean;
  /** What waits for the viewer, in any of their campaigns. */
  awaited: SeatQuery['viewer'];
  /** Changes with each entry of the journal: the occasion to ask again. */
  news: number;
}

export const SeatContext = createContext<Seat | null>(null);

export function useSeat(): Seat {
  const seat = useContext(SeatContext);
  if (!seat) throw new Error('No campaign is open.');
  return seat;
}

/** Only decides which buttons to show; the server decides what is allowed. */
export const controls = (
  { gameMaster, memberId, campaign }: Seat,
  character?: { player: { id: string } | null } | null,
): boolean => gameMaster || (campaign.viewerRole === 'PLAYER' && character?.player?.id === memberId);

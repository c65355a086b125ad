import type { BamfClient, Campaign, Character } from 'bamf-sdk';
import { createContext, useContext } from 'react';

/** What every part of an open campaign needs. */
export interface Seat {
  client: BamfClient;
  campaign: Campaign;
  campaignId: string;
  memberId: string;
  gameMaster: boolean;
  /** The first page of them. */
  characters: Character[];
  moreCharacters: boolean;
  /** Rises with each entry of the journal: the occasion to ask again. */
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
  { gameMaster, memberId }: Seat,
  character?: { player: { id: string } | null } | null,
): boolean => gameMaster || character?.player?.id === memberId;

import type { Modifier } from '../../../kernel/rules/dice/explained-roll';
import type { Provenance } from '../../../kernel/rules/scene';
import type { Named } from '../../../kernel/rules/text/names';
import type { SpecialAbility } from './special-abilities/ability';

/** A world that the players' characters have been thrown into. */
export interface Destination extends Named {
  description: string | null;
}

export interface Lot extends Named {
  /** What its winner gets: the ability, and any that comes with it. */
  abilities: SpecialAbility[];
}

export interface Bid {
  character: string;
  amount: number;
}

/** "Defining Special Abilities": open bidding, one lot at a time. */
export interface Auction {
  /** Those still to be sold; the first is on the block. */
  lots: Lot[];
  bidders: { character: string; pointsLeft: number }[];
  /** For the lot on the block: each bidder's best, the highest first. */
  bids: Bid[];
}

export interface Grant {
  character: string;
  amount: number;
  parts: Modifier[];
}

/** An integration's award that waits for a game master. */
export interface Proposal extends Provenance {
  id: string;
  grants: Grant[];
  reason: string;
}

/** What changes with play and belongs to no one character. */
export interface World {
  /** The latest arrival comes last. */
  visited: Destination[];
  auction: Auction | null;
  /** Oldest first. */
  proposals: Proposal[];
}

export const newWorld = (): World => ({ visited: [], auction: null, proposals: [] });

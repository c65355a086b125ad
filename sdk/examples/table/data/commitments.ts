// The hashes of the dice's seeds, and when this browser first saw each. A server cannot swap a seed after that.
import type { PlaySession, Sighting } from 'bamf-sdk';

export interface SavedSighting extends Sighting {
  session: number;
}

const keyOf = (campaignId: string) => `${location.pathname} sightings ${campaignId}`;

export const savedSightings = (campaignId: string): SavedSighting[] =>
  JSON.parse(localStorage.getItem(keyOf(campaignId)) ?? '[]') as SavedSighting[];

export function saveCommitments(campaign: { id: string; sequence: number; livePlaySession: PlaySession }): void {
  const { number, openDice, secretDice } = campaign.livePlaySession;
  const all = new Map(savedSightings(campaign.id).map((each) => [each.commitment, each]));
  for (const { commitment, rolls } of [openDice, secretDice]) {
    const first = all.get(commitment) ?? { commitment, session: number, sequence: campaign.sequence };
    all.set(commitment, { ...first, rolls: Math.max(first.rolls ?? 0, rolls ?? 0) });
  }
  localStorage.setItem(keyOf(campaign.id), JSON.stringify([...all.values()]));
}

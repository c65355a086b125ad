// The hashes of the dice's seeds, as this browser saw them before the rolls. A server cannot swap those afterwards.
import type { PlaySession } from 'bamf-sdk';

const keyOf = (campaignId: string) => `${location.pathname} commitments ${campaignId}`;

export const savedCommitments = (campaignId: string): string[] =>
  localStorage.getItem(keyOf(campaignId))?.split(' ') ?? [];

export function saveCommitments(campaignId: string, { openDice, secretDice }: PlaySession): void {
  const all = new Set([...savedCommitments(campaignId), openDice.commitment, secretDice.commitment]);
  localStorage.setItem(keyOf(campaignId), [...all].join(' '));
}

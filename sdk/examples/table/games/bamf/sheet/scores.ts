import type { BamfSettings } from 'bamf-sdk';
import { useSeat } from '../../../data/seat';
import { spoken } from '../../../wording';

export const scoresOf = (settings: BamfSettings | undefined) =>
  settings?.abilitySets.flatMap((set) => set.abilities) ?? [];

/** What the campaign calls an ability score. */
export function useScoreName(): (key: string) => string {
  const scores = scoresOf(useSeat().campaign.bamf?.settings);
  return (key) => scores.find((score) => score.key === key)?.name ?? spoken(key);
}

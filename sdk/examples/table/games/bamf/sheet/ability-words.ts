import type { SpecialAbilityType } from 'bamf-sdk';

export const KINDS: Record<SpecialAbilityType, string> = {
  INSTANTANEOUS: 'paid once a use',
  MAINTAINED: 'can be kept up for more TAL',
  LATENT: 'works by itself',
};

const UNPRICED: Partial<Record<string, string>> = { ANY: 'As much TAL as you put in', ALL: 'All your TAL' };

export const costText = (tal: number | null, base: string): string =>
  tal === null ? (UNPRICED[base] ?? 'No TAL') : `${tal} TAL`;

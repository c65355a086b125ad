import type { BattleDiceCatalog, BattleDiceSheet } from 'bamf-sdk';

/** What each part of the sheet is given. */
export interface Part {
  characterId: string;
  sheet: BattleDiceSheet;
  catalog: BattleDiceCatalog;
}

/** An action at leisure, on one's turn, or to pre-empt another's. The server offers one of them at a time. */
export const anyTime = (key: string): string[] => [`${key}-at-leisure`, key, `preempt-${key}`];

import type { Action, BamfSheet, Character } from 'bamf-sdk';

/** What each part of the sheet is given. */
export interface Part {
  character: Character;
  sheet: BamfSheet;
  /** The character's, and then the campaign's. */
  actions: readonly Action[];
}

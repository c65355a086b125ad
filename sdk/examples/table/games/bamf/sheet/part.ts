import type { BamfSheet, Character } from 'bamf-sdk';

/** What each part of the sheet is given. */
export interface Part {
  character: Character;
  sheet: BamfSheet;
}

/** For an edit, which is then refused if someone has changed the same thing since the sheet was read. */
export const asSeen = ({ id, version }: Character) => ({ characterId: id, expectedVersion: version, merge: {} });

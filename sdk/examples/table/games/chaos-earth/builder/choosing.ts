import type { ChaosEarthCatalog, ChaosEarthSheet, UpdateChaosEarthDraftInput } from 'bamf-sdk';
import type { Save } from '../../common/drafting';

export type Changes = Omit<UpdateChaosEarthDraftInput, 'characterId' | 'expectedVersion'>;

/** What each step of the builder is given. */
export interface Choosing {
  sheet: ChaosEarthSheet;
  catalog: ChaosEarthCatalog;
  save: Save<ChaosEarthSheet, Changes>;
}

import type { ChaosEarthCampaign, ChaosEarthSheet } from 'bamf-sdk';

/** What each part of the sheet is given. */
export interface Part {
  characterId: string;
  sheet: ChaosEarthSheet;
  rules: ChaosEarthCampaign;
}

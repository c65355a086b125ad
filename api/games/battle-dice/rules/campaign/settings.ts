import type { Radiation, Tier } from '../scales';
import type { Catalog } from './entries';

/** The numbers that the text leaves to the table. */
export interface Figures {
  attributePoints: number;
  leastAttribute: number;
  mostAttribute: number;
  attributeCap: number;
  creationLearningPoints: number;
  creationFunds: number;
  creationSpells: number;
  pointsPerBattleDie: number;
  hitPointsPerBody: number;
  poundsPerStrength: number;
  classCeiling: number;
  skillTargets: number[];
  growthTiers: Tier[];
  stressTier: Tier;
  battleDiceFade: boolean;
  sizeDifficulties: number[];
  bandMultipliers: number[];
  bandReaches: number[];
  passiveDodge: number;
  meleeReach: number;
  momentumCap: number;
  background: Radiation[];
  bodyHeat: number;
  trackingCap: number;
  poorLightDodge: number;
  waterChart: number[];
  blastLeakPercent: number;
  answerSeconds: number;
}

export interface Settings {
  figures: Figures;
  own: Catalog;
  /** Standard entries that are out of play, as `shelf/key`. */
  withdrawn: string[];
}

export const defaultSettings = (): Settings => ({
  figures: {
    attributePoints: 105,
    leastAttribute: 6,
    mostAttribute: 16,
    attributeCap: 20,
    creationLearningPoints: 30,
    creationFunds: 100,
    creationSpells: 2,
    pointsPerBattleDie: 5,
    hitPointsPerBody: 2,
    poundsPerStrength: 5,
    classCeiling: 3,
    skillTargets: [2, 4, 6, 9, 12, 18, 30],
    growthTiers: ['EASY', 'VERY_DIFFICULT', 'IMPOSSIBLE'],
    stressTier: 'MEDIUM',
    battleDiceFade: true,
    sizeDifficulties: [12, 8, 4, 2, 1],
    bandMultipliers: [1, 2, 3, 4],
    bandReaches: [1, 2, 4, 8],
    passiveDodge: 0,
    meleeReach: 5,
    momentumCap: 100_000,
    background: [
      { channel: 'LUMINESCENCE', points: 10 },
      { channel: 'ELECTROMAGNETIC', points: 2 },
      { channel: 'SONIC', points: 4 },
    ],
    bodyHeat: 2,
    trackingCap: 1000,
    poorLightDodge: 4,
    waterChart: [100, 50, 10],
    blastLeakPercent: 25,
    answerSeconds: 0,
  },
  own: { attributes: [], bodyParts: [], skills: [], spells: [], gear: [] },
  withdrawn: [],
});

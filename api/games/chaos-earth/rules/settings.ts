import { type Catalogs, defaultCatalogs } from './catalog';

/** Each figure's default, least and most. */
export const FIGURE_RANGES = {
  toHitInMelee: [5, 1, 100],
  toHitWithGuns: [8, 1, 100],
  toHitCalled: [12, 1, 100],
  gunfireDodgePenalty: [0, 0, 100],
  dodgeActions: [1, 0, 1],
  trainedParryActions: [0, 0, 1],
  untrainedParryActions: [1, 0, 1],
  rollWithImpactActions: [1, 0, 1],
  trainedAttacks: [4, 1, 30],
  // The longest shot of "Combat Bonuses" takes 3, and has to fit in a melee.
  untrainedAttacks: [3, 1, 30],
  meleeSeconds: [15, 1, 3600],
  hitPointsPerDay: [2, 0, 10_000],
  sdcPerDay: [4, 0, 10_000],
  startingSdc: [20, 0, 10_000],
  hitDieSides: [6, 2, 100],
  sdcPerMegaDamage: [100, 1, 1000],
  unarmedDice: [1, 1, 30],
  unarmedDieSides: [4, 2, 100],
  criticalMultiplier: [2, 1, 5],
  burstShots: [3, 1, 100],
  burstMultiplier: [2, 1, 10],
  reloadActions: [1, 1, 30],
  slowReloadActions: [2, 1, 30],
  highestLevel: [15, 1, 100],
  startingSkills: [10, 0, 200],
  startingProficiencies: [2, 0, 200],
  startingSpecialties: [1, 0, 200],
  startingCredits: [3000, 0, 1_000_000],
  majorAffinities: [1, 0, 200],
  minorAffinities: [2, 0, 200],
  skillCap: [0, 0, 100],
  easyPerception: [4, 1, 100],
  moderatePerception: [8, 1, 100],
  hardPerception: [14, 1, 100],
  veryHardPerception: [17, 1, 100],
  quickSeconds: [180, 1, 86_400],
  quickBonus: [6, 0, 100],
  lateSeconds: [300, 1, 86_400],
  gemRerollCost: [1, 0, 100],
} as const;
export type Figures = Record<keyof typeof FIGURE_RANGES, number>;
export const FIGURES = Object.keys(FIGURE_RANGES) as (keyof Figures)[];

export interface Switches {
  timed: boolean;
  sharpshooterRoundsUp: boolean;
  noEvadingBindsTarget: boolean;
  criticalsFindGaps: boolean;
}

export interface Settings extends Catalogs {
  figures: Figures;
  switches: Switches;
  /** The hour by which a player is on time, in the table's own words. */
  startTime: string;
  /** The experience that level 2 needs, then level 3, and so on. Empty: the game master awards levels. */
  experienceTable: number[];
}

export const defaultSettings = (): Settings => ({
  figures: Object.fromEntries(FIGURES.map((figure) => [figure, FIGURE_RANGES[figure][0]])) as Figures,
  switches: { timed: true, sharpshooterRoundsUp: false, noEvadingBindsTarget: false, criticalsFindGaps: true },
  startTime: '3 pm',
  experienceTable: [],
  ...defaultCatalogs(),
});

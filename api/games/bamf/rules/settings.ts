import { fold, lookUp, matching, type Named } from '../../../kernel/rules/text/names';
import { ABILITY_SETS, type AbilitySet } from './catalog/ability-sets';
import type { Homebrew } from './catalog/catalog';

/** Where the book is silent or offers a choice, and tables would differ. */
export interface HouseRules {
  /** Columns of the TAL line between one power level and the next. */
  powerLevelColumns: number;
  /** Every cost from the TAL line is so many times itself; 0 makes special abilities free. */
  talCostFactor: number;
  /** Any ability may take TAL below zero, and not only the two that bring one back. */
  talOverdraft: boolean;
  /** Scaled abilities can be saved as spells. */
  spells: boolean;
  /** Hours before another meal, or half as many before another snack, brings TAL. */
  hoursBetweenMeals: number;
  /** The most that damage with no weapon rating takes from the surface. */
  unratedSurfaceCap: number;
  /** A blow that fells may kill outright, before the table of unconsciousness is read. */
  lethality: boolean;
  /** The target's combat speed is added to the attack roll, and its evasion no longer lowers the category. */
  speedOnTheRoll: boolean;
  /** How far a hand weapon strikes, in feet. */
  reach: number;
  /** Characters may call the Bamf sphere. */
  sphereControl: boolean;
}

const SCORE_METHODS = ['SELF_RATING', 'PEER_RATING', 'ARRAY', 'ROLLING'] as const;
export type ScoreMethod = (typeof SCORE_METHODS)[number];

const SKILL_METHODS = ['METHOD_I', 'METHOD_II'] as const;
export type SkillMethod = (typeof SKILL_METHODS)[number];

/** How players may make their characters. */
export interface CreationRules {
  scoreMethods: ScoreMethod[];
  /** Null for the book's. */
  scoreArray: number[] | null;
  skillMethods: SkillMethod[];
  /** The pool of Skill Method II. */
  skillPoints: number;
  /** For weapons, armor and shields. */
  gearPoints: number;
  professions: boolean;
  /** How many special abilities of each size a player may choose; null, which only 0.1.0 stored, for any number. */
  majorAbilities: number | null;
  minorAbilities: number | null;
}

/** "Decide Style". */
export type Style = 'QUANTUM_LEAP' | 'SLIDERS' | 'NOWHERE_MAN' | 'OUT_OF_TOUCH' | 'OTHER';

export interface Settings {
  style: Style | null;
  setting: string | null;
  introduction: string | null;
  creation: CreationRules;
  abilitySets: AbilitySet[];
  specialAbilities: boolean;
  powerLevel: 'LOW' | 'MEDIUM' | 'HIGH';
  houseRules: HouseRules;
  homebrew: Homebrew;
}

export const defaultSettings = (): Settings => ({
  style: null,
  setting: null,
  introduction: null,
  creation: {
    scoreMethods: [...SCORE_METHODS],
    scoreArray: null,
    skillMethods: [...SKILL_METHODS],
    skillPoints: 350,
    gearPoints: 40,
    professions: true,
    majorAbilities: 1,
    minorAbilities: 2,
  },
  abilitySets: structuredClone([...ABILITY_SETS]),
  specialAbilities: true,
  powerLevel: 'MEDIUM',
  houseRules: {
    powerLevelColumns: 2,
    talCostFactor: 1,
    talOverdraft: false,
    spells: true,
    hoursBetweenMeals: 4,
    unratedSurfaceCap: 5,
    lethality: false,
    speedOnTheRoll: false,
    reach: 5,
    sphereControl: true,
  },
  homebrew: { skills: [], professions: [], weapons: [], armor: [], shields: [], specialAbilities: [], monsters: [] },
});

export const abilitiesOf = (settings: Settings): Named[] => settings.abilitySets.flatMap(({ abilities }) => abilities);

/** The book also uses these names, without ever defining them. */
const OTHER_NAMES = new Map([
  ['constitution', 'endurance'],
  ['dexterity', 'agility'],
]);

/** One of the campaign's ability scores, by key or name. */
export function findScore(settings: Settings, wanted: string, field: string): Named {
  const abilities = abilitiesOf(settings);
  const meant = matching(abilities, wanted).length === 0 ? OTHER_NAMES.get(fold(wanted)) : undefined;
  return abilities.find(({ key }) => key === meant) ?? lookUp(abilities, wanted, 'ability score', field);
}

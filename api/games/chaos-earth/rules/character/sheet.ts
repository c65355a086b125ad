import type { Integer } from '../../../../kernel/rules/stored/integer';
import { bareKeyOf } from '../../../../kernel/rules/text/names';
import { type Armor, current, type Skill, type Weapon } from '../catalog';
import type { GemTrigger } from '../gems/triggers';
import type { Settings } from '../settings';

export const MOST_EXPERIENCE = 1_000_000_000;

export const ATTRIBUTES = ['iq', 'me', 'ma', 'ps', 'pp', 'pe', 'pb', 'spd'] as const;
export type Attributes = Record<(typeof ATTRIBUTES)[number], number>;

export type Grade = 'MINOR' | 'MAJOR';
export type Condition = 'STANDING' | 'DOWN' | 'DEAD';

export interface Affinity {
  /** A tag of skills and weapons, or the key of one; or `luck`, or `strange`. */
  key: string;
  /** Absent if that is a bare key, as version 0.1.0 stored them. */
  exact?: true;
  grade: Grade;
}

export interface Bonuses {
  initiative: number;
  /** In melee only. */
  strike: number;
  parry: number;
  dodge: number;
  rollWithImpact: number;
  perception: number;
}

export interface Pool {
  current: number;
  max: number;
}

export interface KnownSkill {
  skill: Skill;
  bonus: number;
}

export interface CarriedWeapon {
  id: string;
  model: Weapon;
  loaded: number;
}

/** The token in front of a player. */
export interface Watch {
  paranoia: number;
  skill: string | null;
}

/** What a player has done with gems in one play session, through one character. */
export interface GemSession {
  /** A seat. The record stays theirs when the character is handed to another. */
  player: string | null;
  number: number;
  earned: GemTrigger[];
  hasGiven: boolean;
  /** The latest that were awarded without a date, in any session, and that no day of attendance has been matched with. */
  undated?: { trigger: GemTrigger; at: number }[];
}

export interface Sheet {
  level: number;
  experience: number;
  attributes: Attributes;
  hitPoints: Pool;
  sdc: Pool;
  /** The seconds of its day of healing that have gone by. */
  recovering: Integer;
  armor: Armor | null;
  /** In hand-to-hand combat. */
  trained: boolean;
  /** Null: what the campaign gives the trained or the untrained. */
  attacksPerMelee: number | null;
  bonuses: Bonuses;
  skills: KnownSkill[];
  proficiencies: string[];
  sniper: boolean;
  /** The proficiencies in which it was bought. */
  sharpshooter: string[];
  pairedWeapons: boolean;
  affinities: Affinity[];
  weapons: CarriedWeapon[];
  watch: Watch | null;
  /** The latest of each who has played it. */
  gemSessions: GemSession[];
}

export function conditionOf({ hitPoints, attributes }: Sheet): Condition {
  if (hitPoints.current > 0) return 'STANDING';
  return hitPoints.current < -attributes.pe ? 'DEAD' : 'DOWN';
}

export const attacksOf = (sheet: Sheet, { figures }: Settings): number =>
  sheet.attacksPerMelee ?? (sheet.trained ? figures.trainedAttacks : figures.untrainedAttacks);

export const skillsOf = (sheet: Sheet, settings: Settings): (Skill & { bonus: number; percent: number })[] =>
  sheet.skills.map(({ skill: copy, bonus }) => {
    const skill = current(settings.skills, copy);
    return { ...skill, bonus, percent: skill.base + skill.perLevel * (sheet.level - 1) + bonus };
  });

export const modelOf = ({ model }: CarriedWeapon, settings: Settings): Weapon => current(settings.weapons, model);

/** The best affinity for any of these tags. */
export function affinityFor({ affinities }: Sheet, tags: readonly string[]): Grade | null {
  const grades = affinities
    .filter(({ key, exact }) => tags.some((tag) => tag === key || (!exact && bareKeyOf(tag) === key)))
    .map(({ grade }) => grade);
  return grades.includes('MAJOR') ? 'MAJOR' : (grades[0] ?? null);
}

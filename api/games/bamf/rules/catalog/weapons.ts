import { keyOf } from '../../../../kernel/rules/text/names';

export type WeaponKind = 'MELEE' | 'KNUCKLES' | 'THROWN' | 'GRENADE' | 'BOW' | 'HANDGUN' | 'RIFLE' | 'SHOTGUN';

export type WeaponTrait = 'BLADED' | 'THROWABLE' | 'STUN_ONLY' | 'BURST' | 'AUTOMATIC';

/** The upper bound of each band, in yards. */
export interface Ranges {
  pointBlank: number;
  short: number;
  medium: number;
  long: number;
}

export interface WeaponDefinition {
  key: string;
  name: string;
  kind: WeaponKind;
  /** Segments for a blow, or the rate of fire. Knuckles strike at the speed of the fist. */
  speed: number;
  /** Damage for each category of a hit; for knuckles, what they add to a punch's. */
  damage: number;
  piercing: number;
  ranges: Ranges | null;
  traits: WeaponTrait[];
  /** Rounds between reloads; null where nobody counts them, as the book does not. */
  magazine: number | null;
  /** A monster's attack keeps the figures of its stat block, whatever the skills and scores of its owner. */
  printed?: Pick<MonsterAttack, 'rating' | 'damage' | 'lethality' | 'reach'>;
}

export interface MonsterAttack {
  name: string;
  /** Its row of the attack chart. */
  rating: number;
  /** For categories 1 to 5, then a critical. With only one figure, every hit is category 1. */
  damage: number[];
  /** The chance to kill for each category. */
  lethality: number;
  /** In segments, skill and all. */
  speed: number;
  /** In feet; null for the usual. */
  reach: number | null;
  /** The weapon that it is made with, which gives it ranges and piercing, and can be knocked away. */
  held?: Omit<WeaponDefinition, 'printed'>;
}

function melee(name: string, speed: number, damage: number, ...traits: WeaponTrait[]): WeaponDefinition {
  return { key: keyOf(name), name, kind: 'MELEE', speed, damage, piercing: 0, ranges: null, traits, magazine: null };
}

const blade = (name: string, speed: number, damage: number, ...traits: WeaponTrait[]) =>
  melee(name, speed, damage, 'BLADED', ...traits);

/** The book gives no ranges for what is thrown. */
export const THROWING_RANGES: Ranges = { pointBlank: 1, short: 3, medium: 7, long: 12 };

const thrown = (name: string, speed: number, damage: number, kind: WeaponKind = 'THROWN'): WeaponDefinition => ({
  ...melee(name, speed, damage),
  kind,
  ranges: THROWING_RANGES,
});

const knuckles = (name: string, damage: number): WeaponDefinition => ({ ...melee(name, 0, damage), kind: 'KNUCKLES' });

function ranged(
  name: string,
  kind: WeaponKind,
  damage: number,
  piercing: number,
  speed: number,
  [pointBlank, short, medium, long]: [number, number, number, number],
): WeaponDefinition {
  return { ...melee(name, speed, damage), kind, piercing, ranges: { pointBlank, short, medium, long } };
}

/** Appendix A, column for column. */
export const WEAPONS: readonly WeaponDefinition[] = [
  blade('Bastard Sword', 8, 4),
  blade('Cutlass', 4, 3),
  blade('Dagger', 2, 1, 'THROWABLE'),
  thrown('Darts', 2, 1),
  blade('Falchion', 4, 3),
  blade('Hand-and-a-half sword', 6, 4),
  blade('Katana', 6, 4),
  blade('Knives', 2, 1, 'THROWABLE'),
  blade('Long Sword', 6, 4),
  blade('Rapier', 4, 2),
  blade('Scimitar', 6, 4),
  blade('Short Sword', 4, 2),
  thrown('Shuriken', 2, 1),
  blade('Sword', 6, 3),
  blade('Two-handed sword', 8, 5),
  blade('Wakizashi', 4, 3),

  blade('Battle Axe (Fantasy)', 8, 5),
  blade('Battle Axe (Historical)', 6, 4),
  knuckles('Brass Knuckles', 1),
  melee("Footman's Flail", 8, 4),
  blade('Hand Axe', 4, 2, 'THROWABLE'),
  melee("Horseman's Flail", 6, 2),
  melee('Lead Pipe', 6, 2),
  melee('Mace', 6, 3),
  melee('Morning Star', 6, 3),
  melee('Nunchaku', 4, 2),
  melee('Police Baton', 6, 2),
  melee('Sai', 4, 2),
  melee('Spear', 6, 2, 'THROWABLE'),
  knuckles('Spiked Knuckles', 2),
  melee('Staff', 6, 3),
  melee('Tonfa', 6, 2),
  melee('Wooden Stake', 4, 1),

  ranged('Crossbow', 'BOW', 4, 2, 15, [4, 7, 20, 30]),
  // The book prints no ranges for these two, so they borrow the crossbow's.
  ranged('Longbow', 'BOW', 3, 0, 4, [4, 7, 20, 30]),
  ranged('Shortbow', 'BOW', 2, 0, 3, [4, 7, 20, 30]),

  ranged('Small caliber handgun', 'HANDGUN', 3, 0, 3, [2, 5, 15, 25]),
  ranged('Large caliber handgun', 'HANDGUN', 6, 4, 3, [6, 10, 25, 40]),
  ranged('Small caliber rifle', 'RIFLE', 4, 1, 3, [8, 50, 150, 250]),
  ranged('Medium caliber rifle', 'RIFLE', 6, 4, 3, [10, 65, 200, 400]),
  ranged('Large caliber rifle', 'RIFLE', 8, 9, 3, [15, 100, 350, 600]),
  ranged('Shotgun, small gauge', 'SHOTGUN', 3, 0, 5, [3, 5, 7, 10]),
  ranged('Shotgun, large gauge', 'SHOTGUN', 6, 2, 5, [3, 5, 7, 10]),
  ranged('Shotgun slug', 'SHOTGUN', 8, 7, 5, [3, 5, 7, 10]),

  // "Grenades and Explosives" has its damage by category; the time of a throw is ours.
  thrown('Fragmentation Grenade', 4, 5, 'GRENADE'),
];

/** "Melee Weapon Skill": +2 segments below 20%, down to -3 at 100%. */
export const speedModifier = (rating: number): number => 2 - Math.floor(rating / 20);

export const isFirearm = ({ kind }: { kind: WeaponKind }): boolean =>
  kind === 'HANDGUN' || kind === 'RIFLE' || kind === 'SHOTGUN';

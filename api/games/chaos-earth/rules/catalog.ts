import type { Modifier } from '../../../kernel/rules/dice/explained-roll';
import { keyOf, type Named } from '../../../kernel/rules/text/names';

// The house rules name none of these. They are stand-ins, which a game master corrects from their own book.

export interface Tagged {
  /** The affinities that bear on it. */
  tags: string[];
  /** Absent if the tags are bare keys, as version 0.1.0 stored them. */
  exactTags?: true;
}

export interface Skill extends Named, Tagged {
  /** The percentage at level 1. */
  base: number;
  perLevel: number;
  /** Seen so often that anyone has a small chance. */
  commonplace: boolean;
}

/** A weapon proficiency, or WP. */
export interface Proficiency extends Named {
  /** From level 1 on; the last holds for all higher levels. Empty: a third of the level. */
  bonusByLevel: number[];
  /** The keys of the skills and proficiencies that, with an affinity, stand in for it. */
  related: string[];
}

export type WeaponKind = 'MELEE' | 'GUN' | 'RIFLE';

export interface Damage {
  diceCount: number;
  sides: number;
  damageBonus: number;
  megaDamage: boolean;
  blunt: boolean;
}

export interface Weapon extends Named, Damage, Tagged {
  kind: WeaponKind;
  proficiency: string;
  /** In credits. */
  price: number;
  /** Shots to a load; 0 for a melee weapon. */
  magazine: number;
  bursts: boolean;
  /** Sights and the like, with what each adds to a shot. */
  features: Modifier[];
}

export interface ArmorLocation extends Named {
  points: number;
}

export interface Armor extends Named {
  megaDamage: boolean;
  /** Of the main body. */
  points: number;
  price: number;
  locations: ArmorLocation[];
}

export interface GemSpend extends Named {
  cost: number;
  /** The element that it unlocks, which is a label. */
  element: string | null;
}

export interface Catalogs {
  skills: Skill[];
  proficiencies: Proficiency[];
  weapons: Weapon[];
  armor: Armor[];
  gemSpends: GemSpend[];
}

export const named = (name: string): Named => ({ key: keyOf(name), name });

/** What an entry is in all that its maker leaves out. */
export const USUAL = {
  skill: { base: 30, perLevel: 5, tags: [], commonplace: false },
  proficiency: { bonusByLevel: [], related: [] },
  weapon: {
    kind: 'GUN',
    proficiency: 'handguns',
    price: 500,
    tags: [],
    diceCount: 3,
    sides: 6,
    damageBonus: 0,
    megaDamage: false,
    blunt: false,
    magazine: 20,
    bursts: true,
    features: [],
  } satisfies Omit<Weapon, keyof Named>,
  armor: { megaDamage: false, points: 50, price: 1000, locations: [] },
  gemSpend: { cost: 1, element: null },
};

export function defaultCatalogs(): Catalogs {
  const skill = (name: string, tag: string, commonplace = false) => ({
    ...named(name),
    ...USUAL.skill,
    tags: [tag],
    commonplace,
  });
  const proficiency = (name: string, ...related: string[]) => ({ ...named(name), ...USUAL.proficiency, related });
  const gun = (name: string, more: Partial<Weapon>): Weapon => ({
    ...named(name),
    ...USUAL.weapon,
    tags: ['guns'],
    ...more,
  });
  const melee = (name: string, more: Partial<Weapon>) =>
    gun(name, { kind: 'MELEE', tags: ['melee'], price: 50, diceCount: 1, magazine: 0, bursts: false, ...more });
  return {
    skills: [
      skill('Climbing', 'athletics', true),
      skill('Computers', 'machines', true),
      skill('Cooking', 'crafts', true),
      skill('Demolitions', 'machines'),
      skill('Driving', 'vehicles', true),
      skill('First Aid', 'medicine', true),
      skill('Hunting', 'wilderness'),
      skill('Lock Picking', 'stealth'),
      skill('Mechanics', 'machines'),
      skill('Piloting', 'vehicles'),
      skill('Prowl', 'stealth'),
      skill('Surgery', 'medicine'),
      skill('Swimming', 'athletics', true),
      skill('Tracking', 'wilderness'),
    ],
    proficiencies: [
      proficiency('Handguns'),
      proficiency('Rifles', 'hunting', 'energy-rifles'),
      proficiency('Energy Rifles', 'rifles'),
      proficiency('Flamethrowers'),
      proficiency('Grenade Launchers'),
      proficiency('Knives'),
      proficiency('Clubs'),
    ],
    weapons: [
      gun('Pistol', {}),
      gun('Rifle', { kind: 'RIFLE', proficiency: 'rifles', diceCount: 5, price: 1000 }),
      gun('Laser Rifle', { kind: 'RIFLE', proficiency: 'energy-rifles', diceCount: 6, price: 2000 }),
      melee('Knife', { proficiency: 'knives' }),
      melee('Club', { proficiency: 'clubs', blunt: true }),
    ],
    // All of these are in SDC, so that every weapon wears the armor down, and none kills through it at one ordinary hit.
    armor: [{ ...named('Body Armor'), ...USUAL.armor }],
    gemSpends: [],
  };
}

/** A sheet keeps a copy of each entry, for when the catalog loses it. Until then the catalog's corrections hold. */
export const current = <Entry extends Named>(catalog: readonly Entry[], copy: Entry): Entry =>
  catalog.find(({ key }) => key === copy.key) ?? copy;

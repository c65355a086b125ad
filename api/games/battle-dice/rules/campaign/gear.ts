import type { Named } from '../../../../kernel/rules/text/names';
import type { Channel, Radiation, Size } from '../scales';

export type DamageType =
  | 'PIERCING'
  | 'SLASHING'
  | 'BLUDGEONING'
  | 'FIRE'
  | 'FREEZING'
  | 'WATER'
  | 'GLUE'
  | 'IONIZATION'
  | 'LIGHT'
  | 'SONIC'
  | 'LASER'
  | 'BLAST';

export type WeaponTrait = 'ARMOR_PIERCING' | 'SPREAD' | 'AREA' | 'EXPLOSIVE';
export type ArmorKind = 'ENERGY' | 'CERAMIC' | 'FABRIC';
export type Material = 'SEALED' | 'ELECTRONIC' | 'SOLUBLE' | 'POROUS';

export interface Sustain {
  activation: number;
  upkeep: number;
  shotsPerRound: number;
}

export interface Weapon {
  skill: string;
  damageType: DamageType;
  /** Of fire, from 1 (weak) to 6 (immolation); of freezing, its stage from 1 to 7. */
  intensity: number;
  diceCount: number;
  sides: number;
  bonus: number;
  /** In feet; 0 for a melee weapon. */
  shortRange: number;
  recoil: number;
  /** 0 if it needs no ammunition. */
  magazine: number;
  energyPerShot: number;
  traits: WeaponTrait[];
  sustain: Sustain | null;
}

export interface Armor {
  kind: ArmorKind;
  rating: number;
  /** Body parts; none means all. */
  covers: string[];
}

export interface Engine {
  strength: number;
  propulsion: number;
}

export interface Sensor {
  channel: Channel;
  /** The points of contrast that give +1. */
  rate: number;
}

export interface Gunner {
  size: Size;
  strength: number;
  body: number;
}

/** A kind of equipment. One piece can be many things at once, as a Gunner is. */
export interface Gear extends Named {
  pounds: number;
  /** What it takes from a new character's funds. */
  price: number;
  complexity: number;
  /** The body part at which it is carried. */
  location: string;
  material: Material;
  durability: number;
  weapon: Weapon | null;
  armor: Armor[];
  engine: Engine | null;
  wings: boolean;
  gunner: Gunner | null;
  reflexes: number;
  passiveDodge: number;
  sensors: Sensor[];
  targetingComputer: boolean;
  emissions: Radiation[];
  jamming: Radiation[];
  damping: Radiation[];
  /** The energy that it burns each round, if it is a cloak. */
  cloakUpkeep: number | null;
  energyCapacity: number;
  fuelCapacity: number;
  generator: number;
  /** The damage that sets it off, if it is explosive. */
  detonatesAt: number | null;
}

export const isMelee = ({ shortRange }: Weapon): boolean => shortRange === 0;

export const BARE_HANDS: Weapon = {
  skill: 'melee',
  damageType: 'BLUDGEONING',
  intensity: 1,
  diceCount: 0,
  sides: 6,
  bonus: 0,
  shortRange: 0,
  recoil: 0,
  magazine: 0,
  energyPerShot: 0,
  traits: [],
  sustain: null,
};

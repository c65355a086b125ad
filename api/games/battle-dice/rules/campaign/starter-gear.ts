import { keyOf } from '../../../../kernel/rules/text/names';
import { type ArmorKind, BARE_HANDS, type DamageType, type Gear, type Weapon } from './gear';

// The text lists no equipment. All of these figures are ours.

const gear = (name: string, pounds: number, price: number, more: Partial<Gear>): Gear => ({
  key: keyOf(name),
  name,
  pounds,
  price,
  complexity: 1,
  location: 'torso',
  material: 'SEALED',
  durability: 10,
  weapon: null,
  armor: [],
  engine: null,
  wings: false,
  gunner: null,
  reflexes: 0,
  passiveDodge: 0,
  sensors: [],
  targetingComputer: false,
  emissions: [],
  jamming: [],
  damping: [],
  cloakUpkeep: null,
  energyCapacity: 0,
  fuelCapacity: 0,
  generator: 0,
  detonatesAt: null,
  ...more,
});

const melee = (name: string, pounds: number, price: number, bonus: number, damageType: DamageType) =>
  gear(name, pounds, price, {
    complexity: 0,
    location: 'arm',
    material: 'POROUS',
    weapon: { ...BARE_HANDS, bonus, damageType, recoil: 1 },
  });

type Row = [
  name: string,
  pounds: number,
  price: number,
  complexity: number,
  type: DamageType,
  dice: [number, number],
  range: number,
];

function gun(row: Row, weapon: Partial<Weapon>, more: Partial<Gear> = {}): Gear {
  const [name, pounds, price, complexity, damageType, [diceCount, sides], shortRange] = row;
  return gear(name, pounds, price, {
    complexity,
    location: 'arm',
    weapon: { ...BARE_HANDS, skill: 'guns', damageType, diceCount, sides, shortRange, ...weapon },
    ...more,
  });
}

const armor = (name: string, pounds: number, price: number, kind: ArmorKind, rating: number) =>
  gear(name, pounds, price, { armor: [{ kind, rating, covers: [] }] });

const cell = { energyCapacity: 40, material: 'ELECTRONIC', detonatesAt: 10 } as const;
const sustained = (shotsPerRound: number) => ({ activation: 1, upkeep: 1, shotsPerRound });

export const STARTER_GEAR: readonly Gear[] = [
  melee('Knife', 1, 5, 1, 'PIERCING'),
  melee('Sword', 3, 10, 4, 'SLASHING'),
  melee('Club', 3, 5, 3, 'BLUDGEONING'),
  gun(['Pistol', 2, 15, 1, 'PIERCING', [2, 6], 30], { recoil: 1, magazine: 12 }),
  gun(['Rifle', 8, 25, 2, 'PIERCING', [3, 6], 100], { recoil: 2, magazine: 20 }),
  gun(['Anti-Armor Rifle', 20, 40, 2, 'PIERCING', [2, 6], 100], { recoil: 3, magazine: 5, traits: ['ARMOR_PIERCING'] }),
  gun(['Automatic Rifle', 10, 50, 2, 'PIERCING', [8, 6], 60], { magazine: 90, sustain: sustained(30) }),
  gun(['Shotgun', 7, 20, 1, 'BLUDGEONING', [2, 6], 15], { recoil: 2, magazine: 6, traits: ['SPREAD'] }),
  gun(['Laser', 5, 30, 3, 'LASER', [2, 4], 100], { energyPerShot: 2 }, cell),
  gun(['Ion Gun', 5, 30, 3, 'IONIZATION', [3, 6], 30], { energyPerShot: 4 }, cell),
  gun(['Frost Gun', 8, 40, 3, 'FREEZING', [3, 6], 20], { intensity: 3, energyPerShot: 4 }, cell),
  gun(['Flamer', 20, 45, 2, 'FIRE', [2, 6], 10], {
    intensity: 3,
    magazine: 10,
    traits: ['SPREAD'],
    sustain: sustained(1),
  }),
  gun(['Glue Gun', 6, 15, 1, 'GLUE', [1, 6], 15], { recoil: 1, magazine: 6 }),
  gun(['Water Gun', 12, 5, 0, 'WATER', [3, 6], 15], { magazine: 6 }),
  gun(['Flash Lamp', 2, 10, 1, 'LIGHT', [6, 10], 30], { magazine: 3, traits: ['AREA'] }),
  gun(['Screamer', 4, 15, 2, 'SONIC', [6, 10], 10], { magazine: 3, traits: ['AREA', 'SPREAD'] }),
  gun(['Grenade', 1, 5, 1, 'BLAST', [4, 6], 20], { skill: 'throwing', magazine: 1, traits: ['EXPLOSIVE'] }),
  armor('Fabric Armor', 5, 10, 'FABRIC', 2),
  armor('Ceramic Armor', 20, 25, 'CERAMIC', 6),
  armor('Energy Shield', 5, 40, 'ENERGY', 20),
  gear('Reflex Enhancement', 0, 25, { reflexes: 5, complexity: 5 }),
  gear('Jet Pack', 15, 35, {
    engine: { strength: 15, propulsion: 30 },
    complexity: 2,
    fuelCapacity: 10,
    detonatesAt: 10,
  }),
  gear('Wings', 10, 15, { wings: true }),
  gear('Thermal Goggles', 1, 10, {
    location: 'head',
    material: 'ELECTRONIC',
    sensors: [{ channel: 'THERMAL', rate: 2 }],
  }),
  gear('Targeting Computer', 2, 20, { material: 'ELECTRONIC', complexity: 3, targetingComputer: true }),
  gear('Jammer', 5, 15, {
    material: 'ELECTRONIC',
    complexity: 2,
    jamming: [{ channel: 'ELECTROMAGNETIC', points: 8 }],
  }),
  gear('Heat Damper', 5, 10, { complexity: 2, damping: [{ channel: 'THERMAL', points: 4 }] }),
  gear('Cloak', 5, 50, {
    ...cell,
    complexity: 4,
    cloakUpkeep: 5,
    emissions: [{ channel: 'ELECTROMAGNETIC', points: 10 }],
  }),
  gear('Light Gunner', 800, 150, {
    complexity: 3,
    durability: 60,
    gunner: { size: 'LARGE', strength: 30, body: 20 },
    armor: [{ kind: 'CERAMIC', rating: 12, covers: [] }],
    engine: { strength: 30, propulsion: 30 },
    energyCapacity: 100,
    generator: 5,
    sensors: [
      { channel: 'THERMAL', rate: 2 },
      { channel: 'ELECTROMAGNETIC', rate: 2 },
    ],
    emissions: [
      { channel: 'THERMAL', points: 8 },
      { channel: 'ELECTROMAGNETIC', points: 10 },
      { channel: 'SONIC', points: 10 },
    ],
  }),
];

import type { BattleDiceCatalog, BattleDiceGearInput, BattleDiceWeaponInput } from 'bamf-sdk';
import { choice, choices, flag, group, int, list, picks, type ShapesOf } from '../../../parts/shape';
import { offerOf } from '../../../prepare/catalog';

const needed = true;
const optional = true;
const rare = true;
const initial = 0;

export const SIZES = ['VERY_SMALL', 'SMALL', 'MEDIUM', 'LARGE', 'HUGE'];
// prettier-ignore
export const DAMAGE_TYPES = [
  'SLASHING', 'PIERCING', 'BLUDGEONING', 'BLAST', 'FIRE', 'FREEZING', 'GLUE', 'IONIZATION', 'LASER', 'LIGHT', 'SONIC', 'WATER',
];
export const DICE = {
  diceCount: int('Dice', { initial }),
  sides: int('Sides of each', { initial: 6 }),
  bonus: int('Plus', { initial }),
  intensity: int('Intensity', { initial: 1, rare, help: 'Of fire, 1 to 6. Of freezing, its stage, 1 to 7.' }),
};

const CHANNEL = choice('Kind', ['THERMAL', 'LUMINESCENCE', 'SONIC', 'ELECTROMAGNETIC']);
const radiation = (label: string) =>
  list(label, 'radiation', { channel: CHANNEL, points: int('Points', { needed }) }, { rare });

const weaponShapes = ({ skills }: BattleDiceCatalog) =>
  ({
    skill: choice('Skill', offerOf(skills), { none: 'Choose one', needed }),
    damageType: choice('Damage', DAMAGE_TYPES),
    ...DICE,
    shortRange: int('Short range, in feet', { initial, help: '0 for a melee weapon.' }),
    magazine: int('Magazine', { initial, help: '0 if it needs no shots.' }),
    traits: choices('Traits', ['AREA', 'ARMOR_PIERCING', 'EXPLOSIVE', 'SPREAD']),
    recoil: int('Recoil', { initial, rare }),
    energyPerShot: int('Energy for a shot', { initial, rare }),
    sustain: group(
      'It fires for a round at a time',
      {
        shotsPerRound: int('Shots in a round', { needed }),
        activation: int('Action points to start', { initial: 1 }),
        upkeep: int('And to keep up', { initial: 1 }),
      },
      { optional, rare },
    ),
  }) satisfies ShapesOf<BattleDiceWeaponInput>;

export const gearShapes = (all: BattleDiceCatalog) =>
  ({
    price: int('Price', { initial: 25 }),
    pounds: int('Weight, in pounds', { initial }),
    durability: int('Durability', { initial: 10, help: 'The damage that destroys it.' }),
    location: choice('Carried at', offerOf(all.bodyParts), { initial: 'torso' }),
    material: choice('Material', ['SEALED', 'POROUS', 'SOLUBLE', 'ELECTRONIC'], { help: 'What water does to it.' }),
    complexity: int('Complexity', { initial: 1, help: 'What a repair must beat. From 5 it needs a workshop.' }),
    weapon: group('It is a weapon', weaponShapes(all), { optional }),
    armor: list('Armor', 'layer', {
      kind: choice('Kind', ['FABRIC', 'CERAMIC', 'ENERGY']),
      rating: int('Rating', { needed }),
      covers: picks('Covers only', offerOf(all.bodyParts)),
    }),
    passiveDodge: int('Adds to dodge', { initial, rare }),
    reflexes: int('Adds to Speed', { initial, rare }),
    energyCapacity: int('Energy in its cell', { initial, rare }),
    generator: int('Energy made in a round', { initial, rare }),
    fuelCapacity: int('Fuel in its tank', { initial, rare }),
    cloakUpkeep: int('As a cloak, energy in a round', { rare }),
    detonatesAt: int('Damage that sets it off', { rare }),
    targetingComputer: flag('It sees through cloaks', { rare }),
    wings: flag('It glides', { rare }),
    engine: group(
      'It has an engine',
      { propulsion: int('Feet for a movement point', { needed }), strength: int('Strength', { needed }) },
      { optional, rare },
    ),
    gunner: group(
      'It is a Gunner: piloted armor',
      {
        size: choice('Size', SIZES, { initial: 'LARGE' }),
        strength: int('Strength', { needed }),
        body: int('Body', { needed }),
      },
      { optional, rare },
    ),
    sensors: list(
      'What it tracks by',
      'sensor',
      { channel: CHANNEL, rate: int('Contrast for +1 to hit', { initial: 2 }) },
      { rare },
    ),
    emissions: radiation('What it gives off'),
    damping: radiation('What it hides of its user’s'),
    jamming: radiation('What it adds to the background'),
  }) satisfies ShapesOf<Omit<BattleDiceGearInput, 'name'>>;

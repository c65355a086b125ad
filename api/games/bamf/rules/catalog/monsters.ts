import { keyOf, type Named } from '../../../../kernel/rules/text/names';
import { type MonsterAttack, speedModifier, WEAPONS } from './weapons';

export type MonsterTrait =
  | 'UNDEAD'
  | 'NEVER_DEFENDS'
  | 'REGENERATES'
  | 'MANY_HEADS'
  | 'SPITS_ACID'
  | 'SEES_SPIRITS'
  | 'FLIES'
  | 'MARTIAL_ARTIST'
  | 'BITES_ON_DODGE'
  | 'SLIPS_AWAY';

/** What stands on a monster's sheet in place of what a person's derives from scores. */
export interface Physique {
  /** Null for one that has none of that kind; at least one is there. */
  surfaceHitPoints: number | null;
  deepHitPoints: number | null;
  soak: number;
  /** Whether its hide makes armor checks. */
  soakWears: boolean;
  /** The most that one hit takes from its surface; null for the weapon's rating. */
  surfaceCap: number | null;
  combatSpeed: number;
  /** In each cycle of initiative. */
  attacks: number;
  traits: MonsterTrait[];
}

export interface MonsterDefinition extends Named {
  description: string;
  physique: Physique;
  scores: { key: string; score: number }[];
  weapons: MonsterAttack[];
}

/** A stat block gives no time, so it is that of the weapon, or of a natural one, as its skill modifies it. */
const attack = (
  name: string,
  rating: number,
  damage: number[],
  lethality: number,
  speed = 4,
  reach: number | null = null,
): MonsterAttack => ({ name, rating, damage, lethality, speed: speed + speedModifier(rating), reach });

function monster(
  name: string,
  description: string,
  physique: Partial<Physique> & Pick<Physique, 'combatSpeed'>,
  weapons: MonsterAttack[],
  scores: Record<string, number> = {},
): MonsterDefinition {
  return {
    key: keyOf(name),
    name,
    description,
    physique: {
      surfaceHitPoints: null,
      deepHitPoints: null,
      soak: 0,
      soakWears: true,
      surfaceCap: null,
      attacks: 1,
      traits: [],
      ...physique,
    },
    scores: Object.entries(scores).map(([key, score]) => ({ key, score })),
    weapons,
  };
}

const both = (hitPoints: number) => ({ surfaceHitPoints: hitPoints, deepHitPoints: hitPoints });
const MACE = WEAPONS.find(({ key }) => key === 'mace');
const CLUB = [2, 4, 7, 10, 12, 24];
const FANG = [2, 4, 6, 8, 10, 20];

const dogMan = (
  rank: string,
  hitPoints: number,
  surfaceCap: number,
  attacks: number,
  mace: number,
  ...path: MonsterTrait[]
) =>
  monster(
    `Dog Man ${rank}`,
    'An upright hound in leather, with a mace and a fighting art of its own. They hunt in packs.',
    { ...both(hitPoints), soak: 4, surfaceCap, combatSpeed: 13, attacks, traits: ['MARTIAL_ARTIST', ...path] },
    [{ ...attack('Mace', mace, CLUB, 10, 6), held: MACE }, attack('Bite', 60, FANG, 5)],
    { agility: 65 },
  );

export const WISP = monster(
  'Wisp',
  'A pillar of glowing smoke that burns what it touches. Wisps mob one foe, and can hunt spirits.',
  { surfaceHitPoints: 20, combatSpeed: 14, traits: ['SEES_SPIRITS'] },
  [attack('Heat Lash', 25, FANG, 6)],
);

export const ZOMBIE = monster(
  'Zombie',
  'A shambling corpse that clubs with its hands and never guards itself.',
  { deepHitPoints: 12, soak: 5, soakWears: false, combatSpeed: 2, attacks: 2, traits: ['UNDEAD', 'NEVER_DEFENDS'] },
  [attack('Club hands', 50, CLUB, 7)],
);

/** Appendix F. The book leaves the hydra's heads uncounted; it has five unless the game master says otherwise. */
export const MONSTERS: readonly MonsterDefinition[] = [
  dogMan('Senior', 30, 4, 3, 90, 'BITES_ON_DODGE', 'SLIPS_AWAY'),
  dogMan('Adult', 35, 5, 2, 70, 'BITES_ON_DODGE'),
  dogMan('Junior', 25, 4, 2, 60),
  monster(
    'Flitter',
    'A winged cave dweller a hand high, quick of wit and wing, with a splinter for a knife.',
    { ...both(4), combatSpeed: 16, traits: ['FLIES'] },
    [attack('Miniature dagger', 75, [1], 0, 2)],
  ),
  monster(
    'Hydra',
    'A huge beast of many heads. Each bites, and each can spit acid once a day; its wounds close by themselves.',
    {
      ...both(120),
      soak: 8,
      surfaceCap: 12,
      combatSpeed: 14,
      attacks: 5,
      traits: ['MANY_HEADS', 'SPITS_ACID', 'REGENERATES'],
    },
    [attack('Bite', 80, [8, 16, 24, 32, 40, 80], 10, 4, 10)],
    { strength: 90, agility: 75 },
  ),
  WISP,
  ZOMBIE,
];

// Model-made stand-ins: neither the house rules nor the base game is their source.
import type { GameTemplate } from '../../../kernel/rules/bestiary';
import { lookUp } from '../../../kernel/rules/text/names';
import { current, defaultCatalogs, named, USUAL, type Weapon } from './catalog';
import { blankSheet } from './character/creation';
import { ATTRIBUTES, type Attributes, type Bonuses, type Sheet } from './character/sheet';
import type { ChaosEarth, ChaosScene } from './types';

interface Opponent extends Partial<Pick<Sheet, 'trained' | 'proficiencies' | 'sniper' | 'pairedWeapons'>> {
  name: string;
  description: string;
  level: number;
  /** The others are 10. */
  attributes: Partial<Attributes>;
  /** What the campaign starts everyone with, if left out. */
  sdc?: number;
  bonuses?: Partial<Bonuses>;
  skills: string[];
  weapons: string[];
  armor?: string;
}

const FANGS: Weapon = {
  ...named('Fangs'),
  ...USUAL.weapon,
  kind: 'MELEE',
  proficiency: 'fangs',
  price: 0,
  diceCount: 3,
  magazine: 0,
  bursts: false,
};

const OPPONENTS: Opponent[] = [
  {
    name: 'Looter',
    description: 'Hungry, untrained and armed with a length of pipe. Only a mob of them is a danger.',
    level: 1,
    attributes: { pe: 9 },
    sdc: 12,
    trained: false,
    skills: ['Prowl'],
    weapons: ['Club'],
  },
  {
    name: 'Raider',
    description: 'A road bandit with a pistol and a knife, and no armor.',
    level: 2,
    attributes: { ps: 12, pe: 11 },
    proficiencies: ['handguns', 'knives'],
    skills: ['Driving'],
    weapons: ['Pistol', 'Knife'],
  },
  {
    name: 'Rift Hound',
    description: 'A quick beast from the other side, which bites hard and is hard to hit back.',
    level: 3,
    attributes: { iq: 4, ps: 16, pp: 15, pe: 14, pb: 3, spd: 18 },
    sdc: 35,
    bonuses: { initiative: 4, strike: 3, parry: 2, dodge: 4, perception: 4 },
    skills: ['Tracking'],
    weapons: ['Fangs'],
  },
  {
    name: 'Marksman',
    description: 'A frail hunter turned sniper, whose rifle seldom misses.',
    level: 6,
    attributes: { pp: 15, pe: 8 },
    bonuses: { initiative: 2, perception: 3 },
    proficiencies: ['rifles'],
    sniper: true,
    skills: ['Hunting', 'Prowl'],
    weapons: ['Rifle', 'Knife'],
  },
  {
    name: 'Deserter',
    description: 'A soldier who kept the rifle and the armor. One is a match for a new character.',
    level: 1,
    attributes: { ps: 12, pe: 12 },
    proficiencies: ['rifles', 'knives'],
    skills: ['First Aid', 'Driving'],
    weapons: ['Rifle', 'Knife'],
    armor: 'Body Armor',
  },
  {
    name: 'Warlord',
    description: 'The armored veteran at the head of a gang, with a laser rifle. One is a match for two.',
    level: 9,
    attributes: { ma: 16, ps: 15, pp: 14, pe: 16 },
    sdc: 45,
    bonuses: { initiative: 3, strike: 2, parry: 3, dodge: 3 },
    proficiencies: ['energy-rifles', 'clubs'],
    skills: ['Driving', 'Demolitions'],
    weapons: ['Laser Rifle'],
    armor: 'Body Armor',
  },
];

/** Its gear is the standard catalog's, with the campaign's corrections. Each level gives the mean of the hit die. */
function sheetOf(scene: ChaosScene, opponent: Opponent): Sheet {
  const { name: _, description: __, attributes, bonuses, sdc, skills, weapons, armor, ...given } = opponent;
  const { settings } = scene.campaign;
  const standard = defaultCatalogs();
  const sheet = { ...blankSheet(sdc ?? settings.figures.startingSdc), ...given };
  for (const attribute of ATTRIBUTES) sheet.attributes[attribute] = attributes[attribute] ?? 10;
  const hitPoints = sheet.attributes.pe + Math.floor((sheet.level * (settings.figures.hitDieSides + 1)) / 2);
  return structuredClone({
    ...sheet,
    hitPoints: { current: hitPoints, max: hitPoints },
    bonuses: { ...sheet.bonuses, ...bonuses },
    skills: skills.map((name) => ({ skill: lookUp(standard.skills, name, 'skill', 'skills'), bonus: 0 })),
    weapons: weapons.map((name) => {
      const model = current(settings.weapons, lookUp([...standard.weapons, FANGS], name, 'weapon', 'weapons'));
      return { id: scene.newId(), model, loaded: model.magazine };
    }),
    armor: armor === undefined ? null : current(settings.armor, lookUp(standard.armor, armor, 'armor', 'armor')),
  });
}

export const TEMPLATES = OPPONENTS.map((opponent): GameTemplate<ChaosEarth> => ({
  ...named(opponent.name),
  description: opponent.description,
  origin: 'STAND_IN',
  sheet: (scene) => sheetOf(scene, opponent),
}));

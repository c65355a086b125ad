import type { GameTemplate } from '../../../../kernel/rules/bestiary';
import { keyOf } from '../../../../kernel/rules/text/names';
import { blankSheet, giveBattleDice, learned } from '../character/creation';
import { giveItem } from '../character/items';
import { setScore } from '../character/sheet';
import { rung } from '../scales';
import { newSkill } from '../skills/training';
import type { BattleDice } from '../types';
import { standardEntry } from './catalog';

// The text has no opponents, so these are model-made stand-ins. Each keeps to a new character's budgets, but for the Gunner.

const ATTRIBUTES = [
  'Strength',
  'Dexterity',
  'Speed',
  'Health',
  'Body',
  'Intelligence',
  'Wit',
  'Stability',
  'Luck',
  'Will',
];

interface Opponent {
  name: string;
  description: string;
  /** In the order of `ATTRIBUTES`. */
  scores: number[];
  skills: Record<string, number>;
  gear: string[];
  spells?: string[];
  machine?: boolean;
}

const OPPONENTS: Opponent[] = [
  {
    name: 'Thug',
    description: 'Runs in with a club, and falls quickly. Send them in numbers.',
    scores: [11, 9, 9, 8, 7, 7, 8, 8, 8, 7],
    skills: { Melee: 2 },
    gear: ['Club'],
  },
  {
    name: 'Trooper',
    description: 'A rifle, ceramic armor and one grenade: a match for a new character.',
    scores: [11, 11, 10, 11, 10, 9, 10, 11, 9, 9],
    skills: { Guns: 2, Throwing: 2, Melee: 1 },
    gear: ['Rifle', 'Grenade', 'Knife', 'Ceramic Armor'],
  },
  {
    name: 'Duelist',
    description: 'Fast and hard to hit, parries well, and charges with a sword from far off.',
    scores: [11, 14, 13, 11, 9, 8, 12, 9, 11, 7],
    skills: { Melee: 3, Stealth: 1 },
    gear: ['Sword', 'Knife', 'Fabric Armor', 'Reflex Enhancement'],
  },
  {
    name: 'Hedge Mage',
    description: 'Frail, but casts bolts that cannot be dodged, and brings fallen friends round.',
    scores: [6, 9, 9, 10, 7, 13, 10, 10, 10, 14],
    skills: { Melee: 1 },
    gear: ['Knife', 'Fabric Armor'],
    spells: ['Bolt', 'Mend'],
  },
  {
    name: 'Sentry Drone',
    description: 'A machine with a laser, behind an energy shield. Ionization and water stop it.',
    scores: [8, 10, 8, 8, 6, 6, 12, 16, 6, 6],
    skills: { Guns: 2 },
    gear: ['Laser', 'Energy Shield', 'Thermal Goggles'],
    machine: true,
  },
  {
    name: 'Gunner Pilot',
    description: 'In a Light Gunner, with an automatic rifle: a fight for a whole party.',
    scores: [9, 13, 10, 12, 10, 9, 13, 11, 12, 6],
    skills: { Guns: 3, Piloting: 2 },
    gear: ['Light Gunner', 'Automatic Rifle', 'Pistol'],
  },
];

export const TEMPLATES = OPPONENTS.map(
  ({ name, description, scores, skills, gear, spells = [], machine = false }): GameTemplate<BattleDice> => ({
    key: keyOf(name),
    name,
    description,
    origin: 'STAND_IN',
    sheet(scene) {
      const sheet = blankSheet();
      sheet.living = !machine;
      ATTRIBUTES.forEach((attribute, index) => setScore(sheet, keyOf(attribute), rung(scores, index)));
      sheet.skills = Object.entries(skills).map(([skill, rank]) => newSkill(standardEntry('skills', skill), rank));
      sheet.spells = spells.map((spell) => learned(standardEntry('spells', spell)));
      for (const item of gear) giveItem(scene, sheet, standardEntry('gear', item));
      giveBattleDice(scene, sheet);
      return sheet;
    },
  }),
);

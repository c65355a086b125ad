import type { BamfMonsterAttackInput, BamfMonsterTrait, SaveBamfHomebrewMonsterInput } from 'bamf-sdk';
import { choice, choices, flag, int, ints, list, type ShapesOf, text } from '../../../parts/shape';
import type { Figures, Offers } from './figures';

const needed = true;

const TRAITS: Record<BamfMonsterTrait, string> = {
  FLIES: 'Flies',
  UNDEAD: 'Undead',
  REGENERATES: 'Regenerates',
  NEVER_DEFENDS: 'Never defends',
  BITES_ON_DODGE: 'Bites back after a dodge',
  MANY_HEADS: 'A head for each attack',
  MARTIAL_ARTIST: 'Martial artist',
  SEES_SPIRITS: 'Sees spirits',
  SLIPS_AWAY: 'Slips away when surrounded',
  SPITS_ACID: 'Spits acid',
};

const attack = ({ weapons }: Offers) =>
  ({
    name: text('Attack', { needed }),
    rating: int('Rating', { needed, help: 'Its row of the attack chart.' }),
    damage: ints('Damage', {
      help: 'For categories 1 to 5, then a critical. With one figure, every hit is category 1.',
    }),
    weapon: choice('Made with', weapons, { none: 'Its own body' }),
    speed: int('Speed', { help: 'In segments. If empty, the weapon’s or else 4.' }),
    reach: int('Reach, in feet', { rare: true }),
    lethality: int('Lethality', {
      rare: true,
      initial: 0,
      help: 'The chance to kill for each category, under that house rule.',
    }),
  }) satisfies ShapesOf<BamfMonsterAttackInput>;

export const monsterShapes = (offers: Offers) =>
  ({
    description: text('Description', { long: true }),
    surfaceHitPoints: int('Surface hit points', { help: 'It needs these, deep ones, or both.' }),
    deepHitPoints: int('Deep hit points'),
    combatSpeed: int('Combat speed', { needed, help: 'Its evasion follows from this.' }),
    attacks: int('Attacks in a cycle', { needed, initial: 1 }),
    soak: int('Soak', { needed, initial: 0, help: 'What its hide takes off each blow.' }),
    surfaceCap: int('Most surface damage', { help: 'From one hit. If empty, the weapon’s rating.' }),
    soakWears: flag('Its hide wears, as armor does', { initial: true }),
    traits: choices('Traits', TRAITS),
    weapons: list('How it attacks', 'attack', attack(offers)),
    abilityScores: list('Scores', 'score', {
      ability: choice('Score', offers.scores, { none: 'Choose one', needed }),
      score: int('Value', { needed }),
    }),
  }) satisfies Figures<SaveBamfHomebrewMonsterInput>;

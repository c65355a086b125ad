import type { BamfCreationRulesInput, BamfHouseRulesInput, ConfigureBamfCampaignInput } from 'bamf-sdk';
import { choice, choices, flag, group, int, ints, list, type ShapesOf, text, words } from '../../../parts/shape';

export const WORLD = {
  setting: text('Genre', { help: 'Such as medieval fantasy, gothic horror or space.' }),
  style: choice(
    'How travellers arrive',
    {
      SLIDERS: 'Sliders: in their own bodies',
      QUANTUM_LEAP: 'Quantum Leap: in the bodies of others',
      NOWHERE_MAN: 'Nowhere Man: with no body',
      OUT_OF_TOUCH: 'Out of Touch: they stay, cut off from their old lives',
      OTHER: 'My own idea',
    },
    { none: 'Not decided' },
  ),
  introduction: text('How they are first swept away', {
    help: 'By an orb, by kidnappers, by accident. Everyone reads this.',
  }),
  powerLevel: choice(
    'Power level',
    {
      LOW: 'Low',
      MEDIUM: 'Medium',
      HIGH: 'High',
    },
    { help: 'The higher, the less TAL abilities cost. The book’s is medium.' },
  ),
  specialAbilities: flag('Special abilities exist', { help: 'They need the Mystical set of scores.' }),
} satisfies Omit<ShapesOf<ConfigureBamfCampaignInput>, keyof typeof CREATION | keyof typeof HOUSE_RULES>;

const creation = {
  scoreMethods: choices('Ways to get scores', {
    SELF_RATING: 'The player rates each score',
    PEER_RATING: 'The others rate them',
    ROLLING: 'The dice decide',
    ARRAY: 'The player deals out a fixed list',
  }),
  skillMethods: choices('Ways to get skills', {
    METHOD_I: 'Five skills at fixed bonuses',
    METHOD_II: 'Any skills, from a pool of points',
  }),
  scoreArray: ints('The fixed list', { help: 'One number for each score. Empty for the book’s twelve.' }),
  skillPoints: int('Points for skills', { help: '350 in the book.' }),
  gearPoints: int('Points for gear', { help: 'For weapons, armor and shields; usually 40.' }),
  majorAbilities: int('Major abilities', { help: 'Those of cost H or more; 1 in the book.' }),
  minorAbilities: int('Minor abilities', { help: 'The cheaper and the latent; 2 in the book.' }),
  professions: flag('Players may take a profession'),
} satisfies ShapesOf<BamfCreationRulesInput>;

export const CREATION = {
  creation: group('What players may choose', creation, { patch: true }),
  abilitySets: list(
    'Sets of scores',
    'set',
    {
      name: text('Set', { needed: true, hints: ['Physical', 'Mental', 'Mystical'] }),
      abilities: words('Its four scores'),
    },
    {
      help: 'For a set of your own, name its power, manipulation, resistance and appeal, with commas. Sheets keep the scores that they have.',
    },
  ),
};

const houseRules = {
  lethality: flag('Lethal blows', { help: 'A blow that fells may kill outright. Usually off.' }),
  speedOnTheRoll: flag('Speed on the roll', {
    help: 'The target’s combat speed is added to the attack roll, in place of evasion. Usually off.',
  }),
  talOverdraft: flag('TAL below zero', { help: 'Any special ability may overdraw its user’s TAL. Usually off.' }),
  spells: flag('Spells', { help: 'A scaled ability can be saved as a spell. Usually on.' }),
  sphereControl: flag('Control of the sphere', { help: 'Characters may call and steer it. Usually on.' }),
  reach: int('Reach in feet', { help: 'How far a hand weapon strikes; usually 5.' }),
  unratedSurfaceCap: int('Cap on unrated damage', {
    help: 'The most that damage with no weapon rating takes from surface hit points; usually 5.',
  }),
  talCostFactor: int('TAL costs times', { help: 'Usually 1. With 0, special abilities are free.' }),
  powerLevelColumns: int('Columns for a power level', { help: 'How far each moves along the TAL line; usually 2.' }),
  hoursBetweenMeals: int('Hours between meals', {
    help: 'Before another brings TAL; usually 4, and half for a snack.',
  }),
} satisfies ShapesOf<BamfHouseRulesInput>;

export const HOUSE_RULES = { houseRules: group('Where tables differ', houseRules, { patch: true }) };

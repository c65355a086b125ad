import type { BattleDiceFiguresInput } from 'bamf-sdk';
import { choice, flag, group, int, list, type Shape, type ShapesOf } from '../../../parts/shape';

const TIERS = {
  VERY_EASY: 'Very easy',
  EASY: 'Easy',
  MEDIUM: 'Medium',
  DIFFICULT: 'Difficult',
  VERY_DIFFICULT: 'Very difficult',
  HEROIC: 'Heroic',
  IMPOSSIBLE: 'Impossible',
};
const BANDS = ['Short', 'Medium', 'Long', 'Extreme'];
const CHANNELS = { LUMINESCENCE: 'Light', SONIC: 'Sound', THERMAL: 'Heat', ELECTROMAGNETIC: 'Electromagnetic' };

const figure = (label: string, help: string) => int(label, { needed: true, help });
const cell = (label: string) => int(label, { needed: true });
/** A list of fixed length, with a name for each place. */
const table = (label: string, cells: Shape[]) => group(label, Object.fromEntries(cells.entries()));

export const CREATION = {
  attributePoints: figure('Points for attributes', 'Usually 105.'),
  leastAttribute: figure('Lowest attribute', 'Usually 6.'),
  mostAttribute: figure('Highest attribute', 'Usually 16.'),
  creationLearningPoints: figure('Points for skills', 'Usually 30.'),
  creationFunds: figure('Funds for gear', 'Usually 100.'),
  creationSpells: figure('Starting spells', 'Usually 2.'),
  pointsPerBattleDie: figure('Points for a Battle Die', 'Divides the mean of Wit, Luck and Dexterity; usually 5.'),
  hitPointsPerBody: figure('Hit points for each Body', 'On top of Health; usually 2.'),
  poundsPerStrength: figure('Pounds for each Strength', 'What is carried freely; usually 5.'),
};

export const LEARNING = {
  attributeCap: figure('Attributes stop growing at', 'Usually 20.'),
  classCeiling: figure('Highest rank taught', 'In a class; usually 3.'),
  battleDiceFade: flag('Battle Dice fade', { help: 'They are forgotten as other skills are. Usually on.' }),
  skillTargets: table('What a skill roll must beat', Object.values(TIERS).map(cell)),
  growthTiers: table(
    'How hard self growth is',
    ['Body', 'Mind', 'Spirit'].map((label) => choice(label, TIERS)),
  ),
};

export const FIGHTS = {
  answerSeconds: figure('Seconds to answer', 'Then the server decides. With 0, it waits for ever.'),
  meleeReach: figure('Melee reach in feet', 'Usually 5.'),
  passiveDodge: figure('Passive dodge', 'Before gear and movement; usually 0.'),
  momentumCap: figure('Cap on momentum', 'The most damage from a charge’s run-up, or a ram.'),
  blastLeakPercent: figure('Percent of a blast', 'That passes armor, at the least; usually 25.'),
  stressTier: choice('Stress check', TIERS, { help: 'After too many actions; usually medium.' }),
  sizeDifficulties: table('Difficulty by size', ['Very small', 'Small', 'Medium', 'Large', 'Huge'].map(cell)),
  bandMultipliers: table('What each range multiplies that by', BANDS.map(cell)),
  bandReaches: table('Where each range ends, in short ranges', BANDS.map(cell)),
};

export const SURROUNDINGS = {
  bodyHeat: figure('Body heat', 'What the living give off; usually 2.'),
  trackingCap: figure('Cap on tracking', 'The most that it adds to an attack.'),
  poorLightDodge: figure('Dodge in poor light', 'Below 3 or above 20, if untracked; usually 4.'),
  background: list('Radiation as a fight starts', 'radiation', {
    channel: choice('Kind', CHANNELS),
    points: cell('Points'),
  }),
  waterChart: table(
    'Percent of water taken as damage',
    ['Soluble, each round', 'Electronic, each round', 'Porous, each hour'].map(cell),
  ),
} satisfies Omit<ShapesOf<BattleDiceFiguresInput>, keyof (typeof CREATION & typeof LEARNING & typeof FIGHTS)>;

import type { ChaosEarthFiguresInput, ChaosEarthSwitchesInput } from 'bamf-sdk';
import { flag, int, type ShapesOf } from '../../../parts/shape';

const figure = (label: string, usual: number, more = '') =>
  int(label, { needed: true, help: `Usually ${usual}. ${more}`.trim() });

export const CREATION = {
  startingSkills: figure('Skills', 10),
  startingProficiencies: figure('Weapon proficiencies', 2),
  startingSpecialties: figure('Specialties', 1, 'Sniper, WP Paired, or a sharpshooter’s WP.'),
  majorAffinities: figure('Major affinities', 1),
  minorAffinities: figure('Minor affinities', 2),
  startingCredits: figure('Credits for gear', 3000),
  startingSdc: figure('SDC', 20),
};

export const LEVELS = {
  highestLevel: figure('Highest level', 15),
  hitDieSides: figure('Sides of a level’s hit die', 6),
  hitPointsPerDay: figure('Hit points healed in a day', 2),
  sdcPerDay: figure('SDC healed in a day', 4),
};

export const CHECKS = {
  easyPerception: figure('Easy perception', 4),
  moderatePerception: figure('Moderate perception', 8),
  hardPerception: figure('Hard perception', 14),
  veryHardPerception: figure('Very hard perception', 17),
  skillCap: figure('Best chance of a skill', 0, 'That is no cap.'),
  gemRerollCost: figure('Gems for a reroll', 1, 'With 0, they buy none.'),
};

export const TIMING = {
  meleeSeconds: figure('Seconds in a melee', 15),
  quickSeconds: figure('Seconds to be quick', 180, 'Declaring sooner earns initiative.'),
  quickBonus: figure('Most initiative for that', 6),
  lateSeconds: figure('Seconds to be late', 300, 'Declaring later costs an action.'),
  trainedAttacks: figure('Actions, trained', 4),
  untrainedAttacks: figure('Actions, untrained', 3),
  trainedParryActions: figure('Cost of a parry, trained', 0),
  untrainedParryActions: figure('Cost of a parry, untrained', 1),
  dodgeActions: figure('Cost of a dodge', 1),
  rollWithImpactActions: figure('Cost of rolling with a blow', 1),
  reloadActions: figure('Cost of a reload', 1),
  slowReloadActions: figure('Cost of an unskilled reload', 2),
};

export const ATTACKS = {
  toHitInMelee: figure('To hit in melee', 5),
  toHitWithGuns: figure('To hit with guns', 8),
  toHitCalled: figure('To hit a called shot', 12),
  gunfireDodgePenalty: figure('Penalty to dodge gunfire', 0),
  criticalMultiplier: figure('Damage of a natural 20, times', 2),
  burstMultiplier: figure('Damage of a burst, times', 2),
  burstShots: figure('Shots in a burst', 3),
  unarmedDice: figure('Dice of a bare hand', 1),
  unarmedDieSides: figure('Sides of those dice', 4),
  sdcPerMegaDamage: figure('SDC for one mega-damage', 100),
} satisfies Omit<
  ShapesOf<ChaosEarthFiguresInput>,
  keyof (typeof CREATION & typeof LEVELS & typeof CHECKS & typeof TIMING)
>;

export const RULINGS = {
  timed: flag('A melee begins with the timer running', { help: 'Usually on.' }),
  criticalsFindGaps: flag('Criticals find gaps', {
    help: 'A natural 20 takes an SDC weapon past MDC armor. Usually on.',
  }),
  noEvadingBindsTarget: flag('A called shot binds its target', {
    help: 'The target cannot dodge, in place of the shooter. Usually off.',
  }),
  sharpshooterRoundsUp: flag('A sharpshooter’s bonus is rounded up', { help: 'Usually off.' }),
} satisfies ShapesOf<ChaosEarthSwitchesInput>;

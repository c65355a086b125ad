import { flag, type Kind, whole } from '../../../kernel/graphql/declare/kinds';
import { settingsTypes } from '../../../kernel/graphql/declare/settings';
import { FIGURE_RANGES, FIGURES, type Figures, type Switches } from '../rules/settings';

const FIGURE_MEANINGS: Record<keyof Figures, string> = {
  toHitInMelee: 'What a blow must reach on d20 and bonuses',
  toHitWithGuns: 'What a shot must reach',
  toHitCalled: 'What a called shot must reach',
  gunfireDodgePenalty: 'Taken off a dodge against gunfire',
  dodgeActions: 'What an ordinary dodge costs',
  trainedParryActions: 'What a parry costs, with hand-to-hand training',
  untrainedParryActions: 'What a parry costs, without it',
  rollWithImpactActions: 'What rolling with a blow costs',
  trainedAttacks: 'Actions in a melee, with hand-to-hand training',
  untrainedAttacks: 'Actions in a melee, without it',
  meleeSeconds: 'The game time that a melee takes',
  hitPointsPerDay: 'What a day gives back to the wounded',
  sdcPerDay: 'Likewise of SDC',
  startingSdc: 'Of a new character',
  hitDieSides: 'Of the die of hit points that each level brings',
  sdcPerMegaDamage: 'What one point of mega-damage does to anything else',
  unarmedDice: 'How many dice of damage a bare hand deals',
  unarmedDieSides: 'Of each of those dice',
  criticalMultiplier: 'Of the damage of a natural 20',
  burstShots: 'What a burst uses up',
  burstMultiplier: 'Of a burst’s damage',
  reloadActions: 'What a reload takes',
  slowReloadActions: 'What it takes with neither skill nor affinity',
  highestLevel: 'Of any character',
  startingSkills: 'The most that a player chooses for a new character',
  startingProficiencies: 'Likewise for weapon proficiencies',
  startingSpecialties: 'Likewise for being a sniper, having WP Paired, and each WP of a sharpshooter, together',
  startingCredits: 'Likewise for the price of weapons and armor',
  majorAffinities: 'Likewise for major affinities',
  minorAffinities: 'Likewise for minor affinities',
  skillCap: 'The best chance of a skill roll, or 0 for no cap',
  easyPerception: 'What an EASY perception roll must reach',
  moderatePerception: 'What a MODERATE one must reach',
  hardPerception: 'What a HARD one must reach',
  veryHardPerception: 'What a VERY_HARD one must reach',
  quickSeconds: 'A declaration before this earns initiative',
  quickBonus: 'The most initiative that it earns',
  lateSeconds: 'A declaration after this costs an action',
  gemRerollCost: 'Gems for one reroll, or 0 if they buy none',
};

export const [ChaosEarthFigures, ChaosEarthFiguresInput] = settingsTypes({
  name: 'ChaosEarthFigures',
  description: 'The numbers of the game, which a game master can correct.',
  inputDescription: 'Numbers to change; those left out stay.',
  takesNull: true,
  settings: Object.fromEntries(
    FIGURES.map((figure) => {
      const [usual, least, most] = FIGURE_RANGES[figure];
      return [figure, [whole(least, most), `${FIGURE_MEANINGS[figure]}; ${usual} by default.`] as const];
    }),
  ),
});

export const [ChaosEarthSwitches, ChaosEarthSwitchesInput] = settingsTypes({
  name: 'ChaosEarthSwitches',
  description: 'Rulings that a table can turn round.',
  inputDescription: 'Rulings to change; those left out stay.',
  takesNull: true,
  settings: {
    timed: [flag, 'Whether a melee begins with the timer running; true by default.'],
    sharpshooterRoundsUp: [flag, 'Whether (PP - 15) / 5 is rounded up; false by default.'],
    noEvadingBindsTarget: [
      flag,
      'Whether it is the target of a called shot who cannot dodge, and not its shooter; false by default.',
    ],
    criticalsFindGaps: [flag, 'Whether a natural 20 takes an SDC weapon past MDC armor; true by default.'],
  } satisfies Record<keyof Switches, [Kind, string]>,
});

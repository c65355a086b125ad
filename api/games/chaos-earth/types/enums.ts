import { enumOf } from '../../../kernel/graphql/declare/output';
import type { WeaponKind } from '../rules/catalog';
import type { Condition, Grade } from '../rules/character/sheet';
import type { GemTrigger as Trigger } from '../rules/gems/triggers';
import type { Action, Defense, Phase } from '../rules/melee/fight';
import type { TimerState } from '../rules/melee/flow-events';
import type { Tier } from '../rules/shots/handling';
import type { Mode } from '../rules/shots/table';
import type { Difficulty } from '../rules/skills/perception';

export const ChaosEarthTier = enumOf<Tier>('ChaosEarthTier', 'A column of the table of shots.', {
  NO_SKILL: 'Reloads slowly, and cannot use a weapon’s features.',
  AFFINITY: 'A minor affinity for the weapon.',
  MAJOR_AFFINITY: 'A major affinity for the weapon, which allows aimed shots.',
  SKILLED: 'The proficiency, or any affinity with a related skill.',
});

export const ChaosEarthShotMode = enumOf<Mode>('ChaosEarthShotMode', 'A row of the table of shots.', {
  SINGLE: 'One action.',
  AIMED: 'Two actions; needs a major affinity or better.',
  CALLED: 'Two actions without evading, at a location; for the skilled.',
  AIMED_CALLED: 'Three actions without evading, at a location; for the skilled.',
  BURST: 'One action; several shots, for more damage.',
  CALLED_BURST: 'Two actions without evading, at a location; for the skilled.',
  WILD: 'One action, at a flat -6.',
  TWO_WEAPONS: 'One action, with a roll for each hand.',
});

export const ChaosEarthAffinityGrade = enumOf<Grade>('ChaosEarthAffinityGrade', 'How strong an affinity is.', {
  MINOR: 'Penalties of less than 10% are ignored.',
  MAJOR: 'Those are ignored, and others are halved.',
});

export const ChaosEarthCondition = enumOf<Condition>('ChaosEarthCondition', 'What hit points leave of a character.', {
  STANDING: 'Above 0.',
  DOWN: 'At 0 or below.',
  DEAD: 'Further below 0 than its PE.',
});

export const ChaosEarthWeaponKind = enumOf<WeaponKind>('ChaosEarthWeaponKind', 'How a weapon is used.', {
  MELEE: 'Struck with.',
  GUN: 'Fired.',
  RIFLE: 'Fired, and fit for a sniper.',
});

export const ChaosEarthDifficulty = enumOf<Difficulty>('ChaosEarthDifficulty', 'How hard something is to notice.', {
  EASY: '4 by default.',
  MODERATE: '8 by default.',
  HARD: '14 by default.',
  VERY_HARD: '17 by default.',
});

export const GemTrigger = enumOf<Trigger>('GemTrigger', 'A way to earn a gem, once in a play session.', {
  PRESENT: 'Attending.',
  ON_TIME: 'Arriving by the campaign’s start time.',
  FIRST_TO_ARRIVE: 'Arriving before all others; for one player only.',
  BROUGHT_FOOD: 'Feeding the table.',
  HOLDING_A_CHILD: 'Having a child or a pet in one’s arms as play starts.',
  BACK_FROM_A_BREAK: 'Coming back from a long absence. This gem can only be given away.',
  STORY_OR_ART: 'Adding to the story in words or pictures.',
});

export const ChaosEarthPhase = enumOf<Phase>('ChaosEarthPhase', 'Where a fight stands in its loop.', {
  POSITIONING: 'Between melees; the game master places combatants and begins the next.',
  DECLARING: 'Initiative is rolled, and sealed plans come in.',
  RESOLVING: 'Plans are carried out, one action each in a pass.',
});

export const ChaosEarthTimerState = enumOf<TimerState>('ChaosEarthTimerState', 'What the timer does.', {
  RUNNING: 'Counts.',
  PAUSED: 'Stands still; a declaration is timed at what it shows.',
  OFF: 'Nobody gains or loses by it in this melee.',
});

export const ChaosEarthActionKind = enumOf<Action['kind']>('ChaosEarthActionKind', 'What an action is.', {
  SHOOT: 'Firing a gun, in one of the modes.',
  STRIKE: 'A blow with a melee weapon, or without one.',
  RELOAD: 'Filling a gun.',
  FLEE: 'Leaving the fight, which takes two actions.',
  OTHER: 'Anything else that takes one action, such as moving.',
});

export const ChaosEarthDefense = enumOf<Defense>('ChaosEarthDefense', 'An answer to a hit.', {
  NONE: 'Takes it.',
  PARRY: 'Not against gunfire. Free for the trained, and otherwise an action.',
  DODGE: 'An action.',
  ROLL_WITH_IMPACT: 'An action; success halves a blunt blow.',
  DESPERATE_DODGE: 'An action, against what cannot be dodged; only a natural 20 succeeds.',
});

import { enumOf } from '../../../kernel/graphql/declare/output';
import type { Purchase } from '../rules/advancement/purchase';
import type { Weight } from '../rules/catalog/armor';
import type { AbilityType } from '../rules/catalog/special-ability';
import type { WeaponKind, WeaponTrait } from '../rules/catalog/weapons';
import type { Condition } from '../rules/character/sheet';
import type { Fatigue } from '../rules/character/vitals';
import type { TieRule } from '../rules/checks/contest';
import type { Contest } from '../rules/checks/events';
import type { Status } from '../rules/creation/view';
import type { Difficulty } from '../rules/skills/difficulty';
import type * as ability from '../rules/special-abilities/ability';
import type { Pace } from '../rules/special-abilities/request';

export const BamfDifficulty = enumOf<Difficulty>('BamfDifficulty', 'How hard a check is.', {
  EXTREMELY_EASY: 'Succeeds without a roll.',
  VERY_EASY: 'Adds 80 to the rating.',
  EASY: 'Adds 40 to the rating.',
  AVERAGE: 'The rating as it is.',
  SLIGHTLY_CHALLENGING: 'Adds 10 to the roll.',
  DIFFICULT: 'Adds 30 to the roll.',
  VERY_DIFFICULT: 'Adds 50 to the roll.',
  EXTREMELY_DIFFICULT: 'Adds 70 to the roll.',
  NIGH_IMPOSSIBLE: 'Adds 90 to the roll.',
});

export const BamfStatus = enumOf<Status>('BamfStatus', 'Whether a character has joined play.', {
  DRAFT: 'Waits for a game master’s approval.',
  IN_PLAY: 'Can act.',
});

export const BamfConditionState = enumOf<Condition['state']>(
  'BamfConditionState',
  'How near to death a character is.',
  {
    CONSCIOUS: 'Can act.',
    UNCONSCIOUS: 'Will wake in time.',
    DYING: 'Will die in time.',
    DEAD: 'Beyond ordinary help.',
  },
);

export const BamfFatigue = enumOf<Fatigue>('BamfFatigue', 'What spent TAL does to a character.', {
  FRESH: 'Half of the TAL or more is left.',
  FATIGUED: 'Under half: 5 worse on rolls, and 2 less combat speed.',
  TAXED: 'Under a quarter: 10 worse on rolls, and 4 less combat speed.',
  SPENT: 'Below zero: as taxed, and unable to attack.',
});

export const BamfWeaponKind = enumOf<WeaponKind>('BamfWeaponKind', 'Which rules a weapon follows. Expect new values.', {
  MELEE: 'Strikes within reach.',
  KNUCKLES: 'Adds to a punch.',
  THROWN: 'Is thrown, and cuts no evasion.',
  GRENADE:
    'Is thrown at a place, scatters and bursts. Its damage is that of a category 1 blast; the book’s grenade has 5.',
  BOW: 'Cuts the target’s evasion by 1.',
  HANDGUN: 'Cuts the target’s evasion by 2.',
  RIFLE: 'Cuts the target’s evasion by 3.',
  SHOTGUN: 'Counts as a rifle.',
});

export const BamfWeaponTrait = enumOf<WeaponTrait>(
  'BamfWeaponTrait',
  'Something more that a weapon is or does. Expect new values.',
  {
    BLADED: 'At speed 6 or slower, a martial artist can trap it.',
    THROWABLE: 'A melee weapon that can also be thrown.',
    STUN_ONLY: 'Does surface damage alone, and knocks out.',
    BURST: 'Can fire three rounds for two attack rolls.',
    AUTOMATIC: 'Can lay down suppressive fire.',
  },
);

export const BamfWeight = enumOf<Weight>('BamfWeight', 'What armor or a load does to combat speed.', {
  NONE: 'Nothing.',
  LIGHT: '1 less.',
  MEDIUM: '3 less.',
  HEAVY: '5 less.',
});

export const SpecialAbilityType = enumOf<AbilityType>('SpecialAbilityType', 'How a special ability is used.', {
  LATENT: 'Works by itself, at no cost.',
  INSTANTANEOUS: 'Paid for once, and done.',
  MAINTAINED: 'Lasts while it is kept up.',
});

export const SideEffectLevel = enumOf<ability.SideEffectLevel>(
  'SideEffectLevel',
  'How bad a side effect is, and so how much it saves.',
  {
    MILD: 'One column: 1 less combat speed.',
    MODERATE: 'Two columns: 10 worse on rolls, surface damage, or a quarter off a score.',
    SEVERE: 'Three columns: 20 worse on rolls, deep damage, or half off a score.',
    DEBILITATING: 'Four columns: helpless.',
  },
);

export const BamfActivationPace = enumOf<Pace>('BamfActivationPace', 'How long a special ability takes to activate.', {
  SNAP: 'At once, for one column more.',
  ACTION: 'Five segments in a fight, and no time worth counting outside one.',
  ONE_MINUTE: 'One column less.',
  TEN_MINUTES: 'Two columns less.',
  ONE_HOUR: 'Three columns less.',
});

export const BamfContestWinner = enumOf<NonNullable<Contest['winner']>>('BamfContestWinner', 'Who won a contest.', {
  CHALLENGER: 'The one who began it.',
  DEFENDER: 'The opponent.',
});

export const BamfTieRule = enumOf<TieRule>('BamfTieRule', 'What a tie in a contest means.', {
  DEFENDER_WINS: 'The opponent holds out.',
  ROLL_AGAIN: 'Both roll again until one wins.',
  STANDS: 'Neither wins.',
});

export const PlusPointPurchase = enumOf<Purchase>('PlusPointPurchase', 'What plus points can buy.', {
  IMPROVE_SKILL: '`improveBamfSkill`; takes `skill`.',
  IMPROVE_ABILITY_SCORE: '`improveBamfAbilityScore`; takes `ability`.',
  IMPROVE_SPECIAL_ABILITY: '`improveSpecialAbility`; takes `specialAbility`.',
  BUY_KNACK_SLOT: '`buyKnackSlot`.',
  USE_KNACK_SLOT: '`useKnackSlot`, which costs the slot and no points; takes `skill`, and perhaps `ability`.',
  BUY_DOWN_SIDE_EFFECT: '`buyDownSideEffect`; takes `specialAbility`.',
  GAIN_SPECIAL_ABILITY: '`gainSpecialAbility`; takes `specialAbility`.',
});

import { enumOf } from '../../../../kernel/graphql/declare/output';
import type { Handling } from '../../rules/automation/summary';
import type { AbilitySteps, AreaShape, MoveWay, OptionRule, Reach, RollKind, Sort } from '../../rules/automation/tree';
import type { Ending, Figure, Hazard, Status } from '../../rules/effects/workings';

export const BamfFigure = enumOf<Figure>(
  'BamfFigure',
  'A number of a sheet’s that an effect changes. Expect new values.',
  {
    SOAK: 'Added to soak.',
    EVASION: 'Added to evasion.',
    COMBAT_SPEED: 'Added to combat speed.',
    ROLL_PENALTY: 'Added to every percentile roll that is wanted low; below 0 it helps.',
    MELEE_SKILL: 'Added to the skill of a melee blow.',
    MISSILE_SKILL: 'Added to the skill of a shot or a throw.',
    SCORE: 'Added to one score, for rolls. Hit points and TAL stay.',
    PERCENT_OFF_SCORE: 'Likewise a share taken off one score. The greatest counts.',
    FEET_PER_SEGMENT: 'How fast the character moves. The greatest counts.',
    FLYING_SPEED: 'In miles an hour, for a run that is quicker by air. The greatest counts.',
    LIFT_POUNDS: 'What telekinesis lifts. It attacks at this skill, less the weight in pounds.',
    LIFT_OUNCES: 'Likewise in ounces.',
    LIFT_RANGE: 'In feet, how far off telekinesis works. It needs this.',
    CLEAN_AIR_RADIUS: 'In feet. Nobody so near is reached by a gas.',
    AGE: 'Years added to the character’s age.',
  },
);

export const BamfEffectStatus = enumOf<Status>('BamfEffectStatus', 'A state that a rule reads. Expect new values.', {
  HELPLESS: 'Can neither act nor evade.',
  SLIPS_AWAY: 'Gets away even when surrounded.',
  INVISIBLE: 'Is attacked only by one who sees the invisible or spirits, or fights blind.',
  SILENT: 'When invisible, is not found by one who fights blind.',
  SEES_INVISIBLE: 'Can attack the invisible.',
  SEES_SPIRITS: 'Can aim at one who has no body.',
  OUT_OF_BODY: 'Moves as a spirit, while the body lies where it was.',
  SHAPESHIFTED: 'Is in another shape, which another shift or Return to Normal ends.',
  PROJECTS_IMAGE: 'Has an image to cast through.',
  CASTS_THROUGH_IMAGE: 'The next ability that is aimed comes from the image.',
  CONTROLLED: 'Fights for whoever caused this, and cannot attack their side.',
  POISONED: 'Comes with every state from a poison or a gas, so that one step can end them all.',
  RAISED: 'A corpse that has been used, and cannot be again.',
  SUMMONED: 'The creature is gone when this ends. Only the server gives it.',
  DOUBLE: 'A copy of a character, whose things cannot change hands. Only the server gives it.',
  DRY_HEAD: 'One of a hydra’s heads has spat. Only the server gives it.',
  IMMUNE_TO_POISON: 'Is not reached by a poison or a gas.',
  OWN_AIR: 'Is not reached by a gas.',
  AGELESS: 'Is not reached by aging.',
  REGENERATES: 'Mends as by Regeneration. Only a latent ability gives it.',
  REJUVENATES: 'Regains TAL twice as fast. Only a latent ability gives it.',
  OVERLOOKED_BY_UNDEAD: 'The undead lose their attacks on the character.',
  OVERLOOKED_BY_SPIRITS: 'Spirit creatures lose their attacks on the character.',
});

export const BamfEffectEnding = enumOf<Ending>('BamfEffectEnding', 'What ends an effect before its time.', {
  USE: 'The attack that its bonus to skill aids.',
  ATTACK: 'Any attack of its bearer’s, with a weapon or an ability.',
  WOUND: 'Its bearer loses a hit point.',
  MOVE: 'Its bearer moves in a fight.',
  FALL: 'Its bearer falls senseless.',
});

export const BamfHazard = enumOf<Hazard>(
  'BamfHazard',
  'A kind of harm that passes armor, and from which some are safe.',
  {
    POISON: 'It does nothing to the immune, the undead or a wisp.',
    GAS: 'A poison that is breathed, so clean air stops it too.',
    AGING: 'It does nothing to the ageless, the undead or a wisp.',
  },
);

export const SpecialAbilityHandling = enumOf<Handling>(
  'SpecialAbilityHandling',
  'Who decides what comes of an ability. Its cost, range, time and upkeep are always the server’s.',
  {
    SERVER: 'The server applies all of it.',
    BOTH: 'The server applies its numbers, and asks a game master the rest.',
    GAME_MASTER: 'The server asks a game master, with its figures.',
  },
);

export const BamfOptionRule = enumOf<OptionRule>('BamfOptionRule', 'What an option does to range or area.', {
  DOUBLES_RANGE: 'Twice as far, each time.',
  BY_TOUCH: 'It reaches only as far as a hand weapon.',
  RANGE_OF_RATING: 'It reaches as many feet as the rating.',
  SHAPES_AREA: 'On a Control roll a circle takes in only those named; on a failure it is half as wide.',
});

export const BamfAreaShape = enumOf<AreaShape>('BamfAreaShape', 'How an area lies on the field.', {
  CIRCLE: 'So many feet across, around the point or the target that it is aimed at.',
  AROUND_USER: 'So many feet across, around the user.',
  CONE: 'So many feet long and 60 degrees wide, from the user.',
  LINE: 'So many feet long and 5 feet wide, from the user.',
});

export const BamfPartReach = enumOf<Reach>('BamfPartReach', 'Whom a part of an ability is for.', {
  USER: 'Whoever uses it.',
  TARGETS: 'Those who are named, or who stand in its area.',
  TARGETS_OR_USER: 'Likewise, or the user if there are none.',
});

export const BamfTargetSort = enumOf<Sort>('BamfTargetSort', 'A kind of target.', {
  LIVING: 'Not undead.',
  UNDEAD: 'A monster with that trait.',
  CORPSE: 'Dead, and not raised yet. Nothing else reaches the dead.',
  FOE: 'On another side of the fight. Outside one, whoever is named.',
  ALLY: 'The user, or one on their side. Outside a fight, whoever is named.',
});

export const BamfResistance = enumOf<RollKind>('BamfResistance', 'A roll that decides whether a part takes.', {
  TO_HIT: 'The user checks a score, Control unless given, once for all the targets of a use.',
  CHANCE: 'It takes so many times in a hundred.',
  CHECK: 'Each target resists by checking a score, Resistance unless given.',
  CHECK_OF_BEST_ABILITY: 'Each target resists by checking their best special ability.',
  CONTEST: 'The user’s Power must beat a score of each target’s, Resistance unless given.',
  CONTEST_WITH_MAKER: 'Likewise a score of whoever summoned the target and sees it, Power unless given.',
});

export const BamfMoveWay = enumOf<MoveWay>('BamfMoveWay', 'How an ability moves someone.', {
  TELEPORT: 'To the point that it is aimed at.',
  PUSH: 'So many feet away from the user, or from the middle of its circle.',
  BANISH: 'Out of the fight; what was summoned is gone.',
});

export const BamfStepKind = enumOf<keyof AbilitySteps>(
  'BamfStepKind',
  'Which field of a step is set. Expect new values.',
  {
    DAMAGE: '`damage`.',
    HEALING: '`healing`.',
    GIVE_TAL: '`giveTal`.',
    STATE: '`state`.',
    END: '`end`.',
    MOVE: '`move`.',
    SUMMONS: '`summons`.',
    GOODS: '`goods`.',
    QUESTION: '`question`.',
  },
);

export const BamfDamageKind = enumOf('BamfDamageKind', 'Where all of some damage goes.', {
  SURFACE: 'To surface hit points.',
  DEEP: 'To deep hit points.',
  STUN: 'To the surface, and it knocks out when that is gone.',
});

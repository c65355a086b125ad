import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, listOf, name, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import { LIMITS } from '../../../../kernel/rules/limits';
import type { MoveWay } from '../../rules/automation/tree';
import type { Ending, Figure, Harm, Status } from '../../rules/effects/workings';
import { BamfDamageKind, BamfEffectEnding, BamfEffectStatus, BamfFigure, BamfMoveWay } from './enums';

/** Every command of a campaign loads its homebrew, so the lists of a tree are short. */
export const FEW = { most: 12 };

@Input('What an option does to an amount, each time that it is taken.')
class BamfAutomationScalingInput {
  @Required(name, 'The option.') option!: string;
  @Optional(whole(-1000, 1000), 'Added. 0 unless given.') add?: number | null;
  @Optional(whole(1, 10), 'Multiplied by, before anything is added. 1 unless given.') multiply?: number | null;
}

@Input('A number of an ability’s: `fixed`, and `times` a `size`.')
export class BamfAutomationAmountInput {
  @Optional(whole(-LIMITS.amount, LIMITS.amount), 'The same for everyone. 0 unless given.') fixed?: number | null;
  @Optional(name, 'One of the ability’s `sizes`, or "rating", "tal" put in, "range" in feet or "duration" in seconds.')
  size?: string | null;
  @Optional(whole(-LIMITS.amount, LIMITS.amount), 'What the size is multiplied by. 1 unless given.') times?:
    number | null;
  @Optional(listOf(nested(BamfAutomationScalingInput), FEW), 'How options change it.') scaling?:
    BamfAutomationScalingInput[] | null;
  @Optional(name, 'A size that it cannot pass.') most?: string | null;
}

export const anAmount = nested(BamfAutomationAmountInput);

@Input('Damage. One roll serves all the targets of a use.')
export class BamfAutomationDamageInput {
  @Optional(anAmount, 'So many d10. 0 unless given.') dice?: BamfAutomationAmountInput | null;
  @Optional(anAmount, 'And so much more. 0 unless given.') plus?: BamfAutomationAmountInput | null;
  @Optional(plain(BamfDamageKind), 'Null for the surface first, and then deep.') wounds?: NonNullable<
    Harm['wounds']
  > | null;
  @Optional(flag, 'It passes armor and barriers.') ignoresArmor?: boolean | null;
}

@Input('Hit points given back.')
export class BamfAutomationHealingInput {
  @Optional(anAmount, 'So many d10 on the surface. 0 unless given.') surfaceDice?: BamfAutomationAmountInput | null;
  @Optional(anAmount, 'And so many more. 0 unless given.') surface?: BamfAutomationAmountInput | null;
  @Optional(anAmount, 'Deep hit points. 0 unless given.') deep?: BamfAutomationAmountInput | null;
}

@Input('The TAL that the user puts in, on top of the cost, goes to the target.')
export class BamfAutomationTalGiftInput {
  @Required(anAmount, 'For each use.') most!: BamfAutomationAmountInput;
}

@Input('A change to a figure.')
class BamfAutomationModifierInput {
  @Required(plain(BamfFigure), 'What changes.') figure!: Figure;
  @Optional(name, 'Which score, for the two figures that are one’s.') score?: string | null;
  @Required(anAmount, 'By how much.') amount!: BamfAutomationAmountInput;
}

@Input('A wall or a shield of force, read on a d100 for each blow.')
class BamfAutomationScreenInput {
  @Required(anAmount, 'What it takes off a blow.') soak!: BamfAutomationAmountInput;
  @Optional(anAmount, 'Up to this roll it takes the whole blow. 0 unless given.')
  blocks?: BamfAutomationAmountInput | null;
  @Optional(anAmount, 'Up to this roll it takes its soak. 100 unless given.') soaks?: BamfAutomationAmountInput | null;
  @Optional(anAmount, 'Short of 360, it does not cover the back. 360 unless given.')
  degrees?: BamfAutomationAmountInput | null;
  @Optional(flag, 'It meets only melee blows.') meleeOnly?: boolean | null;
  @Optional(flag, 'It also meets the first target’s attacks, from any side.') interposes?: boolean | null;
}

@Input('What a state does again and again, at most 100 times.')
class BamfAutomationRepeatsInput {
  @Required(whole(1, LIMITS.amount), 'Seconds before each.') every!: number;
  @Optional(flag, 'The state is the user’s, and strikes the target in a fight on a Control roll.') aimed?:
    boolean | null;
  @Optional(name, 'A score that its bearer checks before each, to end it.') shakenOffBy?: string | null;
  @Optional(nested(BamfAutomationDamageInput), 'Each time.') damage?: BamfAutomationDamageInput | null;
  @Optional(nested(BamfAutomationHealingInput), 'Each time.') healing?: BamfAutomationHealingInput | null;
}

@Input('What a state is called once its time is up.')
class BamfAutomationSequelInput {
  @Optional(name, 'Null for the ability’s.') name?: string | null;
  @Optional(anAmount, 'How much longer it lasts; 0 for good. 0 unless given.')
  seconds?: BamfAutomationAmountInput | null;
}

@Input('An effect to put on a sheet. Each push that takes lengthens it.')
export class BamfAutomationStateInput {
  @Optional(name, 'Null for the ability’s, on its user. One on a target has its own.') name?: string | null;
  @Optional(anAmount, 'Null for the ability’s duration, kept up if that is maintained. At 0 it lasts until ended.')
  seconds?: BamfAutomationAmountInput | null;
  @Optional(whole(0, 10), 'The seconds are multiplied by the sum of so many d10.') dice?: number | null;
  @Optional(nested(BamfAutomationSequelInput), 'Null for one that then ends.')
  becomes?: BamfAutomationSequelInput | null;
  @Optional(listOf(nested(BamfAutomationModifierInput), FEW), 'The figures that it changes.') modifiers?:
    BamfAutomationModifierInput[] | null;
  @Optional(listOf(plain(BamfEffectStatus), FEW), 'Those that it gives.') statuses?: Status[] | null;
  @Optional(nested(BamfAutomationScreenInput), 'Null for none.') screen?: BamfAutomationScreenInput | null;
  @Optional(nested(BamfAutomationRepeatsInput), 'Null for nothing.') repeats?: BamfAutomationRepeatsInput | null;
  @Optional(listOf(plain(BamfEffectEnding), FEW), 'What ends it early.') endsOn?: Ending[] | null;
  @Optional(flag, 'It is at the point that the use is aimed at.') placed?: boolean | null;
  @Optional(flag, 'It stands beside one from an earlier use, and does not replace it.') separate?: boolean | null;
}

@Input('Ends every effect that gives a status.')
export class BamfAutomationEndingInput {
  @Required(plain(BamfEffectStatus), 'Which.') status!: Status;
}

@Input('A move. Without positions, a game master is asked where it ends.')
export class BamfAutomationMoveInput {
  @Required(plain(BamfMoveWay), 'How.') way!: MoveWay;
  @Optional(anAmount, 'Of a push.') feet?: BamfAutomationAmountInput | null;
}

@Input('Creatures that serve the user for the ability’s duration.')
export class BamfAutomationSummonsInput {
  @Optional(name, 'Null for a double, or for the one that a game master names in an answer.') monster?: string | null;
  @Optional(flag, 'A copy of the user, without special abilities.') double?: boolean | null;
  @Optional(anAmount, 'For each use. 1 unless given.') count?: BamfAutomationAmountInput | null;
}

@Input('One piece of gear for each use.')
export class BamfAutomationGoodsInput {
  @Required(name, 'What it is called.') name!: string;
}

@Input('A figure that goes with a question.')
class BamfAutomationFigureInput {
  @Required(name, 'What it measures.') name!: string;
  @Required(anAmount, 'How much.') amount!: BamfAutomationAmountInput;
  @Required(name, 'Such as "pounds".') unit!: string;
}

@Input('A question to a game master, which carries the ability’s range, duration and sizes.')
export class BamfAutomationQuestionInput {
  @Required(name, 'What is asked.') text!: string;
  @Optional(listOf(nested(BamfAutomationFigureInput), FEW), 'Any more.') figures?: BamfAutomationFigureInput[] | null;
  @Optional(flag, 'The steps after it in its part wait until it is granted.') waits?: boolean | null;
}

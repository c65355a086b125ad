import { Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import type { MoveWay } from '../../rules/automation/tree';
import type { Ending, Figure, Harm, Status } from '../../rules/effects/workings';
import { BamfDamageKind, BamfEffectEnding, BamfEffectStatus, BamfFigure, BamfMoveWay } from './enums';

@Output('What an option does to an amount, each time that it is taken.')
class BamfAutomationScaling {
  @Field(String, 'The option.') option!: string;
  @Field(Int, 'Added.') add!: number;
  @Field(Int, 'Multiplied by, before anything is added.') multiply!: number;
}

@Output('A number of an ability’s: `fixed`, and `times` a `size`.')
export class BamfAutomationAmount {
  @Field(Int, 'The same for everyone.') fixed!: number;
  @Maybe(String, 'One of the ability’s `sizes`, or "rating", "tal" put in, "range" in feet or "duration" in seconds.')
  size!: string | null;
  @Field(Int, 'What the size is multiplied by.') times!: number;
  @Field([BamfAutomationScaling], 'How options change it.') scaling!: BamfAutomationScaling[];
  @Maybe(String, 'A size that it cannot pass.') most!: string | null;
}

@Output('Damage. One roll serves all the targets of a use.')
export class BamfAutomationDamage {
  @Field(BamfAutomationAmount, 'So many d10.') dice!: BamfAutomationAmount;
  @Field(BamfAutomationAmount, 'And so much more.') plus!: BamfAutomationAmount;
  @Maybe(BamfDamageKind, 'Null for the surface first, and then deep.') wounds!: NonNullable<Harm['wounds']> | null;
  @Field(Boolean, 'It passes armor and barriers.') ignoresArmor!: boolean;
}

@Output('Hit points given back.')
export class BamfAutomationHealing {
  @Field(BamfAutomationAmount, 'So many d10 on the surface.') surfaceDice!: BamfAutomationAmount;
  @Field(BamfAutomationAmount, 'And so many more.') surface!: BamfAutomationAmount;
  @Field(BamfAutomationAmount, 'Deep hit points.') deep!: BamfAutomationAmount;
}

@Output('The TAL that the user puts in, on top of the cost, goes to the target.')
export class BamfAutomationTalGift {
  @Field(BamfAutomationAmount, 'For each use.') most!: BamfAutomationAmount;
}

@Output('A change to a figure.')
class BamfAutomationModifier {
  @Field(BamfFigure, 'What changes.') figure!: Figure;
  @Maybe(String, 'Which score, for the two figures that are one’s.') score!: string | null;
  @Field(BamfAutomationAmount, 'By how much.') amount!: BamfAutomationAmount;
}

@Output('A wall or a shield of force, read on a d100 for each blow.')
class BamfAutomationScreen {
  @Field(BamfAutomationAmount, 'What it takes off a blow.') soak!: BamfAutomationAmount;
  @Field(BamfAutomationAmount, 'Up to this roll it takes the whole blow.') blocks!: BamfAutomationAmount;
  @Field(BamfAutomationAmount, 'Up to this roll it takes its soak.') soaks!: BamfAutomationAmount;
  @Field(BamfAutomationAmount, 'Short of 360, it does not cover the back.') degrees!: BamfAutomationAmount;
  @Field(Boolean, 'It meets only melee blows.') meleeOnly!: boolean;
  @Field(Boolean, 'It also meets the first target’s attacks, from any side.') interposes!: boolean;
}

@Output('What a state does again and again, at most 100 times.')
class BamfAutomationRepeats {
  @Field(Int, 'Seconds before each.') every!: number;
  @Field(Boolean, 'The state is the user’s, and strikes the target in a fight on a Control roll.') aimed!: boolean;
  @Maybe(String, 'A score that its bearer checks before each, to end it.') shakenOffBy!: string | null;
  @Maybe(BamfAutomationDamage, 'Each time.') damage!: BamfAutomationDamage | null;
  @Maybe(BamfAutomationHealing, 'Each time.') healing!: BamfAutomationHealing | null;
}

@Output('What a state is called once its time is up.')
class BamfAutomationSequel {
  @Maybe(String, 'Null for the ability’s.') name!: string | null;
  @Field(BamfAutomationAmount, 'How much longer it lasts; 0 for good.') seconds!: BamfAutomationAmount;
}

@Output('An effect to put on a sheet. Each push that takes lengthens it.')
export class BamfAutomationState {
  @Maybe(String, 'Null for the ability’s, on its user. One on a target has its own.') name!: string | null;
  @Maybe(
    BamfAutomationAmount,
    'Null for the ability’s duration, kept up if that is maintained. At 0 it lasts until ended.',
  )
  seconds!: BamfAutomationAmount | null;
  @Field(Int, 'The seconds are multiplied by the sum of so many d10.') dice!: number;
  @Maybe(BamfAutomationSequel, 'Null for one that then ends.') becomes!: BamfAutomationSequel | null;
  @Field([BamfAutomationModifier], 'The figures that it changes.') modifiers!: BamfAutomationModifier[];
  @Field([BamfEffectStatus], 'Those that it gives.') statuses!: Status[];
  @Maybe(BamfAutomationScreen, 'Null for none.') screen!: BamfAutomationScreen | null;
  @Maybe(BamfAutomationRepeats, 'Null for nothing.') repeats!: BamfAutomationRepeats | null;
  @Field([BamfEffectEnding], 'What ends it early.') endsOn!: Ending[];
  @Field(Boolean, 'It is at the point that the use is aimed at.') placed!: boolean;
  @Field(Boolean, 'It stands beside one from an earlier use, and does not replace it.') separate!: boolean;
}

@Output('Ends every effect that gives a status.')
export class BamfAutomationEnding {
  @Field(BamfEffectStatus, 'Which.') status!: Status;
}

@Output('A move. Without positions, a game master is asked where it ends.')
export class BamfAutomationMove {
  @Field(BamfMoveWay, 'How.') way!: MoveWay;
  @Field(BamfAutomationAmount, 'Of a push.') feet!: BamfAutomationAmount;
}

@Output('Creatures that serve the user for the ability’s duration.')
export class BamfAutomationSummons {
  @Maybe(
    String,
    'Null for a double, for the one that a game master names in an answer, and for one that is secret from the caller.',
  )
  monster!: string | null;
  @Field(Boolean, 'A copy of the user, without special abilities.') double!: boolean;
  @Field(BamfAutomationAmount, 'For each use.') count!: BamfAutomationAmount;
}

@Output('One piece of gear for each use.')
export class BamfAutomationGoods {
  @Field(String, 'What it is called.') name!: string;
}

@Output('A figure that goes with a question.')
class BamfAutomationFigure {
  @Field(String, 'What it measures.') name!: string;
  @Field(BamfAutomationAmount, 'How much.') amount!: BamfAutomationAmount;
  @Field(String, 'Such as "pounds".') unit!: string;
}

@Output('A question to a game master, which carries the ability’s range, duration and sizes.')
export class BamfAutomationQuestion {
  @Field(String, 'What is asked.') text!: string;
  @Field([BamfAutomationFigure], 'Any more.') figures!: BamfAutomationFigure[];
  @Field(Boolean, 'The steps after it in its part wait until it is granted.') waits!: boolean;
}

import { Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../../kernel/graphql/declare/output';
import type {
  AbilityStep,
  AbilitySteps,
  AreaShape,
  Automation,
  Reach,
  RollKind,
  Sort,
} from '../../rules/automation/tree';
import type { Hazard, Status } from '../../rules/effects/workings';
import { SpecialAbilityOption } from '../special-ability';
import {
  BamfAreaShape,
  BamfEffectStatus,
  BamfHazard,
  BamfPartReach,
  BamfResistance,
  BamfStepKind,
  BamfTargetSort,
} from './enums';
import {
  BamfAutomationAmount,
  BamfAutomationDamage,
  BamfAutomationEnding,
  BamfAutomationGoods,
  BamfAutomationHealing,
  BamfAutomationMove,
  BamfAutomationQuestion,
  BamfAutomationState,
  BamfAutomationSummons,
  BamfAutomationTalGift,
} from './steps';

@Output('One thing that befalls those whom a part reaches. Exactly one of its kinds is set.')
class BamfAutomationStep {
  @Field(BamfStepKind, 'Which it is.') kind!: keyof AbilitySteps;
  @Maybe(BamfAutomationDamage, 'It hurts.') damage!: BamfAutomationDamage | null;
  @Maybe(BamfAutomationHealing, 'It heals.') healing!: BamfAutomationHealing | null;
  @Maybe(BamfAutomationTalGift, 'It hands over TAL.') giveTal!: BamfAutomationTalGift | null;
  @Maybe(BamfAutomationState, 'It leaves an effect.') state!: BamfAutomationState | null;
  @Maybe(BamfAutomationEnding, 'It ends effects.') end!: BamfAutomationEnding | null;
  @Maybe(BamfAutomationMove, 'It moves them.') move!: BamfAutomationMove | null;
  @Maybe(BamfAutomationSummons, 'It calls creatures.') summons!: BamfAutomationSummons | null;
  @Maybe(BamfAutomationGoods, 'It makes gear.') goods!: BamfAutomationGoods | null;
  @Maybe(BamfAutomationQuestion, 'It asks a game master.') question!: BamfAutomationQuestion | null;
}

@Output('What resists.')
class BamfAutomationRoll {
  @Field(BamfResistance, 'Who rolls what.') kind!: RollKind;
  @Maybe(String, 'Null for the usual one of its kind.') score!: string | null;
  @Maybe(Int, 'Of a CHANCE.') percent!: number | null;
  @Field(Boolean, 'One on whom it does not take still suffers half the damage.') halves!: boolean;
  @Maybe(String, 'An option that does away with the roll.') waivedBy!: string | null;
}

@Output('Who is reached, what resists, and what then befalls them.')
class BamfAutomationPart {
  @Field(BamfPartReach, 'Whom it is for.') reaches!: Reach;
  @Field([BamfTargetSort], 'Of those, the ones who are all of these.') only!: Sort[];
  @Field([String], 'It happens only with all of these options.') with!: string[];
  @Field([String], 'And with none of these.') without!: string[];
  @Maybe(BamfHazard, 'Null for what nobody is immune to.') hazard!: Hazard | null;
  @Maybe(BamfAutomationRoll, 'Null for what always takes.') roll!: BamfAutomationRoll | null;
  @Field([BamfAutomationStep], 'In order.') steps!: BamfAutomationStep[];
}

@Output('Whom a use names.')
class BamfAutomationTargeting {
  @Field(BamfAutomationAmount, 'How many at least.') least!: BamfAutomationAmount;
  @Maybe(BamfAutomationAmount, 'For each use without an area; null for any number.') most!: BamfAutomationAmount | null;
  @Field(Boolean, 'The user is not one of them.') others!: boolean;
}

@Output('All who stand in it are targets. Without positions, they are named.')
class BamfAutomationArea {
  @Field(BamfAreaShape, 'How it lies.') shape!: AreaShape;
  @Field(BamfAutomationAmount, 'Its size; at 0 there is none.') feet!: BamfAutomationAmount;
}

@Output('What a use must name in `detail`.')
class BamfAutomationDetail {
  @Field(String, 'Such as "the vessel".') names!: string;
  @Maybe(Int, 'It is bound for good to the first so many; null for no limit.') most!: number | null;
}

@Output('What a special ability does.')
export class BamfAutomation {
  @Field(BamfAutomationTargeting, 'Whom a use names.') targets!: BamfAutomationTargeting;
  @Maybe(BamfAutomationArea, 'Null for none.') area!: BamfAutomationArea | null;
  @Field([SpecialAbilityOption], 'Empty unless it is scaleable.') options!: SpecialAbilityOption[];
  @Maybe(BamfAutomationDetail, 'Null when a use need name nothing.') detail!: BamfAutomationDetail | null;
  @Maybe(BamfEffectStatus, 'A status that its user must have.') needs!: Status | null;
  @Field(Boolean, 'It cannot be used while a state from it lasts.') alone!: boolean;
  @Field(Boolean, 'It may take TAL below 0.') overdraws!: boolean;
  @Field([BamfEffectStatus], 'What a latent ability gives for as long as it is had.') always!: Status[];
  @Field([BamfAutomationPart], 'In order.') parts!: BamfAutomationPart[];
}

const stepOf = (step: AbilityStep): BamfAutomationStep => ({
  kind: step.kind,
  damage: step.kind === 'DAMAGE' ? step : null,
  healing: step.kind === 'HEALING' ? step : null,
  giveTal: step.kind === 'GIVE_TAL' ? step : null,
  state: step.kind === 'STATE' ? step : null,
  end: step.kind === 'END' ? step : null,
  move: step.kind === 'MOVE' ? step : null,
  summons: step.kind === 'SUMMONS' ? step : null,
  goods: step.kind === 'GOODS' ? step : null,
  question: step.kind === 'QUESTION' ? step : null,
});

export const shownAutomation = (automation: Automation): BamfAutomation => ({
  ...automation,
  parts: automation.parts.map((part) => ({ ...part, steps: part.steps.map(stepOf) })),
});

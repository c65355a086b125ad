import { Input, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { flag, listOf, name, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import type { AreaShape, OptionRule, Reach, RollKind, Sort } from '../../rules/automation/tree';
import type { Hazard, Status } from '../../rules/effects/workings';
import {
  BamfAreaShape,
  BamfEffectStatus,
  BamfHazard,
  BamfOptionRule,
  BamfPartReach,
  BamfResistance,
  BamfTargetSort,
} from './enums';
import {
  anAmount,
  BamfAutomationAmountInput,
  BamfAutomationDamageInput,
  BamfAutomationEndingInput,
  BamfAutomationGoodsInput,
  BamfAutomationHealingInput,
  BamfAutomationMoveInput,
  BamfAutomationQuestionInput,
  BamfAutomationStateInput,
  BamfAutomationSummonsInput,
  BamfAutomationTalGiftInput,
  FEW,
} from './step-inputs';

@Input('One thing that befalls those whom a part reaches. Exactly one of its kinds is set.')
class BamfAutomationStepInput {
  @Optional(nested(BamfAutomationDamageInput), 'It hurts.') damage?: BamfAutomationDamageInput | null;
  @Optional(nested(BamfAutomationHealingInput), 'It heals.') healing?: BamfAutomationHealingInput | null;
  @Optional(nested(BamfAutomationTalGiftInput), 'It hands over TAL.') giveTal?: BamfAutomationTalGiftInput | null;
  @Optional(nested(BamfAutomationStateInput), 'It leaves an effect.') state?: BamfAutomationStateInput | null;
  @Optional(nested(BamfAutomationEndingInput), 'It ends effects.') end?: BamfAutomationEndingInput | null;
  @Optional(nested(BamfAutomationMoveInput), 'It moves them.') move?: BamfAutomationMoveInput | null;
  @Optional(nested(BamfAutomationSummonsInput), 'It calls creatures.') summons?: BamfAutomationSummonsInput | null;
  @Optional(nested(BamfAutomationGoodsInput), 'It makes gear.') goods?: BamfAutomationGoodsInput | null;
  @Optional(nested(BamfAutomationQuestionInput), 'It asks a game master.')
  question?: BamfAutomationQuestionInput | null;
}

@Input('What resists.')
class BamfAutomationRollInput {
  @Required(plain(BamfResistance), 'Who rolls what.') kind!: RollKind;
  @Optional(name, 'Null for the usual one of its kind.') score?: string | null;
  @Optional(whole(1, 100), 'Of a CHANCE.') percent?: number | null;
  @Optional(flag, 'One on whom it does not take still suffers half the damage.') halves?: boolean | null;
  @Optional(name, 'An option that does away with the roll.') waivedBy?: string | null;
}

@Input('Who is reached, what resists, and what then befalls them.')
class BamfAutomationPartInput {
  @Optional(plain(BamfPartReach), 'Whom it is for. TARGETS unless given.') reaches?: Reach | null;
  @Optional(listOf(plain(BamfTargetSort), FEW), 'Of those, the ones who are all of these.') only?: Sort[] | null;
  @Optional(listOf(name, FEW), 'It happens only with all of these options.') with?: string[] | null;
  @Optional(listOf(name, FEW), 'And with none of these.') without?: string[] | null;
  @Optional(plain(BamfHazard), 'Null for what nobody is immune to.') hazard?: Hazard | null;
  @Optional(nested(BamfAutomationRollInput), 'Null for what always takes.') roll?: BamfAutomationRollInput | null;
  @Required(listOf(nested(BamfAutomationStepInput), { ...FEW, least: 1 }), 'In order.')
  steps!: BamfAutomationStepInput[];
}

@Input('Whom a use names.')
class BamfAutomationTargetingInput {
  @Optional(anAmount, 'How many at least. 1 if every part is for TARGETS, and otherwise 0, unless given.')
  least?: BamfAutomationAmountInput | null;
  @Optional(anAmount, 'For each use without an area; null for any number.') most?: BamfAutomationAmountInput | null;
  @Optional(flag, 'The user is not one of them.') others?: boolean | null;
}

@Input('All who stand in it are targets. Without positions, they are named.')
class BamfAutomationAreaInput {
  @Required(plain(BamfAreaShape), 'How it lies.') shape!: AreaShape;
  @Required(anAmount, 'Its size; at 0 there is none.') feet!: BamfAutomationAmountInput;
}

@Input('What a use must name in `detail`.')
class BamfAutomationDetailInput {
  @Required(name, 'Such as "the vessel".') names!: string;
  @Optional(whole(1, 20), 'It is bound for good to the first so many; null for no limit.') most?: number | null;
}

@Input('One way to change a scaleable ability. Amounts and parts name it.')
class BamfAutomationOptionInput {
  @Required(name, 'What it is called.') name!: string;
  @Optional(name, 'What it does.') description?: string | null;
  @Optional(whole(-10, 10), 'Columns dearer each time; negative when it saves. 1 unless given.') columns?:
    number | null;
  @Optional(whole(1, 31), 'How often it can be taken. 1 unless given.') most?: number | null;
  @Optional(plain(BamfOptionRule), 'What it does to range or area.') rule?: OptionRule | null;
  @Optional(listOf(name, FEW), 'Options that it is taken only with.') needs?: string[] | null;
  @Optional(listOf(name, FEW), 'Options that it is never taken with.') excludes?: string[] | null;
}

@Input('What a special ability does.')
export class BamfAutomationInput {
  @Optional(nested(BamfAutomationTargetingInput), 'Whom a use names. One target for each use unless given.')
  targets?: BamfAutomationTargetingInput | null;
  @Optional(nested(BamfAutomationAreaInput), 'Null for none.') area?: BamfAutomationAreaInput | null;
  @Optional(listOf(nested(BamfAutomationOptionInput), FEW), 'Empty unless it is scaleable.') options?:
    BamfAutomationOptionInput[] | null;
  @Optional(nested(BamfAutomationDetailInput), 'Null when a use need name nothing.')
  detail?: BamfAutomationDetailInput | null;
  @Optional(plain(BamfEffectStatus), 'A status that its user must have.') needs?: Status | null;
  @Optional(flag, 'It cannot be used while a state from it lasts.') alone?: boolean | null;
  @Optional(flag, 'It may take TAL below 0.') overdraws?: boolean | null;
  @Optional(listOf(plain(BamfEffectStatus), FEW), 'What a latent ability gives for as long as it is had.') always?:
    Status[] | null;
  @Optional(listOf(nested(BamfAutomationPartInput), FEW), 'In order.') parts?: BamfAutomationPartInput[] | null;
}

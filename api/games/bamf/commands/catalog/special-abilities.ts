import { command } from '../../../../kernel/graphql/declare/command';
import { Input, Omissible, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { amount, flag, line, listOf, name, nested, plain, whole } from '../../../../kernel/graphql/declare/kinds';
import { LIMITS } from '../../../../kernel/rules/limits';
import { SPECIAL_ABILITY_RECIPE } from '../../rules/catalog/recipes/special-ability';
import type { AbilityType, Measure } from '../../rules/catalog/special-ability';
import { BamfAutomationInput } from '../../types/automation/tree-input';
import { SpecialAbilityDefinition } from '../../types/catalog/entries';
import { BamfDistanceUnit, BamfMeasureBase, BamfRounding } from '../../types/catalog/enums';
import * as figures from '../../types/catalog/figures';
import { SpecialAbilityType } from '../../types/enums';
import { HomebrewInput, NEEDED, saving, SHORT } from './homebrew';

@Input('How a figure grows with the character.')
class GrowthInput {
  @Optional(plain(BamfMeasureBase), 'What it grows with; NOTHING unless given.') of?: Measure['of'] | null;
  @Optional(whole(1, 100), 'The points of that in one step; 1 unless given.') per?: number | null;
  @Optional(plain(BamfRounding), 'How a part of a step counts; AT_LEAST_ONE unless given.')
  round?: Measure['round'] | null;
}

@Input('`times` units for every `per` points `of` something.')
class BamfDistanceInput extends GrowthInput {
  @Required(whole(1, 1000), 'How far each step reaches.') times!: number;
  @Required(plain(BamfDistanceUnit), 'What that is measured in.') unit!: string;
}

@Input('How far an ability reaches. Give one of the two.')
class SpecialAbilityRangeInput {
  @Optional(name, 'Such as "touch".') words?: string | null;
  @Optional(nested(BamfDistanceInput), 'A distance.') distance?: BamfDistanceInput | null;
}

@Input('`times` seconds for every `per` points `of` something.')
class BamfSecondsInput extends GrowthInput {
  @Required(amount(1), 'The seconds that each step is worth.') times!: number;
}

@Input('How long an ability lasts. Give one of the two.')
class SpecialAbilityDurationInput {
  @Optional(flag, 'It stays until something ends it.') lasting?: boolean | null;
  @Optional(nested(BamfSecondsInput), 'For a maintained ability, one increment.')
  seconds?: BamfSecondsInput | null;
}

@Input('A further figure of an ability: `times` units for every `per` points `of` something.')
class BamfSizeInput extends GrowthInput {
  @Required(name, 'What it measures, such as "radius".') name!: string;
  @Required(amount(1), 'How much each step is worth.') times!: number;
  @Required(name, 'Such as "feet" or "creatures".') unit!: string;
}

@Input('What the server applies for each use of an ability. Each is 0 unless given.')
class SpecialAbilityNumbersInput {
  @Optional(figures.figure, 'Surface hit points healed.') healsSurface?: number | null;
  @Optional(figures.figure, 'Deep hit points healed.') healsDeep?: number | null;
  @Optional(whole(0, LIMITS.dicePerRoll), 'So many d10 of damage, at one target.') damageDice?: number | null;
  @Optional(figures.figure, 'For the user, while it lasts.') soak?: number | null;
}

@Input('A special ability.')
class AbilityInput extends HomebrewInput {
  @Omissible(line, 'What it does.') description?: string;
  @Omissible(plain(SpecialAbilityType), `How it is used. ${NEEDED}`) type?: AbilityType;
  @Omissible(name, 'A column of the TAL line, or ANY, ALL or NOTHING. Needed for a new one that is not latent.')
  cost?: string;
  @Optional(name, 'One of the book’s numerals or a new group; null for none.') group?: string | null;
  @Omissible(flag, 'Skill does not move its cost.') constant?: boolean;
  @Omissible(flag, 'It works only on a roll against its rating.') rolled?: boolean;
  @Omissible(flag, 'In a fight it takes no time.') zeroPhase?: boolean;
  @Optional(nested(SpecialAbilityRangeInput), 'Null for none.') range?: SpecialAbilityRangeInput | null;
  @Optional(nested(SpecialAbilityDurationInput), 'Null for one that is over at once.')
  duration?: SpecialAbilityDurationInput | null;
  @Omissible(listOf(nested(BamfSizeInput), SHORT), 'All its other figures.')
  sizes?: BamfSizeInput[];
  @Optional(name, 'The key or name of an ability that is gained with this one.') companion?: string | null;
  @Optional(nested(SpecialAbilityNumbersInput), 'Short for an `automation` that heals, hurts or soaks. Null for none.')
  numbers?: SpecialAbilityNumbersInput | null;
  @Optional(nested(BamfAutomationInput), 'What it does, step by step. Null goes back to the book’s, or to `numbers`.')
  automation?: BamfAutomationInput | null;
}

export const saveBamfHomebrewSpecialAbility = command({
  name: 'saveBamfHomebrewSpecialAbility',
  input: AbilityInput,
  ...saving(
    SPECIAL_ABILITY_RECIPE,
    SpecialAbilityDefinition,
    ' It does what its `automation` or its `numbers` say. With neither, one of the book’s keeps its rules, and a new one asks a game master.',
  ),
});

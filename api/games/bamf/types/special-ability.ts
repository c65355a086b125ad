import { ID, Int } from 'type-graphql';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import type { ValueOf } from '../../../kernel/graphql/declare/values';
import { Position } from '../../../kernel/graphql/types/position';
import { Modifier } from '../../../kernel/graphql/types/rolls';
import type { Handling } from '../rules/automation/summary';
import type { Option, OptionRule } from '../rules/automation/tree';
import type { AbilityType } from '../rules/catalog/special-ability';
import type { Ending, Figure, Status } from '../rules/effects/workings';
import {
  BamfEffectEnding,
  BamfEffectStatus,
  BamfFigure,
  BamfOptionRule,
  SpecialAbilityHandling,
} from './automation/enums';
import { SideEffectLevel, SpecialAbilityType } from './enums';

@Output('One way to change a scaleable ability.')
export class SpecialAbilityOption implements Option {
  @Field(String, 'Stable, such as `more-damage`.') key!: string;
  @Field(String, 'What it is called.') name!: string;
  @Field(String, 'What it does, each time that it is taken.') description!: string;
  @Field(Int, 'Columns dearer each time; negative when it saves.') columns!: number;
  @Field(Int, 'How often it can be taken.') most!: number;
  @Maybe(BamfOptionRule, 'What it does to range or area.') rule!: OptionRule | null;
  @Field([String], 'The keys of the options that it is taken only with.') needs!: string[];
  @Field([String], 'The keys of those that it is never taken with.') excludes!: string[];
}

@Output('An option of a scaleable ability, as a spell takes it.')
class BamfSpellScaling {
  @Field(String, 'The option’s key.') option!: string;
  @Field(Int, 'How often.') times!: number;
}

@Output('A scaled ability that a character has learned by name.')
class BamfSpell {
  @Field(String, 'What its maker called it.') name!: string;
  @Field([BamfSpellScaling], 'Its options.') scaling!: BamfSpellScaling[];
}

@Output('A figure of an ability, for this character.')
class SpecialAbilitySize {
  @Field(String, 'What it measures, such as "radius".') name!: string;
  @Field(Int, 'How much.') amount!: number;
  @Field(String, 'Such as "feet".') unit!: string;
}

@Output('What a character suffers at each use of an ability, for a lower cost.')
class SideEffect {
  @Field(SideEffectLevel, 'How bad it is.') level!: ValueOf<typeof SideEffectLevel>;
  @Field(String, 'What it feels like.') description!: string;
  @Field(Int, 'How long a penalty, a weakness or helplessness lasts.') seconds!: number;
  @Maybe(Int, 'The damage that it does when moderate or severe.') damage!: number | null;
  @Maybe(String, 'The key of the score that it lowers when moderate or severe.') weakens!: string | null;
}

@Output('A special ability on a sheet, with its figures worked out for the character.')
export class SpecialAbility {
  @Field(String, 'Stable, such as `cure-wounds`.') key!: string;
  @Field(String, 'What the book calls it.') name!: string;
  @Field(String, 'What it does.') description!: string;
  @Field(SpecialAbilityType, 'How it is used.') type!: AbilityType;
  @Field(SpecialAbilityHandling, 'Who decides what comes of it.') handling!: Handling;
  @Field(Int, 'From 1 to 100.') rating!: number;
  @Field(Boolean, 'Known to game masters alone, and not to its own player.') hidden!: boolean;
  @Field(String, 'A column of the TAL line, a fixed number, or ANY, ALL or NOTHING.') baseCost!: string;
  @Maybe(Int, 'TAL for a plain activation at this rating, before scaling; null when it costs any, all or nothing.')
  activationCost!: number | null;
  @Maybe(Int, 'TAL for each further increment of a maintained ability.') upkeepCost!: number | null;
  @Maybe(String, 'Such as "touch" or "45 feet".') range!: string | null;
  @Maybe(Int, 'Null for a range in words, or none.') rangeFeet!: number | null;
  @Maybe(Int, 'How long it lasts, or one increment does. Null for one that is over at once, or lasts until ended.')
  durationSeconds!: number | null;
  @Field([SpecialAbilitySize], 'Its other figures.') sizes!: SpecialAbilitySize[];
  @Maybe(SideEffect, 'Null when it has none.') sideEffect!: SideEffect | null;
  @Field([String], 'What it is bound to for good: three shapes, or one vessel.') choices!: string[];
  @Field([SpecialAbilityOption], 'Empty unless it is scaleable.') options!: readonly SpecialAbilityOption[];
  @Field([BamfSpell], 'Those that were made from it.') spells!: BamfSpell[];
}

@Output('What an effect does to a figure.')
class BamfEffectModifier {
  @Field(BamfFigure, 'What changes.') figure!: Figure;
  @Maybe(String, 'The key of the score, for the two figures that are one’s.') score!: string | null;
  @Field(Int, 'By how much.') amount!: number;
}

@Output('A timed or lasting state on a sheet: an ability at work, a side effect, a shape, a condition.')
export class BamfEffect {
  @Field(ID, 'Opaque, and unique on this server.') id!: string;
  @Field(String, 'What it is.') name!: string;
  @Maybe(String, 'Which shape, which familiar, which gem.') detail!: string | null;
  @Maybe(Int, 'Until it ends or its upkeep falls due; null for one that lasts.') secondsLeft!: number | null;
  @Maybe(Int, 'TAL that is charged each time that it would end; null for one that is not kept up.') upkeepCost!:
    number | null;
  @Field(Boolean, 'Whether it keeps the character from acting.') helpless!: boolean;
  @Field([Modifier], 'What the server applies for it.') numbers!: Modifier[];
  @Field([BamfEffectModifier], 'The figures that it changes.') modifiers!: BamfEffectModifier[];
  @Field([BamfEffectStatus], 'Those that it gives.') statuses!: Status[];
  @Field([BamfEffectEnding], 'What ends it early.') endsOn!: Ending[];
  @Maybe(Int, 'Seconds between its blows, wounds or healings; null for one that has none.') repeatsEvery!:
    number | null;
}

@Output('What a special ability has asked a game master.')
export class BamfQuestion {
  @Field(ID, 'Opaque, and unique on this server.') id!: string;
  @Field(String, 'The ability.') name!: string;
  @Field(String, 'What is asked.') text!: string;
  @Maybe(String, 'What its user said that it is about.') detail!: string | null;
  @Field(Int, 'The ability’s, when it was used.') rating!: number;
  @Field(Int, 'One, and one more for each push.') times!: number;
  @Field([SpecialAbilitySize], 'Its range, sizes and duration, worked out.') figures!: SpecialAbilitySize[];
  @Field([ID], 'The characters whom it is about, as far as the caller knows of them.') subjectIds!: string[];
  @Maybe(Position, 'The point that it was aimed at.') at!: Position | null;
  @Field(Boolean, 'The rest of the ability waits until it is granted.') waits!: boolean;
}

@Output('A special ability that has been paid for and is not yet ready.')
export class BamfPendingActivation {
  @Field(String, 'The ability.') name!: string;
  @Field(Int, 'Until it takes effect.') secondsLeft!: number;
}

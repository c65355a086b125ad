import { Int } from 'type-graphql';
import type { EnteredRoll } from '../../../rules/dice/rolls';
import { EventType } from '../../declare/event';
import { Field, Maybe, Output } from '../../declare/output';
import { DiceTerm } from '../dice-terms';
import { RollPurpose } from '../rolls';
import { Thing, TICK } from './parts';
import { AnyCheck } from './shared';

@EventType('Dice that no rule asked for.')
export class DiceRolledEvent {
  @Field(String, 'Such as `3d6+2`.') notation!: string;
  @Maybe(String, 'What the roller said it was for.') reason: string | null = null;
  @Field([DiceTerm], 'Its dice, in the order of the notation.') terms: DiceTerm[] = [];
  @Field(String, 'The notation with every die filled in, such as `(2d6 [1, 2] +6) × 5`.') arithmetic!: string;
  @Field(
    String,
    'The same for a program, with `$0` for the total of the first of `terms` and no labels: `($0 +6) × 5`.',
  )
  formula!: string;
  @Maybe(String, 'The exact result, such as `7/2`, if it is not whole.') unrounded: string | null = null;
  @Field(Boolean, 'Whether rerolls and explosions were stopped at their limit.') cutShort!: boolean;
  @Field(Int, 'The result, rounded down.') total!: number;
}

@EventType('The actor threw dice for a rule. What came of them is in `rolls`, for those who read the sheet.')
export class RollEvent {
  @Maybe(Thing, 'The skill, ability or item that they were thrown for.') thing: Thing | null = null;
  @Maybe(String, 'A key for the kind of roll, such as `parry`.') how: string | null = null;
  @Maybe(String, 'The key of what came of it, where the whole table is told.') outcomeKey: string | null = null;
  @Maybe(Int, TICK) tick: number | null = null;
}

@EventType('The actor tried something for which its game has no type of check of its own.', AnyCheck)
export class CheckEvent extends AnyCheck {
  @Maybe(Thing, 'What it was tried on.') thing: Thing | null = null;
}

@Output('Dice that were typed in, and that no rule asked for.')
class UnusedRoll implements EnteredRoll {
  @Field(RollPurpose, 'What they were entered for.') purpose!: EnteredRoll['purpose'];
  @Field([Int], 'As entered.') faces!: number[];
}

@EventType('Some of the dice that were entered with a command were not needed.')
export class UnusedRollsEvent {
  @Field([UnusedRoll], 'In the order entered.') unused: UnusedRoll[] = [];
}

import { Float, Int, Resolver, Root } from 'type-graphql';
import type { ToldRoll } from '../../rules/dice/explained-roll';
import * as keys from '../../rules/facts/roll-keys';
import { AddedField, Field, Maybe, MaybeAddedField, Output } from '../declare/output';
import { ExplainedRoll, Modifier } from './rolls';

@Output('What came of a roll, for a program.')
class RollOutcome implements keys.RollOutcome {
  @Field(String, 'Stable, such as `success`, `hit` or `damage`. Expect new values.') key!: string;
  @Maybe(String, 'The name in the result.') subject!: string | null;
  @Maybe(Float, 'The number in the result; a duration is in seconds.') number!: number | null;
  @Field([String], 'Keys for what qualifies it, such as `natural`.') notes!: string[];
}

@Resolver(() => ExplainedRoll)
export class RollKeys {
  @AddedField(RollOutcome, 'The `result`, by key.')
  outcome(@Root() { result }: ExplainedRoll): RollOutcome {
    return keys.outcomeOf(result);
  }

  @AddedField(
    [Int],
    'What each of `faces` adds to the total: as a rule itself, 0 if it is dropped, negative if it is subtracted.',
  )
  values(@Root() { faces, values }: ToldRoll): number[] {
    return values ?? faces;
  }
}

@Resolver(() => Modifier)
export class ModifierKeys {
  @AddedField(String, 'Stable, such as `fatigue`. One that a user named has the key that the name suggests.')
  key(@Root() { name }: Modifier): string {
    return keys.MODIFIERS.read(name).key;
  }

  @MaybeAddedField(String, 'What varies in its name, such as which skill is the related one.')
  subject(@Root() { name }: Modifier): string | null {
    return keys.MODIFIERS.find(name)?.subject ?? null;
  }
}

import { Int, Resolver, Root } from 'type-graphql';
import { AddedField, Field, Maybe, OnRequest, Output } from '../../kernel/graphql/declare/output';
import { Campaign } from '../../kernel/graphql/types/campaign';
import { RollPurpose } from '../../kernel/graphql/types/rolls';
import type { SeenRoll } from '../../kernel/reading/journal/seen-rolls';

type Purpose = SeenRoll['purpose'];

@Output('A kind of roll that a game makes, for which physical dice can be entered.')
export class RollKind {
  @Field(RollPurpose, 'What to send as the `purpose` of an entered roll.') purpose!: Purpose;
  @Field(Int, 'The sides of its largest die.') sides!: number;
  @Maybe(Int, 'How many dice it is. Null if that varies.') count!: number | null;
}

@Resolver(() => Campaign)
export class RollKindFields {
  @AddedField([RollKind], 'The rolls that its game makes. `FREE`, which every game has, is not among them.')
  @OnRequest()
  rollKinds(@Root() { view }: Campaign): RollKind[] {
    return Object.entries(view.system.dice).map(([purpose, { sides, count = null }]) => ({
      purpose: purpose as Purpose,
      sides,
      count,
    }));
  }
}

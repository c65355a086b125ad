import { Int } from 'type-graphql';
import type { SeenRoll } from '../../reading/journal/seen-rolls';
import type * as explained from '../../rules/dice/explained-roll';
import type { Proof, Throw } from '../../rules/dice/rolls';
import { Field, Maybe, openEnum, Output } from '../declare/output';

export const RollPurpose = openEnum<SeenRoll['purpose']>(
  'RollPurpose',
  'What dice were thrown for. Expect new values.',
  {
    CHECK: 'A test of a skill or a score.',
    IMPROVEMENT: 'A try at raising a rating.',
    INITIATIVE: 'How long until a combatant acts.',
    ATTACK: 'A blow or a shot.',
    DEFENSE: 'A parry or a dodge.',
    DAMAGE: 'How much harm is done.',
    DURATION: 'How long something lasts.',
    CONTEST: 'One side of an opposed roll.',
    HEALING: 'How much is mended.',
    ABILITY_SCORE: 'A score of a new character, or of a new body.',
    FREE: 'Dice that no rule asked for.',
    WITHHELD:
      'A roll of the open seed from a sheet that the caller may not read. It has a `proof`, no `faces` and 0 `sides`.',
  },
);

@Output('Dice as they fell.')
class Dice implements Omit<Throw, 'purpose'> {
  @Field(RollPurpose, 'What they were thrown for.') purpose!: SeenRoll['purpose'];
  @Field(Int, 'The sides of each die.') sides!: number;
  @Field([Int], 'From 1 to `sides`: a percentile 00 is 100.') faces!: number[];
  @Field(Boolean, 'Thrown at the table and typed in, rather than rolled by the server.') entered!: boolean;
}

@Output('Where in a seed’s stream a server roll came from.')
class RollProof implements Proof {
  @Field(String, 'How faces follow from the seed.') algorithm!: string;
  @Field(String, 'The SHA-256 of the seed, in hexadecimal.') commitment!: string;
  @Field(Int, 'Counts the rolls of that seed from 0.') index!: number;
}

@Output('One throw of a command, as the journal keeps it.')
export class Roll extends Dice implements SeenRoll {
  @Maybe(RollProof, 'Null for an entered roll.') proof!: Proof | null;
  @Field(Boolean, 'Made out of the table’s sight.') secret!: boolean;
}

@Output('A named amount that went into a result.')
export class Modifier implements explained.Modifier {
  @Field(String, 'Its cause, such as "fatigue".') name!: string;
  @Field(Int, 'Negative when it subtracts.') amount!: number;
}

@Output(
  'A throw with its arithmetic. It is for those who read the roller’s sheet, and lacks what comes from an opponent’s that they do not read.',
)
export class ExplainedRoll extends Dice implements explained.ExplainedRoll {
  declare purpose: Throw['purpose'];
  @Field([Modifier], 'What was added to the dice.') modifiers!: Modifier[];
  @Maybe(Int, 'The sum of `values` and `modifiers`, or 0 where that is less and the rule allows no less.') total!:
    number | null;
  @Maybe(Int, 'What the total was held against, `targetModifiers` included.') target!: number | null;
  @Field([Modifier], 'What was added to the target.') targetModifiers!: Modifier[];
  @Field(String, 'What came of it, in words.') result!: string;
}

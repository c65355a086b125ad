import { ArgsType, Float, ID, Int } from 'type-graphql';
import { Optional } from '../../../kernel/graphql/declare/input';
import { whole } from '../../../kernel/graphql/declare/kinds';
import { Field, Maybe, Output } from '../../../kernel/graphql/declare/output';
import type { Average, Share } from '../../../kernel/rules/dice/sampling';

/** With the usual number, a chance is within about six points in a hundred, 19 times in 20. */
export const FIGHTS = { usual: 250, most: 10_000 };
export const LAST_SEED = 2 ** 31 - 1;

@ArgsType()
export class ForecastOptions {
  @Optional(whole(1, FIGHTS.most), `How many times to fight it: ${FIGHTS.usual} unless given.`) fights?: number | null;
  @Optional(whole(0, LAST_SEED), 'The same seed and fight give the same forecast. Random unless given.')
  seed?: number | null;
}

@Output('How often something happened in a sample.')
export class Estimate implements Share {
  @Field(Float, 'Its share of the sample, from 0 to 1.') probability!: number;
  @Field(Float, 'The lower end of the 95% confidence interval.') low!: number;
  @Field(Float, 'The upper end.') high!: number;
}

@Output('How large something was in a sample.')
export class SampleAverage implements Average {
  @Field(Float, 'Its mean.') mean!: number;
  @Field(Float, 'The lower end of the mean’s 95% confidence interval.') low!: number;
  @Field(Float, 'The upper end.') high!: number;
  @Field([Int], 'Eleven values: the least, the nine deciles and the greatest.') deciles!: number[];
}

@Output('How one side fares.')
class SideForecast {
  @Field(String, 'Its name.') side!: string;
  @Field(Estimate, 'It is the last one standing.') wins!: Share;
}

@Output('How one combatant ends the fight.')
class CombatantForecast {
  @Maybe(ID, 'Null in a fight that has not started.') combatantId!: string | null;
  @Field(String, 'Its name.') name!: string;
  @Field(String, 'Its side.') side!: string;
  @Field(Estimate, 'Down or dead.') falls!: Share;
  @Field(Estimate, 'Down, and dead later without help, in a game that has such a state.') dying!: Share;
  @Field(Estimate, 'Dead.') dies!: Share;
  @Field(Estimate, 'Fled or surrendered.') withdraws!: Share;
}

@Output('What came of leaving a fight to the server many times.')
export class Forecast {
  @Field(Int, 'How many were fought: fewer than were asked for if the bound on work was reached.')
  fights!: number;
  @Field(Int, 'Gives this forecast again.') seed!: number;
  @Field([SideForecast], 'In the order of joining.') sides!: SideForecast[];
  @Field(Estimate, 'Nobody won, or the fight was stopped at its bound.') undecided!: Estimate;
  @Field(SampleAverage, 'How much longer the fight lasts, in seconds of game time.') seconds!: SampleAverage;
  @Field([CombatantForecast], 'In the order of joining.') combatants!: CombatantForecast[];
}

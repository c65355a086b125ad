import { ArgsType, Ctx, ID, Int, Resolver } from 'type-graphql';
import { knownFight } from '../../../../features/tactics/fight-records';
import { forecastOfRunning } from '../../../../features/tactics/forecast/forecasts';
import { Estimate, FIGHTS, LAST_SEED, SampleAverage } from '../../../../features/tactics/forecast/types';
import type { RequestContext } from '../../../../kernel/graphql/context';
import { CheckedArgs, Optional, Required } from '../../../../kernel/graphql/declare/input';
import { id, whole } from '../../../../kernel/graphql/declare/kinds';
import { Costs, Field, MaybeQueryField, Output } from '../../../../kernel/graphql/declare/output';
import type { Share } from '../../../../kernel/rules/dice/sampling';
import { bamf } from '../../rules/system';

@Output('How one side fares.')
class BamfSideForecast {
  @Field(String, 'Its name.') side!: string;
  @Field(Estimate, 'It is the last one standing.') wins!: Share;
}

@Output('How one combatant ends the fight.')
class BamfCombatantForecast {
  @Field(ID, 'The combatant.') combatantId!: string;
  @Field(String, 'Its name.') name!: string;
  @Field(Estimate, 'Unconscious, dying or dead.') falls!: Share;
  @Field(Estimate, 'Dying, and so dead later without help.') dying!: Share;
  @Field(Estimate, 'Dead.') dies!: Share;
  @Field(Estimate, 'Fled or surrendered.') withdraws!: Share;
}

@Output('What came of fighting an encounter many times.')
class BamfForecast {
  @Field(Int, 'How many were fought: fewer than were asked for if the bound on work was reached.')
  fights!: number;
  @Field(Int, 'Gives this forecast again.') seed!: number;
  @Field([BamfSideForecast], 'In the order of joining.') sides!: BamfSideForecast[];
  @Field(Estimate, 'Nobody won, or the fight was stopped at its bound.') undecided!: Estimate;
  @Field(SampleAverage, 'How much longer the fight lasts.') segments!: SampleAverage;
  @Field([BamfCombatantForecast], 'In the order of joining.') combatants!: BamfCombatantForecast[];
}

const USUAL_FIGHTS = 1000;

@ArgsType()
class BamfForecastArgs {
  @Required(id, 'A running encounter.') encounterId!: string;
  @Optional(whole(1, FIGHTS.most), `How many times to fight it: ${USUAL_FIGHTS} unless given.`) fights?: number | null;
  @Optional(whole(0, LAST_SEED), 'The same seed and encounter give the same forecast. Random unless given.')
  seed?: number | null;
}

@Resolver()
export class ForecastResolver {
  @MaybeQueryField(BamfForecast, 'As `forecast`, for a fight of Bamf, with its length in segments.')
  @Costs(10_000)
  async bamfForecast(
    @CheckedArgs(BamfForecastArgs) { encounterId, fights, seed }: BamfForecastArgs,
    @Ctx() request: RequestContext,
  ): Promise<BamfForecast | null> {
    const found = await knownFight(request.reader, encounterId);
    if (found?.view.system.key !== bamf.key) return null;
    const forecast = await forecastOfRunning(request, found, { fights: fights ?? USUAL_FIGHTS, seed });
    if (!forecast) return null;
    const combatants = forecast.combatants.flatMap(({ combatantId, ...fates }) =>
      combatantId === null ? [] : { ...fates, combatantId },
    );
    return { ...forecast, combatants, segments: forecast.seconds };
  }
}

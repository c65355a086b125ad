import { ArgsType, Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../kernel/graphql/context';
import { CheckedArgs, Required } from '../../kernel/graphql/declare/input';
import { id } from '../../kernel/graphql/declare/kinds';
import { Costs, MaybeQueryField } from '../../kernel/graphql/declare/output';
import { findInCampaign } from '../../kernel/graphql/look-up';
import { notFound } from '../../kernel/identity/ids';
import { CommandContext } from '../../kernel/pipeline/command-context';
import { requireInPlay } from '../../kernel/rules/characters';
import { CAMPAIGN_RECORD, type GameRecord, WORLD_RECORD } from '../../kernel/rules/records';
import { refuse } from '../../kernel/rules/refusal';
import { bringsItsLinks, linksOf } from '../../kernel/rules/stored/links';
import { loadUnlocked } from '../../kernel/store/commands/load';
import { musterFight } from '../bestiary/mustering';
import { forecastOf } from '../tactics/forecast/forecasts';
import type { Matchup } from '../tactics/forecast/sampling';
import { Forecast, ForecastOptions } from '../tactics/forecast/types';
import { PartyIds } from './commands';
import { lineupOf } from './lineup';
import { findPreparation, type SeenPreparation } from './types';

@ArgsType()
class PreparedForecastArgs extends ForecastOptions {
  @Required(id, 'The prepared encounter.') preparedEncounterId!: string;
  @PartyIds() partyIds?: string[] | null;
}

/** Musters the fight as `startPreparedEncounter` would, in a context that is never written. */
async function matchupOf(
  { view, prepared }: SeenPreparation,
  partyIds: PreparedForecastArgs['partyIds'],
): Promise<Matchup> {
  const { db } = view.reader;
  const wanted = { records: [CAMPAIGN_RECORD, WORLD_RECORD, prepared.id], principalId: null, key: null };
  const loaded = (await loadUnlocked(db, view.id, wanted)) ?? notFound('preparation', 'preparedEncounterId');
  const context = new CommandContext(db, view.id, view.seat, loaded);
  const { scene, system } = context;
  await context.countRoom();
  const lineup = await lineupOf(context, scene.get('preparation', prepared.id), partyIds);
  const entrants = await musterFight(context, lineup, false);
  // The sampler's scene would refuse these too, but it knows no names.
  for (const { character } of entrants) {
    requireInPlay(scene, character, 'preparedEncounterId');
    if (character.encounter !== null)
      refuse(
        'RULE_VIOLATION',
        'preparedEncounterId',
        `${scene.nameOf(character)} is in a running fight. End it first, or forecast without them.`,
      );
  }

  const records = new Set<GameRecord>([
    scene.campaign,
    scene.worldRecord,
    ...entrants.map(({ character }) => character),
  ]);
  for (const record of records)
    if (bringsItsLinks(record)) for (const link of linksOf(system, record)) records.add(scene.get(link.kind, link.id));
  const opening = { name: lineup.name, entrants: entrants.map((each) => ({ ...each, character: each.character.id })) };
  return { records: [...records], fight: { opening } };
}

@Resolver()
export class PreparedForecast {
  @MaybeQueryField(
    Forecast,
    'As `forecast`, of a prepared encounter against the party as it is today. Each fight begins afresh, with its own initiative. Null but for game masters.',
  )
  @Costs(10_000)
  async preparedEncounterForecast(
    @CheckedArgs(PreparedForecastArgs) args: PreparedForecastArgs,
    @Ctx() request: RequestContext,
  ): Promise<Forecast | null> {
    const seen = await findInCampaign(request, 'preparation', { id: args.preparedEncounterId }, findPreparation);
    return seen && forecastOf(request, seen.view, await matchupOf(seen, args.partyIds), args);
  }
}

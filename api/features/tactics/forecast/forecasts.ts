import { randomInt } from 'node:crypto';
import { ArgsType, Ctx, Resolver } from 'type-graphql';
import type { RequestContext } from '../../../kernel/graphql/context';
import { CheckedArgs, Required } from '../../../kernel/graphql/declare/input';
import { id } from '../../../kernel/graphql/declare/kinds';
import { Costs, MaybeQueryField } from '../../../kernel/graphql/declare/output';
import { requireBearerOrLimited } from '../../../kernel/identity/caller';
import type { Modules } from '../../../kernel/modules';
import type { CampaignView } from '../../../kernel/reading/campaign-view';
import { sampledDice } from '../../../kernel/rules/dice/sampling';
import { hasTwoSides, requireRunning } from '../../../kernel/rules/fights/encounters';
import type { EncounterRecord } from '../../../kernel/rules/records';
import { refuse } from '../../../kernel/rules/refusal';
import { tacticsOf } from '../../../kernel/rules/tactics/giving-orders';
import { knownFight, withAllTheyReach } from '../fight-records';
import { Forecaster } from './forecaster';
import { type Matchup, stage } from './sampling';
import { FIGHTS, Forecast, ForecastOptions, LAST_SEED } from './types';

const forecaster = new Forecaster();
const rulesFiles = new Map<string, string>();

export function gatherRulesFiles({ games }: Modules): void {
  for (const { rules, rulesFile } of games) {
    if (rules.tactics && rulesFile === undefined) throw new Error(`${rules.name} needs a rulesFile for its forecasts.`);
    if (rulesFile !== undefined) rulesFiles.set(rules.key, rulesFile);
  }
}

/** Null if the request was closed. It shows every secret, so its caller sees to it that a game master asks. */
export async function forecastOf(
  { reader, abandonment }: RequestContext,
  view: CampaignView,
  matchup: Matchup,
  { fights, seed }: ForecastOptions,
): Promise<Forecast | null> {
  const { system, time } = view;
  tacticsOf(system);
  const sampling = {
    ...matchup,
    time,
    now: Date.now(),
    fights: fights ?? FIGHTS.usual,
    seed: seed ?? randomInt(LAST_SEED),
  };
  // If the rules refuse to start it, that is for the caller to hear, and not for the thread to fail on.
  const { scene, encounter } = stage(system, sampling, sampledDice(0));
  if (!hasTwoSides(encounter.combatants)) refuse('RULE_VIOLATION', 'encounterId', 'A forecast takes two sides.');
  const job = { rules: { key: system.key, file: rulesFiles.get(system.key) ?? '' }, sampling };
  const asker = { caller: requireBearerOrLimited(reader.caller).id, campaign: view.id };
  const sample = await forecaster.run(asker, job, abandonment?.());
  if (!sample) return null;
  const combatants = sample.combatants.map(({ id: local, character, ...fates }) => ({
    ...fates,
    combatantId: 'encounter' in matchup.fight ? view.globalId('combatant', local) : null,
    name: scene.get('character', character).name,
  }));
  return { ...sample, combatants };
}

export async function forecastOfRunning(
  request: RequestContext,
  { view, encounter }: { view: CampaignView; encounter: EncounterRecord },
  options: ForecastOptions,
): Promise<Forecast | null> {
  if (!view.sight.gameMaster) refuse('FORBIDDEN', 'encounterId', 'Only a game master may ask for a forecast.');
  requireRunning(encounter);
  const records = await withAllTheyReach(view, [encounter.id]);
  return forecastOf(request, view, { records, fight: { encounter: encounter.id } }, options);
}

@ArgsType()
class ForecastArgs extends ForecastOptions {
  @Required(id, 'A running encounter.') encounterId!: string;
}

@Resolver()
export class ForecastQuery {
  @MaybeQueryField(
    Forecast,
    'For game masters: fights an encounter of any game on from where it stands, many times, as if all were on autopilot. It changes nothing, and closing the request cancels it.',
  )
  @Costs(10_000)
  async forecast(
    @CheckedArgs(ForecastArgs) args: ForecastArgs,
    @Ctx() request: RequestContext,
  ): Promise<Forecast | null> {
    const found = await knownFight(request.reader, args.encounterId);
    return found && forecastOfRunning(request, found, args);
  }
}

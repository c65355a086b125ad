import { giveWay } from '../host/turns';
import { decodeId } from '../identity/ids';
import { CampaignView } from '../reading/campaign-view';
import type { Reader } from '../reading/reader';
import type { Computation } from '../rules/dice/odds';
import type { CharacterRecord, SystemTypes } from '../rules/records';
import type { RuleSystem } from '../rules/system';
import { DryRun } from './dry-run';

/** Works out odds on what the caller knows of some characters. Null unless they read the first one's sheet. */
export async function computeOdds<T extends SystemTypes, Result>(
  reader: Reader,
  system: RuleSystem<T>,
  characterIds: readonly [string, ...string[]],
  ask: (dryRun: DryRun<T>, character: CharacterRecord<T>) => Computation<Result>,
): Promise<Result | null> {
  return oddsIn(await reader.campaign(decodeId('character', characterIds[0])?.owner), system, characterIds, ask);
}

/** Likewise, in a view that is at hand. */
export async function oddsIn<T extends SystemTypes, Result>(
  view: CampaignView | null,
  system: RuleSystem<T>,
  characterIds: readonly [string, ...string[]],
  ask: (dryRun: DryRun<T>, character: CharacterRecord<T>) => Computation<Result>,
): Promise<Result | null> {
  const [characterId] = characterIds;
  const dryRun = await DryRun.of(view, system, characterIds);
  if (!view || !dryRun) return null;
  await dryRun.keepToWhatIsKnown(system);
  return inSlices(view.id, ask(dryRun, dryRun.character(characterId, 'characterId')));
}

/** Gives way to other work between trials. */
export async function inSlices<Result>(campaignId: string, computation: Computation<Result>): Promise<Result> {
  for (;;) {
    const step = computation.next();
    if (step.done) return step.value;
    await giveWay(campaignId);
  }
}

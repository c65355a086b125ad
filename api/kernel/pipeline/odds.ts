import { setImmediate } from 'node:timers/promises';
import { decodeId } from '../identity/ids';
import { CampaignView } from '../reading/campaign-view';
import type { Reader } from '../reading/reader';
import type { Computation } from '../rules/dice/odds';
import type { CharacterRecord, SystemTypes } from '../rules/records';
import type { RuleSystem } from '../rules/system';
import { DryRun } from './dry-run';

/** Other requests get their turn this often. */
const SLICE_MS = 1;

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
  if (!dryRun) return null;
  await dryRun.keepToWhatIsKnown(system);
  return inSlices(ask(dryRun, dryRun.character(characterId, 'characterId')));
}

export async function inSlices<Result>(computation: Computation<Result>): Promise<Result> {
  for (let pauseAt = performance.now() + SLICE_MS; ;) {
    const step = computation.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
}

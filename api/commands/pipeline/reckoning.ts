import { setImmediate } from 'node:timers/promises';
import { decodeId } from '../../access/ids';
import type { Reader } from '../../access/reader';
import type { Reckoning } from '../../rules/core/odds';
import type { CharacterRecord, SystemTypes } from '../../rules/core/records';
import type { RuleSystem } from '../../rules/core/system';
import { Rehearsal } from './rehearsal';

/** Other requests get their turn this often. */
const SLICE_MS = 1;

/** Works out odds on what the caller knows of some characters. Null unless they read the first one's sheet. */
export async function reckon<T extends SystemTypes, Result>(
  reader: Reader,
  system: RuleSystem<T>,
  characterIds: readonly [string, ...string[]],
  ask: (rehearsal: Rehearsal<T>, character: CharacterRecord<T>) => Reckoning<Result>,
): Promise<Result | null> {
  const [characterId] = characterIds;
  const view = await reader.campaign(decodeId('character', characterId)?.owner);
  const rehearsal = await Rehearsal.of(view, system, characterIds);
  if (!rehearsal) return null;
  await rehearsal.keepToWhatIsKnown(system);
  const reckoning = ask(rehearsal, rehearsal.character(characterId, 'characterId'));
  for (let pauseAt = performance.now() + SLICE_MS; ;) {
    const step = reckoning.next();
    if (step.done) return step.value;
    if (performance.now() < pauseAt) continue;
    await setImmediate();
    pauseAt = performance.now() + SLICE_MS;
  }
}

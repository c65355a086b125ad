import type { CampaignRecord, CharacterRecord, SystemTypes } from '../records';
import { readOnlyScene } from '../scene';
import { ALL_SEEING } from '../secrets/sight';
import { copyOf, frozen } from '../stored/documents';
import type { TimeRules } from './time-rules';

/**
 * Counts a character's timers on, in place, from the time that it has lived to. It stops short of anything that falls due,
 * which only a command may bring about; `lived` then says how far it got, and is otherwise null.
 */
export function countOn<T extends SystemTypes>(
  rules: TimeRules<T>,
  character: CharacterRecord<T>,
  campaign: CampaignRecord<T>,
  from: number,
  now: number,
): void {
  const dueIn = from < now ? rules.dueIn(character, campaign, from) : null;
  character.lived = null;
  if (dueIn === null) return;
  const until = Math.min(now, from + dueIn - 1);
  const scene = readOnlyScene([campaign, character], ALL_SEEING, until);
  if (until > from) rules.live(scene, character, until - from, from);
  if (until < now) character.lived = { until, nextDue: from + dueIn };
}

/** They go when the record cache drops their record. */
const lastRead = new WeakMap<CharacterRecord, { campaign: CampaignRecord; time: number; read: CharacterRecord }>();

/** A stored character as it reads at a time. It is the very same object while that stands, for the cache of derived sheets. */
export function characterAt(
  rules: TimeRules | undefined,
  stored: CharacterRecord,
  campaign: CampaignRecord,
  time: number,
): CharacterRecord {
  if (!rules || !stored.lived || stored.lived.until >= time) return stored;
  const last = lastRead.get(stored);
  if (last?.campaign === campaign && last.time === time) return last.read;
  const read = copyOf(stored);
  countOn(rules, read, campaign, stored.lived.until, time);
  read.lived ??= { ...stored.lived, until: time };
  lastRead.set(stored, { campaign, time, read: frozen(read) });
  return read;
}

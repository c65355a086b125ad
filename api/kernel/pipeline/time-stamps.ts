import type { CharacterRecord } from '../rules/records';
import type { Scene } from '../rules/scene';
import { copyOf, isSameDocument } from '../rules/stored/documents';
import { countOn } from '../rules/time/present';
import type { TimeRules } from '../rules/time/time-rules';

// A stored character is as of the time in its `lived`. A rule sees it at the present. These go from one to the other.

/** Changes a copy of a stored character in place. */
export function bringToPresent(scene: Scene, rules: TimeRules | undefined, character: CharacterRecord): void {
  const { lived, encounter, removed } = character;
  if (!rules || lived === null || encounter !== null || removed) return;
  const from = lived?.until ?? scene.worldRecord.unstamped?.characters ?? 0;
  countOn(rules, character, scene.campaign, from, scene.time);
}

/**
 * What to store of a character that was loaded as `stored`. One whose timers have merely run on stays as it was, so that
 * a fight writes no bystander, and a change of name or of `archived` changes nothing else. `eagerly` writes those too.
 */
export function toStore(
  scene: Scene,
  rules: TimeRules | undefined,
  character: CharacterRecord,
  stored: CharacterRecord | undefined,
  eagerly: boolean,
): CharacterRecord {
  if (!rules) return character.lived === undefined ? character : { ...character, lived: null };
  if (character.encounter !== null)
    return stored?.encounter === character.encounter ? character : { ...character, lived: null };
  const mayStay = stored && (!eagerly || isSameDocument(stored.sheet, character.sheet));
  if (mayStay && hasOnlyCounted(scene, rules, character, stored)) {
    const { lived, ...rest } = character;
    return { ...rest, sheet: stored.sheet, ...(stored.lived !== undefined && { lived: stored.lived }) };
  }
  const until = character.lived?.until ?? scene.time;
  const dueIn = rules.dueIn(character, scene.campaign, until);
  return { ...character, lived: dueIn === null ? null : { until, nextDue: dueIn === Infinity ? null : until + dueIn } };
}

function hasOnlyCounted(scene: Scene, rules: TimeRules, character: CharacterRecord, stored: CharacterRecord): boolean {
  const { lived, encounter } = stored;
  if (encounter !== null || lived === null) return false;
  const stands = lived
    ? lived.until <= scene.time && scene.time < (lived.nextDue ?? Infinity)
    : scene.time === (scene.worldRecord.unstamped?.fights ?? 0);
  if (!stands) return false;
  // A change of settings can move what falls due.
  if (
    lived &&
    lived.until + (rules.dueIn(stored, scene.campaign, lived.until) ?? Infinity) !== (lived.nextDue ?? Infinity)
  )
    return false;
  const counted = copyOf(stored);
  bringToPresent(scene, rules, counted);
  return isSameDocument(counted.sheet, character.sheet);
}

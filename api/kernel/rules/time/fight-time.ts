import type { CharacterRecord, Combatant, EncounterRecord } from '../records';
import type { Scene } from '../scene';

export const timeOfFight = (scene: Scene, { time }: EncounterRecord): number =>
  time ?? scene.worldRecord.unstamped?.fights ?? 0;

/** The campaign's time that a character has lived to, in a fight or out of one. */
export function timeOf(scene: Scene, { id, encounter: fight, lived }: CharacterRecord): number {
  if (fight === null) return lived?.until ?? scene.time;
  const encounter = scene.get('encounter', fight);
  return timeOfFight(scene, encounter) - (encounter.combatants.find(({ character }) => character === id)?.behind ?? 0);
}

/**
 * One who joins a fight that is running behind has lived through its next seconds already. So that none counts twice, the
 * fight's time leaps to theirs, and the others catch up as they leave. One who is made for the fight has no time of their own.
 */
export function enterFightTime(
  scene: Scene,
  encounter: EncounterRecord,
  combatant: Combatant,
  character: CharacterRecord,
): void {
  const time = timeOfFight(scene, encounter);
  const lead = scene.isNew(character) ? 0 : timeOf(scene, character) - time;
  if (character.lived) character.lived = null;
  if (lead < 0) combatant.behind = -lead;
  if (lead <= 0) return;
  encounter.time = time + lead;
  for (const other of encounter.combatants) other.behind = (other.behind ?? 0) + lead;
}

/** `catchUp` takes it from here. */
export function leaveFightTime({ time }: EncounterRecord, { behind = 0 }: Combatant, character: CharacterRecord): void {
  if (time !== undefined) character.lived = { until: time - behind, nextDue: null };
}

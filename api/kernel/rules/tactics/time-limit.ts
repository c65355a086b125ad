import { battlefieldOf, requireRunning } from '../fights/encounters';
import type { EncounterRecord, SystemTypes } from '../records';
import type { Scene } from '../scene';
import type { RuleSystem } from '../system';

/** `seconds` for each decision, or null to wait for good. */
export function setDecisionTime(scene: Scene, encounter: EncounterRecord, seconds: number | null): void {
  requireRunning(encounter);
  delete encounter.deadline;
  if (seconds === null) delete encounter.secondsToDecide;
  else encounter.secondsToDecide = seconds;
  scene.emit({ type: 'DECISION_TIME_SET', seconds, secrets: [{ kind: 'record', id: encounter.id }] });
}

/** Sets the deadline of what the fight now waits for. Those who were already awaited gain no time by another's decision. */
export function timeDecisions<T extends SystemTypes>(
  scene: Scene<T>,
  system: RuleSystem<T>,
  encounter: EncounterRecord<T>,
  late: boolean,
): void {
  const { deadline: last, secondsToDecide = Infinity } = encounter;
  const seconds = Math.min(secondsToDecide, system.tactics?.secondsToDecide?.(encounter) ?? Infinity);
  delete encounter.deadline;
  if (seconds === Infinity || system.tactics?.isPaused?.(encounter)) return;
  const field = battlefieldOf(scene, encounter);
  const moment = system.momentOf(encounter);
  const deciders = system.awaitsGameMaster?.(field) ? [encounter.id] : system.awaiting(field);
  const isOld = (decider: string) => last?.deciders.includes(decider) && encounter.decisions?.[decider] !== null;
  const isSame = last?.moment === moment && deciders.length > 0 && deciders.every(isOld);
  // Their orders say to ask, so one deadline would only bring the next.
  if (isSame && late) return;
  const at = scene.now + seconds * 1000;
  // One that an undo brought back may lie in the past.
  encounter.deadline = { at: isSame && last.at > scene.now ? Math.min(last.at, at) : at, moment, deciders };
}

import { battlefieldOf } from '../fights/encounters';
import type { EncounterRecord, SystemTypes } from '../records';
import type { Scene } from '../scene';
import type { RuleSystem } from '../system';
import { Autopilot, mostUnattended } from './autopilot';
import { timeDecisions } from './time-limit';

/** In one journal entry. The server makes the rest in entries of its own, so that other requests get their turn. */
const decisionsAtOnce = ({ combatants }: EncounterRecord): number =>
  Math.min(500, Math.ceil(10_000 / Math.max(1, combatants.length)));

/** What brings the server to a fight. */
export type Occasion =
  /** A command has changed it. */
  | { kind: 'CHANGED' }
  /** A command asks that it run on. */
  | { kind: 'ASKED'; until?: number | undefined }
  /** No person has a hand in it: the deadline has passed, or something else has fallen due. */
  | { kind: 'LATE' | 'DUE' };

const hasAutopilot = (scene: Scene, { combatants }: EncounterRecord): boolean =>
  combatants.some(({ character }) => scene.get('character', character).autopilot);

/** Whether `runOn` has anything to do for a fight that has merely changed. */
export const isWatched = <T extends SystemTypes>(
  scene: Scene<T>,
  { tactics }: RuleSystem<T>,
  encounter: EncounterRecord<T>,
): boolean =>
  (encounter.secondsToDecide ??
    encounter.deadline ??
    encounter.resumeAt ??
    encounter.unattended ??
    tactics?.secondsToDecide?.(encounter)) !== undefined || hasAutopilot(scene, encounter);

/** Makes every decision that is the server's, and runs the clock, until a person must decide. Then it sets their deadline. */
export function runOn<T extends SystemTypes>(
  scene: Scene<T>,
  system: RuleSystem<T>,
  encounter: EncounterRecord<T>,
  occasion: Occasion,
): void {
  if (!system.tactics || encounter.ended) return;
  const late = occasion.kind === 'LATE';
  const before = late || occasion.kind === 'DUE' ? (encounter.unattended ?? 0) : 0;
  const goesOn =
    occasion.kind !== 'CHANGED' ||
    (encounter.secondsToDecide ?? encounter.resumeAt) !== undefined ||
    hasAutopilot(scene, encounter);
  delete encounter.resumeAt;
  delete encounter.unattended;
  if (!goesOn) return timeDecisions(scene, system, encounter, late);

  const autopilot = new Autopilot(scene, system, encounter, system.tactics.pilot(scene, encounter));
  const isInVain = (made: number) => before + made >= mostUnattended(encounter);
  const stop = autopilot.run({
    late,
    until: occasion.kind === 'ASKED' ? occasion.until : undefined,
    allows: (made) => made < decisionsAtOnce(encounter) && !isInVain(made),
  });
  if (stop === 'ENDED') return;
  if (stop === 'WAITING') timeDecisions(scene, system, encounter, late);
  else delete encounter.deadline;
  if (stop === 'SPENT') encounter.resumeAt = scene.now;
  const decisions = before + autopilot.decisions;
  const comesBack = (encounter.resumeAt ?? encounter.deadline) !== undefined;
  if (!comesBack || decisions === 0) return;
  if (isInVain(autopilot.decisions)) suspend(scene, encounter, decisions);
  else encounter.unattended = decisions;
}

function suspend(scene: Scene, encounter: EncounterRecord, decisions: number): void {
  delete encounter.resumeAt;
  delete encounter.deadline;
  scene.emit({ type: 'ORDERS_SUSPENDED', decisions, secrets: [{ kind: 'record', id: encounter.id }] });
}

/** Has the server come back at once, if the fight waits for someone on autopilot. */
export function resumeIfAwaited(scene: Scene, system: RuleSystem, encounter: EncounterRecord): void {
  const awaited = system.awaiting(battlefieldOf(scene, encounter));
  const combatants = encounter.combatants.filter(({ id }) => awaited.includes(id));
  if (hasAutopilot(scene, { ...encounter, combatants })) encounter.resumeAt = scene.now;
}

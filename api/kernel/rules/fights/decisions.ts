import type { EncounterRecord } from '../records';
import type { Battlefield, RuleSystem } from '../system';
import { nextDueAt } from './deadline';

// Each decision that a fight waits for has a name, which ties an offer to it. The name is random, so it tells nothing of the
// play that led there, and play that follows an undo never comes upon it again. A decider is a combatant, or the encounter
// itself for a step of the game masters'.

/** Of a decision that no command has named: it was stored by 0.1.0, or an undo elsewhere brought it about. */
const UNNAMED = '0';

/**
 * For a decision that may leave its decider awaited at the same moment, as one action of several in a turn does. Where the
 * game's `momentOf` moves on, that says enough.
 */
export function noteDecided(encounter: EncounterRecord, decider: string): void {
  (encounter.decisions ??= {})[decider] = null;
}

/** The name of the decision for which this decider is awaited. */
export function decisionOf(system: RuleSystem, encounter: EncounterRecord, decider: string): string {
  const decision = encounter.decisions?.[decider];
  return decision?.moment === system.momentOf(encounter) ? decision.name : UNNAMED;
}

/**
 * Whether a running fight waits for nobody, and the server will not come back to it. A game may stop so after a declaration, in
 * order that others may react. It is then for the game masters to run it on.
 */
export const standsStill = (system: RuleSystem, field: Battlefield): boolean =>
  !field.encounter.ended && nextDueAt(field.encounter) === null && decidersOf(system, field).length === 0;

const decidersOf = (system: RuleSystem, field: Battlefield): string[] => [
  ...system.awaiting(field),
  ...(system.awaitsGameMaster?.(field) ? [field.encounter.id] : []),
];

/** Names each decision that a command has brought about. One that was only interrupted keeps its name. */
export function nameDecisions(
  system: RuleSystem,
  field: Battlefield,
  before: Battlefield | undefined,
  newName: () => string,
): void {
  const { encounter } = field;
  if (encounter.ended) {
    delete encounter.decisions;
    return;
  }
  const moment = system.momentOf(encounter);
  const deciders = decidersOf(system, field);
  // Each stop of the clock is a step of its own, though one moment may have several.
  const hasStopped = () => !before || system.momentOf(before.encounter) !== moment || !standsStill(system, before);
  if (deciders.length === 0 && standsStill(system, field) && hasStopped())
    (encounter.decisions ??= {})[encounter.id] = { moment, name: newName() };
  const unnamed = deciders.filter((decider) => encounter.decisions?.[decider]?.moment !== moment);
  if (unnamed.length === 0) return;
  const waiting = before && system.momentOf(before.encounter) === moment ? decidersOf(system, before) : [];
  for (const decider of unnamed)
    if (encounter.decisions?.[decider] === null || !waiting.includes(decider))
      (encounter.decisions ??= {})[decider] = { moment, name: newName() };
}

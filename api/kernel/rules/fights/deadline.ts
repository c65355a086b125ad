import type { EncounterRecord } from '../records';
import type { Scene } from '../scene';

// A game's own timer. An encounter's `dueAt` is read-only to all other code. When it comes, the server calls the game's `meetDeadline`.

/** So many milliseconds from now, in place of any other. */
export function setDeadline({ now }: Scene, encounter: EncounterRecord, milliseconds: number): void {
  Object.assign(encounter, { dueAt: now + milliseconds });
}

export function clearDeadline(encounter: { dueAt?: number }): void {
  delete encounter.dueAt;
}

const soonest = (...times: (number | undefined)[]): number | null => {
  const first = Math.min(...times.map((time) => time ?? Infinity));
  return first === Infinity ? null : first;
};

/** When time is next up for those in it: by the game's own timer, or by the limit on each decision. */
export const timeUpAt = ({ dueAt, deadline }: EncounterRecord): number | null => soonest(dueAt, deadline?.at);

/** When the server next has something to do in it. */
export const nextDueAt = ({ dueAt, deadline, resumeAt }: EncounterRecord): number | null =>
  soonest(dueAt, deadline?.at, resumeAt);

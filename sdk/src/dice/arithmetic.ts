import type { ExplainedRoll, GameEvent, JournalEntry } from '../generated/types.ts';
import { faultOfFreeRoll, sum } from './free-rolls.ts';

const shown = (faces: readonly number[]): string => `[${faces.join(', ')}]`;

/** Against a target, a die counts as it fell or is dropped. Elsewhere a rule may make more of it, as by dividing by it. */
function faultOfValues({ faces, values, target }: ExplainedRoll): string | null {
  const asTheyFell = values.length === faces.length && values.every((value, at) => value === 0 || value === faces[at]);
  return target === null || (asTheyFell && sum(values) > 0) ? null : `counts ${shown(faces)} as ${shown(values)}`;
}

function faultOfTotal({ faces, values, modifiers, total }: ExplainedRoll): string | null {
  const due = sum(values) + sum(modifiers.map(({ amount }) => amount));
  if (total === null || total === due || (total === 0 && due < 0)) return null;
  return `makes ${total} of ${shown(faces)} and its modifiers, which come to ${due}`;
}

const succeeded = ({ outcome: { key } }: ExplainedRoll): boolean | null =>
  key === 'success' || key === 'failure' ? key === 'success' : null;

/** Whether it says that rolling high is good. Null for a tie or an extreme roll, on which games have their own rules. */
function favoursHigh(roll: ExplainedRoll): boolean | null {
  const { faces, sides, total, target, outcome } = roll;
  const success = succeeded(roll);
  const extreme = [1, sides].some((end) => faces.every((face) => face === end));
  if (success === null || total === null || target === null || total === target) return null;
  return extreme || outcome.notes.length > 0 ? null : success === total > target;
}

/** Holds what events say to their dice, knowing no game's rules. Give it a campaign's entries in order. */
export class Arithmetic {
  /** For each kind of roll, the first entry that showed which way it goes. */
  private readonly precedents = new Map<string, { high: boolean; sequence: number }>();

  problemsOf(entry: JournalEntry): string[] {
    return entry.events
      .flatMap((event) => [
        event.__typename === 'DiceRolledEvent' ? faultOfFreeRoll(event) : null,
        ...event.rolls.map(
          (roll) =>
            faultOfFaces(entry, roll) ??
            faultOfValues(roll) ??
            faultOfTotal(roll) ??
            this.faultOfResult(entry, event, roll),
        ),
      ])
      .flatMap((fault) => (fault === null ? [] : `Entry ${entry.sequence} ${fault}.`));
  }

  private faultOfResult({ sequence }: JournalEntry, event: GameEvent, roll: ExplainedRoll): string | null {
    const success = succeeded(roll);
    const contradicted =
      roll.result.startsWith(success ? 'failure' : 'success') ||
      (event.rolls.length === 1 && 'success' in event && event.success === !success);
    if (success !== null && contradicted) return `calls ${shown(roll.faces)} both a success and a failure`;
    const high = favoursHigh(roll);
    if (high === null) return null;
    const kind = `${event.type} ${roll.purpose}`;
    const precedent = this.precedents.get(kind) ?? { high, sequence };
    this.precedents.set(kind, precedent);
    if (precedent.high === high) return null;
    return `calls ${String(roll.total)} against ${String(roll.target)} a ${roll.outcome.key}, but entry ${precedent.sequence} judges such a roll the other way`;
  }
}

function faultOfFaces({ rolls }: JournalEntry, told: ExplainedRoll): string | null {
  const thrown = rolls.some(
    ({ sides, faces, entered }) =>
      sides === told.sides && entered === told.entered && faces.join() === told.faces.join(),
  );
  return thrown ? null : `tells of ${shown(told.faces)}, which was not thrown`;
}

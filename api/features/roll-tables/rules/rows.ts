import { sum } from '../../../kernel/rules/dice/explained-roll';
import { LIMITS } from '../../../kernel/rules/limits';
import { type ErrorCode, refuse } from '../../../kernel/rules/refusal';
import type { Integer } from '../../../kernel/rules/stored/integer';
import { diceIn } from './row-dice';

export const TABLE_LIMITS = { tables: 200, textLength: 500, diceInRow: 10, tablesAfterRow: 10, steps: 50 } as const;

export interface TableRow {
  /** How many faces of the table's die give it. */
  weight: Integer;
  text: string;
  /** The tables that are rolled on next, in order. */
  leadsTo: string[];
}

interface Table {
  id: string;
  name: string;
  rows: readonly TableRow[];
}

export const sidesOf = (rows: readonly TableRow[]): number => sum(rows.map(({ weight }) => weight));

/** Each row with the faces that give it. */
export function withFaces(rows: readonly TableRow[]): (TableRow & { from: number; to: number })[] {
  let to = 0;
  return rows.map((row) => ({ ...row, from: to + 1, to: (to += row.weight) }));
}

export const tablesAfter = ({ rows }: Table): string[] => [...new Set(rows.flatMap(({ leadsTo }) => leadsTo))];

interface Fault {
  code: ErrorCode;
  field: string;
  message: string;
}

const bad = (field: string, message: string): Fault => ({ code: 'BAD_USER_INPUT', field, message });
const tooMuch = (field: string, message: string): Fault => ({ code: 'LIMIT_EXCEEDED', field, message });

function* faultsOfRow({ weight, text, leadsTo }: TableRow, index: number): Iterable<Fault> {
  const [field, row] = [`rows.${index}`, `Row ${index + 1}`];
  const { textLength, diceInRow, tablesAfterRow } = TABLE_LIMITS;
  if (weight < 1) yield bad(`${field}.weight`, `${row} needs a weight of at least 1.`);
  if (text.trim() === '' && leadsTo.length === 0) yield bad(field, `${row} needs a text, or a table to lead to.`);
  if (leadsTo.length > tablesAfterRow) yield tooMuch(field, `${row} may lead to at most ${tablesAfterRow} tables.`);
  if (text.length > textLength) {
    yield tooMuch(`${field}.text`, `${row} is at most ${textLength} characters long.`);
    return;
  }
  const dice = diceIn(text);
  if (dice.length > diceInRow) yield tooMuch(`${field}.text`, `${row} may have dice in at most ${diceInRow} places.`);
  if (dice.some(({ count, sides }) => count < 1 || sides < 1))
    yield bad(
      `${field}.text`,
      `${row} has dice that cannot be rolled. Put them in square brackets to keep them as text.`,
    );
  if (dice.some(({ count, sides }) => count > LIMITS.dicePerRoll || sides > LIMITS.dieSides))
    yield tooMuch(`${field}.text`, `${row} may roll at most ${LIMITS.dicePerRoll} dice of ${LIMITS.dieSides} sides.`);
}

export function faultsOfRows(rows: readonly TableRow[]): Fault[] {
  const faults = rows.flatMap((row, index) => [...faultsOfRow(row, index)]);
  const sides = sidesOf(rows);
  if (rows.length === 0) faults.push(bad('rows', 'A roll table needs a row.'));
  if (rows.length > LIMITS.listLength) faults.push(tooMuch('rows', `A table has at most ${LIMITS.listLength} rows.`));
  if (sides > LIMITS.dieSides)
    faults.push(tooMuch('rows', `The weights may add up to at most ${LIMITS.dieSides}; these come to ${sides}.`));
  return faults;
}

/** Refuses a table that could go round in a circle, or take too many steps. It names no table that one leads to, which may be hidden. */
export function requireBounded(
  tables: readonly Table[],
  find: (id: string) => Table | undefined,
  field: string | null,
): void {
  const mostSteps = new Map<string, number>();
  for (const { id: first, name } of tables) {
    const refuseLength = () =>
      refuse('LIMIT_EXCEEDED', field, `A roll on "${name}" could take more than ${TABLE_LIMITS.steps} steps.`);
    const stepsFrom = (id: string, path: readonly string[]): number => {
      if (path.includes(id)) refuse('RULE_VIOLATION', field, `A roll on "${name}" could go round in a circle.`);
      const table = find(id);
      if (!table) return 0;
      if (path.length >= TABLE_LIMITS.steps) refuseLength();
      const after = ({ leadsTo }: TableRow) => sum(leadsTo.map((next) => stepsFrom(next, [...path, id])));
      const steps = mostSteps.get(id) ?? 1 + Math.max(...table.rows.map(after));
      if (steps > TABLE_LIMITS.steps) refuseLength();
      mostSteps.set(id, steps);
      return steps;
    };
    stepsFrom(first, []);
  }
}

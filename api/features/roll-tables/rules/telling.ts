import {
  diceText,
  explain,
  type ExplainedRoll,
  inEffect,
  rollText,
  sum,
} from '../../../kernel/rules/dice/explained-roll';
import type { Throw } from '../../../kernel/rules/dice/rolls';
import type { Detail } from '../../../kernel/rules/events';
import { RESULTS } from '../../../kernel/rules/facts/roll-keys';
import { knowsOf } from '../../../kernel/rules/secrets/sight';
import type { Audience } from '../../../kernel/rules/tell';

/** The dice of a row's text, as they fell. */
export interface RowThrow extends Throw {
  bonus: number;
  factor: number;
}

/** One step of a roll. It holds all that it tells, since the table may be edited later. */
export interface TableRolled {
  type: 'TABLE_ROLLED';
  table: string;
  /** How many tables led to this one. */
  depth: number;
  die: Throw;
  /** The faces that give the row. */
  from: number;
  to: number;
  dice: RowThrow[];
  /** The row's text, with totals for its dice. */
  result: string;
  reason: string | null;
}

RESULTS.add({ row: ['row {number}', 'row {number}–{any}'], total: '{number}' });

export const totalOf = ({ faces, bonus, factor }: RowThrow): number => (sum(faces) + bonus) * factor;

function explained(thrown: RowThrow): { roll: ExplainedRoll; text: string } {
  const total = totalOf(thrown);
  const roll = explain(thrown, String(total), { modifiers: inEffect({ name: 'modifier', amount: thrown.bonus }) });
  return { roll, text: rollText(roll) + (thrown.factor === 1 ? '' : `, × ${thrown.factor} = ${total}`) };
}

export function tellTableRolled(event: TableRolled, audience: Audience) {
  const { table, depth, die, from, to, result, reason } = event;
  const tableName = knowsOf(audience, table) ? audience.nameOf(table) : null;
  const lead = depth > 0 ? 'That leads to' : `${audience.author} rolls on`;
  const row = from === to ? `row ${from}` : `row ${from}–${to}`;
  const dice = event.dice.map(explained);
  const text = [
    `${lead} ${tableName === null ? 'a hidden table' : `"${tableName}"`}`,
    reason === null ? '' : ` (${reason})`,
    `: ${diceText(die)}, ${row}`,
    result === '' ? '' : `: ${result}`,
    dice.length === 0 ? '' : ` (${dice.map((each) => each.text).join('; ')})`,
  ].join('');
  const detail: Detail = {
    kind: 'TableRolled',
    tableId: tableName === null ? null : audience.idOf('table', table),
    tableName,
    depth,
    from,
    to,
    multipliers: event.dice.map(({ factor }) => factor),
    result,
    reason,
  };
  return {
    text: /[.!?…]$/.test(text) ? text : `${text}.`,
    rolls: [explain(die, row), ...dice.map(({ roll }) => roll)],
    detail,
  };
}

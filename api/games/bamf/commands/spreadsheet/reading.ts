import { LIMITS } from '../../../../kernel/rules/limits';
import { refuse } from '../../../../kernel/rules/refusal';
import { type Grid, MOST_AWARDS, MOST_ROWS, type Problem } from './grid';
import { type Columns, columnsOf, headingKey } from './header';
import { Totals } from './totals';

const MOST_COLUMNS = 1_000;

export const REASON_JOINT = '; ';

export interface AwardRow {
  row: number;
  /** Or the person, in a sheet that names people. */
  character: string;
  amount: number;
  /** Its reasons, then its comments. */
  reason: string | null;
  hasComment: boolean;
  source: string | null;
  /** The filled cells of the other columns, each with the key of its heading. */
  details: [heading: string, cell: string][];
}

export interface Sheet {
  rows: AwardRow[];
  problems: Problem[];
  totalRows: number[];
  /** The headings of the columns that only tell rows apart. */
  otherColumns: string[];
}

/** A whole number, in any of a spreadsheet's formats. "1,000" and "1.000" mean different things in different places. */
function amountOf(cell: string): number | string {
  if (cell === '') return 'the amount is missing';
  const text = cell.replace(/[＋-９]/g, (wide) => wide.normalize('NFKC')).replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  if (/^\+?\d{1,3}[.,]\d{3}$/.test(text)) return `the amount "${cell}" is ambiguous; write it without a separator`;
  const isFigure = /^\+?(\d+([.,]0{1,2})?|\d([.,]\d+)?E\+0\d)$/.test(text);
  const amount = isFigure ? Number(text.replace(',', '.')) : NaN;
  if (Number.isNaN(amount) || amount % 1 > 0)
    return `the amount "${cell.slice(0, 40)}" is not a whole number of 0 or more`;
  return amount <= LIMITS.amount ? amount : `an amount is at most ${LIMITS.amount}`;
}

function faultOf(
  cells: readonly string[],
  width: number,
  recipient: string,
  { character, reason, source }: Texts,
): string | undefined {
  if (cells.slice(width).some((cell) => cell !== ''))
    return 'it has more cells than the header; put quotes around text that holds the separator';
  if (cells.some((cell) => /[\0\p{Cs}\uFFFD]/u.test(cell))) return 'it holds bytes that are no text';
  if (character === '') return `the ${recipient} is missing`;
  if ((reason?.length ?? 0) > LIMITS.lineLength) return `a reason is at most ${LIMITS.lineLength} characters long`;
  return (source?.length ?? 0) > LIMITS.nameLength
    ? `a source is at most ${LIMITS.nameLength} characters long`
    : undefined;
}

type Texts = Omit<AwardRow, 'row' | 'amount' | 'details'>;

function textsOf(cells: readonly string[], columns: Columns): Texts {
  const cell = (column: number | undefined) => cells[column ?? -1] ?? '';
  const comments = columns.comments.map(cell).filter(Boolean);
  return {
    character: columns.recipients.map(cell).find(Boolean) ?? '',
    reason: [...columns.reasons.map(cell).filter(Boolean), ...comments].join(REASON_JOINT) || null,
    hasComment: comments.length > 0,
    source: cell(columns.source) || null,
  };
}

/** The awards in a sheet, and what is wrong with its other rows. `isCharacter` lets someone be called Total. */
export function readAwards({ headerRow, rows }: Grid, field: string, isCharacter: (name: string) => boolean): Sheet {
  const [header = [], ...lines] = rows;
  if (header.findLastIndex(Boolean) >= MOST_COLUMNS)
    refuse('LIMIT_EXCEEDED', field, `A sheet has at most ${MOST_COLUMNS} columns.`);
  const columns = columnsOf(header, headerRow, field);
  const known = new Set([
    ...columns.recipients,
    columns.amount,
    columns.source,
    ...columns.reasons,
    ...columns.comments,
  ]);
  const headings = header.map(headingKey);
  const repeatsHeader = (cells: readonly string[]) =>
    [...columns.recipients, columns.amount].every((column) => cells[column] === header[column]);
  const filled = lines
    .map((cells, index) => ({ cells, row: headerRow + index + 1 }))
    .filter(({ cells }) => cells.some(Boolean) && !repeatsHeader(cells));
  if (filled.length > MOST_AWARDS || rows.length >= MOST_ROWS)
    refuse('LIMIT_EXCEEDED', field, `A file has at most ${MOST_AWARDS} rows of awards; split it.`);

  const otherColumns = header.filter((heading, column) => heading !== '' && !known.has(column));
  const sheet: Sheet = { rows: [], problems: [], totalRows: [], otherColumns };
  const totals = new Totals(isCharacter);
  for (const { cells, row } of filled) {
    const texts = textsOf(cells, columns);
    const amount = amountOf(cells[columns.amount] ?? '');
    const read = faultOf(cells, header.length, columns.byPerson ? 'player' : 'character', texts) ?? amount;
    if (totals.isTotal(cells, texts.character, amount)) sheet.totalRows.push(row);
    else if (typeof read === 'string') sheet.problems.push({ row, message: read });
    else {
      const details = cells.flatMap((cell, column): AwardRow['details'] =>
        cell === '' || known.has(column) ? [] : [[headings[column] ?? '', cell]],
      );
      sheet.rows.push({ row, amount: read, ...texts, details });
      totals.add(read);
    }
  }
  return sheet;
}

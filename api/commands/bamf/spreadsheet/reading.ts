import { CsvError, type Options, parse } from 'csv-parse/sync';
import { LIMITS } from '../../../rules/core/limits';
import { fold } from '../../../rules/core/names';
import { refuse } from '../../../rules/core/refusal';
import { listed } from '../../../rules/core/wording';

const MOST_ROWS = 10_000;
/** How far down the header is looked for. */
const MOST_TITLE_ROWS = 50;
const SEPARATORS = [',', ';', '\t'];

/** Folded, so any letter case and spacing will do. */
const HEADINGS = {
  character: ['character', 'charactername', 'characterid', 'name', 'pc'],
  amount: ['amount', 'pluspoints', 'points', 'award'],
  reason: ['reason', 'note', 'notes', 'why'],
  source: ['source', 'sourceref', 'reference', 'ref'],
} as const;
type Meaning = keyof typeof HEADINGS;

/** `row` counts as a spreadsheet does, from 1 and with the empty ones. */
export interface AwardRow {
  row: number;
  character: string;
  amount: number;
  reason: string | null;
  source: string | null;
}

export interface Problem {
  row: number;
  message: string;
}

const columnsFor = (cells: readonly string[], meaning: Meaning): number[] =>
  cells.flatMap((cell, index) => (HEADINGS[meaning].some((heading) => heading === fold(cell)) ? index : []));

const isHeader = (cells: readonly string[]): boolean =>
  columnsFor(cells, 'character').length > 0 && columnsFor(cells, 'amount').length > 0;

const UNCLOSED = 'a quote is opened and never closed';

const dialect = (delimiter: string): Options => ({
  delimiter,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  bom: true,
  // People type a space between a separator and a quote. To the parser a tab is such a space too.
  ltrim: delimiter !== '\t',
});

/** A stray quote is taken as text, but not in a row of several lines: there it may have swallowed the rows below. */
function swallowsRows(raw: string, delimiter: string): boolean {
  if (!/[\r\n]/.test(raw.trim())) return false;
  try {
    parse(raw, { ...dialect(delimiter), rtrim: delimiter !== '\t' });
    return false;
  } catch (error) {
    if (error instanceof CsvError) return true;
    throw error;
  }
}

/** The rows of cells, or the first row that cannot be read, counted from 1. */
function recordsOf(text: string, delimiter: string, to: number): string[][] | Problem {
  try {
    const rows: unknown = parse(text, { ...dialect(delimiter), to, relax_quotes: true, raw: true });
    const read = rows as { record: string[]; raw: string }[];
    const broken = read.findIndex(({ raw }) => swallowsRows(raw, delimiter));
    if (broken >= 0) return { row: broken + 1, message: `${UNCLOSED}, or a quote inside a cell is not doubled` };
    return read.map(({ record }) => record.map((cell) => cell.trim()));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message = error.code === 'CSV_QUOTE_NOT_CLOSED' ? UNCLOSED : 'it cannot be read as CSV';
    return { row: Number(error.records) + 1, message };
  }
}

/** The separator is the one by which some early row reads as a header. */
function findHeader(text: string, field: string): { delimiter: string; at: number } {
  const lines = text.split(/\r\n|\n|\r/, MOST_TITLE_ROWS);
  for (const [at, line] of lines.entries()) {
    const delimiter = SEPARATORS.find((each) => isHeader(line.split(each)));
    if (delimiter !== undefined) return { delimiter, at };
  }
  return refuse(
    'BAD_USER_INPUT',
    field,
    `None of the first ${MOST_TITLE_ROWS} rows is a header. It needs a column "Character" and a column "Amount", and may have "Reason" and "Source".`,
  );
}

/** A whole number, perhaps with a plus or with zeros after the point. "1,000" and "1.000" mean different things in different places. */
function amountOf(cell: string): number | string {
  if (cell === '') return 'the amount is missing';
  if (/^\+?\d{1,3}[.,]\d{3}$/.test(cell)) return `the amount "${cell}" is ambiguous; write it without a separator`;
  const amount = Number(/^\+?(\d+)([.,]0{1,2})?$/.exec(cell)?.[1] ?? NaN);
  if (Number.isNaN(amount)) return `the amount "${cell.slice(0, 40)}" is not a whole number of 0 or more`;
  return amount <= LIMITS.amount ? amount : `an amount is at most ${LIMITS.amount}`;
}

function faultOf(
  cells: readonly string[],
  width: number,
  { character, reason, source }: Omit<AwardRow, 'row' | 'amount'>,
): string | undefined {
  if (cells.slice(width).some((cell) => cell !== ''))
    return 'it has more cells than the header; put quotes around text that holds the separator';
  if (cells.some((cell) => /[\0\p{Cs}\uFFFD]/u.test(cell))) return 'it holds bytes that are no text';
  if (character === '') return 'the character is missing';
  if ((reason?.length ?? 0) > LIMITS.lineLength) return `a reason is at most ${LIMITS.lineLength} characters long`;
  return (source?.length ?? 0) > LIMITS.nameLength
    ? `a source is at most ${LIMITS.nameLength} characters long`
    : undefined;
}

/** The awards in a spreadsheet's text, and what is wrong with the other rows. Empty rows, and awards of 0, are passed over. */
export function readAwards(text: string, field: string): { rows: AwardRow[]; problems: Problem[] } {
  const { delimiter, at } = findHeader(text, field);
  // A title may hold anything, a stray quote too, so reading starts at the header.
  const body = text.replace(new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n|\\n|\\r)){${at}}`), '');
  const records = recordsOf(body, delimiter, 20 * MOST_ROWS);
  if (!Array.isArray(records)) return { rows: [], problems: [{ ...records, row: at + records.row }] };
  const [header = [], ...lines] = records;
  const [character, amount, reason, source] = (['character', 'amount', 'reason', 'source'] as const).map((meaning) => {
    const [column, ...others] = columnsFor(header, meaning);
    if (others.length === 0) return column;
    const names = columnsFor(header, meaning).map((index) => `"${header[index] ?? ''}"`);
    return refuse(
      'BAD_USER_INPUT',
      field,
      `Row ${at + 1}: ${listed(names)} could each be the ${meaning}; rename all but one.`,
    );
  });
  const filled = lines
    .map((cells, index) => ({ cells, row: at + index + 2 }))
    .filter(({ cells }) => cells.some((cell) => cell !== ''));
  if (filled.length > MOST_ROWS || records.length === 20 * MOST_ROWS)
    refuse('LIMIT_EXCEEDED', field, `A file has at most ${MOST_ROWS} rows of awards; split it.`);

  const [rows, problems]: [AwardRow[], Problem[]] = [[], []];
  for (const { cells, row } of filled) {
    const cell = (column: number | undefined) => cells[column ?? -1] ?? '';
    const texts = { character: cell(character), reason: cell(reason) || null, source: cell(source) || null };
    const read = faultOf(cells, header.length, texts) ?? amountOf(cell(amount));
    if (typeof read === 'string') problems.push({ row, message: read });
    else if (read > 0) rows.push({ row, amount: read, ...texts });
  }
  return { rows, problems };
}

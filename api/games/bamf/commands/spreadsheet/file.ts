import { decodeText, isEncoding, type Reading } from '../../../../kernel/host/text-decoding';
import { Refusal, refuse } from '../../../../kernel/rules/refusal';
import { listed, oneLine } from '../../../../kernel/rules/text/wording';
import { readCsv } from './csv';
import type { Grid, Problem } from './grid';
import { isAscii } from './statement';
import { readWorkbook } from './workbook';

interface SpreadsheetFile {
  csv?: string | null;
  base64?: string | null;
  encoding?: string | null;
  sheet?: string | null;
}

export interface OpenedFile {
  field: 'csv' | 'base64';
  grid: Grid | Problem;
  /** For CSV that came as bytes. */
  encoding: string | null;
  /** For a workbook. */
  sheet: string | null;
}

const ZIP = '504b0304';

const refuseBinary = () =>
  refuse(
    'BAD_USER_INPUT',
    'base64',
    'This is neither CSV nor .xlsx. Save an .xls workbook, or one with a password, as one of those.',
  );

const MOST_READINGS_TOLD = 6;
const LONGEST_SAMPLE = 40;
const MOST_CELLS_TRIED = 200;

const cellsOf = ({ text }: Reading): string[] => text.split(/[,;|"\t\r\n]/);

/** Those that name the most characters: with a Zoë in the campaign, nobody meant "Zoы". */
function namingMost(readings: readonly Reading[], isName: (cell: string) => boolean): Reading[] {
  if (readings.length === 1) return [...readings];
  const counts = readings.map((reading) => {
    const cells = new Set(cellsOf(reading).filter((cell) => !isAscii(cell)));
    return [...cells].slice(0, MOST_CELLS_TRIED).filter((cell) => isName(cell.trim())).length;
  });
  return readings.filter((_, index) => counts[index] === Math.max(...counts));
}

/** Each encoding is shown with the first cell that it reads unlike the likeliest, and that one unlike the next. */
function refuseUnsure(readings: readonly Reading[]): never {
  const cells = readings.slice(0, MOST_READINGS_TOLD).map(cellsOf);
  const choices = cells.map((read, index) => {
    const other = cells[index === 0 ? 1 : 0];
    const sample = read.find((cell, at) => cell !== other?.[at]) ?? '';
    const from = Math.max(0, sample.search(/\P{ASCII}/u) - LONGEST_SAMPLE / 2);
    return { value: readings[index]?.encoding ?? '', label: oneLine(sample.slice(from, from + LONGEST_SAMPLE)) };
  });
  const told = choices.map(({ value, label }) => `${value} ("${label}")`);
  const message = `The file has too few letters outside ASCII to tell its encoding, which may be ${listed(told, 'or')}. Name the encoding, or save the file as CSV UTF-8 or .xlsx.`;
  throw new Refusal('BAD_USER_INPUT', [{ field: 'encoding', message, choices }]);
}

export async function openFile(
  { csv, base64, encoding, sheet }: SpreadsheetFile,
  isName: (cell: string) => boolean,
): Promise<OpenedFile> {
  if ((csv == null) === (base64 == null))
    refuse('BAD_USER_INPUT', 'csv', 'Give the file either as text in csv, or as bytes in base64.');
  if (encoding != null && !isEncoding(encoding))
    refuse('BAD_USER_INPUT', 'encoding', `There is no encoding "${encoding}". Try utf-8, windows-1250 or shift_jis.`);
  if (csv != null) return { field: 'csv', grid: readCsv(csv, 'csv'), encoding: null, sheet: null };

  const field = 'base64';
  if (!/^[\w+/\s-]*(={1,2}\s*)?$/.test(base64 ?? '')) refuse('BAD_USER_INPUT', field, 'That is not base64.');
  const bytes = Buffer.from(base64 ?? '', 'base64');
  if (bytes.toString('hex', 0, 4) === ZIP) {
    const grid = await readWorkbook(bytes, sheet);
    return { field, grid, encoding: null, sheet: grid.name };
  }
  const [read = refuseBinary(), ...rivals] = namingMost(decodeText(bytes, encoding, refuseBinary), isName);
  if (/^utf-?(16|32)/i.test(read.encoding) && bytes.length % 2 === 1)
    refuse('BAD_USER_INPUT', field, 'The file is cut off in the middle of a letter.');
  const grid = readCsv(read.text, field);
  if (rivals.length > 0) refuseUnsure([read, ...rivals]);
  return { field, grid, encoding: read.encoding, sheet: null };
}

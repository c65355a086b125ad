import { createHash } from 'node:crypto';
import { groupBy } from '../../../../kernel/rules/grouping';
import { fold } from '../../../../kernel/rules/text/spelling';
import {
  type CellValue,
  cellValue,
  type DateOrder,
  dateOrderOf,
  formatOf,
  leastSure,
  referenceValue,
  type Spelling,
} from './cell-value';
import { namesOccasion } from './header';
import type { AwardRow } from './reading';

export const NO_REASON = 'From a spreadsheet';
export const UNICODE = 'utf';
const BY_DATE = 'd';

/** Of one row; it bounds the length of a source in the ledger. */
const MOST_DATES = 6;

/** Hashes of what a row says beyond its character, amount and reason. Players read ledgers, so no cell is kept as text. */
interface Fingerprint extends Pick<CellValue, 'alone' | 'toTheMinute' | 'loose' | 'spelling'> {
  /** Of its source, if it has one, and otherwise of its other cells. Empty if there are none. */
  exact: string;
  /** Of its source's format. */
  format: string;
  /** How it says when it was earned: `BY_DATE`, a hash of columns such as Session, or not at all. */
  calendar: string;
  /** Of each month and day that it may mean, or of what those columns say. */
  occasions: string[];
  years: string[];
  /** Of the file's encoding, if it could have garbled the row. */
  encoding: string;
}

/** All that is known of one award, whether it is a row of a file or was paid before. */
export interface Statement extends Fingerprint {
  knownBy: 'SOURCE' | 'CELLS';
  character: string;
  amount: number;
  reason: string;
  reasonValue: CellValue;
  /** The reason is in the row, and was not given for the whole file. */
  ownReason: boolean;
  source: string | null;
}

export interface FileRow extends Statement {
  row: number;
  hasComment: boolean;
  /** The character's name or id, as the file has it. */
  typed: string;
  /** Its earliest date, for sorting. */
  when: string;
}

export function digest(parts: readonly string[], length = 12): string {
  if (parts.length === 0) return '';
  return createHash('sha256').update(JSON.stringify(parts.toSorted())).digest('base64url').slice(0, length);
}

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

const encodingMark = (name: string | null): string =>
  name === null || /^utf/i.test(name) ? UNICODE : digest([name.toLowerCase()], 4);

export const NO_CELLS: Fingerprint = {
  exact: '',
  alone: '',
  toTheMinute: '',
  loose: '',
  spelling: 'SURE',
  format: '',
  calendar: '',
  occasions: [],
  years: [],
  encoding: '',
};

interface Cell extends CellValue {
  heading: string;
  text: string;
}

const shortDigests = (texts: readonly string[], length: number): string[] =>
  [...new Set(texts)]
    .filter(Boolean)
    .sort()
    .slice(0, MOST_DATES)
    .map((text) => digest([text], length));

function fingerprintOf(cells: readonly Cell[], dates: readonly Cell[]): Fingerprint {
  const hashOf = (how: 'exact' | 'alone' | 'toTheMinute') =>
    digest(cells.map((cell) => `${cell.heading}=${cell[how]}`));
  const exact = hashOf('exact');
  const orExact = (how: 'alone' | 'toTheMinute') =>
    cells.some((cell) => cell[how] !== cell.exact) ? hashOf(how) : exact;
  const labels = cells.filter(({ heading }) => namesOccasion(heading));
  const occasion =
    dates.length > 0
      ? {
          calendar: BY_DATE,
          occasions: shortDigests(
            dates.flatMap(({ days }) => days),
            5,
          ),
        }
      : {
          calendar: digest(
            labels.map(({ heading, text }) => `${heading}=${formatOf(text)}`),
            4,
          ),
          occasions:
            labels.length > 0
              ? [
                  digest(
                    labels.map((label) => label.exact),
                    8,
                  ),
                ]
              : [],
        };
  return {
    ...NO_CELLS,
    exact,
    alone: orExact('alone'),
    toTheMinute: orExact('toTheMinute'),
    loose: digest(
      cells.map(({ loose }) => loose),
      8,
    ),
    spelling: leastSure(cells.map(({ spelling }) => spelling)),
    ...occasion,
    years: shortDigests(
      dates.map(({ year }) => year),
      3,
    ),
  };
}

export const isWorded = (source: string | null): boolean => /\p{L}/u.test(source ?? '');

export function sourceFingerprint(source: string, order?: DateOrder): Fingerprint {
  const value = referenceValue(source, order);
  const loose =
    isWorded(source) && value.days.length === 0 && value.spelling === 'SURE' ? fold(value.exact) : value.loose;
  const cell = { ...value, loose, heading: '', text: source };
  const format = cell.format && digest([cell.format], 4);
  return { ...fingerprintOf([cell], cell.days.length > 0 ? [cell] : []), format };
}

/** Outside a column such as Date, "3/5" is likelier a score. */
const isDate = ({ days, year, format, heading }: Cell): boolean =>
  days.length > 0 && (year !== '' || format.includes('a') || namesOccasion(heading));

/** How to describe each of a file's rows. `encoding` is null for text that needed no decoding. */
export function statementsOf(
  rows: readonly AwardRow[],
  fileReason: string,
  encoding: string | null,
): (read: AwardRow, character: string) => FileRow {
  const columns = groupBy(
    rows.flatMap(({ details }) => details),
    ([heading]) => heading,
  );
  const orders = new Map([...columns].map(([heading, cells]) => [heading, dateOrderOf(cells.map(([, text]) => text))]));
  const sourceOrder = dateOrderOf(rows.map(({ source }) => source ?? ''));
  return (read, character) => {
    const { row, amount, source, details, hasComment } = read;
    const reason = read.reason ?? fileReason;
    const cells = details.map(([heading, text]) => ({ heading, text, ...cellValue(text, orders.get(heading)) }));
    const dates = cells.filter(isDate);
    const couldBeGarbled = !isAscii([source ?? '', read.reason ?? '', ...details.flat()].join(''));
    return {
      ...(source === null ? fingerprintOf(cells, dates) : sourceFingerprint(source, sourceOrder)),
      encoding: couldBeGarbled ? encodingMark(encoding) : '',
      knownBy: source === null ? 'CELLS' : 'SOURCE',
      character,
      amount,
      reason,
      reasonValue: cellValue(reason),
      ownReason: read.reason !== null,
      source,
      row,
      hasComment,
      typed: read.character,
      when: dates.map(({ exact }) => exact).sort()[0] ?? '',
    };
  };
}

export const keyOf = (...parts: (string | number | boolean)[]): string => parts.join('\n');

export type Reading = 'exact' | 'alone' | 'toTheMinute' | 'loose';

/** A source alone says which award is meant, so the reason beside it may change. */
export const contentKey = (award: Statement, how: Reading): string =>
  keyOf(award.character, award.knownBy, award[how], award.knownBy === 'CELLS' ? award.reasonValue[how] : '');

export const awardKey = (award: Statement, how: Reading): string => keyOf(award.amount, contentKey(award, how));

export const spellingOf = ({ knownBy, spelling, reasonValue }: Statement): Spelling =>
  knownBy === 'SOURCE' ? spelling : leastSure([spelling, reasonValue.spelling]);

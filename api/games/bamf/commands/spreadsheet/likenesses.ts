import { distanceBetween, fold } from '../../../../kernel/rules/text/names';
import { cellValue } from './cell-value';
import type { PaidRow } from './paid-rows';
import { REASON_JOINT } from './reading';
import {
  awardKey,
  contentKey,
  type FileRow,
  isWorded,
  keyOf,
  NO_REASON,
  spellingOf,
  type Statement,
  UNICODE,
} from './statement';

/** What the file as a whole says of the entry that paid a row. */
export interface Evidence {
  /** Half of the entry's characters and amounts are in the file. */
  reappears: boolean;
  /** And the file is longer. */
  longer: boolean;
  /** And one of those characters has more rows than before. */
  grown: boolean;
  /** The entry is the sender's last, and all of it reappears in a longer file. */
  extendsLast: boolean;
  /** The file has other rows of the entry, unchanged. */
  partlyHere: boolean;
  /** The file has rows of the sheet that the entry came from. */
  continued: boolean;
  /** That sheet has several rows, and their characters and amounts are the whole file or, if it was sent last, are all in it. */
  sameShares: boolean;
  /** The entry and the file have one row each, so that no other row can show whether they are one sheet. */
  alone: boolean;
}

/** One way in which a row that was never paid as it stands may be an earlier award. */
export interface Likeness {
  /** Completes "this row may be that award, …". */
  cause: string;
  /** Both have a key in common. One without a key is not like anything in this way. */
  key: (award: Statement) => string | string[] | false;
  among?: (evidence: Evidence, paid: PaidRow) => boolean;
  /** Of the paid row it may read only what `kindOf` does. */
  fits?: (row: FileRow, paid: PaidRow) => boolean;
}

export const keysOf = ({ key }: Likeness, award: Statement): string[] => [key(award) || []].flat();

const isCutShort = ({ source }: Statement): boolean => /^\d{15}0+$/.test(source ?? '');
const hasNoReason = ({ reason }: Statement): boolean => reason === NO_REASON;

/** Paid rows of one key and kind fit the same rows, so that only one of them need be tried. */
export const kindOf = (paid: PaidRow): string =>
  keyOf(
    paid.character,
    paid.knownBy,
    spellingOf(paid),
    paid.format,
    paid.reasonValue.format,
    paid.calendar,
    ...paid.years,
    paid.encoding,
    paid.ownReason,
    hasNoReason(paid),
    isCutShort(paid),
    paid.entrySize === 1 ? paid.reason : '',
  );

const eitherUnsure = (row: Statement, paid: Statement): boolean =>
  [row, paid].some((each) => spellingOf(each) !== 'SURE');
const byCells = (award: Statement, ...parts: (string | number)[]) =>
  award.knownBy === 'CELLS' && keyOf(award.character, ...parts);

/** Without its comments, which may come later. */
const firstReason = ({ reason }: Statement): string => cellValue(reason.split(REASON_JOINT, 1)[0] ?? '').exact;
const ownReason = (award: Statement): string => (award.ownReason ? firstReason(award) : '');

const onItsDays = (award: Statement, ...parts: (string | number)[]): string[] =>
  award.occasions.map((occasion) => keyOf(award.character, award.knownBy, occasion, ...parts));
const byCellsOnItsDays = (award: Statement, ...parts: (string | number)[]) =>
  award.knownBy === 'CELLS' && onItsDays(award, ...parts);

const inOneYear = (row: Statement, paid: Statement): boolean =>
  row.years.length === 0 || paid.years.length === 0 || row.years.some((year) => paid.years.includes(year));
/** Nothing shows that the two were earned at different times. */
const cannotBeDated = (row: Statement, paid: Statement): boolean =>
  row.calendar === '' || row.calendar !== paid.calendar;
const isReformatted = (one: { format: string }, other: { format: string }): boolean =>
  one.format !== '' && other.format !== '' && one.format !== other.format;

/** Those of `Session #03` and of `S3` are alike. */
const numbersIn = (source: string | null): string => (source?.match(/\d+/g) ?? []).map(BigInt).join();

/** A slip was put right, or words were added. With other numbers, as in `Week 2` after `Week 1`, it is the next award. */
function isMended({ reason: one }: Statement, { reason: other }: Statement): boolean {
  const [shorter = '', longer = ''] = [fold(one), fold(other)].sort((a, b) => a.length - b.length);
  const slips = Math.min(2, shorter.length - 1);
  return numbersIn(one) === numbersIn(other) && distanceBetween(shorter.slice(0, 200), longer.slice(0, 200)) <= slips;
}

const RESPELLED = 'with a date or a number that a spreadsheet has rewritten';
const OTHER_AMOUNT = 'with another amount';
const OTHER_REASON = 'with another reason';
const OTHER_CELLS = 'with changes in its other columns';
const GONE = 'which is gone from the sheet';
const UNKNOWN_CELLS = 'of which the ledger has only the character, the amount and the reason';

export const SAME_SOURCE: Likeness = {
  cause: 'since it has the same source, though another amount',
  key: (award) => award.knownBy === 'SOURCE' && [contentKey(award, 'exact'), contentKey(award, 'alone')],
};

/** A week's file of its own and a sheet with rows taken out look alike. */
export const SAME_WORDS: Likeness = {
  cause: 'since it says the same, though other rows of that entry are not in this file',
  key: (award) => awardKey(award, 'loose'),
};

/** The closest first. */
export const LIKENESSES: readonly Likeness[] = [
  SAME_SOURCE,
  { cause: RESPELLED, key: (award) => awardKey(award, 'loose'), fits: eitherUnsure },
  {
    cause: RESPELLED,
    key: (award) => award.knownBy === 'SOURCE' && contentKey(award, 'loose'),
    fits: eitherUnsure,
  },
  {
    cause: 'with its source typed another way',
    key: (award) => award.knownBy === 'SOURCE' && contentKey(award, 'loose'),
    fits: (row) => isWorded(row.source) && row.occasions.length === 0,
  },
  {
    cause: RESPELLED,
    // Excel keeps fifteen digits of a number, and makes zeros of the rest.
    key: ({ character, source }) =>
      source !== null && /^\d{16,}$/.test(source) && keyOf(character, source.length, source.slice(0, 15)),
    fits: (row, paid) => isCutShort(row) || isCutShort(paid),
  },
  {
    cause: UNKNOWN_CELLS,
    key: (award) => byCells(award, award.amount, firstReason(award)),
    among: (_, { cellsUnknown }) => cellsUnknown,
  },
  {
    cause: UNKNOWN_CELLS,
    key: (award) => byCells(award, award.amount),
    among: ({ reappears }, { cellsUnknown }) => cellsUnknown && reappears,
    fits: (row, paid) => row.hasComment || hasNoReason(row) || hasNoReason(paid),
  },
  {
    cause: UNKNOWN_CELLS,
    key: (award) => byCells(award, award.amount),
    among: ({ grown, extendsLast }, { cellsUnknown }) => cellsUnknown && (grown || extendsLast),
    fits: (row) => !row.ownReason,
  },
  {
    cause: 'read in another encoding',
    key: (award) => award.encoding !== '' && keyOf(award.character, award.amount, award.knownBy),
    among: ({ reappears }) => reappears,
    fits: (row, paid) => row.encoding !== paid.encoding && (row.knownBy === 'CELLS' || row.encoding !== UNICODE),
  },
  {
    cause: OTHER_AMOUNT,
    key: (award) => (award.ownReason || award.exact !== '') && contentKey(award, 'exact'),
  },
  { cause: OTHER_AMOUNT, key: (award) => contentKey(award, 'loose'), fits: eitherUnsure },
  { cause: OTHER_CELLS, key: (award) => byCellsOnItsDays(award, award.amount, firstReason(award)), fits: inOneYear },
  { cause: OTHER_REASON, key: (award) => byCellsOnItsDays(award, award.amount), fits: inOneYear },
  {
    cause: OTHER_REASON,
    key: (award) => byCells(award, award.amount, award.exact),
    fits: (row, paid) =>
      row.ownReason !== paid.ownReason ||
      hasNoReason(row) !== hasNoReason(paid) ||
      isReformatted(row.reasonValue, paid.reasonValue),
  },
  {
    cause: 'with another comment',
    key: (award) => award.ownReason && byCells(award, award.amount, award.exact, firstReason(award)),
  },
  {
    cause: RESPELLED,
    key: (award) => onItsDays(award, award.amount),
    fits: (row, paid) => isReformatted(row, paid) && inOneYear(row, paid),
  },
  {
    cause: RESPELLED,
    // The next source of a series is laid out as the last one was.
    key: (award) => award.knownBy === 'SOURCE' && keyOf(award.character, award.amount),
    among: ({ reappears, continued }) => reappears || continued,
    fits: (row, paid) => isReformatted(row, paid) && cannotBeDated(row, paid),
  },
  {
    cause: OTHER_CELLS,
    key: (award) => keyOf(award.character, award.amount, firstReason(award)),
    among: ({ reappears }) => reappears,
    fits: (row, paid) => row.knownBy !== paid.knownBy || (row.knownBy === 'CELLS' && cannotBeDated(row, paid)),
  },
  {
    cause: 'with another year',
    key: (award) => byCellsOnItsDays(award, award.amount, firstReason(award)),
    among: ({ reappears }, { recent }) => reappears && recent,
  },
  {
    cause: OTHER_REASON,
    key: (award) => byCells(award, award.amount, ownReason(award)),
    among: ({ grown, extendsLast, continued }) => grown || extendsLast || continued,
    fits: cannotBeDated,
  },
  { cause: OTHER_AMOUNT, key: (award) => contentKey(award, 'exact'), among: ({ continued }) => continued },
  {
    cause: GONE,
    key: (award) => byCells(award, award.amount),
    among: ({ continued }) => continued,
    fits: cannotBeDated,
  },
  {
    cause: GONE,
    key: (award) => (award.calendar === '' ? byCells(award) : byCellsOnItsDays(award)),
    among: ({ continued }) => continued,
    fits: inOneYear,
  },
  {
    cause: 'with another date',
    key: (award) => byCells(award, award.amount, award.reasonValue.exact),
    among: ({ partlyHere }) => partlyHere,
  },
  {
    cause: OTHER_REASON,
    key: (award) => award.ownReason && byCells(award, award.amount),
    among: ({ sameShares }) => sameShares,
    fits: cannotBeDated,
  },
  {
    cause: 'with its reason mended',
    key: (award) => byCells(award, award.amount),
    among: ({ alone }) => alone,
    fits: (row, paid) => cannotBeDated(row, paid) && isMended(row, paid),
  },
  {
    cause: 'with its source typed another way',
    key: (award) =>
      award.knownBy === 'SOURCE' &&
      isWorded(award.source) &&
      numbersIn(award.source) !== '' &&
      keyOf(award.character, award.amount, firstReason(award), numbersIn(award.source)),
    fits: (row) => row.occasions.length === 0,
  },
  {
    cause: 'under another source, which is gone from the sheet',
    key: (award) => award.knownBy === 'SOURCE' && keyOf(award.character, award.amount, firstReason(award)),
    among: ({ partlyHere }) => partlyHere,
  },
  {
    cause: 'which went to another character and is gone from the sheet',
    key: (award) => keyOf(award.amount, award.knownBy, award.exact, award.reasonValue.exact),
    among: ({ continued }) => continued,
    fits: (row, paid) => row.character !== paid.character,
  },
];

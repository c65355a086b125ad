import { groupBy } from '../../../../kernel/rules/grouping';
import { countSourced, findSheetPostings, type Payer, type SheetPosting } from '../advancement/paid-awards';
import { cellValue, SPELLINGS } from './cell-value';
import { type Posting, shortlist } from './shortlist';
import {
  digest,
  type FileRow,
  isAscii,
  keyOf,
  NO_CELLS,
  NO_REASON,
  sourceFingerprint,
  type Statement,
} from './statement';
import { entriesOfBatch, WHOLE_FILE_SOURCE } from './whole-file-sources';

/** An award that stands in the ledger. */
export interface PaidRow extends Statement {
  sequence: number;
  position: number;
  /** The first entry of the growing sheet that it is a row of. */
  sheet: number;
  /** Its source is a hash of a whole file, so nothing is known of its other cells. */
  cellsUnknown: boolean;
  /** A later row was said not to be this one. */
  dismissed: boolean;
  /** It is among its character's latest awards. */
  recent: boolean;
  /** How many awards of its entry stand, whoever has them. */
  entrySize: number;
}

/** What an answer said of an earlier award. The ledger keeps it, so undo, export and backup need no code for it. */
export interface Link {
  relation: 'replaces' | 'not';
  to: Pick<PaidRow, 'character' | 'sequence' | 'position'>;
}

const PREFIX = 'sheet:';
/** Rows with a source of their own belong to every batch. */
const EVERY_BATCH = `${PREFIX}source:`;
const prefixOf = (batch: string | null): string => `${PREFIX}${batch === null ? '' : digest([batch])}:`;

/** As the ledger of `holder` names an award, which is another character's if its row was moved. */
const placeOf = ({ character, sequence, position }: Link['to'], holder: string): string =>
  [sequence, position, ...(character === holder ? [] : [character])].join('.');

/** The ledger's source for a row: its own if it has one, unless it is paid already under that. */
export function ledgerSource(row: FileRow, batch: string | null, sheet: number | null, link: Link | undefined): string {
  if (row.source !== null && link?.relation !== 'replaces') return row.source;
  const { exact, alone, toTheMinute, loose, spelling, format, calendar, occasions, years, encoding } = row;
  const fields = [
    ...[exact, occasions.join('.'), link?.relation ?? '', link ? placeOf(link.to, row.character) : ''],
    ...[alone, toTheMinute].map((hash) => (hash === exact ? '' : hash)),
    ...[loose, SPELLINGS.indexOf(spelling), format, calendar, years.join('.'), encoding],
    ...[Number(row.ownReason), row.amount, sheet ?? ''],
  ];
  return (row.source === null ? prefixOf(batch) : EVERY_BATCH) + fields.join(':');
}

const FIELDS = /^sheet:[\w-]*(?::[\w.-]*){12}:[01]:\d+:\d*$/;
const listOf = (field = ''): string[] => (field === '' ? [] : field.split('.'));

const LINK_TO_ANOTHER = /:(?:replaces|not):\d+\.\d+\.(\w+):/;

/** Those that no answer has replaced. */
function standingOf(postings: readonly SheetPosting[]): Posting[] {
  const standing = new Map<string, Posting>();
  for (const posting of postings) {
    const { holder, source, sequence, position } = posting;
    const fields = FIELDS.test(source) ? source.split(':').slice(2) : undefined;
    const [exact = '', occasions, relation, place = ''] = fields ?? [];
    const [ofEntry = '', ofPosition = '', ofHolder = holder] = listOf(place);
    const linked = keyOf(ofHolder, ofEntry, ofPosition);
    const earlier = relation ? standing.get(linked) : undefined;
    if (relation === 'not' && earlier) earlier.dismissed = true;
    // If what it replaced has been undone, nothing has been paid.
    if (relation === 'replaces' && !standing.delete(linked)) continue;
    const read = { ...posting, fields, exact, occasions: listOf(occasions), dismissed: false };
    standing.set(keyOf(holder, sequence, position), read);
  }
  return [...standing.values()];
}

function paidRowOf(posting: Posting, recent: boolean, entrySize: number): PaidRow {
  const { holder, source, amount, fields, exact, occasions, ...stored } = posting;
  const { sequence, reason } = stored;
  const cellsUnknown = WHOLE_FILE_SOURCE.test(source);
  const posted = { ...stored, character: holder, reasonValue: cellValue(reason), cellsUnknown, recent, entrySize };
  if (!fields) {
    const known = cellsUnknown
      ? ({ ...NO_CELLS, knownBy: 'CELLS', source: null } as const)
      : ({ ...sourceFingerprint(source), knownBy: 'SOURCE', source } as const);
    const encoding = isAscii(cellsUnknown ? reason : source) ? '' : 'unknown';
    return { ...posted, ...known, encoding, amount, ownReason: reason !== NO_REASON, sheet: sequence };
  }
  const [alone = '', toTheMinute = '', loose = '', spelling, format = '', calendar = '', ...rest] = fields.slice(4);
  const [years, encoding = '', own, stated, sheet] = rest;
  return {
    ...posted,
    exact,
    alone: alone || exact,
    toTheMinute: toTheMinute || exact,
    loose,
    spelling: SPELLINGS[Number(spelling)] ?? 'SURE',
    format,
    calendar,
    occasions,
    years: listOf(years),
    encoding,
    knownBy: source.startsWith(EVERY_BATCH) ? 'SOURCE' : 'CELLS',
    source: null,
    amount: Number(stated),
    ownReason: own === '1',
    sheet: Number(sheet) || sequence,
  };
}

export interface Sender extends Payer {
  /** All the characters that are in use, or their players. */
  everyHolder: readonly string[];
}

/** What this sender has paid that the file's rows could be, oldest first. */
export async function findPaidRows(sender: Sender, rows: readonly FileRow[], batch: string | null): Promise<PaidRow[]> {
  const holders = new Set(rows.map(({ character }) => character));
  const find = (others: readonly string[]) =>
    findSheetPostings(sender, {
      generated: PREFIX,
      wanted: [prefixOf(batch), EVERY_BATCH],
      holders: [...holders, ...new Set(others)],
      // A source may have been paid by `awardPlusPoints` too.
      sourced: rows.flatMap(({ character, source }) => (source === null ? [] : character)),
      // A row may have been moved from a character whom the file does not name.
      reasons: rows.map(({ reason }) => reason),
    });
  const found = await find([]);
  const linked = found
    .flatMap(({ source }) => LINK_TO_ANOTHER.exec(source)?.[1] ?? [])
    .filter((id) => !holders.has(id));
  const postings = linked.length === 0 ? found : await find(linked);
  const whollyLoaded = new Set([...holders, ...linked]);
  const isWhollyLoaded = ({ holder }: SheetPosting) => whollyLoaded.has(holder);
  const ofBatch =
    batch === null
      ? undefined
      : entriesOfBatch(
          postings.filter(({ holder }) => holders.has(holder)),
          rows,
          batch,
        );
  const standing = standingOf(postings).filter(
    ({ source, sequence }) => !ofBatch || ofBatch.has(sequence) || !WHOLE_FILE_SOURCE.test(source),
  );
  const candidates = shortlist(standing, rows);
  const entries = groupBy(standing.filter(isWhollyLoaded), ({ sequence }) => sequence);
  const ofOthers = await countSourced(
    sender,
    candidates.map(({ posting }) => posting.sequence),
    sender.everyHolder.filter((id) => !whollyLoaded.has(id)),
  );
  const sizeOf = ({ sequence }: Posting) => (entries.get(sequence)?.length ?? 0) + (ofOthers.get(sequence) ?? 0);
  return candidates.map(({ posting, recent }) => paidRowOf(posting, recent, sizeOf(posting)));
}

import { refuse } from '../../../../kernel/rules/refusal';
import { listed } from '../../../../kernel/rules/text/wording';

/** How far down the header is looked for. */
export const MOST_TITLE_ROWS = 50;

const HEADINGS = {
  character: ['character', 'charactername', 'characterid', 'name', 'pc'],
  address: ['email', 'emailaddress', 'useremail', 'mail'],
  player: ['player', 'playername', 'person', 'attendee', 'member'],
  amount: ['amount', 'pluspoints', 'points', 'award'],
  reason: ['reason', 'why', 'note', 'notes'],
  comment: ['comment', 'comments', 'remark', 'remarks'],
  source: ['source', 'sourceref', 'reference', 'ref'],
} as const;
type Meaning = keyof typeof HEADINGS;
const RECIPIENTS: readonly Meaning[] = ['character', 'address', 'player'];

/** Where each thing stands in a row, counted from 0. */
export interface Columns {
  /** Who gets the award is in the first of these that is filled. */
  recipients: number[];
  /** They name people. That is so only without a column of characters. */
  byPerson: boolean;
  amount: number;
  source: number | undefined;
  reasons: number[];
  comments: number[];
}

/** A heading without its case, spacing, line breaks and punctuation. */
export const headingKey = (cell: string): string =>
  cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#]/gu, '');

/** In the order of the headings, so that moving a column changes nothing. */
const headed = (keys: readonly string[], meaning: Meaning): number[] =>
  HEADINGS[meaning].flatMap((heading) => keys.flatMap((key, index) => (key === heading ? index : [])));

/** Players read reasons and sources, so a heading that says more, such as "Note (private)", is of another column. */
const HARMLESS_REMARK = /^(optional|required|public|fortheledger)$/;

/** A heading may explain itself in brackets or on a second line, but one that needs no explaining wins. */
function columnsFor(cells: readonly string[], meaning: Meaning): number[] {
  const plain = headed(cells.map(headingKey), meaning);
  if (plain.length > 0) return plain;
  const takesAnyRemark = meaning === 'amount' || RECIPIENTS.includes(meaning);
  const keys = cells.map((cell) => {
    const [name = '', ...remark] = cell.split(/[([\r\n]/);
    return takesAnyRemark || HARMLESS_REMARK.test(headingKey(remark.join(''))) ? headingKey(name) : '';
  });
  return headed(keys, meaning);
}

/** Of the key of a column that says when an award was earned, even if not as a date. */
export const namesOccasion = (key: string): boolean =>
  /^(session|game|week|month|episode|date|datum|fecha|timestamp)(date|number|no|#)?$/.test(key);

export const isHeader = (cells: readonly string[]): boolean =>
  RECIPIENTS.some((meaning) => columnsFor(cells, meaning).length > 0) && columnsFor(cells, 'amount').length > 0;

export function refuseHeaderless(field: string): never {
  refuse(
    'BAD_USER_INPUT',
    field,
    `None of the first ${MOST_TITLE_ROWS} rows is a header. It needs a column "Character" and a column "Amount", and may have "Reason" and "Source". "Player" or "E-mail" can stand for "Character".`,
  );
}

export function columnsOf(header: readonly string[], row: number, field: string): Columns {
  const only = (meaning: Meaning): number | undefined => {
    const found = columnsFor(header, meaning).sort((a, b) => a - b);
    if (found.length < 2) return found[0];
    const names = listed(found.slice(0, 5).map((index) => `"${header[index]?.slice(0, 40) ?? ''}"`));
    return refuse('BAD_USER_INPUT', field, `Row ${row}: ${names} could each be the ${meaning}; rename all but one.`);
  };
  const character = only('character');
  const recipients = character === undefined ? [only('address') ?? [], only('player') ?? []].flat() : [character];
  if (recipients.length === 0) refuseHeaderless(field);
  return {
    recipients,
    byPerson: character === undefined,
    amount: only('amount') ?? refuseHeaderless(field),
    source: only('source'),
    reasons: columnsFor(header, 'reason'),
    comments: columnsFor(header, 'comment'),
  };
}

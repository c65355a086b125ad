import { LIMITS } from '../../rules/limits';
import { refuse } from '../../rules/refusal';
import { findMark } from '../../store/queries/entry-marks';
import type { Place, Slice } from '../../store/queries/lists';
import type { CampaignView } from '../campaign-view';

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  /** What it took to fill the page, for which its request is charged. */
  read?: { rows: number; events: number };
  cursorAt: (index: number) => string;
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor: string | null; endCursor: string | null };
}

export interface List<Row, Node> {
  /** Goes into the cursors, so that one list's are refused by another. */
  name: string;
  /** Fewer rows than the limit are the last, unless it says that there are `more`. */
  fetch(slice: Slice): Promise<Row[] | { rows: Row[]; more: boolean }>;
  placeOf(row: Row): Place;
  /**
   * For a list that clients follow with a stored cursor: its campaign, and the entry that wrote a row. The end cursor
   * names that entry, and is refused once a restore has lost it.
   */
  history?: { view: CampaignView; sequenceOf(row: Row): number };
  /** A node for each row, or null for one that the viewer may not see. */
  see(rows: Row[]): (Node | null)[] | Promise<(Node | null)[]>;
  /** The entry that a node holds, whose events are charged for. */
  entryOf?(node: Node): { eventCount: number } | null;
  weight?: Weight<Row, Node> | undefined;
}

/** For nodes that can be very large: a page ends before it weighs more than `most`, unless its first node does. */
export interface Weight<Row, Node> {
  most: number;
  /** Is shown the visible rows of each batch before any of them is weighed. */
  prepare?(rows: Row[]): Promise<void>;
  of(row: Row, node: Node): number | Promise<number>;
}

export const DEFAULT_PAGE_SIZE = 50;
/** Past this many rows the page comes back short, with a cursor to go on from. */
const MOST_SCANNED = 10_000;
const LARGEST_BATCH = 1_000;

/** The histories of one request share their entries, which are loaded once. */
const charged = new WeakSet<object>();

interface Cursor extends Place {
  entry?: { sequence: number; mark: string };
}

const CURSOR = /^(.+):(\d{1,14}):([0-9a-z]{0,40})(?:@(\d{1,10})\.([0-9a-f]{0,8}))?$/;

export const cursorOf = (list: string, { rank, tie, entry }: Cursor): string =>
  Buffer.from(`${list}:${rank}:${tie}${entry ? `@${entry.sequence}.${entry.mark}` : ''}`).toString('base64url');

function readPlace(list: string, cursor: string, field: string): Cursor {
  const [, name, rank, tie = '', sequence, mark = ''] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const place = { rank: Number(rank), tie, ...(sequence && { entry: { sequence: Number(sequence), mark } }) };
  if (name !== list || cursorOf(list, place) !== cursor)
    refuse('BAD_USER_INPUT', field, 'This is not a cursor of this list.');
  return place;
}

export const placeIn = (list: string, cursor: string | null | undefined, field: string): Cursor | null =>
  cursor == null ? null : readPlace(list, cursor, field);

const markIn = ({ id, reader }: CampaignView, sequence: number) => findMark(reader.db, id, sequence);

/** Refuses a cursor whose entry a restore has lost. */
export async function standingPlace(view: CampaignView, list: string, cursor: string, field: string): Promise<Cursor> {
  const place = readPlace(list, cursor, field);
  if (place.entry && place.entry.mark !== (await markIn(view, place.entry.sequence))) refuseLostCursor(field);
  return place;
}

/** The same place in a list that is ranked by sequence, naming the latest entry that the view has read. */
export async function cursorAsOf(view: CampaignView, list: string, cursor: string): Promise<string> {
  const place = readPlace(list, cursor, 'after');
  const sequence = Math.max(view.sequence, place.rank);
  return cursorOf(list, { ...place, entry: { sequence, mark: await markIn(view, sequence) } });
}

async function endCursorAt<Row>(list: List<Row, unknown>, row: Row): Promise<string> {
  const sequence = list.history?.sequenceOf(row) ?? 0;
  const entry = list.history && { sequence, mark: await markIn(list.history.view, sequence) };
  return cursorOf(list.name, { ...list.placeOf(row), ...(entry && { entry }) });
}

export function sizeOf({ first, last }: PageRequest): number {
  if (first != null && last != null) refuse('BAD_USER_INPUT', 'last', 'Give first or last, not both.');
  const [field, size] = last == null ? ['first', first ?? DEFAULT_PAGE_SIZE] : ['last', last];
  if (size < 0) refuse('BAD_USER_INPUT', field, `${field} cannot be negative.`);
  if (size > LIMITS.pageSize)
    refuse('LIMIT_EXCEEDED', field, `A page holds at most ${LIMITS.pageSize}; ${size} were asked for.`);
  return size;
}

/** A page of what the viewer may see. It reads on past hidden rows, so that neither its length nor its flags count them. */
export async function paginate<Row, Node>(list: List<Row, Node>, request: PageRequest): Promise<Page<Node>> {
  const size = sizeOf(request);
  const after = placeIn(list.name, request.after, 'after');
  const before = placeIn(list.name, request.before, 'before');
  if (list.history && request.after != null) await standingPlace(list.history.view, list.name, request.after, 'after');
  const backward = request.last != null || (request.first == null && before !== null && after === null);
  const [start, stop] = backward ? [before, after] : [after, before];
  const inRange = ({ rank }: Place) => !stop || (backward ? rank > stop.rank : rank < stop.rank);

  const page: { node: Node; row: Row }[] = [];
  const read = { rows: 0, events: 0 };
  let lastScanned: Row | undefined;
  let [weight, exhausted, full] = [0, false, false];
  for (let limit = size + 1; !full && !exhausted && read.rows < MOST_SCANNED;) {
    const beyond = lastScanned === undefined ? start : list.placeOf(lastScanned);
    const fetched = await list.fetch({ beyond, backward, limit });
    const batch = Array.isArray(fetched) ? { rows: fetched, more: false } : fetched;
    const rows = batch.rows.filter((row) => inRange(list.placeOf(row)));
    const nodes = await list.see(rows);
    if (list.weight?.prepare) await list.weight.prepare(rows.filter((_, index) => nodes[index] != null));
    for (const [index, row] of rows.entries()) {
      const node = nodes[index];
      lastScanned = row;
      if (node == null) continue;
      const entry = list.entryOf?.(node);
      if (entry && !charged.has(entry)) read.events += entry.eventCount;
      if (entry) charged.add(entry);
      full ||= page.length === size;
      if (!full && list.weight) {
        weight += await list.weight.of(row, node);
        full = page.length > 0 && weight > list.weight.most;
      }
      if (!full) page.push({ node, row });
    }
    read.rows += rows.length;
    exhausted = rows.length < (batch.more ? batch.rows.length : limit);
    if (!batch.more) limit = Math.min(limit * 4, LARGEST_BATCH);
  }

  const cutShort = !exhausted && !full;
  const more = cutShort || full;
  const [near, far] = [page[0]?.row, cutShort ? lastScanned : page.at(-1)?.row];
  const [first, last] = backward ? [far, near] : [near, far];
  const cursors = {
    startCursor: first === undefined ? null : cursorOf(list.name, list.placeOf(first)),
    endCursor: last === undefined ? null : await endCursorAt(list, last),
  };
  if (backward) page.reverse();
  const nodes = page.map(({ node }) => node);
  const cursorAt = (index: number): string => {
    const row = page[index]?.row;
    if (row === undefined) throw new Error(`The page has no item ${index}.`);
    return (row === last ? cursors.endCursor : null) ?? cursorOf(list.name, list.placeOf(row));
  };
  return backward
    ? {
        nodes,
        read,
        cursorAt,
        pageInfo: { hasNextPage: before !== null, hasPreviousPage: more, ...cursors },
      }
    : {
        nodes,
        read,
        cursorAt,
        pageInfo: { hasNextPage: more, hasPreviousPage: after !== null, ...cursors },
      };
}

export function refuseCursor(field: string, cause: string): never {
  refuse('BAD_USER_INPUT', field, `This cursor ${cause}. Drop what you have stored, and sync afresh without one.`);
}

export function refuseLostCursor(field: string): never {
  refuseCursor(field, 'is from a future that was lost when the database was taken back');
}

import { LIMITS } from '../rules/core/limits';
import { refuse } from '../rules/core/refusal';
import type { Place, Slice } from '../store/lists';

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; hasPreviousPage: boolean; startCursor: string | null; endCursor: string | null };
}

export interface List<Row, Node> {
  /** Goes into the cursors, so that one list's are refused by another. */
  name: string;
  fetch(slice: Slice): Promise<Row[]>;
  placeOf(row: Row): Place;
  /** A node for each row, or null for one that the viewer may not see. */
  see(rows: Row[]): (Node | null)[] | Promise<(Node | null)[]>;
}

export const DEFAULT_PAGE_SIZE = 50;
/** Past this many rows the page comes back short, with a cursor to go on from. */
const MOST_SCANNED = 10_000;
const LARGEST_BATCH = 1_000;

const cursorOf = (list: string, { rank, tie }: Place): string =>
  Buffer.from(`${list}:${rank}:${tie}`).toString('base64url');

export function placeIn(list: string, cursor: string | null | undefined, field: string): Place | null {
  if (cursor == null) return null;
  const [, name, rank, tie = ''] =
    /^(.+):(\d{1,14}):([0-9a-z]{0,40})$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const place = { rank: Number(rank), tie };
  if (name !== list || cursorOf(list, place) !== cursor)
    refuse('BAD_USER_INPUT', field, 'This is not a cursor of this list.');
  return place;
}

function sizeOf({ first, last }: PageRequest): number {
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
  const backward = request.last != null || (request.first == null && before !== null && after === null);
  const [start, stop] = backward ? [before, after] : [after, before];
  const inRange = ({ rank }: Place) => !stop || (backward ? rank > stop.rank : rank < stop.rank);

  const found: { node: Node; place: Place }[] = [];
  let beyond = start;
  let exhausted = false;
  for (
    let scanned = 0, limit = size + 1;
    found.length <= size && !exhausted && scanned < MOST_SCANNED;
    limit = Math.min(limit * 4, LARGEST_BATCH)
  ) {
    const rows = (await list.fetch({ beyond, backward, limit })).filter((row) => inRange(list.placeOf(row)));
    const nodes = await list.see(rows);
    for (const [index, row] of rows.entries()) {
      const node = nodes[index];
      beyond = list.placeOf(row);
      if (node != null) found.push({ node, place: beyond });
    }
    scanned += rows.length;
    exhausted = rows.length < limit;
  }

  const cutShort = !exhausted && found.length <= size;
  const more = cutShort || found.length > size;
  const page = found.slice(0, size);
  const cursor = (place: Place | null | undefined) => (place ? cursorOf(list.name, place) : null);
  const [near, far] = [cursor(page[0]?.place), cursor(cutShort ? beyond : page.at(-1)?.place)];
  const nodes = page.map(({ node }) => node);
  return backward
    ? {
        nodes: nodes.reverse(),
        pageInfo: { hasNextPage: before !== null, hasPreviousPage: more, startCursor: far, endCursor: near },
      }
    : { nodes, pageInfo: { hasNextPage: more, hasPreviousPage: after !== null, startCursor: near, endCursor: far } };
}

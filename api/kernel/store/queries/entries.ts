import { refuse } from '../../rules/refusal';
import { REQUEST_LIMITS } from '../../rules/limits';
import type { Db } from '../connection/database';
import { arraysOf } from '../connection/shared-statement';
import type { EntryRow } from '../tables/journal';
import { bothWays, type Slice } from './lists';
import type { Key } from './look-ups';

// An entry of a fight on autopilot has thousands of events. So a statement gives entries only until it has read so many
// stored bytes, which unpack to ten times as much, and names the rest.
const STORED_BYTES = 128 * 1024;

type Row = EntryRow | (Omit<EntryRow, 'events'> & { events: null });

/** `rows` has the columns of `entries`, and `n` to order them by. */
const bounded = (rows: string) => `
  SELECT campaign_id AS "campaignId", sequence, at, game_time AS "gameTime", command, author, via, format,
    CASE WHEN fits THEN events END AS events, CASE WHEN fits THEN rolls END AS rolls,
    permanent, undoes, redoes, undone_by AS "undoneBy"
  FROM (
    SELECT *, coalesce(sum(pg_column_size(events) + pg_column_size(rolls))
      OVER (ORDER BY n ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) < ${STORED_BYTES} AS fits
    FROM (${rows}) wanted) sized
  ORDER BY n`;

const BY_KEY = {
  name: 'entries',
  text: bounded(`
    SELECT * FROM unnest($1::text[], $2::int[]) WITH ORDINALITY AS k (campaign_id, sequence, n)
    JOIN entries USING (campaign_id, sequence)`),
};

const IN_ORDER = bothWays('entries', (direction, past) =>
  bounded(`
    SELECT *, ${direction === 'ASC' ? '' : '-'}sequence AS n FROM entries
    WHERE campaign_id = $1 AND sequence ${past} $2::bigint ORDER BY sequence ${direction} LIMIT $3`),
);

export interface SomeEntries {
  /** The first of those that were asked for, and at least one if there is any. */
  rows: EntryRow[];
  rest: Key<number>[];
}

const split = (rows: Row[]): SomeEntries => ({
  rows: rows.filter((row) => row.events !== null),
  rest: rows.flatMap(({ campaignId, sequence, events }) => (events ? [] : { campaignId, id: sequence })),
});

export const findSomeEntries = async (db: Db, keys: readonly Key<number>[]): Promise<SomeEntries> =>
  split(keys.length === 0 ? [] : await db.prepared<Row>(BY_KEY, arraysOf(keys, 'campaignId', 'id')));

export async function listSomeEntries(
  db: Db,
  campaignId: string,
  { beyond, backward, limit }: Slice,
): Promise<SomeEntries> {
  const from = beyond?.rank ?? (backward ? Number.MAX_SAFE_INTEGER : 0);
  return split(await db.prepared<Row>(IN_ORDER(backward), [campaignId, from, limit]));
}

/** `note` is told of each part as it comes. */
export async function findEntries(
  db: Db,
  keys: readonly Key<number>[],
  note?: (rows: EntryRow[]) => void,
): Promise<EntryRow[]> {
  const { rows, rest } = await findSomeEntries(db, keys);
  note?.(rows);
  return rest.length === 0 ? rows : [...rows, ...(await findEntries(db, rest, note))];
}

export async function listEntries(db: Db, campaignId: string, slice: Slice): Promise<EntryRow[]> {
  const { rows, rest } = await listSomeEntries(db, campaignId, slice);
  return [...rows, ...(await findEntries(db, rest))];
}

const LONG = {
  name: 'long entries',
  text: `SELECT sequence FROM entries WHERE campaign_id = $1 AND sequence = ANY($2::int[]) AND pg_column_size(events) > 2000`,
};

/** Which of some entries have more than a few events. It reads none of them. */
export async function longAmong(db: Db, campaignId: string, sequences: readonly number[]): Promise<Set<number>> {
  const rows = sequences.length === 0 ? [] : await db.prepared<{ sequence: number }>(LONG, [campaignId, sequences]);
  return new Set(rows.map(({ sequence }) => sequence));
}

/** For a loader, which keeps all that it has found. */
export function entryFinder(db: Db): (keys: readonly Key<number>[]) => Promise<EntryRow[]> {
  let events = 0;
  return (keys) =>
    findEntries(db, keys, (rows) => {
      for (const row of rows) events += row.events.length;
      if (events > REQUEST_LIMITS.events)
        refuse(
          'LIMIT_EXCEEDED',
          null,
          `A request looks up entries with at most ${REQUEST_LIMITS.events} events. Ask for fewer entries.`,
        );
    });
}

/** A whole journal in order, or as far as the entry `through`. */
export async function* pagesOfEntries(db: Db, campaignId: string, through = Infinity): AsyncGenerator<EntryRow[]> {
  for (let rank = 0; rank < through;) {
    const { rows } = await listSomeEntries(db, campaignId, { beyond: { rank, tie: '' }, backward: false, limit: 64 });
    rank = rows.at(-1)?.sequence ?? Infinity;
    yield rows.filter(({ sequence }) => sequence <= through);
  }
}

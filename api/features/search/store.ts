import type { Db } from '../../kernel/store/connection/database';
import type { Place } from '../../kernel/store/queries/lists';
import { RECORD_COLUMNS, type StoredRecord } from '../../kernel/store/records/stored-record';
import { ANY_STRETCH } from './lexemes';

/** The entries after `after`, up to `through`. */
export interface Span {
  campaignId: string;
  after: number;
  through: number;
}

const MARK = 'SELECT edition, after, through FROM search_marks WHERE campaign_id = $1';
const NEW_MARK = `
  INSERT INTO search_marks SELECT id, $2, sequence, sequence FROM campaigns WHERE id = $1 FOR KEY SHARE
  ON CONFLICT DO NOTHING`;

/** What a campaign's index holds; null if the campaign is gone. A new index is empty, at the journal's end. One of another edition is dropped. */
export async function heldSpan({ manager }: Db, campaignId: string, edition: string): Promise<Span | null> {
  const read = async () =>
    (await manager.query<{ edition: string; after: number; through: number }[]>(MARK, [campaignId]))[0];
  let mark = await read();
  if (mark?.edition !== edition) {
    await manager.query('DELETE FROM search_marks WHERE campaign_id = $1 AND edition <> $2', [campaignId, edition]);
    await manager.query(NEW_MARK, [campaignId, edition]);
    mark = await read();
  }
  return mark?.edition === edition ? { campaignId, after: mark.after, through: mark.through } : null;
}

const BACKLOGS = {
  name: 'search-backlogs',
  text: `
    SELECT c.id, c.system, c.sequence FROM campaigns c LEFT JOIN search_marks m ON m.campaign_id = c.id AND m.edition = $1
    WHERE c.sequence > $2 AND c.unlisted_until IS NULL AND (m.after IS DISTINCT FROM 0 OR c.sequence - m.through > $2)`,
};

/** The journals of more than so many entries whose index lacks their beginning, or more than as many at their end. */
export const findBacklogs = (
  db: Db,
  edition: string,
  entries: number,
): Promise<{ id: string; system: string; sequence: number }[]> => db.prepared(BACKLOGS, [edition, entries]);

const REVISED = `
  SELECT ${RECORD_COLUMNS}, (SELECT at FROM entries WHERE campaign_id = $1 AND sequence = r.created) AS at FROM records r
  WHERE campaign_id = $1 AND kind IN ('note', 'post', 'veil') AND id = ANY(ARRAY(
    SELECT DISTINCT record_id FROM revisions WHERE campaign_id = $1 AND sequence > $2 AND sequence <= $3))`;

/** The notes, posts and veils that a span wrote, as they are now, each with the time of its making. */
export const findRevised = (db: Db, { campaignId, after, through }: Span): Promise<(StoredRecord & { at: Date })[]> =>
  db.manager.query(REVISED, [campaignId, after, through]);

/** An entry, if `subject` is empty, or else the note or post that it made. */
export interface Indexed {
  sequence: number;
  subject: string;
}

export interface IndexRow extends Indexed {
  part: number;
  at: Date;
  needs: string[];
  words: string[];
}

const WRITE = `
  WITH moved AS (
    UPDATE search_marks SET after = $3, through = $4
    WHERE campaign_id = $1 AND edition = $2 AND after = $8 AND through = $9 RETURNING 1
  ), dropped AS (
    DELETE FROM search_lines l USING jsonb_to_recordset($5) AS outdated (sequence int, subject text)
    WHERE EXISTS (SELECT FROM moved) AND l.campaign_id = $1 AND l.sequence = ANY($7::int[])
      AND l.sequence = outdated.sequence AND l.subject = outdated.subject
  )
  INSERT INTO search_lines (campaign_id, sequence, subject, written, part, at, needs, words)
  SELECT $1, sequence, subject, $4, part, at, needs, array_to_tsvector(words)
  FROM json_to_recordset($6) AS fresh (sequence int, subject text, part int, at timestamptz, needs text[], words text[])
  WHERE EXISTS (SELECT FROM moved)`;

/** Widens the index from `held`, with the rows that this takes. It does nothing if another process has widened it meanwhile. */
export async function writeSpan(
  { manager }: Db,
  edition: string,
  held: Span,
  { campaignId, after, through }: Span,
  outdated: readonly Indexed[],
  rows: readonly IndexRow[],
): Promise<void> {
  const lists = [JSON.stringify(outdated), JSON.stringify(rows), outdated.map(({ sequence }) => sequence)];
  await manager.query(WRITE, [campaignId, edition, after, through, ...lists, held.after, held.through]);
}

/** New rows wait in a list, which a search would read whole for every stretch. */
export async function mergeNewRows({ manager }: Db): Promise<void> {
  await manager.query(`SELECT gin_clean_pending_list('search_lines_by_words')`);
}

export interface CandidateQuery {
  campaignId: string;
  query: string;
  /** Newest first. */
  stretches: number[];
  before: Place;
  /** The sequence of the oldest entry to look at. */
  oldest: number;
  from: Date | null;
  until: Date | null;
  /** Needs that the reader is known to fail. */
  unmet: string[];
  limit: number;
}

export type Candidate = Indexed & Pick<IndexRow, 'at' | 'needs'>;

// OFFSET 0 leaves the planner only the index of words. The statement is not prepared, since a plan from when the table was
// small would read all of it.
const CANDIDATES = `
  SELECT found.* FROM unnest($3::int[]) stretch, LATERAL (
    SELECT sequence, subject, at, needs FROM (
      SELECT campaign_id, sequence, subject, at, needs FROM search_lines
      WHERE words @@ (SELECT replace($2, '${ANY_STRETCH}', stretch::text)::tsquery) OFFSET 0) matching
    WHERE campaign_id = $1 AND (sequence, subject) < ($4::bigint, $5) AND sequence >= $10 AND NOT needs && $8::text[]
      AND at >= coalesce($6::timestamptz, '-infinity') AND at < coalesce($7::timestamptz, 'infinity')
    ORDER BY sequence DESC, subject DESC LIMIT $9) found
  LIMIT $9`;

/** Newest first. An entry comes once for each of its lines that fits. */
export function findCandidates({ manager }: Db, wanted: CandidateQuery): Promise<Candidate[]> {
  const { campaignId, query, stretches, before, oldest, from, until, unmet, limit } = wanted;
  return manager.query(CANDIDATES, [
    campaignId,
    query,
    stretches,
    before.rank,
    before.tie,
    from,
    until,
    unmet,
    limit,
    oldest,
  ]);
}

const NAMESAKES = {
  name: 'search-namesakes',
  text: `
    SELECT id, array_remove(ARRAY[document->>'name', document->>'alias'], NULL) AS names FROM records
    WHERE campaign_id = $1 AND kind = ANY($2) AND EXISTS (SELECT FROM unnest($3::text[]) key WHERE strpos(search, key) > 0)
    UNION ALL
    SELECT id, ARRAY[$4::text] FROM records
    WHERE $4 IS NOT NULL AND campaign_id = $1 AND kind = 'character' AND document->>'visibility' <> 'TABLE'`,
};

/** The records whose name or alias may hold one of the keys, and, under the name `nameless` if that is given, the hidden characters. */
export const findNamesakes = (
  db: Db,
  campaignId: string,
  { kinds, keys, nameless }: { kinds: string[]; keys: string[]; nameless: string | null },
): Promise<{ id: string; names: string[] }[]> => db.prepared(NAMESAKES, [campaignId, kinds, keys, nameless]);

import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { SERVER_SEAT } from '../../kernel/store/commands/load';
import { clockVersionSql } from '../../kernel/store/commands/versions';
import type { Db } from '../../kernel/store/connection/database';
import { REVERSES } from '../../kernel/store/tables/journal';

const LATEST = '(SELECT sequence FROM campaigns WHERE id = $1)';

/** Nothing else runs on the embedded database during a statement, so each looks at only so many. */
const STRETCH = { entries: 1_000, records: 200 };
const [BEFORE_ALL, AFTER_ALL] = [-(2 ** 31), 2 ** 31 - 1];

/**
 * Statistics know nothing of a campaign that is just being imported. A planner that saw its id would expect one row, take
 * any index for as good as another, and walk the whole campaign for each look-up.
 */
const withIdUnseen = (text: string) => text.replaceAll('$1', () => '(SELECT $1::text)');

const inStretch = (column: string) => `${column} > $3 AND ${column} <= $4`;

const once = (text: string) => ({ text, over: null });
const byEntries = (text: string) => ({ text, over: 'entries' as const });
const byRecords = (text: string) => ({ text, over: 'records' as const });

/** Of the revision `r`. The one before it is looked up only where the window `past` lacks it. */
const ofRevisionBefore = (column: string, otherwise: number) => `
  CASE WHEN lag(version) OVER past = version - 1 THEN lag(${column}) OVER past ELSE coalesce((
    SELECT ${column} FROM revisions WHERE campaign_id = $1 AND record_id = r.record_id AND version < r.version
    ORDER BY version DESC LIMIT 1), ${otherwise}) END`;

/** Each query words what it finds wrong with the campaign $1. None needs to understand a document. */
const CHECKS = [
  once(`SELECT 'The campaign has no owner.' FROM campaigns
   WHERE id = $1 AND unlisted_until IS NULL AND NOT EXISTS (SELECT FROM members WHERE campaign_id = $1 AND owns_campaign)`),

  // The journal
  byEntries(`SELECT format('The journal lacks entry %s.', previous + 1) FROM (
     SELECT sequence, coalesce(lag(sequence) OVER (ORDER BY sequence), nullif($3::int, ${BEFORE_ALL}), 0) AS previous
     FROM entries WHERE campaign_id = $1 AND ${inStretch('sequence')}) e
   WHERE sequence <> previous + 1`),
  once(`SELECT format('The journal ends at entry %s, but the campaign counts %s.', last, ${LATEST}) FROM (
     SELECT coalesce((SELECT sequence FROM entries WHERE campaign_id = $1 ORDER BY sequence DESC LIMIT 1), 0) AS last) e
   WHERE last <> ${LATEST}`),
  byEntries(`SELECT format('Entry %s is by the seat %s, which does not exist.', sequence, author) FROM entries
   WHERE campaign_id = $1 AND ${inStretch('sequence')}
     AND author <> '${SERVER_SEAT.id}' AND author NOT IN (SELECT id FROM members WHERE campaign_id = $1)`),

  // Undo: the last entry that names another decides whether that one stands.
  byEntries(`SELECT format('Entry %s is marked as %s, but the journal leaves it %s.', sequence,
     coalesce('undone by entry ' || marked, 'standing'), coalesce('undone by entry ' || due, 'standing'))
   FROM (SELECT sequence, undone_by AS marked FROM entries WHERE campaign_id = $1 AND ${inStretch('sequence')} AND undone_by IS NOT NULL) marks
   FULL JOIN (
     SELECT DISTINCT ON (named) named AS sequence, CASE WHEN place <= cardinality(undoes) THEN e.sequence END AS due
     FROM entries e, unnest(undoes || redoes) WITH ORDINALITY AS n (named, place)
     WHERE campaign_id = $1 AND (${REVERSES}) AND ${inStretch('named')} ORDER BY named, e.sequence DESC) verdicts USING (sequence)
   WHERE marked IS DISTINCT FROM due`),
  byEntries(`SELECT format('Entry %s undoes or redoes entry %s, which is permanent or does not come before it.', e.sequence, named)
   FROM entries e, unnest(undoes || redoes) AS named
   WHERE campaign_id = $1 AND (${REVERSES}) AND ${inStretch('named')}
     AND (SELECT permanent OR named >= e.sequence FROM entries WHERE campaign_id = $1 AND sequence = named) IS NOT FALSE`),

  // Records and their revisions
  once(`SELECT 'The campaign has no record of its own.' WHERE NOT EXISTS (
     SELECT FROM records WHERE campaign_id = $1 AND id = '${CAMPAIGN_RECORD}' AND kind = 'campaign' AND NOT removed)`),
  byRecords(`SELECT format('The %s %s differs from its last revision.', kind, id) FROM records r
   WHERE campaign_id = $1 AND ${inStretch('id')} AND (
     SELECT (v.version, v.lineage, v.format) = (r.version, r.lineage, r.format) AND (r.base IS NULL OR r.base = v.base)
       AND (v.base IS NOT NULL OR v.document = r.document)
     FROM revisions v
     WHERE v.campaign_id = $1 AND v.record_id = r.id ORDER BY v.version DESC LIMIT 1) IS NOT TRUE`),
  byRecords(`SELECT format('The %s %s was not made by entry %s, as it says.', kind, id, created) FROM records r
   WHERE campaign_id = $1 AND ${inStretch('id')}
     AND created <> (SELECT sequence FROM revisions WHERE campaign_id = $1 AND record_id = r.id AND version = 1)`),
  byEntries(`SELECT CASE
       WHEN skips THEN format('The record %s lacks version %s.', record_id, previous + 1)
       WHEN lineage NOT BETWEEN 0 AND version THEN format('Version %s of the record %s brings back a version that does not come before it.', version, record_id)
       ELSE format('Version %s of the record %s is of entry %s, which is out of order or does not exist.', version, record_id, sequence) END
   FROM (
     SELECT record_id, version, sequence, lineage, ${ofRevisionBefore('version', 0)} AS previous, ${ofRevisionBefore('sequence', 1)} AS earliest
     FROM revisions r WHERE campaign_id = $1 AND ${inStretch('sequence')} WINDOW past AS (PARTITION BY record_id ORDER BY version)) v,
   LATERAL (SELECT version <> previous + 1 AND (previous = 0 OR version IS DISTINCT FROM (
     SELECT ${clockVersionSql('at')} FROM entries WHERE campaign_id = $1 AND sequence = v.sequence)) AS skips) gap
   WHERE skips OR lineage NOT BETWEEN 0 AND version OR sequence NOT BETWEEN earliest AND ${LATEST}`),
  byEntries(`SELECT format('The record %s has revisions, but does not exist.', record_id) FROM (
     SELECT DISTINCT record_id FROM revisions WHERE campaign_id = $1 AND ${inStretch('sequence')}) v
   WHERE (SELECT id FROM records WHERE campaign_id = $1 AND id = record_id) IS NULL`),
  // A feature's record, such as a post, only reads what it names. So it stands when the making of that is undone, as an entry does.
  byRecords(`SELECT format('The %s %s names the record %s, which does not exist or whose making was undone.', kind, id, link)
   FROM records r, unnest(links) AS link
   WHERE campaign_id = $1 AND ${inStretch('id')} AND (SELECT removed AND NOT r.removed AND r.kind IN ('character', 'encounter') FROM records WHERE campaign_id = $1 AND id = link) IS NOT FALSE`),
  byRecords(`SELECT format('The character %s is in the encounter %s, which has ended or does not list it.', id, link)
   FROM records r, unnest(links) AS link
   WHERE campaign_id = $1 AND ${inStretch('id')} AND kind = 'character' AND NOT removed AND (
     SELECT kind = 'encounter' AND (archived OR r.id <> ALL (links)) FROM records WHERE campaign_id = $1 AND id = link)`),
  byRecords(`SELECT format('The encounter %s lists the character %s, who is not in it.', id, link)
   FROM records r, unnest(links) AS link
   WHERE campaign_id = $1 AND ${inStretch('id')} AND kind = 'encounter' AND NOT archived AND NOT removed
     AND (SELECT r.id <> ALL (links) FROM records WHERE campaign_id = $1 AND id = link)`),
  byRecords(`SELECT format('The %s %s is played from the seat %s, which does not exist.', kind, id, player) FROM records
   WHERE campaign_id = $1 AND ${inStretch('id')} AND player IS NOT NULL AND player NOT IN (SELECT id FROM members WHERE campaign_id = $1)`),
  once(`SELECT format('The journal ends at the game time %s, but the world and the encounters have reached %s.', game_time, reached)
   FROM entries, (
     SELECT max((document->'time')::float8) AS reached FROM records
     WHERE campaign_id = $1 AND kind IN ('world', 'encounter') AND NOT removed AND jsonb_typeof(document->'time') = 'number') held
   WHERE campaign_id = $1 AND sequence = ${LATEST} AND game_time <> reached`),

  // Ledgers
  byEntries(`SELECT format('In the %s ledger of %s, entry %s leaves %s, where %s and %s make %s.',
     currency, holder, sequence, balance, previous, amount, previous + amount)
   FROM (
     SELECT *, coalesce(lag(balance) OVER (PARTITION BY holder, currency ORDER BY sequence, position), (
       SELECT balance FROM ledger WHERE campaign_id = $1 AND holder = r.holder AND currency = r.currency AND sequence < r.sequence
       ORDER BY sequence DESC, position DESC LIMIT 1), 0)::bigint AS previous
     FROM ledger r WHERE campaign_id = $1 AND ${inStretch('sequence')}) l
   WHERE balance <> previous + amount`),
  byEntries(`SELECT format('The %s ledger of %s has a row of entry %s, which does not exist.', currency, holder, sequence)
   FROM ledger WHERE campaign_id = $1 AND ${inStretch('sequence')} AND sequence NOT BETWEEN 1 AND ${LATEST}`),
  byEntries(`SELECT format('There is a ledger of %s, which is no character.', holder) FROM (
     SELECT DISTINCT holder FROM ledger WHERE campaign_id = $1 AND ${inStretch('sequence')}) l
   WHERE (SELECT kind FROM records WHERE campaign_id = $1 AND id = holder) IS DISTINCT FROM 'character'`),
];

/** The last key of each stretch of a table. */
async function endsOf<Key>(
  { manager }: Db,
  campaignId: string,
  table: keyof typeof STRETCH,
  column: string,
  start: Key,
) {
  const next = `
    SELECT max(key) AS key FROM (
      SELECT ${column} AS key FROM ${table} WHERE campaign_id = $1 AND ${column} > $2 ORDER BY ${column} LIMIT ${STRETCH[table]}) stretch`;
  const ends: Key[] = [];
  for (;;) {
    const [found] = await manager.query<{ key: Key | null }[]>(next, [campaignId, ends.at(-1) ?? start]);
    if (found?.key == null) return ends;
    ends.push(found.key);
  }
}

const stretchesOf = <Key>(start: Key, ends: readonly Key[]) => ends.map((end, at) => [ends[at - 1] ?? start, end]);

/** Where the tables of one campaign disagree with each other. A check stops once it has found `most` faults. */
export async function* discrepancies(db: Db, campaignId: string, most: number): AsyncGenerator<string> {
  const entries = await endsOf(db, campaignId, 'entries', 'sequence', BEFORE_ALL);
  const stretches = {
    // Rows may name entries that are not there.
    entries: stretchesOf(BEFORE_ALL, [...entries.slice(0, -1), AFTER_ALL]),
    records: stretchesOf('', await endsOf(db, campaignId, 'records', 'id', '')),
  };
  for (const { text, over } of CHECKS) {
    const faults = new Set<string>();
    for (const stretch of over ? stretches[over] : [[]]) {
      const query = `SELECT fault FROM (${withIdUnseen(text)}) found (fault) LIMIT $2`;
      const rows = await db.manager.query<{ fault: string }[]>(query, [campaignId, most, ...stretch]);
      for (const { fault } of rows) faults.add(fault);
      if (faults.size >= most) break;
    }
    yield* faults;
  }
}

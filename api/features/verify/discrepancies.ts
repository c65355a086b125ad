import { CAMPAIGN_RECORD } from '../../kernel/rules/records';
import { SERVER_SEAT } from '../../kernel/store/commands/load';
import { clockVersionSql } from '../../kernel/store/commands/versions';
import type { Db } from '../../kernel/store/connection/database';

const LATEST = '(SELECT sequence FROM campaigns WHERE id = $1)';

/** Each query words what it finds wrong with the campaign $1. None needs to understand a document. */
const CHECKS = [
  `SELECT 'The campaign has no owner.' WHERE NOT EXISTS (SELECT FROM members WHERE campaign_id = $1 AND owns_campaign)`,

  // The journal
  `SELECT format('The journal lacks entry %s.', previous + 1) FROM (
     SELECT sequence, lag(sequence, 1, 0) OVER (ORDER BY sequence) AS previous FROM entries WHERE campaign_id = $1) e
   WHERE sequence <> previous + 1`,
  `SELECT format('The journal ends at entry %s, but the campaign counts %s.', coalesce(max(sequence), 0), ${LATEST})
   FROM entries WHERE campaign_id = $1 HAVING coalesce(max(sequence), 0) <> ${LATEST}`,
  `SELECT format('Entry %s is by the seat %s, which does not exist.', sequence, author) FROM entries
   WHERE campaign_id = $1 AND author <> '${SERVER_SEAT.id}' AND author NOT IN (SELECT id FROM members WHERE campaign_id = $1)`,

  // Undo: the last entry that names another decides whether that one stands.
  `SELECT format('Entry %s is marked as %s, but the journal leaves it %s.', sequence,
     coalesce('undone by entry ' || marked, 'standing'), coalesce('undone by entry ' || due, 'standing'))
   FROM (SELECT sequence, undone_by AS marked FROM entries WHERE campaign_id = $1 AND undone_by IS NOT NULL) marks
   FULL JOIN (
     SELECT DISTINCT ON (named) named AS sequence, CASE WHEN place <= cardinality(undoes) THEN e.sequence END AS due
     FROM entries e, unnest(undoes || redoes) WITH ORDINALITY AS n (named, place)
     WHERE campaign_id = $1 ORDER BY named, e.sequence DESC) verdicts USING (sequence)
   WHERE marked IS DISTINCT FROM due`,
  `SELECT format('Entry %s undoes or redoes entry %s, which is permanent or does not come before it.', e.sequence, named)
   FROM entries e, unnest(undoes || redoes) AS named
   WHERE campaign_id = $1
     AND (SELECT permanent OR named >= e.sequence FROM entries WHERE campaign_id = $1 AND sequence = named) IS NOT FALSE`,

  // Records and their revisions
  `SELECT 'The campaign has no record of its own.' WHERE NOT EXISTS (
     SELECT FROM records WHERE campaign_id = $1 AND id = '${CAMPAIGN_RECORD}' AND kind = 'campaign' AND NOT removed)`,
  `SELECT format('The %s %s differs from its last revision.', kind, id) FROM records r
   WHERE campaign_id = $1 AND (
     SELECT (v.version, v.lineage, v.format) = (r.version, r.lineage, r.format) AND (r.base IS NULL OR r.base = v.base)
       AND (v.base IS NOT NULL OR v.document = r.document)
     FROM revisions v
     WHERE v.campaign_id = $1 AND v.record_id = r.id ORDER BY v.version DESC LIMIT 1) IS NOT TRUE`,
  `SELECT format('The %s %s was not made by entry %s, as it says.', kind, id, created) FROM records r
   WHERE campaign_id = $1
     AND created <> (SELECT sequence FROM revisions WHERE campaign_id = $1 AND record_id = r.id AND version = 1)`,
  `SELECT CASE
       WHEN skips THEN format('The record %s lacks version %s.', record_id, previous + 1)
       WHEN lineage NOT BETWEEN 0 AND version THEN format('Version %s of the record %s brings back a version that does not come before it.', version, record_id)
       ELSE format('Version %s of the record %s is of entry %s, which is out of order or does not exist.', version, record_id, sequence) END
   FROM (
     SELECT record_id, version, sequence, lineage, lag(version, 1, 0) OVER past AS previous, lag(sequence, 1, 1) OVER past AS earliest
     FROM revisions WHERE campaign_id = $1 WINDOW past AS (PARTITION BY record_id ORDER BY version)) v,
   LATERAL (SELECT version <> previous + 1 AND (previous = 0 OR version IS DISTINCT FROM (
     SELECT ${clockVersionSql('at')} FROM entries WHERE campaign_id = $1 AND sequence = v.sequence)) AS skips) gap
   WHERE skips OR lineage NOT BETWEEN 0 AND version OR sequence NOT BETWEEN earliest AND ${LATEST}`,
  `SELECT format('The record %s has revisions, but does not exist.', id) FROM (
     SELECT record_id AS id FROM revisions WHERE campaign_id = $1 EXCEPT SELECT id FROM records WHERE campaign_id = $1) lost`,
  // A post stands when the making of its character is undone, as an entry does.
  `SELECT format('The %s %s names the record %s, which does not exist or whose making was undone.', kind, id, link)
   FROM records r, unnest(links) AS link
   WHERE campaign_id = $1 AND (SELECT removed AND NOT r.removed AND r.kind <> 'post' FROM records WHERE campaign_id = $1 AND id = link) IS NOT FALSE`,
  `SELECT format('The character %s is in the encounter %s, which has ended or does not list it.', id, link)
   FROM records r, unnest(links) AS link
   WHERE campaign_id = $1 AND kind = 'character' AND NOT removed AND (
     SELECT kind = 'encounter' AND (archived OR r.id <> ALL (links)) FROM records WHERE campaign_id = $1 AND id = link)`,
  `SELECT format('The encounter %s lists the character %s, who is not in it.', id, link)
   FROM records r, unnest(links) AS link
   WHERE campaign_id = $1 AND kind = 'encounter' AND NOT archived AND NOT removed
     AND (SELECT r.id <> ALL (links) FROM records WHERE campaign_id = $1 AND id = link)`,
  `SELECT format('The %s %s is played from the seat %s, which does not exist.', kind, id, player) FROM records
   WHERE campaign_id = $1 AND player IS NOT NULL AND player NOT IN (SELECT id FROM members WHERE campaign_id = $1)`,
  `SELECT format('The journal ends at the game time %s, but the world and the encounters have reached %s.', game_time, reached)
   FROM entries, (
     SELECT max((document->'time')::float8) AS reached FROM records
     WHERE campaign_id = $1 AND kind IN ('world', 'encounter') AND NOT removed AND jsonb_typeof(document->'time') = 'number') held
   WHERE campaign_id = $1 AND sequence = ${LATEST} AND game_time <> reached`,

  // Ledgers
  `SELECT format('In the %s ledger of %s, entry %s leaves %s, where %s and %s make %s.',
     currency, holder, sequence, balance, previous, amount, previous + amount)
   FROM (
     SELECT *, lag(balance, 1, 0) OVER (PARTITION BY holder, currency ORDER BY sequence, position)::bigint AS previous
     FROM ledger WHERE campaign_id = $1) l
   WHERE balance <> previous + amount`,
  `SELECT format('The %s ledger of %s has a row of entry %s, which does not exist.', currency, holder, sequence)
   FROM ledger WHERE campaign_id = $1 AND sequence NOT BETWEEN 1 AND ${LATEST}`,
  `SELECT format('There is a ledger of %s, which is no character.', id) FROM (
     SELECT holder AS id FROM ledger WHERE campaign_id = $1
     EXCEPT SELECT id FROM records WHERE campaign_id = $1 AND kind = 'character') lost`,
];

/** Where the tables of one campaign disagree with each other, with at most `most` from each check. */
export async function* discrepancies({ manager }: Db, campaignId: string, most: number): AsyncGenerator<string> {
  for (const check of CHECKS) {
    const rows = await manager.query<{ fault: string }[]>(`SELECT fault FROM (${check}) found (fault) LIMIT $2`, [
      campaignId,
      most,
    ]);
    yield* rows.map(({ fault }) => fault);
  }
}

import { LRUCache } from 'lru-cache';
import { CAMPAIGN_RECORD, type RecordKind } from '../../kernel/rules/records';
import { canMention, isChronological, syncedKinds } from '../../kernel/rules/stored/record-kinds';
import type { Db } from '../../kernel/store/connection/database';
import { mayChange } from '../../kernel/store/queries/revisions';
import { documentOf } from '../../kernel/store/records/chains';
import { REVERSES } from '../../kernel/store/tables/journal';

/** The entries after `since`, up to `through`, which has the mark `mark`. */
export interface Span {
  campaignId: string;
  since: number;
  through: number;
  mark: string;
}

/** A record that a span may have changed the look of. */
export interface Candidate {
  id: string;
  kind: RecordKind;
  created: number;
  /** Null if it has changed for certain. Otherwise the entries that changed something which it shows. */
  moments: number[] | null;
}

/** The fields that say who knows of a record, and by what name. */
const APPEARANCE = ['visibility', 'sheetVisibility', 'alias', 'name', 'player', 'revealedTo', 'removed'];

const IN_SPAN = 'campaign_id = $1 AND sequence > $2 AND sequence <= $3';
const IN_USE = 'campaign_id = $1 AND NOT archived AND NOT removed';
const names = (json: string) => `strpos(${json}, '"' || restyled.id || '"') > 0`;

const CHANGED = {
  name: 'changed-records',
  text: `
    WITH written AS MATERIALIZED (
      SELECT id, kind, created FROM records
      WHERE campaign_id = $1 AND id = ANY(ARRAY(SELECT DISTINCT record_id FROM revisions WHERE ${IN_SPAN}))
    ), restyled AS MATERIALIZED (
      SELECT id, created, sequence FROM written JOIN (
        SELECT record_id AS id, sequence FROM revisions later WHERE ${IN_SPAN} AND ${mayChange(APPEARANCE, 'later')} OFFSET 0) r USING (id)
      WHERE created <= $2 AND id <> '${CAMPAIGN_RECORD}'
    ), reversed AS MATERIALIZED (
      SELECT entry, sequence FROM entries, unnest(undoes || redoes) entry WHERE ${IN_SPAN} AND (${REVERSES}) AND entry <= $2
    ), dated AS MATERIALIZED (
      -- A post shows nothing that is younger than itself.
      SELECT id, kind, created, links, (document->'cites') || (document->'sequence') AS shown FROM records
      WHERE ${IN_USE} AND kind = ANY($5) AND created <= $2
        AND created >= least((SELECT min(created) FROM restyled), (SELECT min(entry) FROM reversed))
    ), found (id, kind, created, moment) AS (
      SELECT *, NULL::int FROM written
      UNION ALL
      SELECT id, kind, created, NULL FROM records
      WHERE ${IN_USE} AND kind = 'encounter' AND links && ARRAY(SELECT id FROM written)
      UNION ALL
      SELECT id, kind, created, NULL FROM records
      WHERE ${IN_USE} AND kind = ANY($7) AND EXISTS (SELECT FROM written WHERE id = '${CAMPAIGN_RECORD}')
      UNION ALL
      SELECT id, kind, created, NULL FROM records
      WHERE campaign_id = $1 AND next_due > 0
        AND (SELECT min(game_time) < max(game_time) FROM entries WHERE campaign_id = $1 AND sequence IN ($2, $3))
      UNION ALL
      SELECT r.id, kind, r.created, sequence FROM records r JOIN restyled ON restyled.id = ANY(links)
      WHERE campaign_id = $1 AND kind = ANY($7) AND kind <> 'character' AND NOT removed AND EXISTS (SELECT FROM restyled)
      UNION ALL
      SELECT r.id, kind, r.created, sequence FROM restyled JOIN (
        SELECT id, kind, created, (${documentOf('mentioning', 'mentioning.id')})::text AS document FROM records mentioning
        WHERE campaign_id = $1 AND kind = ANY($6) AND NOT removed AND EXISTS (SELECT FROM restyled) OFFSET 0) r ON ${names('document')}
      UNION ALL
      -- These rows no longer say what they showed at the span's end, and the next span cannot tell what was known before it.
      SELECT id, kind, created, $3 FROM records WHERE campaign_id = $1 AND EXISTS (SELECT FROM restyled)
        AND id = ANY(ARRAY(SELECT DISTINCT record_id FROM revisions WHERE campaign_id = $1 AND sequence > $3))
      UNION ALL
      SELECT dated.id, kind, dated.created, sequence FROM dated JOIN reversed ON shown @> to_jsonb(entry)
      UNION ALL
      SELECT d.id, kind, d.created, sequence FROM restyled JOIN (
        SELECT *, ARRAY(
          SELECT (SELECT events FROM entries WHERE campaign_id = $1 AND sequence = entry::int)
          FROM jsonb_array_elements_text(shown) entry)::jsonb[] AS told
        FROM dated WHERE EXISTS (SELECT FROM restyled) OFFSET 0) d ON restyled.id = ANY(links) OR ${names('to_jsonb(told)::text')}
    )
    SELECT id, kind, created, CASE WHEN every(moment IS NOT NULL) THEN array_agg(DISTINCT moment) END AS moments
    FROM found WHERE created <= $2 AND kind = ANY($4) GROUP BY id, kind, created ORDER BY created, id COLLATE "C"`,
};

/** What was found for a span stays good, so the later pages of a sync need not go through it again. */
const lately = new LRUCache<string, Candidate[]>({ maxSize: 50_000, sizeCalculation: ({ length }) => length + 10 });

/**
 * The records from before a span whose look it may have changed, oldest first:
 * - those that it wrote, and the running fights of the characters among them;
 * - the characters whose timers ran, and all in use but the chronological if the campaign's settings were written;
 * - those that name a record which it hid, revealed or renamed, or show an entry which speaks of one, or which it undid or redid;
 * - if it hid, revealed or renamed any, those that have been written since its end.
 */
export async function listChanged(db: Db, { campaignId, since, through, mark }: Span): Promise<Candidate[]> {
  if (since === 0 || since >= through) return [];
  const key = `${campaignId} ${since} ${through} ${mark}`;
  const kinds = syncedKinds();
  const [dated, undated] = [kinds.filter(isChronological), kinds.filter((kind) => !isChronological(kind))];
  const values = [campaignId, since, through, kinds, dated, kinds.filter(canMention), undated];
  const changed = lately.get(key) ?? (await db.prepared<Candidate>(CHANGED, values));
  lately.set(key, changed);
  return changed;
}

/** Records are sent oldest first, so this says how far a sync has got in a span. */
export type Place = Pick<Candidate, 'created' | 'id'>;

export const isBeyond = ({ created, id }: Place, place: Place): boolean =>
  created > place.created || (created === place.created && id > place.id);

const made = (name: string, condition: string) => ({
  name,
  text: `
    SELECT id, kind, created, NULL AS moments FROM unnest($2::text[]) AS k (kind), LATERAL (
      SELECT id, created FROM records
      WHERE campaign_id = $1 AND kind = k.kind AND ${condition} AND (created, id) > ($3::bigint, $4) AND created <= $5::bigint
      ORDER BY created, id LIMIT $6) r
    ORDER BY created, id LIMIT $6`,
});

const MADE = made('made-records', 'NOT removed');
const MADE_AND_IN_USE = made('made-records-in-use', 'NOT archived AND NOT removed');

/** The next records that a span made. Of one that starts at the beginning, only those in use. */
export function listMade(db: Db, { campaignId, since, through }: Span, after: Place, limit: number) {
  const { created, id } = after.created > since ? after : { created: since + 1, id: '' };
  const values = [campaignId, syncedKinds(), created, id, through, limit];
  return db.prepared<Candidate>(since === 0 ? MADE_AND_IN_USE : MADE, values);
}

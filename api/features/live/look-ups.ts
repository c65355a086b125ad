import { canMention, isChronological, syncedKinds } from '../../kernel/rules/stored/record-kinds';
import type { Db } from '../../kernel/store/connection/database';
import { affectedBy, mentioningRestyled, RECORD_COLUMNS } from '../../kernel/store/queries/changes';
import type { StoredRecord } from '../../kernel/store/records/stored-record';

const CHANGED = {
  name: 'changed-records',
  text: `
    WITH touched AS (
      SELECT ARRAY(SELECT DISTINCT record_id FROM revisions WHERE campaign_id = $1 AND sequence > $2 AND sequence <= $3) AS ids
    ), wanted AS (
      SELECT unnest(ids) AS id FROM touched
      UNION SELECT id FROM records, touched WHERE campaign_id = $1 AND kind = 'encounter' AND links && ids
      UNION SELECT id FROM records, touched WHERE campaign_id = $1 AND ($4 OR 'campaign' = ANY(ids)) AND NOT archived AND NOT removed
        AND ($4 OR kind <> ALL($8))
      UNION SELECT id FROM records WHERE campaign_id = $1 AND next_due > 0
        AND (SELECT min(game_time) < max(game_time) FROM entries WHERE campaign_id = $1 AND sequence IN ($2, $3))
      UNION (${affectedBy('$8')})
      UNION (${mentioningRestyled('$9')})
    )
    SELECT ${RECORD_COLUMNS} FROM wanted JOIN records r ON r.campaign_id = $1 AND r.id = wanted.id
    WHERE r.id > $5 COLLATE "C" AND r.kind = ANY($7) ORDER BY r.id COLLATE "C" LIMIT $6`,
};

interface Span {
  campaignId: string;
  /** Null for the beginning: all that is in use. */
  since: number | null;
  through: number;
  afterId: string;
}

/**
 * The records whose look may have changed in a span of entries, by id: those that were written, the encounters of
 * characters that were, the characters whose timers ran, those that `affectedBy` and `mentioningRestyled` find, and,
 * since every sheet is derived by the campaign's settings, all in use but the chronological if those were.
 */
export function listChanged(
  db: Db,
  { campaignId, since, through, afterId }: Span,
  limit: number,
): Promise<StoredRecord[]> {
  return db.prepared<StoredRecord>(CHANGED, [
    campaignId,
    since ?? through,
    through,
    since === null,
    afterId,
    limit,
    syncedKinds(),
    syncedKinds().filter(isChronological),
    syncedKinds().filter(canMention),
  ]);
}

const JOINING = {
  name: 'joining',
  text: `
    SELECT sequence FROM entries
    WHERE campaign_id = $1 AND sequence <= $3 AND permanent AND (sequence = 1 OR jsonb_path_exists(events,
      '$[*] ? (@.member == $member && (@.type == "MEMBER_JOINED" || @.type == "INTEGRATION_ADDED"))', jsonb_build_object('member', $2::text)))
    ORDER BY sequence DESC LIMIT 1`,
};

/** The entry with which a seat was last taken. It reads back from the end, and is asked only of one who joined lately. */
export async function findJoining(db: Db, campaignId: string, memberId: string, latest: number): Promise<number> {
  const [row] = await db.prepared<{ sequence: number }>(JOINING, [campaignId, memberId, latest]);
  return row?.sequence ?? 1;
}

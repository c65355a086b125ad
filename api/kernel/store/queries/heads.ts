import { CAMPAIGN_RECORD } from '../../rules/records';
import { GAME_TIME, type Seat, SEAT_JSON } from '../commands/load';
import type { Db } from '../connection/database';
import { RECORD_COLUMNS } from '../records/stored-record';
import type { Membership } from './look-ups';
import { SUSPENDED } from './tokens';

// What the live feed watches. Each statement serves every listener of the process at once.

/** A campaign at its latest entry, with everyone who may listen to it. */
export interface Head extends Omit<Membership, 'seat'> {
  seats: Seat[];
}

const HEADS = {
  name: 'heads',
  text: `
    SELECT k.id, CASE WHEN c.id IS NOT NULL THEN json_build_object(
      'campaignId', c.id, 'system', c.system, 'sequence', c.sequence, 'time', ${GAME_TIME},
      'seats', (SELECT coalesce(json_agg(${SEAT_JSON}), '[]') FROM members m WHERE m.campaign_id = c.id AND m.active),
      'record', (
        SELECT to_json(s) FROM (SELECT ${RECORD_COLUMNS} FROM records r WHERE r.campaign_id = c.id AND r.id = '${CAMPAIGN_RECORD}') s)) END AS head
    FROM unnest($1::text[], $2::int[]) AS k (id, seen) LEFT JOIN campaigns c USING (id)
    WHERE c.sequence IS DISTINCT FROM k.seen`,
};

/** Those that are no longer at the sequence given; null for one that is gone. Every change of seats writes an entry. */
export async function findMovedHeads(
  db: Db,
  seen: ReadonlyMap<string, number | null>,
): Promise<Map<string, Head | null>> {
  const rows = await db.prepared<{ id: string; head: Head | null }>(HEADS, [[...seen.keys()], [...seen.values()]]);
  return new Map(rows.map(({ id, head }) => [id, head]));
}

const CAMPAIGNS_OF = {
  name: 'campaigns-of',
  text: `
    SELECT k.id, ARRAY(SELECT campaign_id FROM members WHERE principal_id = k.id AND active ORDER BY campaign_id) AS campaigns
    FROM unnest($1::text[]) AS k (id)`,
};

export async function findCampaignsOf(db: Db, principalIds: readonly string[]): Promise<Map<string, string[]>> {
  const rows = await db.prepared<{ id: string; campaigns: string[] }>(CAMPAIGNS_OF, [principalIds]);
  return new Map(rows.map(({ id, campaigns }) => [id, campaigns]));
}

const VOID_TOKENS = {
  name: 'void-tokens',
  text: `
    SELECT k.id FROM unnest($1::text[]) AS k (id)
    WHERE NOT EXISTS (
      SELECT FROM tokens t JOIN principals p ON p.id = t.principal_id
      WHERE t.id = k.id AND NOT ${SUSPENDED} AND (t.expires_at IS NULL OR t.expires_at > $2))`,
};

/** Those that have been revoked or have expired, or whose holder is suspended. */
export async function findVoidTokens(db: Db, tokenIds: readonly string[]): Promise<Set<string>> {
  return new Set((await db.prepared<{ id: string }>(VOID_TOKENS, [tokenIds, new Date()])).map(({ id }) => id));
}

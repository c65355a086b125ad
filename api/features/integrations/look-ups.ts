import { type Seat, SEAT_JSON } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { arraysOf, shared } from '../../kernel/store/connection/shared-statement';
import type { Key } from '../../kernel/store/queries/look-ups';
import type { Links, OnBehalfOf } from '../../kernel/store/queries/tokens';

const LINKED_CAMPAIGN = {
  name: 'linked-campaign',
  text: `SELECT campaign_id AS id FROM external_ids WHERE principal_id = $1 AND kind = 'CAMPAIGN' AND provider = $2 AND external_id = $3`,
};

export async function findLinkedCampaign(
  db: Db,
  principalId: string,
  { provider, id }: OnBehalfOf,
): Promise<string | undefined> {
  return (await db.prepared<{ id: string }>(LINKED_CAMPAIGN, [principalId, provider, id]))[0]?.id;
}

const LINKED_SEATS = {
  name: 'linked-seats',
  text: `
    SELECT x.campaign_id AS "campaignId", ${SEAT_JSON} AS seat
    FROM external_ids x JOIN members m ON m.campaign_id = x.campaign_id AND m.id = x.member_id AND m.active
    WHERE x.campaign_id = ANY($1) AND x.principal_id = $2 AND x.kind = 'MEMBER' AND x.provider = $3 AND x.external_id = $4`,
};

/** By campaign: the member whom an integration knows by this external id. */
export async function findLinkedSeats(
  db: Db,
  campaignIds: readonly string[],
  principalId: string,
  { provider, id }: OnBehalfOf,
): Promise<Map<string, Seat>> {
  const rows = await db.prepared<{ campaignId: string; seat: Seat }>(LINKED_SEATS, [
    campaignIds,
    principalId,
    provider,
    id,
  ]);
  return new Map(rows.map(({ campaignId, seat }) => [campaignId, seat]));
}

const LINKS = {
  name: 'links',
  text: `
    SELECT (
      SELECT coalesce(json_object_agg(x.campaign_id, x.member_id), '{}') FROM external_ids x
      WHERE x.principal_id = k.principal_id AND x.kind = 'MEMBER' AND x.provider = k.provider AND x.external_id = k.id) AS links
    FROM unnest($1::text[], $2::text[], $3::text[]) WITH ORDINALITY AS k (principal_id, provider, id, n) ORDER BY n`,
};

export async function findLinks(db: Db, wanted: readonly (OnBehalfOf & { principalId: string })[]): Promise<Links[]> {
  const columns = arraysOf(wanted, 'principalId', 'provider', 'id');
  const rows = await db.prepared<{ links: Record<string, string> }>(LINKS, columns);
  return rows.map(({ links }) => new Map(Object.entries(links)));
}

/** Of the member `m`: the character that they chose while they still control that, or else their only one. */
export const ACTIVE_CHARACTER = `(
  SELECT CASE WHEN count(*) = 1 THEN min(r.id) ELSE min(r.id) FILTER (WHERE r.id = m.active_character) END FROM records r
  WHERE r.campaign_id = m.campaign_id AND r.kind = 'character' AND NOT r.archived AND NOT r.removed
    AND (r.player = m.id OR r.id = m.active_character)
    AND CASE WHEN r.id = m.active_character THEN r.player = m.id OR m.role = 'GAME_MASTER'
      WHEN r.player = m.id THEN NOT (r.document ->> 'extra')::boolean END)`;

const ACTIVE = {
  name: 'active-characters',
  text: `
    SELECT ${ACTIVE_CHARACTER} AS id
    FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS k (campaign_id, id, n) LEFT JOIN members m USING (campaign_id, id) ORDER BY n`,
};

export const findActiveCharacters = shared<Key<string>, string | null>(async (db, seats) =>
  (await db.prepared<{ id: string | null }>(ACTIVE, arraysOf(seats, 'campaignId', 'id'))).map(({ id }) => id),
);

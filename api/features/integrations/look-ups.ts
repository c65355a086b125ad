import { type Seat, SEAT_JSON } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { arraysOf, shared } from '../../kernel/store/connection/shared-statement';
import type { Key } from '../../kernel/store/queries/look-ups';
import type { OnBehalfOf } from '../../kernel/store/queries/tokens';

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

const PLAYED = {
  name: 'played-by-seat',
  text: `
    SELECT ARRAY(
      SELECT r.id FROM records r
      WHERE r.campaign_id = m.campaign_id AND r.kind = 'character' AND NOT r.archived AND NOT r.removed
        AND CASE WHEN r.id = m.active_character THEN r.player = m.id OR m.role = 'GAME_MASTER'
          ELSE r.player = m.id AND NOT (r.document ->> 'extra')::boolean END
      ORDER BY r.id IS NOT DISTINCT FROM m.active_character DESC LIMIT 2) AS ids, m.active_character AS chosen
    FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS k (campaign_id, id, n) LEFT JOIN members m USING (campaign_id, id) ORDER BY n`,
};

/** For each seat, the character that it chose while it still controls that, or else its only one. */
export const findActiveCharacters = shared<Key<string>, string | null>(async (db, seats) => {
  const rows = await db.prepared<{ ids: string[]; chosen: string | null }>(PLAYED, arraysOf(seats, 'campaignId', 'id'));
  return rows.map(({ ids: [first = null, second], chosen }) =>
    first === chosen || second === undefined ? first : null,
  );
});

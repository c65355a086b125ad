import { type Seat, SEAT_JSON } from '../../kernel/store/commands/load';
import type { Db } from '../../kernel/store/connection/database';
import { arraysOf } from '../../kernel/store/connection/shared-statement';
import { ask, askForJson, questionOf } from '../../kernel/store/look-ups/questions';
import type { Key } from '../../kernel/store/queries/look-ups';
import type { Links, OnBehalfOf } from '../../kernel/store/queries/tokens';

const linkedCampaign = questionOf<[principalId: string, provider: string, id: string]>(
  (principalId, provider, id) => `
    SELECT campaign_id FROM external_ids
    WHERE principal_id = ${principalId} AND kind = 'CAMPAIGN' AND provider = ${provider} AND external_id = ${id} LIMIT 1`,
);

export async function findLinkedCampaign(
  db: Db,
  principalId: string,
  { provider, id }: OnBehalfOf,
): Promise<string | undefined> {
  return (await ask(db, [linkedCampaign(principalId, provider, id)]))[0]?.text ?? undefined;
}

const linkedSeat = questionOf<[campaignId: string, principalId: string, provider: string, id: string]>(
  (campaignId, principalId, provider, id) => `
    SELECT ${SEAT_JSON}::text
    FROM external_ids x JOIN members m ON m.campaign_id = x.campaign_id AND m.id = x.member_id AND m.active
    WHERE x.campaign_id = ${campaignId} AND x.principal_id = ${principalId} AND x.kind = 'MEMBER'
      AND x.provider = ${provider} AND x.external_id = ${id} LIMIT 1`,
);

export const linkedSeatQuestions = (campaignId: string, principalId: string, { provider, id }: OnBehalfOf) => [
  linkedSeat(campaignId, principalId, provider, id),
];

/** By campaign: the member whom an integration knows by this external id. */
export async function findLinkedSeats(
  db: Db,
  campaignIds: readonly string[],
  principalId: string,
  member: OnBehalfOf,
): Promise<Map<string, Seat>> {
  const seats = await askForJson<Seat>(
    db,
    campaignIds.flatMap((id) => linkedSeatQuestions(id, principalId, member)),
  );
  return new Map(campaignIds.flatMap((id, index) => (seats[index] ? [[id, seats[index]] as const] : [])));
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

const activeCharacter = questionOf<[campaignId: string, memberId: string]>(
  (campaignId, id) => `SELECT ${ACTIVE_CHARACTER} FROM members m WHERE m.campaign_id = ${campaignId} AND m.id = ${id}`,
);

export async function findActiveCharacters(db: Db, seats: readonly Key<string>[]): Promise<(string | null)[]> {
  const answers = await ask(
    db,
    seats.map(({ campaignId, id }) => activeCharacter(campaignId, id)),
  );
  return answers.map(({ text }) => text);
}

import { CampaignView } from '../../kernel/reading/campaign-view';
import { Reader } from '../../kernel/reading/reader';
import { type Seat, SEAT_JSON } from '../../kernel/store/commands/load';
import type { LaneStep } from '../webhooks/delivery/outlet';

/** A member whose news a notifier carries. */
export interface Recipient {
  /** The member's own eyes, which say what concerns them. */
  own: CampaignView;
  /** The eyes of the notifier's owner, who is told nothing that these cannot see. */
  owner: CampaignView;
  /** The eyes that a message is worded for. An integration's are the table's, since it may post that in a channel. */
  audience: CampaignView;
  externalIds: { provider: string; id: string }[];
}

const LINKED_MEMBERS = {
  name: 'linked-members',
  text: `
    SELECT ${SEAT_JSON} AS seat, x.ids AS "externalIds" FROM members m JOIN (
      SELECT member_id, json_agg(json_build_object('provider', provider, 'id', external_id) ORDER BY provider, external_id) AS ids
      FROM external_ids WHERE campaign_id = $1 AND principal_id = $2 AND kind = 'MEMBER' GROUP BY member_id
    ) x ON x.member_id = m.id WHERE m.campaign_id = $1 AND m.active`,
};

/** A user themselves, or the members who are linked to an integration. */
export async function recipientsOf({ lane, membership, view }: LaneStep): Promise<Recipient[]> {
  if (lane.owner.kind !== 'INTEGRATION') return [{ own: view, owner: view, audience: view, externalIds: [] }];
  const { db } = view.reader;
  const audience = new CampaignView(new Reader(db, { ...lane.owner, asTable: true }), membership);
  const linked = await db.prepared<{ seat: Seat } & Pick<Recipient, 'externalIds'>>(LINKED_MEMBERS, [
    view.id,
    lane.owner.id,
  ]);
  return linked.map(({ seat, externalIds }) => ({
    own: new CampaignView(view.reader, { ...membership, seat }),
    owner: view,
    audience,
    externalIds,
  }));
}

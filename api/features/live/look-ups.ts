import type { Db } from '../../kernel/store/connection/database';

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

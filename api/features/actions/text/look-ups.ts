import type { Db } from '../../../kernel/store/connection/database';
import { ACTIVE_CHARACTER } from '../../integrations/look-ups';

/** The ids of what a member's line is about if it does not say. The member may not know of them all. */
export interface InPlay {
  /** The running ones, oldest first. */
  encounters: string[];
  /** The member's active character, or else all that they play. */
  characters: string[];
  isActive: boolean;
}

const current = (kind: string, condition = 'true') => `ARRAY(
  SELECT id FROM records WHERE campaign_id = m.campaign_id AND kind = '${kind}' AND NOT archived AND NOT removed AND ${condition}
  ORDER BY created, id)`;

const IN_PLAY = {
  name: 'in-play',
  text: `
    SELECT ${current('encounter')} AS encounters, active.id IS NOT NULL AS "isActive",
      CASE WHEN active.id IS NULL THEN ${current('character', 'player = m.id')} ELSE ARRAY[active.id] END AS characters
    FROM members m, LATERAL (SELECT ${ACTIVE_CHARACTER} AS id OFFSET 0) active WHERE m.campaign_id = $1 AND m.id = $2`,
};

export async function findInPlay(db: Db, campaignId: string, seatId: string): Promise<InPlay> {
  const [found] = await db.prepared<InPlay>(IN_PLAY, [campaignId, seatId]);
  return found ?? { encounters: [], characters: [], isActive: false };
}

import { LRUCache } from 'lru-cache';
import { loadingAlso } from '../../../kernel/store/commands/load';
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

const inPlayOf = (campaign: string, seat: string) => `
  SELECT ${current('encounter')} AS encounters, active.id IS NOT NULL AS "isActive",
    CASE WHEN active.id IS NULL THEN ${current('character', 'player = m.id')} ELSE ARRAY[active.id] END AS characters
  FROM members m, LATERAL (SELECT ${ACTIVE_CHARACTER} AS id OFFSET 0) active WHERE m.campaign_id = ${campaign} AND m.id = ${seat}`;

const IN_PLAY = { name: 'in-play', text: inPlayOf('$1', '$2') };
const NOTHING: InPlay = { encounters: [], characters: [], isActive: false };

export async function findInPlay(db: Db, campaignId: string, seatId: string): Promise<InPlay> {
  const [found] = await db.prepared<InPlay>(IN_PLAY, [campaignId, seatId]);
  return found ?? NOTHING;
}

const loadAndFind = loadingAlso<InPlay | null>(
  'load-in-play',
  `(SELECT to_json(p) FROM (${inPlayOf('k.campaign', 'k.key')}) p)`,
);

/** By campaign and seat. What is in play seldom changes, so it is a good guess at what to load. */
const lastInPlay = new LRUCache<string, InPlay>({ max: 10_000 });

/** Loads some records, and all that is in play for a member. That is one statement, unless what is in play has grown. */
export async function loadInPlay(db: Db, campaignId: string, seatId: string, records: readonly string[]) {
  const key = `${campaignId} ${seatId}`;
  for (let guess = lastInPlay.get(key) ?? NOTHING; ;) {
    const wanted = [...new Set([...records, ...guess.encounters, ...guess.characters])];
    const loaded = await loadAndFind(db, campaignId, wanted, seatId);
    if (!loaded) return null;
    const inPlay = loaded.aside ?? NOTHING;
    lastInPlay.set(key, inPlay);
    if ([...inPlay.encounters, ...inPlay.characters].every((id) => wanted.includes(id))) return { loaded, inPlay };
    guess = inPlay;
  }
}

import type { Session } from './database';
import type { ReceiptRow } from './entities/accounts';
import type { CampaignRow, MemberRow, PlaySessionRow } from './entities/campaigns';
import type { StoredRecord } from './stored-record';

export type Seat = Pick<
  MemberRow,
  'id' | 'principalId' | 'name' | 'role' | 'scopes' | 'dailyBudget' | 'needsApproval'
> & {
  /** The integration that acts in this seat, on its member's behalf. */
  via?: Seat;
};
/** Stands as the author of what the server does by itself. No member has its id. */
export const SERVER_SEAT: Seat = {
  id: 'server',
  principalId: null,
  name: 'The server',
  role: 'GAME_MASTER',
  scopes: null,
};
/** An integration that runs the table sees and acts as a game master, though it never counts as one of the campaign's. */
export const SEAT_JSON = `json_build_object(
  'id', m.id, 'principalId', m.principal_id, 'name', m.name, 'scopes', m.scopes,
  'role', CASE WHEN 'RUN_TABLE' = ANY(m.scopes) THEN 'GAME_MASTER' ELSE m.role END,
  'dailyBudget', m.daily_budget, 'needsApproval', m.needs_approval)`;

export type LiveSeeds = Pick<
  PlaySessionRow,
  'number' | 'openCommitment' | 'secretCommitment' | 'openRolls' | 'secretRolls'
> & {
  openSeed: string;
  secretSeed: string;
};

export type Receipt = Pick<ReceiptRow, 'hash' | 'result' | 'campaignId' | 'sequence'>;

export interface Loaded extends Pick<CampaignRow, 'system' | 'sequence'> {
  seat: Seat | null;
  receipt: Receipt | null;
  seeds: LiveSeeds;
  records: StoredRecord[];
}

const LOCK = { name: 'lock-campaign', text: 'SELECT system, sequence FROM campaigns WHERE id = $1 FOR NO KEY UPDATE' };

// Links are followed twice: from a character to its encounter, and from there to the other combatants.
const RECORDS = `
  WITH asked AS (SELECT links FROM records WHERE campaign_id = $1 AND id = ANY($2)),
  near AS (SELECT DISTINCT unnest(links) AS id FROM asked),
  far AS (SELECT unnest(links) AS id FROM records WHERE campaign_id = $1 AND id = ANY(ARRAY(SELECT id FROM near)))
  SELECT id, version, lineage, created, format, document FROM records
  WHERE campaign_id = $1 AND id = ANY($2 || ARRAY(SELECT id FROM near UNION SELECT id FROM far))`;

const LOAD = {
  name: 'load-command',
  text: `
    SELECT
      (SELECT ${SEAT_JSON} FROM members m WHERE campaign_id = $1 AND principal_id = $3 AND active) AS seat,
      (SELECT json_build_object('hash', hash, 'result', result, 'campaignId', campaign_id, 'sequence', sequence)
       FROM receipts WHERE owner = $3 AND key = $4) AS receipt,
      (SELECT json_build_object(
         'number', number, 'openSeed', open_seed, 'secretSeed', secret_seed, 'openRolls', open_rolls,
         'secretRolls', secret_rolls, 'openCommitment', open_commitment, 'secretCommitment', secret_commitment)
       FROM play_sessions WHERE campaign_id = $1 ORDER BY number DESC LIMIT 1) AS seeds,
      (SELECT coalesce(json_agg(r), '[]') FROM (${RECORDS}) r) AS records`,
};

/** Locks the campaign, then loads in a later statement: the snapshot of the one that waited for the lock is stale. */
export async function lockAndLoad(
  session: Session,
  campaignId: string,
  { records, principalId, key }: { records: readonly string[]; principalId: string | null; key: string | null },
): Promise<Loaded | null> {
  const [campaign] = await session.prepared<Pick<Loaded, 'system' | 'sequence'>>(LOCK, [campaignId]);
  if (!campaign) return null;
  const [rest] = await session.prepared<Omit<Loaded, 'system' | 'sequence'>>(LOAD, [
    campaignId,
    records,
    principalId,
    key,
  ]);
  return rest ? { ...campaign, ...rest } : null;
}

export function loadWithLinks(session: Session, campaignId: string, ids: readonly string[]): Promise<StoredRecord[]> {
  return session.prepared<StoredRecord>({ name: 'load-records', text: RECORDS }, [campaignId, ids]);
}

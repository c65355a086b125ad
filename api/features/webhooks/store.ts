import { LessThan, Not } from 'typeorm';
import type { Db } from '../../kernel/store/connection/database';
import type { Slice } from '../../kernel/store/queries/lists';
import { type Bearer, SUSPENDED } from '../../kernel/store/queries/tokens';
import { MemberRow } from '../../kernel/store/tables/campaigns';
import { DeliveryRow, type DeliveryStatus, type LaneRow, type WebhookRow } from './tables';

const COVERED = `webhooks w JOIN members m
  ON m.principal_id = w.principal_id AND m.active AND m.campaign_id = coalesce(w.campaign_id, m.campaign_id)
    AND coalesce(nullif(w.limits -> 'campaignIds', 'null') ? m.campaign_id, true)`;
/** Of the webhook `w`. An expired token's row stays for a while. */
const SENDS = `w.state = 'ACTIVE' AND coalesce((w.limits ->> 'expiresAt')::float8 > extract(epoch FROM now()) * 1000, true)`;
const PENDING = `SELECT FROM webhook_deliveries d
  WHERE d.campaign_id = l.campaign_id AND d.webhook_id = l.webhook_id AND d.status = 'PENDING'`;

/** Has a principal's new webhook, or their webhooks in an imported campaign, begin after the latest entry. */
export async function openLanes({ manager }: Db, of: { webhookId: string } | { campaignId: string }): Promise<void> {
  const [column, id] = 'webhookId' in of ? ['w.id', of.webhookId] : ['c.id', of.campaignId];
  await manager.query(
    `INSERT INTO webhook_lanes (campaign_id, webhook_id, position, job_id)
     SELECT c.id, w.id, c.sequence, gen_random_uuid() FROM ${COVERED} JOIN campaigns c ON c.id = m.campaign_id
     WHERE ${column} = $1 FOR KEY SHARE OF c, w`,
    [id],
  );
}

/** Has a principal's notifiers look for waiting turns, after a change that concerns them and writes no entry. */
export async function lookForTurns({ manager }: Db, principalId: string, campaignId: string | null): Promise<void> {
  await manager.query(
    `UPDATE webhook_lanes l SET memory = l.memory || $3 FROM webhooks w
     WHERE w.id = l.webhook_id AND w.principal_id = $1 AND 'TURN' = ANY(w.topics) AND l.campaign_id = coalesce($2, l.campaign_id)`,
    [principalId, campaignId, JSON.stringify({ changedAt: Date.now() })],
  );
}

const lanesWithWork = (name: string, seats: string, lanes: string) => ({
  name,
  text: `
    WITH opened AS (
      INSERT INTO webhook_lanes (campaign_id, webhook_id, job_id)
      SELECT m.campaign_id, w.id, gen_random_uuid() FROM ${COVERED} JOIN campaigns c ON c.id = m.campaign_id
      WHERE ${seats} AND ${SENDS}
        AND NOT EXISTS (SELECT FROM webhook_lanes l WHERE l.campaign_id = m.campaign_id AND l.webhook_id = w.id)
      FOR KEY SHARE OF c, w SKIP LOCKED ON CONFLICT DO NOTHING RETURNING job_id)
    SELECT EXISTS (SELECT FROM webhooks) AS "anyWebhook", ARRAY(
      SELECT job_id::text FROM opened UNION ALL
      SELECT l.job_id::text FROM webhook_lanes l
      JOIN webhooks w ON w.id = l.webhook_id AND ${SENDS}
      JOIN principals p ON p.id = w.principal_id AND NOT ${SUSPENDED}
      JOIN campaigns c ON c.id = l.campaign_id
      WHERE ${lanes} AND (l.position IS DISTINCT FROM c.sequence OR (l.memory IS NULL AND w.kind <> 'JOURNAL')
        OR l.memory ? 'changedAt' OR EXISTS (${PENDING}))) AS "jobIds"`,
});
const EVERY_LANE = lanesWithWork('webhook-lanes', 'true', 'true');
const SOME_LANES = lanesWithWork(
  'some-webhook-lanes',
  '(m.campaign_id = ANY($1) OR w.principal_id = ANY($1))',
  // A new entry changes nothing for a lane that is waiting to retry.
  `(l.campaign_id = ANY($1) OR w.principal_id = ANY($1)) AND NOT EXISTS (${PENDING} AND d.failures > 0)`,
);

interface Work {
  anyWebhook: boolean;
  jobIds: string[];
}

/** The lanes that have something to do, among those of some campaigns and principals or among all. New seats get theirs here. */
export async function findWork(db: Db, keys: readonly string[] | null): Promise<Work> {
  const [work] = await db.prepared<Work>(keys ? SOME_LANES : EVERY_LANE, keys ? [keys] : []);
  return work ?? { anyWebhook: false, jobIds: [] };
}

export interface Lane
  extends
    LaneRow,
    Pick<WebhookRow, 'kind' | 'topics' | 'pushKeys' | 'url' | 'audience' | 'eventTypes' | 'secret' | 'oldSecrets'> {
  lastDeliveredAt: Date | null;
  owner: Bearer;
  /** The first in line. */
  pending: Pick<DeliveryRow, 'id' | 'sequence' | 'subject' | 'failures' | 'attempts'> | null;
}

const LANE = {
  name: 'webhook-lane',
  text: `
    SELECT l.campaign_id AS "campaignId", l.webhook_id AS "webhookId", l.position, l.job_id AS "jobId", w.url, w.audience,
      l.memory, w.kind, w.topics, w.push_keys AS "pushKeys",
      w.event_types AS "eventTypes", w.secret, w.old_secrets AS "oldSecrets", w.last_delivered_at AS "lastDeliveredAt",
      json_build_object('id', p.id, 'kind', p.kind, 'name', p.name, 'suspended', false, 'mayCreateCampaigns', false, 'tokenId', '',
        'limits', w.limits) AS owner,
      (SELECT json_build_object('id', d.id, 'sequence', d.sequence, 'subject', d.subject, 'failures', d.failures, 'attempts', d.attempts)
       FROM webhook_deliveries d WHERE d.campaign_id = l.campaign_id AND d.webhook_id = l.webhook_id AND d.status = 'PENDING'
       ORDER BY d.sequence, d.id LIMIT 1) AS pending
    FROM webhook_lanes l
    JOIN webhooks w ON w.id = l.webhook_id AND ${SENDS}
    JOIN principals p ON p.id = w.principal_id AND NOT ${SUSPENDED}
    WHERE l.job_id = $1`,
};

/** Undefined once the job has been disowned, or its webhook has stopped. */
export const findLane = async (db: Db, jobId: string): Promise<Lane | undefined> =>
  (await db.prepared<Lane>(LANE, [jobId]))[0];

const ADVANCE = {
  name: 'advance-webhook-lane',
  text: `
    WITH moved AS (
      UPDATE webhook_lanes SET position = $4, memory = $7
      WHERE campaign_id = $1 AND webhook_id = $2 AND position IS NOT DISTINCT FROM $3 AND memory IS NOT DISTINCT FROM $8
      RETURNING 1)
    INSERT INTO webhook_deliveries (campaign_id, id, webhook_id, sequence, subject, status, failures, attempts, created_at)
    SELECT $1, d.id, $2, d.sequence, d.subject, 'PENDING', 0, '[]', $6
    FROM moved, json_to_recordset($5) AS d (id text, sequence int, subject jsonb)`,
};

export interface Listing {
  passed: Pick<DeliveryRow, 'id' | 'sequence' | 'subject'>[];
  memory: LaneRow['memory'];
}

/** Moves a lane on and lists what it passed, both or neither, so that no entry is listed twice or skipped. */
export async function advanceLane(
  db: Db,
  { campaignId, webhookId, position, memory: before }: LaneRow,
  to: number,
  { passed, memory }: Listing,
): Promise<void> {
  const memories = [memory, before].map((each) => each && JSON.stringify(each));
  await db.prepared(ADVANCE, [campaignId, webhookId, position, to, JSON.stringify(passed), new Date(), ...memories]);
}

/** Has the webhook's lanes that are waiting to retry, in one campaign or in all, try at once and with a clean slate. */
export async function hurryLanes({ manager }: Db, webhookId: string, campaignId: string | null): Promise<void> {
  await manager.query(
    `WITH forgiven AS (
       UPDATE webhook_deliveries SET failures = 0
       WHERE webhook_id = $1 AND campaign_id = coalesce($2, campaign_id) AND status = 'PENDING' AND failures > 0
       RETURNING campaign_id)
     UPDATE webhook_lanes SET job_id = gen_random_uuid()
     WHERE webhook_id = $1 AND campaign_id IN (SELECT campaign_id FROM forgiven)`,
    [webhookId, campaignId],
  );
}

/** Newest first, and only of campaigns in which the owner still has a seat. */
export function listDeliveries(
  { manager }: Db,
  { id: webhookId, principalId }: WebhookRow,
  status: DeliveryStatus | null,
  { beyond, limit }: Slice,
): Promise<DeliveryRow[]> {
  const query = manager
    .createQueryBuilder(DeliveryRow, 'd')
    .innerJoin(MemberRow, 'm', 'm.campaignId = d.campaignId AND m.principalId = :principalId AND m.active', {
      principalId,
    })
    .where({ webhookId, ...(status && { status }) });
  if (beyond) query.andWhere('(d.createdAt, d.id) < (:at, :tie)', { at: new Date(beyond.rank), tie: beyond.tie });
  return query.orderBy('d.createdAt', 'DESC').addOrderBy('d.id', 'DESC').limit(limit).getMany();
}

export async function pruneDeliveries({ manager }: Db, before: Date): Promise<void> {
  await manager.delete(DeliveryRow, { createdAt: LessThan(before), status: Not('PENDING') });
}

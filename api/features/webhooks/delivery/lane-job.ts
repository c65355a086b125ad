import { seatWithin } from '../../../kernel/identity/token-limits';
import { CampaignView } from '../../../kernel/reading/campaign-view';
import { Reader } from '../../../kernel/reading/reader';
import type { Db } from '../../../kernel/store/connection/database';
import { listSomeEntries } from '../../../kernel/store/queries/entries';
import { findMemberships } from '../../../kernel/store/queries/look-ups';
import { findJoining } from '../../live/look-ups';
import { advanceLane, findLane, type Lane } from '../store';
import { DeliveryRow, LaneRow, type OutletKind, WebhookRow } from '../tables';
import type { LaneStep, Outlet, Pending, Sent } from './outlet';

const ENTRIES_A_PAGE = 50;
/** With the queue's backoff, the last is 55 to 109 hours after the first; Standard Webhooks advises several days. */
export const MOST_ATTEMPTS = 21;
/** With one more request's timeout, short of the expiry of a job. */
const JOB_MS = 5_000;

/** One job's work on its lane. Every step reads the webhook and the seat anew, so a change to either counts at once. */
export class LaneJob {
  /** Of its lane, if it found one. */
  campaignId: string | null = null;
  /** The seconds that the receiver asked for, when the job ends in a retry. */
  retryAfter = 0;

  constructor(
    private readonly db: Db,
    private readonly outlets: (kind: OutletKind) => Outlet,
    private readonly stopping: AbortSignal,
  ) {}

  async take(job: { id: string; retried: boolean }): Promise<'done' | 'retry'> {
    const end = performance.now() + JOB_MS;
    while (!this.stopping.aborted) {
      const lane = await findLane(this.db, job.id);
      if (!lane) break;
      this.campaignId = lane.campaignId;
      const step = await this.step(lane);
      if (step !== 'more') return step;
      // A retried job's backoff belongs to the message that failed; the next gets a job of its own.
      if (job.retried || performance.now() > end) break;
    }
    return 'done';
  }

  private async step(lane: Lane): Promise<'more' | 'done' | 'retry'> {
    const { campaignId, webhookId, owner, pending } = lane;
    const [found] = await findMemberships(this.db, [{ campaignId, id: owner.id }]);
    const seat = seatWithin(owner, campaignId, found?.seat);
    if (!found || !seat) {
      await this.db.manager.delete(LaneRow, { campaignId, webhookId });
      return 'done';
    }
    const membership = { ...found, seat };
    const reader = new Reader(this.db, { ...owner, asTable: lane.audience === 'TABLE' });
    const step = { lane, membership, view: new CampaignView(reader, membership) };
    if (pending) return this.send(step, pending);

    const { sequence } = membership;
    const position = lane.position ?? (await findJoining(this.db, campaignId, seat.id, sequence)) - 1;
    const hasLooked = lane.kind === 'JOURNAL' || (lane.memory && !lane.memory.changedAt);
    if (position >= sequence && hasLooked) return 'done';
    await this.listAfter(step, position);
    return 'more';
  }

  private async listAfter(step: LaneStep, position: number): Promise<void> {
    const { lane, view } = step;
    const limit = Math.max(0, Math.min(ENTRIES_A_PAGE, view.sequence - position));
    const slice = { beyond: { rank: position, tie: '' }, backward: false, limit };
    const { rows, rest } = await listSomeEntries(this.db, view.id, slice);
    await advanceLane(
      this.db,
      lane,
      position + limit - rest.length,
      await this.outlets(lane.kind).list(step, rows, position),
    );
  }

  private async send(step: LaneStep, pending: Pending): Promise<'more' | 'done' | 'retry'> {
    const { lane } = step;
    const send = await this.outlets(lane.kind).prepare(step, pending);
    if (!send) {
      await this.db.manager.update(
        DeliveryRow,
        { campaignId: lane.campaignId, id: pending.id },
        { status: 'WITHHELD' },
      );
      return 'more';
    }
    const sent = this.stopping.aborted ? null : await send();
    // That the server hung up is no fault of the receiver's.
    if (!sent || (sent.error !== null && sent.httpStatus === null && this.stopping.aborted)) return 'done';
    return this.record(lane, pending, sent);
  }

  private async record(
    lane: Lane,
    pending: Pending,
    { retryAfter, verdict, memory, ...attempt }: Sent,
  ): Promise<'more' | 'done' | 'retry'> {
    const { manager } = this.db;
    const { campaignId, webhookId } = lane;
    const attempts = [...pending.attempts, attempt].slice(-MOST_ATTEMPTS);
    async function update(changes: Pick<DeliveryRow, 'status' | 'failures'>): Promise<void> {
      // The memory comes first: should the process die in between, it withholds a message that has gone.
      if (memory && changes.status !== 'PENDING') await manager.update(LaneRow, { campaignId, webhookId }, { memory });
      await manager.update(DeliveryRow, { campaignId, id: pending.id }, { ...changes, attempts });
    }
    if (attempt.error === null) {
      await manager.update(WebhookRow, { id: lane.webhookId, secret: lane.secret }, { lastDeliveredAt: new Date() });
      await update({ status: 'DELIVERED', failures: 0 });
      return 'more';
    }
    // The owner may have changed the webhook meanwhile, and then the failure says nothing of what it now is.
    if ((await findLane(this.db, lane.jobId))?.url !== lane.url) return 'done';

    if (verdict === 'DROP') {
      await manager.delete(WebhookRow, { id: webhookId });
      return 'done';
    }
    const failures = pending.failures + 1;
    const spent = failures >= MOST_ATTEMPTS;
    const silent = (lane.lastDeliveredAt ?? new Date(0)) < new Date(attempts[0]?.at ?? 0);
    const stop = verdict === 'GONE' ? 'GONE' : spent && silent ? 'UNREACHABLE' : null;
    const givenUp = !stop && (spent || verdict === 'UNACCEPTABLE');
    this.retryAfter = givenUp ? 0 : retryAfter;
    await update({ status: givenUp ? 'FAILED' : 'PENDING', failures });
    if (stop) await manager.update(WebhookRow, { id: lane.webhookId, state: 'ACTIVE' }, { state: stop });
    return stop ? 'done' : givenUp ? 'more' : 'retry';
  }
}

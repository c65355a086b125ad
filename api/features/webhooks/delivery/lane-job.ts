import { hash } from 'node:crypto';
import { CampaignView } from '../../../kernel/reading/campaign-view';
import { findEntry, seeEntries } from '../../../kernel/reading/journal/entries';
import { Reader } from '../../../kernel/reading/reader';
import type { Db } from '../../../kernel/store/connection/database';
import { listEntries } from '../../../kernel/store/queries/lists';
import { findMemberships } from '../../../kernel/store/queries/look-ups';
import { findJoining } from '../../live/look-ups';
import { deliveryIdOf } from '../reading';
import { advanceLane, findLane, type Lane } from '../store';
import { DeliveryRow, LaneRow, WebhookRow } from '../tables';
import { messageOf, signedHeaders, wantedEvents } from './message';
import type { Outcome, Sender } from './sender';

const ENTRIES_A_PAGE = 50;
/** With the queue's backoff, the last is 55 to 109 hours after the first; Standard Webhooks advises several days. */
export const MOST_ATTEMPTS = 21;
/** With one more request's timeout, short of the expiry of a job. */
const JOB_MS = 5_000;
const GONE = 410;
/** These find fault with one message, which must not hold up those behind it. */
const UNACCEPTABLE = [413, 422];

type Pending = NonNullable<Lane['pending']>;

/**
 * A restored server gives an entry the id that it was sent with before, and gives another to an entry that took the place
 * of a lost one. Messages that are listed together sort by it in the log.
 */
const messageId = ({ webhookId }: Lane, { sequence, at }: { sequence: number; at: Date }): string =>
  sequence.toString(36).padStart(6, '0') + hash('sha256', `${webhookId} ${at.toISOString()}`).slice(0, 12);

/** One job's work on its lane. Every step reads the webhook and the seat anew, so a change to either counts at once. */
export class LaneJob {
  /** Of its lane, if it found one. */
  campaignId: string | null = null;
  /** The seconds that the receiver asked for, when the job ends in a retry. */
  retryAfter = 0;

  constructor(
    private readonly db: Db,
    private readonly sender: Sender,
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
    const [membership] = await findMemberships(this.db, [{ campaignId, id: owner.id }]);
    if (!membership) {
      await this.db.manager.delete(LaneRow, { campaignId, webhookId });
      return 'done';
    }
    const { seat: own, sequence } = membership;
    const reader = new Reader(this.db, { ...owner, asTable: lane.audience === 'TABLE' });
    const view = new CampaignView(reader, membership);
    if (pending) return this.send(lane, view, pending);

    const position = lane.position ?? (await findJoining(this.db, campaignId, own.id, sequence)) - 1;
    if (position >= sequence) return 'done';
    await this.listAfter(lane, view, position);
    return 'more';
  }

  private async listAfter(lane: Lane, view: CampaignView, position: number): Promise<void> {
    const limit = Math.min(ENTRIES_A_PAGE, view.sequence - position);
    const slice = { beyond: { rank: position, tie: '' }, backward: false, limit };
    const entries = await seeEntries(view, await listEntries(this.db, view.id, slice));
    const wanted = await Promise.all(
      entries.map(async (entry) => ((await wantedEvents(entry, lane.eventTypes)).length > 0 ? [entry] : [])),
    );
    const passed = wanted.flat().map((entry) => ({ id: messageId(lane, entry), sequence: entry.sequence }));
    await advanceLane(this.db, lane, position + limit, passed);
  }

  private async send(lane: Lane, view: CampaignView, pending: Pending): Promise<'more' | 'done' | 'retry'> {
    const { campaignId, webhookId, url } = lane;
    const entry = await findEntry(view, pending.sequence);
    const message = entry && (await messageOf(entry, lane.eventTypes));
    if (!message) {
      await this.db.manager.update(DeliveryRow, { campaignId, id: pending.id }, { status: 'WITHHELD' });
      return 'more';
    }
    const body = JSON.stringify(message);
    const headers = signedHeaders(deliveryIdOf(campaignId, pending.id), body, lane);
    const attempt = this.stopping.aborted ? null : await this.sender.post({ webhookId, url, headers, body });
    // That the server hung up is no fault of the receiver's.
    if (!attempt || (attempt.httpStatus === null && this.stopping.aborted)) return 'done';
    return this.record(lane, pending, attempt);
  }

  private async record(
    lane: Lane,
    pending: Pending,
    { retryAfter, ...attempt }: Outcome,
  ): Promise<'more' | 'done' | 'retry'> {
    const { manager } = this.db;
    const attempts = [...pending.attempts, attempt].slice(-MOST_ATTEMPTS);
    const update = (changes: Pick<DeliveryRow, 'status' | 'failures'>) =>
      manager.update(DeliveryRow, { campaignId: lane.campaignId, id: pending.id }, { ...changes, attempts });
    if (attempt.error === null) {
      await manager.update(WebhookRow, { id: lane.webhookId, secret: lane.secret }, { lastDeliveredAt: new Date() });
      await update({ status: 'DELIVERED', failures: 0 });
      return 'more';
    }
    // The owner may have changed the webhook meanwhile, and then the failure says nothing of what it now is.
    if ((await findLane(this.db, lane.jobId))?.url !== lane.url) return 'done';

    const failures = pending.failures + 1;
    const spent = failures >= MOST_ATTEMPTS;
    const silent = (lane.lastDeliveredAt ?? new Date(0)) < new Date(attempts[0]?.at ?? 0);
    const stop = attempt.httpStatus === GONE ? 'GONE' : spent && silent ? 'UNREACHABLE' : null;
    // RFC 9110, 15.5.14: with Retry-After, a 413 is for the time being.
    const unacceptable = UNACCEPTABLE.includes(attempt.httpStatus ?? 0) && retryAfter === 0;
    const givenUp = !stop && (spent || unacceptable);
    this.retryAfter = givenUp ? 0 : retryAfter;
    await update({ status: givenUp ? 'FAILED' : 'PENDING', failures });
    if (stop) await manager.update(WebhookRow, { id: lane.webhookId, state: 'ACTIVE' }, { state: stop });
    return stop ? 'done' : givenUp ? 'more' : 'retry';
  }
}

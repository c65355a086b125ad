import { setTimeout } from 'node:timers/promises';
import { Gauge } from 'prom-client';
import type { Runtime } from '../../../kernel/pipeline/runtime';
import { AddressGuard } from '../address-guard';
import { JobQueue } from '../job-queue';
import { findWork, pruneDeliveries } from '../store';
import { LaneJob } from './lane-job';
import { openOutlets } from './outlet';
import { Sender } from './sender';

const POLL_MS = 2_000;
/** However many commands there are, they cause one look in this time. */
const REST_MS = 200;
const TIDY_EVERY_MS = 10_000;
export const LOG_DAYS = 7;

const backlog = new Gauge({
  name: 'bamf_webhook_backlog',
  help: 'Pairs of a webhook and a campaign that have something to send, on the whole database.',
});

/** Gives each lane that is behind its journal a job, and works on the jobs that are due. A commit only says when to look. */
export class Dispatcher {
  private readonly sender = new Sender(new AddressGuard(this.runtime.settings.webhookNetworks));
  private readonly outlets = openOutlets({ runtime: this.runtime, sender: this.sender, onError: this.onError });
  private readonly stopping = new AbortController();
  private readonly polling = setInterval(() => this.wake(null), POLL_MS).unref();
  private readonly running = new Map<string, Promise<void>>();
  /** Opened for the first message: a server without webhooks never loads it. */
  private queue: JobQueue | undefined;
  /** As of the last look. While there is none, commits are ignored, and the poll finds the first. */
  private anyWebhook = false;
  /** The campaigns and principals to look at next; null for all. */
  private keys: Set<string> | null = new Set();
  private looking: Promise<void> | undefined;
  private tidied = -Infinity;

  constructor(
    private readonly runtime: Runtime,
    private readonly onError: (error: unknown) => void,
  ) {
    runtime.onCommit((keys) => {
      if (this.anyWebhook) this.wake(keys);
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.polling);
    this.stopping.abort();
    this.sender.hangUp();
    await this.looking;
    await Promise.all(this.running.values());
  }

  private wake(keys: readonly string[] | null): void {
    if (keys === null) this.keys = null;
    else for (const key of keys) this.keys?.add(key);
    this.looking ??= this.keepLooking().finally(() => (this.looking = undefined));
  }

  private async keepLooking(): Promise<void> {
    const { signal } = this.stopping;
    while (this.keys?.size !== 0 && !signal.aborted) {
      const keys = this.keys && [...this.keys];
      this.keys = new Set();
      await this.look(keys).catch(this.onError);
      await setTimeout(REST_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async look(keys: readonly string[] | null): Promise<void> {
    const { database } = this.runtime;
    const { anyWebhook, jobIds } = await findWork(database, keys);
    this.anyWebhook = anyWebhook;
    if (keys === null) backlog.set(jobIds.length);
    if (anyWebhook && performance.now() - this.tidied > TIDY_EVERY_MS) {
      this.tidied = performance.now();
      await pruneDeliveries(database, new Date(Date.now() - LOG_DAYS * 86_400_000));
      await this.queue?.reviveExpired();
    }
    const idle = jobIds.filter((id) => !this.running.has(id));
    if (idle.length === 0) return;
    const queue = (this.queue ??= await this.openQueue());
    await queue.add(idle);
    for await (const job of queue.take()) this.running.set(job.id, this.work(queue, job));
  }

  /** A process that was killed may have left jobs that expired long ago, and need not wait for the next tidying. */
  private async openQueue(): Promise<JobQueue> {
    const queue = await JobQueue.open(this.runtime.database, 'webhooks');
    await queue.reviveExpired();
    return queue;
  }

  private async work(queue: JobQueue, job: { id: string; retried: boolean }): Promise<void> {
    const run = new LaneJob(this.runtime.database, this.outlets, this.stopping.signal);
    const outcome = await run.take(job).catch((error: unknown) => {
      this.onError(error);
      return 'retry';
    });
    await (outcome === 'done' ? queue.finish(job.id) : queue.retryLater(job.id)).catch(this.onError);
    if (run.retryAfter > 0) await queue.postpone(job.id, run.retryAfter).catch(this.onError);
    this.running.delete(job.id);
    // What was committed as the job ended found the lane busy.
    if (outcome === 'done' && run.campaignId !== null) this.wake([run.campaignId]);
  }
}

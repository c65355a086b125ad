import { setTimeout } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { Counter } from 'prom-client';
import { meetDeadline } from '../pipeline/meet-deadline';
import type { Runtime } from '../pipeline/runtime';
import { findDue } from '../store/commands/deadlines';

const LOOK_EVERY_MS = 500;
/** After it has met any, since a fight on autopilot is due again at once. */
const LOOK_AGAIN_MS = 100;
/** One that fails is left alone for this long, so that it cannot crowd out the others. */
const REST_MS = 30_000;

const deadlines = new Counter({
  name: 'bamf_deadlines_total',
  help: 'Deadlines that this process met, or failed to meet.',
  labelNames: ['outcome'],
});
for (const outcome of ['MET', 'FAILED']) deadlines.inc({ outcome }, 0);

/** Meets deadlines until the function that it returns is called. They are rows, so a restart loses none. */
export function keepDeadlines(runtime: Runtime, onError: (error: unknown) => void): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const failed = new LRUCache<string, true>({ max: 1_000, ttl: REST_MS });

  let wait = LOOK_EVERY_MS;

  async function meetThoseDue(): Promise<void> {
    wait = LOOK_EVERY_MS;
    for (const key of await findDue(runtime.database, Date.now(), [...failed.keys()])) {
      if (signal.aborted) return;
      try {
        if (!(await meetDeadline(runtime, key))) continue;
        deadlines.inc({ outcome: 'MET' });
        wait = LOOK_AGAIN_MS;
      } catch (error) {
        deadlines.inc({ outcome: 'FAILED' });
        failed.set(key.campaignId + key.id, true);
        onError(error);
      }
    }
  }

  const running = (async () => {
    while (await setTimeout(wait, true, { signal }).catch(() => false)) await meetThoseDue().catch(onError);
  })();
  return () => {
    stopping.abort();
    return running;
  };
}

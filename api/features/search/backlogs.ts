import { performance } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import type { Db } from '../../kernel/store/connection/database';
import { edition, ENTRIES_AWAITED, widen } from './indexing';
import { findBacklogs, heldSpan, mergeNewRows } from './store';

const LOOK_EVERY_MS = 5_000;
const REST_AFTER_FAILURE_MS = 60_000;
/** So few that a request which arrives meanwhile is hardly held up. */
const ENTRIES_AT_ONCE = 100;
/** Between steps it pauses. If the process has other work for more than a share of that time, it pauses for longer. */
const [PAUSE_MS, BUSY_SHARE, BUSY_PAUSE_MS] = [10, 0.25, 1_000];

/** Indexes long journals ahead of their searches, until the function that it returns is called. */
export function clearBacklogs(db: Db, onError: (error: unknown) => void): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (ms: number) => setTimeout(ms, true, { signal }).catch(() => false);

  async function giveWay(): Promise<boolean> {
    const before = performance.eventLoopUtilization();
    await pause(PAUSE_MS);
    if (performance.eventLoopUtilization(before).utilization > BUSY_SHARE) await pause(BUSY_PAUSE_MS);
    return !signal.aborted;
  }

  async function clear({ id, system, sequence }: { id: string; system: string; sequence: number }): Promise<void> {
    let held = await heldSpan(db, id, edition());
    while (held && (held.after > 0 || held.through < sequence) && (await giveWay()))
      held = await widen(db, db.systems.get(system), held, { sequence, entries: ENTRIES_AT_ONCE });
    await mergeNewRows(db);
  }

  let wait = LOOK_EVERY_MS;
  function fail(error: unknown): void {
    wait = REST_AFTER_FAILURE_MS;
    onError(error);
  }

  async function clearAll(): Promise<void> {
    wait = LOOK_EVERY_MS;
    for (const backlog of await findBacklogs(db, edition(), ENTRIES_AWAITED))
      if (!signal.aborted) await clear(backlog).catch(fail);
  }

  const running = (async () => {
    while (await pause(wait)) await clearAll().catch(fail);
  })();
  return () => {
    stopping.abort();
    return running;
  };
}

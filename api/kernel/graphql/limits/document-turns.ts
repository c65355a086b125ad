import { LRUCache } from 'lru-cache';
import { nextTurn } from '../../host/turns';
import type { Account } from './account';

/** An ordinary document takes less. */
const FREE_MS = 20;
const REST_FACTOR = 4;

const restsUntil = new LRUCache<string, number>({ max: 10_000 });

const restLeft = (key: string): number => (restsUntil.get(key) ?? 0) - performance.now();

/**
 * Validating or compiling a document cannot be divided, so after a slow one its caller's next waits several times as long.
 * Call what it gives when the work is done. Null if the caller hung up while waiting.
 */
export async function turnForDocument(account: Account): Promise<(() => void) | null> {
  const { key } = account;
  await nextTurn(key);
  while (restLeft(key) > 0) {
    await new Promise((resume) => setTimeout(resume, restLeft(key)));
    if (account.isAbandoned()) return null;
    await nextTurn(key);
  }
  const [began, used] = [performance.now(), process.cpuUsage()];
  return () => {
    const now = performance.now();
    const { user, system } = process.cpuUsage(used);
    // The clock counts other programs too, and the processor's time other threads.
    const ms = Math.min(now - began, (user + system) / 1000);
    if (ms > FREE_MS) restsUntil.set(key, now + REST_FACTOR * (ms - FREE_MS));
  };
}

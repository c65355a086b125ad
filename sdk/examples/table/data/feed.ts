// One subscription tells of all the viewer's campaigns. Its items say only that there is something to read again.
import { BadUserInputError, type BamfClient } from 'bamf-sdk';
import { type NewsSubscription, NewsSubscriptionDocument } from '../generated/documents';
import { notice } from './notices';
import type { ReadOptions } from './reading';
import { Store } from './store';

/** How often the server has been taken back to a backup. Each time, all that was read from it is dropped. */
export const restores = new Store(0);

/** Items that have piled up come together, so that a reader who lags reads once for them all. */
async function* inBatches<Item>(items: AsyncIterator<Item>): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for (let next = items.next(); ;) {
    const lull = () => new Promise<null>((resolve) => setTimeout(resolve, 0, null));
    const step = await (batch.length > 0 ? Promise.race([next, lull()]) : next);
    if (step === null) {
      yield batch;
      batch = [];
    } else if (step.done) return;
    else {
      batch.push(step.value);
      next = items.next();
    }
  }
}

/** The first batch comes as soon as the server listens, so whatever is read after it misses nothing. */
export async function* newsOf(client: BamfClient, options: ReadOptions): AsyncGenerator<NewsSubscription['feed'][]> {
  let after: string | null = null;
  try {
    for await (const batch of inBatches(client.subscribe(NewsSubscriptionDocument, () => ({ after }), options))) {
      after = batch.at(-1)?.feed.cursor ?? null;
      yield batch.map(({ feed }) => feed);
    }
  } catch (error) {
    const lostCursor = error instanceof BadUserInputError && after !== null;
    if (!lostCursor) throw error;
    notice.set('The server was restored from a backup. Whatever was played after that backup is gone.');
    restores.set(restores.value + 1);
  }
}

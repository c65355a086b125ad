// An offline-first cache of every sheet that the user can see. Reads never wait for the network, and edits wait in a
// queue. It runs wherever the SDK does: give it `localStorage`, or React Native's `AsyncStorage`.
import { BadUserInputError, type BamfClient, type Character, type KeyValueStorage, OfflineQueue } from 'bamf-sdk';

/** Stored as one value, so that the cursor is never ahead of the sheets. */
interface Stored {
  cursor: string | null;
  sheets: Record<string, Character>;
}

const isStaleCursor = (error: unknown): boolean =>
  error instanceof BadUserInputError && error.violations.some(({ field }) => field === 'since' || field === 'after');

export class SheetCache {
  /** Called when there is something new to draw. */
  onChange: () => void = () => undefined;
  private syncing: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly client: BamfClient,
    private readonly storage: KeyValueStorage,
    private stored: Stored,
    /** Its `rejected` are the edits to ask the user about. */
    readonly queue: OfflineQueue,
  ) {}

  /** Needs no network. Each user needs a storage of their own. */
  static async open(client: BamfClient, storage: KeyValueStorage): Promise<SheetCache> {
    const text = await storage.getItem('bamf-sheets');
    const stored = text == null ? { cursor: null, sheets: {} } : (JSON.parse(text) as Stored);
    return new SheetCache(client, storage, stored, await OfflineQueue.open(client, { storage, manual: true }));
  }

  /** The server's sheets, with the edits that are still on their way. */
  get sheets(): Character[] {
    const sheets = { ...this.stored.sheets };
    for (const { mutation, input } of this.queue.pending) {
      if (mutation !== 'renameCharacter') continue;
      const sheet = sheets[input.characterId];
      if (sheet) sheets[sheet.id] = { ...sheet, name: input.name };
    }
    return Object.values(sheets);
  }

  /** Any other edit goes the same way: into the queue, with the version that the user saw. */
  async rename({ id, version }: Character, name: string): Promise<void> {
    await this.queue.add('renameCharacter', { characterId: id, expectedVersion: version, name });
    this.onChange();
  }

  /** Sends the edits, then fetches the changes. Call it after an edit, and when the app comes to the front. */
  sync(): Promise<void> {
    const done = this.syncing.then(async () => {
      const { stoppedBy } = await this.queue.flush();
      if (stoppedBy) throw stoppedBy;
      await this.pull(this.stored).catch((error: unknown) => {
        if (!isStaleCursor(error)) throw error;
        return this.pull({ cursor: null, sheets: {} });
      });
      this.onChange();
    });
    this.syncing = done.catch(() => undefined);
    return done;
  }

  /** Syncs whenever the network comes back or anything happens, until `signal` aborts. */
  async follow(signal: AbortSignal, onError: (error: unknown) => void): Promise<void> {
    const sync = () => this.sync().catch(onError);
    try {
      // Each connection begins with an item that has no entry.
      const feed = this.client.watchFeed({}, { signal });
      while (!(await feed.next()).done) await sync();
    } catch (error) {
      if (!isStaleCursor(error)) throw error;
      await this.follow(signal, onError);
    }
  }

  private async pull({ cursor: since, sheets: before }: Stored): Promise<void> {
    const { cursor, hasMore, removedIds, characters } = await this.client.changes({ since });
    const kept = Object.values(before).filter(
      ({ id, campaign }) => !removedIds.includes(id) && !removedIds.includes(campaign.id),
    );
    const stored = { cursor, sheets: Object.fromEntries([...kept, ...characters].map((sheet) => [sheet.id, sheet])) };
    await this.storage.setItem('bamf-sheets', JSON.stringify(stored));
    this.stored = stored;
    if (hasMore) await this.pull(stored);
  }
}

/** Says what has changed among the keys given, each with the state that is held of it. */
type Refresher<State> = (held: ReadonlyMap<string, State | undefined>) => Promise<ReadonlyMap<string, State>>;

interface Slot<State> {
  state: State | undefined;
  listeners: Set<() => void>;
}

/** The latest state of whatever someone is watching. All keys that are stale at once are refreshed together. */
export class WatchList<State> {
  private readonly slots = new Map<string, Slot<State>>();
  private readonly stale = new Set<string>();
  private running: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;

  constructor(private readonly refresher: Refresher<State>) {}

  stateOf(key: string): State | undefined {
    return this.slots.get(key)?.state;
  }

  watch(key: string, listener: () => void): void {
    const slot = this.slots.get(key) ?? { state: undefined, listeners: new Set() };
    this.slots.set(key, slot);
    slot.listeners.add(listener);
  }

  unwatch(key: string, listener: () => void): void {
    const slot = this.slots.get(key);
    slot?.listeners.delete(listener);
    if (slot?.listeners.size === 0) this.slots.delete(key);
  }

  /** Resolves once a read that began after this call has been taken in. Keys that nobody watches cost nothing. */
  refresh(keys: Iterable<string> = this.slots.keys()): Promise<void> {
    const watched = [...keys].filter((key) => this.slots.has(key));
    if (watched.length === 0) return Promise.resolve();
    for (const key of watched) this.stale.add(key);
    if (!this.next) {
      this.next = this.running.then(() => this.read());
      this.running = this.next.catch(() => undefined);
    }
    return this.next;
  }

  private async read(): Promise<void> {
    const slots = [...this.stale].flatMap((key) => {
      const slot = this.slots.get(key);
      return slot ? { key, slot } : [];
    });
    this.stale.clear();
    this.next = undefined;
    const changed = await this.refresher(new Map(slots.map(({ key, slot }) => [key, slot.state])));
    for (const { key, slot } of slots) {
      if (!changed.has(key)) continue;
      slot.state = changed.get(key);
      for (const notify of slot.listeners) notify();
    }
  }
}

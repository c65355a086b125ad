import { nextTurn } from '../../host/turns';
import { REQUEST_LIMITS } from '../../rules/limits';

/** One resolver counts for no more than this while it is under way, and heavy work may have no more under way. */
export const HEAVY_SHARE = 2_000;
/** Light requests may have this much, so that a caller's heavy work always leaves them some. */
const LIGHT_SHARE = 6_000;
/** What a caller's light requests may do in one turn of the event loop. */
const BURST = { points: 20_000, ms: 60 };
/** What is under way stops counting if none of it ends for so long: it waits for a lock or a worker, and is no load. */
const PATIENCE_MS = 250;

export interface Waiter {
  /** Rises with each request. */
  readonly serial: number;
  readonly isHeavy: boolean;
  /** Takes a slice's worth of its steps. False once it has none left. */
  proceed(): boolean;
}

const queues = new Map<string, CallerQueue>();
/** Those that have worked in this turn of the event loop. */
const active = new Set<CallerQueue>();

/**
 * Paces all the requests of one caller together. It bounds the resolvers that are under way, and with them the rows in
 * memory and the connections taken. Light and heavy requests alternate, the heavy oldest first, so few are half done at once.
 */
export class CallerQueue {
  /** The request that had the caller's last slice. */
  current: Waiter | null = null;
  private readonly waiting = new Set<Waiter>();
  private users = 0;
  private burst = { points: 0, ms: 0 };
  private underWay = { light: 0, heavy: 0 };
  private lastWasLight = false;
  private unsentBytes = 0;
  private draining = false;
  private patience: NodeJS.Timeout | undefined;

  private constructor(private readonly key: string) {}

  /** Each call must be followed by `leave`. */
  static join(key: string): CallerQueue {
    const queue = queues.get(key) ?? new CallerQueue(key);
    if (queue.users++ === 0) queues.set(key, queue);
    return queue;
  }

  leave(): void {
    if (--this.users === 0) queues.delete(this.key);
  }

  get hasWaiting(): boolean {
    return this.waiting.size > 0;
  }

  get hasBurstLeft(): boolean {
    return this.burst.points < BURST.points && this.burst.ms < BURST.ms;
  }

  hasRoomFor({ isHeavy }: Waiter): boolean {
    const { light, heavy } = this.underWay;
    if (!isHeavy) return light + heavy < LIGHT_SHARE;
    return heavy < HEAVY_SHARE && this.unsentBytes < REQUEST_LIMITS.replyBytes;
  }

  noteWork(points: number, ms = 0): void {
    if (this.burst.points === 0 && this.burst.ms === 0) {
      if (active.size === 0) setImmediate(() => CallerQueue.endTurn());
      if (!active.has(this)) active.add(CallerQueue.join(this.key));
    }
    this.burst.points += points;
    this.burst.ms += ms;
  }

  /** Counts a resolver as under way, until the function that it returns is called. */
  hold({ isHeavy }: Waiter, points: number): () => void {
    const { underWay } = this;
    const kind = isHeavy ? 'heavy' : 'light';
    underWay[kind] += points;
    return () => {
      underWay[kind] -= points;
      this.wake();
    };
  }

  /** Likewise a large reply, so that a caller who reads none cannot have them pile up. */
  holdReply(bytes: number): () => void {
    this.users++;
    this.unsentBytes += bytes;
    return () => {
      this.unsentBytes -= bytes;
      this.wake();
      this.leave();
    };
  }

  wait(waiter: Waiter): void {
    this.waiting.add(waiter);
    this.wake();
  }

  forget(waiter: Waiter): void {
    this.waiting.delete(waiter);
    if (this.current === waiter) this.current = null;
  }

  private static endTurn(): void {
    for (const queue of active) {
      queue.burst = { points: 0, ms: 0 };
      queue.leave();
    }
    active.clear();
  }

  private wake(): void {
    if (this.waiting.size > 0 && !this.draining) void this.drain();
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.waiting.size > 0) {
      await nextTurn(this.key);
      const next = this.next();
      if (!next) break;
      clearTimeout(this.patience);
      this.patience = undefined;
      this.current = next;
      this.lastWasLight = !next.isHeavy;
      if (!next.proceed()) this.waiting.delete(next);
    }
    this.draining = false;
    if (this.waiting.size > 0) this.patience ??= setTimeout(() => this.losePatience(), PATIENCE_MS);
  }

  private losePatience(): void {
    this.patience = undefined;
    this.underWay = { light: 0, heavy: 0 };
    this.wake();
  }

  private next(): Waiter | undefined {
    let light: Waiter | undefined;
    let heavy: Waiter | undefined;
    for (const waiter of this.waiting) {
      if (!this.hasRoomFor(waiter)) continue;
      if (!waiter.isHeavy) light ??= waiter;
      else if (!heavy || waiter.serial < heavy.serial) heavy = waiter;
    }
    return this.lastWasLight ? (heavy ?? light) : (light ?? heavy);
  }
}

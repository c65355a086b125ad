import { LRUCache } from 'lru-cache';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterPostgres } from 'rate-limiter-flexible';
import type { Database } from '../kernel/store/connection/database';

const WINDOW_SECONDS = 60;
/** A process takes a hundredth of a caller's allowance at a time, so that few requests cost a write. */
const BATCHES = 100;

/** What this process has taken of one caller's allowance. */
interface Share {
  /** Below zero, what the shared counter has yet to be told of. */
  left: number;
  /** When the caller's minute ends. */
  until: number;
  /** There is no more to take before then. */
  last: boolean;
  taking?: Promise<void> | undefined;
}

/** Counts what each caller spends in a minute, in a counter that several processes may share. */
export class Allowance {
  private readonly shares = new LRUCache<string, Share>({ max: 10_000 });

  constructor(
    readonly perMinute: number,
    private readonly counter: Pick<RateLimiterAbstract, 'penalty'>,
  ) {}

  /** The embedded database has one process, which can count by itself; so does any while Postgres is away. */
  static on(database: Database, perMinute: number): Allowance {
    const window = { points: perMinute, duration: WINDOW_SECONDS, keyPrefix: '' };
    const inMemory = new RateLimiterMemory(window);
    if (database.embedded) return new Allowance(perMinute, inMemory);
    const store = { storeClient: database.source, storeType: 'typeorm', tableName: 'rate_limits', tableCreated: true };
    return new Allowance(perMinute, new RateLimiterPostgres({ ...window, ...store, insuranceLimiter: inMemory }));
  }

  /** Spends one request. Returns 0, or else the seconds until the caller has any again. */
  async spend(caller: string): Promise<number> {
    const share = this.shareOf(caller);
    while (share.left <= 0 && !share.last) await this.takeMore(caller, share);
    if (share.left <= 0) return Math.max(1, Math.ceil((share.until - Date.now()) / 1000));
    share.left--;
    return 0;
  }

  /** For work that has been done, whether or not the caller had enough left. A negative number gives back. */
  async charge(caller: string, requests: number): Promise<void> {
    const share = this.shareOf(caller);
    share.left -= requests;
    while (share.left < 0 && !share.last) await this.takeMore(caller, share);
  }

  private shareOf(caller: string): Share {
    const share = this.shares.get(caller) ?? { left: 0, until: 0, last: false };
    this.shares.set(caller, share);
    if (share.until <= Date.now() && !share.taking) Object.assign(share, { left: 0, last: false });
    return share;
  }

  private takeMore(caller: string, share: Share): Promise<void> {
    return (share.taking ??= this.take(caller, share).finally(() => (share.taking = undefined)));
  }

  private async take(caller: string, share: Share): Promise<void> {
    const wanted = Math.ceil(this.perMinute / BATCHES) - share.left;
    // Unlike `consume`, this answers when the batch only partly fits.
    const { consumedPoints, msBeforeNext } = await this.counter.penalty(caller, wanted);
    share.left += Math.max(0, wanted - Math.max(0, consumedPoints - this.perMinute));
    share.last = consumedPoints >= this.perMinute;
    share.until = Date.now() + msBeforeNext;
  }
}

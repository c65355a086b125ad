import { hasTime } from '../../host/turns';
import { REQUEST_LIMITS } from '../../rules/limits';
import { Refusal, refuse } from '../../rules/refusal';
import type { Account } from './account';
import { CallerQueue, HEAVY_SHARE, type Waiter } from './caller-queue';
import { amongFew, withdraw } from './costly-fields';
import { holdBytes, type Holder, release } from './memory';
import { PRICES } from './prices';
import { shareProcessor } from './processor-share';

/** A request counts once against the rate for each so many points. */
export const POINTS_A_REQUEST = 5_000;
/** Past this share of the processor, a request is charged for that if its points come to less. An ordinary one has leeway. */
const NOTABLE_MICROSECONDS = { ordinary: 1_000_000, costly: 50_000 };
/** Past either, a request runs only in slices. The time catches a resolver whose price is too low. */
const HEAVY = { points: 20_000, ms: 60 };
/** One call counts for no more, since a pause of the whole process looks the same as a slow resolver. */
const MOST_MS_A_CALL = 10;
const POINTS_A_SLICE = 2_000;
/** The least for which a resolver counts while it is under way. */
const LEAST_HOLD = 20;

const VALUES_AN_ERROR = 250;

/** What a half made reply keeps alive for each value, and for each point that its rows and events have cost. */
const BYTES = { value: 40, point: 40 };
/** A request that reads more has by then let go of its first rows. */
const MOST_POINTS_KEPT = 1_000_000;
/** A reply that takes less is not counted, and so is never shed. */
const NOTABLE_BYTES = 256 * 1024;

const ADVICE = 'Ask for smaller pages with "first" or "last", for fewer fields, or for it in several requests.';

/** Why a request was stopped half way. */
export class Overrun extends Refusal {
  constructor(
    readonly limit: string,
    code: 'LIMIT_EXCEEDED' | 'UNAVAILABLE' = 'LIMIT_EXCEEDED',
  ) {
    super(code, [{ field: null, message: `${limit} ${ADVICE}` }]);
  }
}

interface Step {
  points: number;
  take: () => void;
}

/** What a resolver of a stopped request gives. An error in its place would be built and reported for every field. */
const never = <Result>() => new Promise<Result>(() => undefined);

let serials = 0;

/** Counts what one operation really does, lets it go on only in its turn, and stops it at a limit. */
export class Work implements Waiter, Holder {
  readonly serial = serials++;
  private readonly began = performance.now();
  private readonly processorTime = shareProcessor();
  private readonly queue: CallerQueue;
  /** The last is taken first, so that one branch of the reply is finished before the next is begun. */
  private steps: Step[] = [];
  private points = 0;
  private values = 0;
  private pointsOfRows = 0;
  private pointsOfEarlierRuns = 0;
  private busyMs = 0;
  /** It came to a costly field while its caller had other work waiting. Were it let by, each such request would load its rows and then wait. */
  private demoted = false;
  private ended = false;
  private fail: (overrun: Overrun) => void = () => undefined;
  private deadline: NodeJS.Timeout | undefined;

  /** One that `writes` is not stopped for its time or by a hang-up, since a command may be under way. */
  constructor(
    readonly account: Account,
    private readonly writes = false,
  ) {
    this.queue = CallerQueue.join(account.key);
  }

  get isHeavy(): boolean {
    return this.demoted || this.points > HEAVY.points || this.busyMs > HEAVY.ms;
  }

  /** Fails with an `Overrun` as soon as a limit is passed. Either way, the caller is charged. */
  run<Result>(operation: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.fail = reject;
      operation()
        .finally(() => this.end())
        .then(resolve, reject);
    });
  }

  /** The limits begin afresh when the other engine answers, so that both come to the same reply. */
  restart(): void {
    this.pointsOfEarlierRuns += this.points;
    this.points = this.values = this.pointsOfRows = 0;
  }

  /** A command begins only within the first half of each limit, which leaves the other for its payload. */
  requireRoomForCommand(): void {
    const { work, replyValues, seconds } = REQUEST_LIMITS;
    if (this.points > work / 2 || this.values > replyValues / 2 || performance.now() - this.began > seconds * 1000)
      refuse(
        'LIMIT_EXCEEDED',
        null,
        'The mutations before this one have used up the request’s work or time. They stand; this one was not run. Send it in another request.',
      );
  }

  /** Runs something that costs so many points, now or in the request's turn. While it is under way, it counts for `hold`. */
  step<Result>(points: number, task: () => Result | Promise<Result>, hold = points): Result | Promise<Result> {
    this.count(points, 0);
    if (hold > PRICES.command && (this.queue.hasWaiting || !this.mayGoOn())) this.demoted = true;
    return this.mayGoOn() ? this.start(points, task, hold) : this.later(hold, () => this.start(points, task, hold));
  }

  /** Likewise a resolver. One that holds more than a command also takes turns with those of other callers. */
  resolve(points: number, resolver: () => unknown, hold: number): unknown {
    return this.step(points, hold > PRICES.command ? () => amongFew(this, resolver) : resolver, hold);
  }

  /** Hands a resolver's result to the engine, which will make `width` values of each item. */
  deliver(result: unknown, width: number, points: number): unknown {
    const values = width * (Array.isArray(result) ? result.length : result == null ? 0 : 1);
    this.count(points + values, values);
    this.pointsOfRows = Math.min(this.pointsOfRows + points, MOST_POINTS_KEPT);
    const bytes = this.values * BYTES.value + this.pointsOfRows * BYTES.point;
    if (bytes > NOTABLE_BYTES && !this.ended) holdBytes(this, bytes);
    if (values > POINTS_A_SLICE && Array.isArray(result) && !this.ended) return this.inParts(result, width);
    if (!this.mayGoOn()) return this.later(values, () => result);
    this.queue.noteWork(values);
    return result;
  }

  countError(): void {
    this.count(PRICES.error, VALUES_AN_ERROR);
  }

  holdReply(bytes: number): void {
    const { account } = this;
    const unsent = { shed: () => account.hangUp() };
    release(this);
    holdBytes(unsent, bytes);
    account.whenSent(() => release(unsent));
    account.whenSent(this.queue.holdReply(bytes));
  }

  shed(): void {
    this.stop('The server is making too many large replies just now.', 'UNAVAILABLE');
  }

  proceed(): boolean {
    if (!this.writes && this.account.isAbandoned()) this.stop('The caller has hung up.');
    for (let points = 0; points < POINTS_A_SLICE && this.queue.hasRoomFor(this);) {
      const step = this.steps.pop();
      if (!step) break;
      points += step.points;
      step.take();
      if (!hasTime()) break;
    }
    return this.steps.length > 0;
  }

  private count(points: number, values: number): void {
    this.points += points;
    this.values += values;
    if (this.ended) return;
    const { work, replyValues } = REQUEST_LIMITS;
    if (this.values > replyValues) this.stop(`A reply holds at most ${replyValues} values.`);
    else if (this.points > work) this.stop(`A request does at most ${work} points of work.`);
  }

  private mayGoOn(): boolean {
    const { queue } = this;
    if (this.ended || !queue.hasRoomFor(this)) return false;
    return (!this.isHeavy && queue.hasBurstLeft) || (queue.current === this && hasTime());
  }

  private start<Result>(points: number, task: () => Result | Promise<Result>, hold: number): Result | Promise<Result> {
    const start = performance.now();
    const result = task();
    const ms = Math.min(performance.now() - start, MOST_MS_A_CALL);
    this.busyMs += ms;
    this.queue.noteWork(Math.min(points, HEAVY_SHARE), ms);
    if (result instanceof Promise) {
      const release = this.queue.hold(this, Math.min(Math.max(hold, LEAST_HOLD), HEAVY_SHARE));
      result.then(release, release);
    }
    return result;
  }

  private later<Result>(points: number, task: () => Result | Promise<Result>): Promise<Result> {
    if (this.ended) return never();
    if (!this.writes) this.deadline ??= this.stopInTime();
    return new Promise((settle) => {
      const take = () => settle(new Promise<Result>((resolve) => resolve(task())));
      if (this.steps.push({ points, take }) === 1) this.queue.wait(this);
    });
  }

  private stop(...cause: ConstructorParameters<typeof Overrun>): void {
    this.end();
    this.fail(new Overrun(...cause));
  }

  private inParts(items: readonly unknown[], width: number): Promise<unknown>[] {
    const size = Math.ceil(POINTS_A_SLICE / 4 / width);
    let turn = Promise.resolve();
    return items.map((item, index) => {
      if (index % size === 0) turn = this.later(size * width, () => undefined);
      return turn.then(() => item);
    });
  }

  private stopInTime(): NodeJS.Timeout {
    const { seconds } = REQUEST_LIMITS;
    const limit = `A request takes at most ${seconds} seconds, with its wait behind the caller’s others.`;
    return setTimeout(() => this.stop(limit), this.began + seconds * 1000 - performance.now());
  }

  private end(): void {
    if (this.ended) return;
    this.ended = true;
    this.steps = [];
    clearTimeout(this.deadline);
    release(this);
    withdraw(this);
    this.queue.forget(this);
    this.queue.leave();
    const used = this.processorTime();
    const notable = NOTABLE_MICROSECONDS[this.points > HEAVY_SHARE ? 'costly' : 'ordinary'];
    const points = Math.max(this.points + this.pointsOfEarlierRuns, used > notable ? used : 0);
    const requests = Math.ceil(points / POINTS_A_REQUEST);
    if (requests > 1) this.account.charge(requests - 1);
  }
}

import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { refuse } from '../../../kernel/rules/refusal';
import type { Sample } from './sampling';
import type { Job } from './worker';

const MOST_IN_LINE = { ofOne: 2, inAll: 16 };
/** A fight's garbage dies young, and V8 would set 48 MB aside for it. */
const HEAP = { maxYoungGenerationSizeMb: 12 };

/** Runs forecasts one at a time on a thread of their own, which starts with the first and never keeps the process alive. */
export class Forecaster {
  private worker: Worker | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private readonly line = new Set<{ caller: string }>();

  /** Null if it was called off. */
  async run(caller: string, job: Omit<Job, 'calledOff'>, signal: AbortSignal | undefined): Promise<Sample | null> {
    if ([...this.line].filter((each) => each.caller === caller).length >= MOST_IN_LINE.ofOne)
      refuse('RATE_LIMITED', null, `You have ${MOST_IN_LINE.ofOne} forecasts under way; wait for one, or cancel it.`);
    if (this.line.size >= MOST_IN_LINE.inAll)
      refuse('RATE_LIMITED', null, 'Too many forecasts are waiting; try again.');
    const place = { caller };
    const calledOff = new Int32Array(new SharedArrayBuffer(4));
    const callOff = () => {
      Atomics.store(calledOff, 0, 1);
      this.line.delete(place);
    };
    if (signal?.aborted) return null;
    signal?.addEventListener('abort', callOff);
    this.line.add(place);
    const result = this.last.then(() => this.send({ ...job, calledOff }));
    this.last = result.catch(() => undefined);
    return result.finally(() => {
      signal?.removeEventListener('abort', callOff);
      this.line.delete(place);
    });
  }

  private async send(job: Job): Promise<Sample | null> {
    const worker = (this.worker ??= new Worker(join(__dirname, 'worker.js'), { resourceLimits: HEAP }));
    worker.postMessage(job);
    try {
      const answered = once(worker, 'message');
      worker.unref();
      return (await answered)[0] as Sample | null;
    } catch (error) {
      this.worker = undefined;
      throw error;
    }
  }
}

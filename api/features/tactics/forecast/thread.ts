import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Sample } from './sampling';
import type { Answer, Job, Order } from './worker';

/** A fight's garbage dies young, and V8 would set 48 MB aside for it. */
const HEAP = { maxYoungGenerationSizeMb: 12 };
/** A new thread's first forecast is a second slower, so it outlasts the pauses of an evening's play. */
const IDLE_MS = 60 * 60_000;

interface Awaited {
  resolve(sample: Sample | null): void;
  reject(error: unknown): void;
}

/** It starts with the first job, ends when it has had none for a while, and never keeps the process alive. */
export class ForecastThread {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly awaited = new Map<number, Awaited>();
  private jobs = 0;

  /** Null if it was called off. */
  async run(job: Job, signal: AbortSignal | undefined): Promise<Sample | null> {
    if (signal?.aborted) return null;
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    const number = ++this.jobs;
    const callOff = () => {
      worker.postMessage({ number } satisfies Order);
      this.awaited.get(number)?.resolve(null);
    };
    signal?.addEventListener('abort', callOff);
    try {
      return await new Promise((resolve, reject) => {
        this.awaited.set(number, { resolve, reject });
        worker.postMessage({ number, job } satisfies Order);
      });
    } finally {
      signal?.removeEventListener('abort', callOff);
      this.awaited.delete(number);
      if (this.awaited.size === 0) this.idle = setTimeout(() => this.end(), IDLE_MS).unref();
    }
  }

  private start(): Worker {
    const worker = new Worker(join(__dirname, 'worker.js'), { resourceLimits: HEAP });
    worker.on('message', (answer: Answer) => {
      const awaited = this.awaited.get(answer.number);
      if ('sample' in answer) awaited?.resolve(answer.sample);
      else awaited?.reject(answer.error);
    });
    worker.on('error', (error) => {
      if (this.worker !== worker) return;
      this.worker = undefined;
      for (const awaited of this.awaited.values()) awaited.reject(error);
    });
    worker.unref();
    return worker;
  }

  private end(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

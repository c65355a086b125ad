import { KeyedSemaphore } from '../../../kernel/host/keyed-semaphore';
import { refuse } from '../../../kernel/rules/refusal';
import type { Sample } from './sampling';
import { ForecastThread } from './thread';
import type { Job } from './worker';

const MOST_IN_LINE = { caller: 2, campaign: 4, inAll: 16 };

interface Asker {
  caller: string;
  campaign: string;
}

/** A campaign's forecasts run one after another, and those of different campaigns share the thread equally. */
export class Forecaster {
  private readonly thread = new ForecastThread();
  private readonly turns = new KeyedSemaphore(1);
  private readonly line = new Set<Asker>();

  /** Null if it was called off. */
  async run(asker: Asker, job: Job, signal: AbortSignal | undefined): Promise<Sample | null> {
    this.requireRoom(asker);
    if (signal?.aborted) return null;
    const leave = () => void this.line.delete(asker);
    signal?.addEventListener('abort', leave);
    this.line.add(asker);
    const release = await this.turns.acquire(asker.campaign);
    try {
      return await this.thread.run(job, signal);
    } finally {
      release();
      leave();
      signal?.removeEventListener('abort', leave);
    }
  }

  private requireRoom(asker: Asker): void {
    const isFull = (of: keyof Asker) =>
      [...this.line].filter((each) => each[of] === asker[of]).length >= MOST_IN_LINE[of];
    if (isFull('caller'))
      refuse('RATE_LIMITED', null, `You have ${MOST_IN_LINE.caller} forecasts under way; wait for one, or cancel it.`);
    if (isFull('campaign'))
      refuse('RATE_LIMITED', null, `The campaign has ${MOST_IN_LINE.campaign} forecasts under way; wait for one.`);
    if (this.line.size >= MOST_IN_LINE.inAll)
      refuse('RATE_LIMITED', null, 'Too many forecasts are waiting; try again.');
  }
}

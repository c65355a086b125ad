import { KeyedSemaphore, type Release } from '../host/keyed-semaphore';
import { giveWay } from '../host/turns';
import { refuse } from '../rules/refusal';
import type { Bearer } from '../store/queries/tokens';

/** Two for each campaign that an integration can be installed in. */
const SUBSCRIPTIONS_A_CALLER = 2_000;
/** Each holds a page of entries and a result, until its socket has taken them. */
const SENDING_A_CALLER = 8;
/** Those that wait for the same statement go on in the same turn of the event loop. */
const READING_AT_ONCE = 4;

/** What the subscriptions of one process share. */
export class Permits {
  readonly counts = new Map<string, number>();
  readonly sending = new KeyedSemaphore(SENDING_A_CALLER);
  readonly reading = new KeyedSemaphore(READING_AT_ONCE);
}

/** One subscription's share of the process. A commit wakes all of a campaign's at once, and they go on a few at a time. */
export class Pacing {
  private readonly caller: string;
  private readonly held: { sending?: Release; reading?: Release } = {};
  private ended = false;

  constructor(
    private readonly permits: Permits,
    { id, limits }: Bearer,
  ) {
    this.caller = limits ? `${id}:limited` : id;
    const count = permits.counts.get(this.caller) ?? 0;
    if (count >= SUBSCRIPTIONS_A_CALLER) {
      const message = `A caller has at most ${SUBSCRIPTIONS_A_CALLER} subscriptions at once; one \`feed\` tells of all their campaigns.`;
      refuse('LIMIT_EXCEEDED', null, message);
    }
    permits.counts.set(this.caller, count + 1);
  }

  turnToOpen(): Promise<void> {
    return this.turnToRead(this.caller);
  }

  async turnToDeliver(campaignId: string): Promise<void> {
    await this.take('sending', this.caller);
    await this.turnToRead(campaignId);
  }

  /** From here on it waits for its own client, and the campaign's other listeners must not. */
  hasRead(): void {
    this.held.reading?.();
  }

  rest(): void {
    this.held.reading?.();
    this.held.sending?.();
  }

  end(): void {
    if (this.ended) return;
    this.ended = true;
    this.rest();
    const { counts } = this.permits;
    const left = (counts.get(this.caller) ?? 1) - 1;
    if (left > 0) counts.set(this.caller, left);
    else counts.delete(this.caller);
  }

  private async turnToRead(owner: string): Promise<void> {
    await this.take('reading', owner);
    await giveWay(owner);
  }

  private async take(kind: 'sending' | 'reading', key: string): Promise<void> {
    this.held[kind] = await this.permits[kind].acquire(key);
    if (this.ended) this.rest();
  }
}

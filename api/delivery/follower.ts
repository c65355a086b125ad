import { Gauge } from 'prom-client';
import type { CampaignView } from '../access/campaign-view';
import type { Bearer } from '../store/tokens';
import type { Hub } from './hub';
import type { Round } from './round';

const subscriptions = new Gauge({ name: 'bamf_subscriptions', help: 'Running subscriptions.' });

/** One subscription's hold on the hub. It is pulled, not pushed: for a reader who lags, it holds only which campaigns have moved. */
export class Follower {
  closed = false;
  private readonly bells = new Map<string, () => void>();
  private readonly moved = new Set<string>();
  private seatsChanged = false;
  private wake: (() => void) | undefined;

  private readonly seatBell = () => {
    this.seatsChanged = true;
    this.wake?.();
  };

  constructor(
    readonly hub: Hub,
    readonly bearer: Bearer,
  ) {
    subscriptions.inc();
  }

  get campaignIds(): string[] {
    return [...this.bells.keys()];
  }

  async follow(campaignIds: readonly string[]): Promise<void> {
    const added = this.closed ? [] : campaignIds.filter((id) => !this.bells.has(id));
    for (const id of added) {
      const bell = () => this.ring(id);
      this.bells.set(id, bell);
      this.hub.campaigns.watch(id, bell);
    }
    await this.hub.campaigns.refresh(added);
    for (const id of added) this.ring(id);
  }

  /** Every campaign of the bearer's, and those that they join later. */
  async followAll(): Promise<void> {
    if (this.closed) return;
    this.hub.seats.watch(this.bearer.id, this.seatBell);
    await this.hub.seats.refresh([this.bearer.id]);
    await this.followSeats();
  }

  /** Null once it is no longer followed, though the hub may still hold it for others. */
  roundOf(campaignId: string): Round | null {
    return this.bells.has(campaignId) ? (this.hub.campaigns.stateOf(campaignId) ?? null) : null;
  }

  /** Null once the bearer is no member. */
  viewOf(campaignId: string, position?: number): CampaignView | null {
    return this.roundOf(campaignId)?.viewOf(this.bearer, position) ?? null;
  }

  ring(campaignId: string): void {
    this.moved.add(campaignId);
    this.wake?.();
  }

  /** Each campaign that it follows, at first and whenever that has moved, in turn. */
  async *changes(): AsyncGenerator<string> {
    while (!this.closed) {
      const [next] = this.moved;
      if (this.seatsChanged) await this.followSeats();
      else if (next === undefined) await new Promise<void>((resolve) => (this.wake = resolve));
      else if (this.moved.delete(next)) yield next;
    }
  }

  close(): void {
    if (!this.closed) subscriptions.dec();
    this.closed = true;
    this.hub.seats.unwatch(this.bearer.id, this.seatBell);
    for (const id of this.bells.keys()) this.leave(id);
    this.wake?.();
  }

  private async followSeats(): Promise<void> {
    this.seatsChanged = false;
    const campaignIds = new Set(this.hub.seats.stateOf(this.bearer.id));
    for (const id of this.bells.keys()) {
      if (campaignIds.has(id)) continue;
      this.leave(id);
      this.ring(id);
    }
    await this.follow([...campaignIds]);
  }

  private leave(campaignId: string): void {
    const bell = this.bells.get(campaignId);
    if (bell) this.hub.campaigns.unwatch(campaignId, bell);
    this.bells.delete(campaignId);
  }
}

/** A generator that waits cannot be told to return, so ending the stream closes its follower first. */
export function streamOf<Item>(follower: Follower, items: AsyncGenerator<Item>): AsyncIterableIterator<Item> {
  const stream: AsyncIterableIterator<Item> = {
    [Symbol.asyncIterator]: () => stream,
    next: () =>
      items.next().catch((error: unknown) => {
        follower.close();
        throw error;
      }),
    return() {
      follower.close();
      return items.return(undefined);
    },
  };
  return stream;
}

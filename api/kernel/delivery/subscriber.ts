import { Gauge } from 'prom-client';
import { reaches } from '../identity/token-limits';
import type { CampaignView } from '../reading/campaign-view';
import type { Bearer } from '../store/queries/tokens';
import type { CampaignSnapshot } from './campaign-snapshot';
import { Pacing } from './pacing';
import { linkKey, type SubscriptionHub } from './subscription-hub';

const subscriptions = new Gauge({ name: 'bamf_subscriptions', help: 'Running subscriptions.' });

/** One subscription's hold on the hub. It is pulled, not pushed: for a reader who lags, it holds only which campaigns have moved. */
export class Subscriber {
  closed = false;
  readonly pacing: Pacing;
  private readonly listeners = new Map<string, () => void>();
  private readonly moved = new Set<string>();
  /** Of the external id for which an integration listens. */
  private readonly linkKey: string | undefined;
  private followsAll = false;
  private seatsChanged = false;
  private wake: (() => void) | undefined;

  private readonly onSeatsChanged = () => {
    this.seatsChanged = true;
    this.wake?.();
  };

  private readonly onLinksChanged = () => {
    if (this.followsAll) this.onSeatsChanged();
    for (const id of this.listeners.keys()) this.markChanged(id);
  };

  constructor(
    readonly hub: SubscriptionHub,
    private readonly caller: Bearer,
  ) {
    this.pacing = new Pacing(hub.permits, caller);
    subscriptions.inc();
    this.linkKey = caller.onBehalfOf && linkKey(caller.id, caller.onBehalfOf);
    if (this.linkKey) hub.links.watch(this.linkKey, this.onLinksChanged);
  }

  get bearer(): Bearer {
    return this.linkKey ? { ...this.caller, links: this.hub.links.stateOf(this.linkKey) ?? new Map() } : this.caller;
  }

  get campaignIds(): string[] {
    return [...this.listeners.keys()];
  }

  async follow(campaignIds: readonly string[]): Promise<void> {
    const added = this.closed ? [] : campaignIds.filter((id) => !this.listeners.has(id));
    for (const id of added) {
      const listener = () => this.markChanged(id);
      this.listeners.set(id, listener);
      this.hub.campaigns.watch(id, listener);
    }
    await this.hub.campaigns.refresh(added);
    await this.refreshLinks();
    for (const id of added) this.markChanged(id);
  }

  /** Every campaign of the bearer's, and those that they join later. */
  async followAll(): Promise<void> {
    if (this.closed) return;
    this.followsAll = true;
    this.hub.seats.watch(this.bearer.id, this.onSeatsChanged);
    await this.hub.seats.refresh([this.bearer.id]);
    await this.refreshLinks();
    await this.followSeats();
  }

  /** Null once it is no longer followed, though the hub may still hold it for others. */
  snapshotOf(campaignId: string): CampaignSnapshot | null {
    return this.listeners.has(campaignId) ? (this.hub.campaigns.stateOf(campaignId) ?? null) : null;
  }

  /** Null once the bearer is no member. */
  viewOf(campaignId: string, position?: number): CampaignView | null {
    return this.snapshotOf(campaignId)?.viewOf(this.bearer, position) ?? null;
  }

  markChanged(campaignId: string): void {
    this.moved.add(campaignId);
    this.wake?.();
  }

  /** Each campaign that it follows, at first and whenever that has moved, in turn. */
  async *changes(): AsyncGenerator<string> {
    while (!this.closed) {
      this.pacing.rest();
      const [next] = this.moved;
      if (this.seatsChanged) await this.followSeats();
      else if (next === undefined) await new Promise<void>((resolve) => (this.wake = resolve));
      else if (await this.take(next)) yield next;
    }
  }

  close(): void {
    if (!this.closed) subscriptions.dec();
    this.closed = true;
    this.pacing.end();
    this.hub.seats.unwatch(this.bearer.id, this.onSeatsChanged);
    if (this.linkKey) this.hub.links.unwatch(this.linkKey, this.onLinksChanged);
    for (const id of this.listeners.keys()) this.leave(id);
    this.wake?.();
  }

  private async take(campaignId: string): Promise<boolean> {
    await this.pacing.turnToDeliver(campaignId);
    // Unlinking writes no entry, and what follows it must not be sent while the poll is still due.
    await this.refreshLinks();
    return this.moved.delete(campaignId) && !this.closed;
  }

  private refreshLinks(): Promise<void> {
    return this.hub.links.refresh(this.linkKey ? [this.linkKey] : []);
  }

  private async followSeats(): Promise<void> {
    this.seatsChanged = false;
    const { id: principalId, links } = this.bearer;
    const isOpen = (id: string) => reaches(this.bearer, id) && (links?.has(id) ?? true);
    const campaignIds = new Set(this.hub.seats.stateOf(principalId)?.filter(isOpen));
    for (const id of this.listeners.keys()) {
      if (campaignIds.has(id)) continue;
      this.leave(id);
      this.markChanged(id);
    }
    await this.follow([...campaignIds]);
  }

  private leave(campaignId: string): void {
    const listener = this.listeners.get(campaignId);
    if (listener) this.hub.campaigns.unwatch(campaignId, listener);
    this.listeners.delete(campaignId);
  }
}

/** A generator that waits cannot be told to return, so ending the stream closes its subscriber first. */
export function streamOf<Item>(subscriber: Subscriber, items: AsyncGenerator<Item>): AsyncIterableIterator<Item> {
  let opening: Promise<void> | undefined;
  const stream: AsyncIterableIterator<Item> = {
    [Symbol.asyncIterator]: () => stream,
    async next() {
      try {
        await (opening ??= subscriber.pacing.turnToOpen());
        return await items.next();
      } catch (error) {
        subscriber.close();
        throw error;
      } finally {
        subscriber.pacing.hasRead();
      }
    },
    return() {
      subscriber.close();
      return items.return(undefined);
    },
  };
  return stream;
}

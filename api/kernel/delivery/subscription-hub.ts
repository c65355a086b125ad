import { isDeepStrictEqual } from 'node:util';
import { linkedSeats, partsOf } from '../identity/acting';
import type { Runtime } from '../pipeline/runtime';
import { serverIdentity } from '../store/connection/server-identity';
import { WakeUps } from '../store/connection/wake-ups';
import { findCampaignsOf, findMovedHeads, findVoidTokens } from '../store/queries/heads';
import type { Links, OnBehalfOf } from '../store/queries/tokens';
import { CampaignSnapshot } from './campaign-snapshot';
import { Permits } from './pacing';
import { WatchList } from './watch-list';

const POLL_MS = 2_000;
/** Where no other process can say when to look. */
const UNAIDED_POLL_MS = 250;

export const linkKey = (principalId: string, { provider, id }: OnBehalfOf): string =>
  [principalId, provider, id].map(encodeURIComponent).join('/');

/** What one process watches for all its listeners. The journal is the outbox: a commit only says when to look. */
export class SubscriptionHub {
  /** Null for a campaign that is gone. */
  readonly campaigns = new WatchList<CampaignSnapshot | null>(async (held) => {
    const heads = await findMovedHeads(
      this.runtime.database,
      new Map([...held].map(([id, snapshot]) => [id, snapshot?.sequence ?? null])),
    );
    return new Map([...heads].map(([id, head]) => [id, head && new CampaignSnapshot(this.runtime.database, head)]));
  });

  /** The campaigns of each principal. */
  readonly seats = new WatchList<string[]>(async (held) => {
    const found = await findCampaignsOf(this.runtime.database, [...held.keys()]);
    return new Map([...found].filter(([id, campaigns]) => campaigns.join() !== held.get(id)?.join()));
  });

  /** Whom each external id names, by `linkKey`. */
  readonly links = new WatchList<Links>(async (held) => {
    const keys = [...held.keys()];
    const wanted = keys
      .map(partsOf)
      .map(([principalId = '', provider = '', id = '']) => ({ principalId, provider, id }));
    const found = await linkedSeats.findLinks(this.runtime.database, wanted);
    const states = keys.map((key, index): [string, Links] => [key, found[index] ?? new Map()]);
    return new Map(states.filter(([key, links]) => !isDeepStrictEqual(links, held.get(key))));
  });

  /** A token's listeners are called once it is void. */
  readonly tokens = new WatchList<true>(async (held) => {
    const gone = await findVoidTokens(this.runtime.database, [...held.keys()]);
    return new Map([...gone].map((id) => [id, true]));
  });

  readonly permits = new Permits();

  private readonly wakeUps: WakeUps | undefined;
  private readonly polling: NodeJS.Timeout;

  private constructor(
    readonly runtime: Runtime,
    readonly serverId: string,
    private readonly onError: (error: unknown) => void,
  ) {
    const { url, ownsConnections } = runtime.database;
    this.polling = setInterval(() => this.refresh(), ownsConnections ? POLL_MS : UNAIDED_POLL_MS).unref();
    // The embedded database has one process, and so nobody to tell.
    if (url !== null && ownsConnections) {
      this.wakeUps = new WakeUps(runtime.database, `bamf_${serverId}`, onError);
      this.wakeUps.listen(url, (keys) => {
        for (const key of keys) runtime.recent.forget(key);
        this.refresh(keys);
      });
    }
    runtime.onCommit((keys) => {
      this.refresh(keys);
      this.wakeUps?.send(keys);
    });
  }

  static async start(runtime: Runtime, onError: (error: unknown) => void): Promise<SubscriptionHub> {
    return new SubscriptionHub(runtime, await serverIdentity(runtime.database), onError);
  }

  async stop(): Promise<void> {
    clearInterval(this.polling);
    await this.wakeUps?.stop();
  }

  private refresh(keys?: readonly string[]): void {
    for (const list of [this.campaigns, this.seats, this.links, this.tokens]) list.refresh(keys).catch(this.onError);
  }
}

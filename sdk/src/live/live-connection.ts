import { Connection } from '../connection.ts';
import type { GameMasterStep, PendingDecision } from '../generated/types.ts';
import { type Operation, resultAt, textOf, type TypedDocument } from '../operation.ts';
import { overlay, type SubscribeOptions } from '../options.ts';
import { journalStart } from './journal-start.ts';
import { Socket } from './socket.ts';
import { type Subscription, subscription } from './subscription.ts';

/** For each subscription that can resume: the arguments that say from where, each with the item's field that gives it. */
const BOOKMARKS: Partial<Record<string, Record<string, string>>> = {
  journal: { afterSequence: 'sequence', afterAt: 'at' },
  feed: { after: 'cursor' },
};

/** The server begins each connection with the turns that are pending. One that it tells twice has come back, by an undo. */
function eachTurnOnce(): () => (item: unknown) => boolean {
  const told = new Map<string, string>();
  return () => {
    const earlier = new Map(told);
    return (item) => {
      const { turn, encounter, combatant } = item as GameMasterStep & Partial<PendingDecision>;
      const whose = `${encounter.id} ${combatant?.id ?? ''}`;
      const isNews = earlier.get(whose) !== turn;
      earlier.delete(whose);
      told.set(whose, turn);
      return isNews;
    };
  };
}

/** A `Connection` that also subscribes. All its subscriptions share one socket, which is open only while one runs. */
export class LiveConnection extends Connection {
  private socket: Socket | undefined;

  /** Follows a subscription of `bamf-sdk/operations`. The journal and the feed resume with no gap or repeat. */
  watch<Variables extends object, Item>(
    { path, definition }: Operation<'subscription', Variables, Item>,
    given: NoInfer<Variables>,
    options?: SubscribeOptions,
  ): Subscription<Item> {
    const variables = { ...given } as Record<string, unknown>;
    const bookmark = Object.entries(BOOKMARKS[path[0] ?? ''] ?? {});
    let needsStart = path[0] === 'journal';
    return subscription<Item>(
      {
        query: textOf(definition),
        socket: () => this.openSocket(),
        variables: async (signal) => {
          if (needsStart) Object.assign(variables, await journalStart(this, variables, signal));
          needsStart = false;
          return variables;
        },
        read(data) {
          const item = resultAt(path, data);
          for (const [argument, field] of bookmark) variables[argument] = resultAt([field], item);
          return item as Item;
        },
        ...((path[0] === 'turn' || path[0] === 'gameMasterStep') && { newsFilter: eachTurnOnce() }),
      },
      overlay<SubscribeOptions, SubscribeOptions>(this.options, options),
    );
  }

  /** Follows a subscription of your own, and gives each `data`. Give `variables` as a function to resume: it is called for each connection. */
  subscribe<Data = unknown, Variables extends object = object>(
    document: TypedDocument<Data, Variables>,
    variables?: NoInfer<Variables> | (() => NoInfer<Variables>),
    options?: SubscribeOptions,
  ): Subscription<Data> {
    return subscription(
      {
        query: document.toString(),
        socket: () => this.openSocket(),
        variables: () => (typeof variables === 'function' ? variables() : (variables ?? {})),
        read: (data) => data as Data,
      },
      overlay<SubscribeOptions, SubscribeOptions>(this.options, options),
    );
  }

  private openSocket(): Socket {
    if (!this.socket || this.socket.closed) this.socket = new Socket(this.options);
    return this.socket;
  }
}

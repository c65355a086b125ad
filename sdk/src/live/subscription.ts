import { asyncIterable } from '../async-iterable.ts';
import type { SubscribeOptions } from '../options.ts';
import { backOff, isTransient } from '../retry.ts';
import type { Socket } from './socket.ts';

/** Past this many unread items the subscription is dropped, and resumed once its reader has caught up. */
const MOST_UNREAD = 1000;
/** A connection that lasts this long has worked, even if it had nothing to say. */
const STEADY_MS = 10_000;

export interface Source<Item> {
  query: string;
  socket(): Socket;
  /** The variables that would go on from the last item that was read. */
  variables(signal: AbortSignal): object | Promise<object>;
  /** Called as each item is handed to the reader. */
  read(data: unknown): Item;
  /** Called for each connection. Its filter is false for what an earlier one has told already. */
  newsFilter?(): (item: Item) => boolean;
}

/** `for await` over it; leaving the loop unsubscribes. Nothing is sent until the first item is asked for. */
export type Subscription<Item> = AsyncIterableIterator<Item, undefined>;

/** The items of one connection. Returns whether there are more to come back for. */
async function* listen<Item>(
  source: Source<Item>,
  signal: AbortSignal,
  onConnect: (() => void) | undefined,
): AsyncGenerator<Item, boolean> {
  const payload = { query: source.query, variables: await source.variables(signal) };
  const isNews = source.newsFilter?.() ?? (() => true);
  const unread: (() => Item)[] = [];
  const state: { ending?: { error?: Error | undefined; overflowed?: boolean }; sent?: boolean } = {};
  let wake: () => void = () => undefined;
  const end = (ending: NonNullable<typeof state.ending>) => {
    state.ending ??= ending;
    stop();
    wake();
  };
  const abort = () => end({});
  const isLive = () => !signal.aborted;

  if (!isLive()) return false;
  const stop = source.socket().listen({
    payload,
    sent() {
      state.sent = true;
      wake();
    },
    next(data) {
      if (unread.push(() => source.read(data)) >= MOST_UNREAD) end({ overflowed: true });
      wake();
    },
    end: (error) => end({ error }),
  });
  signal.addEventListener('abort', abort);
  try {
    while (isLive()) {
      if (state.sent) {
        state.sent = false;
        onConnect?.();
        continue;
      }
      const next = unread.shift();
      if (next) {
        const item = next();
        if (isNews(item)) yield item;
      } else if (state.ending?.error) throw state.ending.error;
      else if (state.ending) return state.ending.overflowed ?? false;
      else await new Promise<void>((resolve) => (wake = resolve));
    }
    return false;
  } finally {
    signal.removeEventListener('abort', abort);
    stop();
  }
}

/** Reconnects for as long as the failure is one that may pass. */
export function subscription<Item>(source: Source<Item>, options: SubscribeOptions): Subscription<Item> {
  const controller = new AbortController();
  const { signal } = controller;
  const abort = () => controller.abort();
  const isLive = () => !signal.aborted && !options.signal?.aborted;
  let failures = 0;
  const counted: Source<Item> = {
    ...source,
    read(data) {
      failures = 0;
      return source.read(data);
    },
  };

  async function* reconnecting(): AsyncGenerator<Item, undefined> {
    options.signal?.addEventListener('abort', abort);
    try {
      while (isLive()) {
        const began = Date.now();
        try {
          if (!(yield* listen(counted, signal, options.onConnect))) return;
        } catch (error) {
          if (!isLive()) return;
          if (!isTransient(error)) throw error;
          if (Date.now() - began > STEADY_MS) failures = 0;
          await backOff(error, ++failures, options, signal);
        }
      }
    } finally {
      options.signal?.removeEventListener('abort', abort);
    }
  }

  const items = reconnecting();
  const loop: AsyncIterator<Item, undefined> = {
    next: () => items.next(),
    // A generator's own `return` would wait behind a `next` that may never end.
    return() {
      abort();
      return items.return(undefined);
    },
  };
  const iterable: Subscription<Item> = asyncIterable(loop, () => iterable);
  return iterable;
}

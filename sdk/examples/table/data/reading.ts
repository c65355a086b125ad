// The two ways to read from the server. Both go on trying while it is out of reach, and the SDK does the waiting.
import { type RequestOptions, type SubscribeOptions, UnauthenticatedError } from 'bamf-sdk';
import { type DependencyList, useEffect, useState } from 'react';
import { turnedDown } from './accounts';
import { Store } from './store';

/** The reads that have failed, and are being tried again. */
export const stalled = new Store<readonly AbortSignal[]>([]);

export interface Reading<Value> {
  /** The latest. It stays while a newer one is on its way. */
  value?: Value;
  error?: unknown;
}

export type ReadOptions = RequestOptions & SubscribeOptions;
type Read<Value> = (options: ReadOptions, tell: (value: Value) => void) => Promise<void>;

function useReading<Value>(read: Read<Value>, inputs: DependencyList): Reading<Value> {
  const [reading, setReading] = useState<Reading<Value>>({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const others = () => stalled.value.filter((each) => each !== signal);
    const onConnect = () => stalled.set(others());
    const onRetry = () => stalled.set([...others(), signal]);
    const report = (latest: Reading<Value>) => {
      if (!signal.aborted) setReading(latest);
    };
    read({ signal, onConnect, onRetry, maxRetries: Infinity }, (value) => {
      onConnect();
      report({ value });
    })
      .catch((error: unknown) => {
        if (error instanceof UnauthenticatedError && !signal.aborted) turnedDown();
        else report({ error });
      })
      .finally(onConnect);
    return () => controller.abort();
    // oxlint-disable-next-line react/exhaustive-deps -- They are checked where `useQuery` and `useLive` are called.
  }, inputs);
  return reading;
}

/** Asks, and asks again whenever one of `inputs` changes or `occasion` does. */
export const useQuery = <Value>(
  ask: (options: RequestOptions) => PromiseLike<Value>,
  inputs: DependencyList,
  occasion?: unknown,
) => useReading<Value>(async (options, tell) => tell(await ask(options)), [...inputs, occasion]);

/** The latest item of a subscription. */
export const useLive = <Value>(watch: (options: ReadOptions) => AsyncIterable<Value>, inputs: DependencyList) =>
  useReading<Value>(async (options, tell) => {
    for await (const item of watch(options)) tell(item);
  }, inputs);

import type { RequestOptions } from 'bamf-sdk';
import { type DependencyList, useReducer } from 'react';
import { type Reading, useQuery } from './reading';

/** For what can change with no entry in the journal, such as a token or a webhook: whoever changes it calls `reread`. */
export function useReread<Value>(
  ask: (options: RequestOptions) => PromiseLike<Value>,
  inputs: DependencyList,
  occasion = 0,
): [Reading<Value>, reread: () => void] {
  const [times, reread] = useReducer((count: number) => count + 1, 0);
  // oxlint-disable-next-line react/exhaustive-deps -- They are checked where `useReread` is called.
  return [useQuery(ask, inputs, `${occasion} ${times}`), reread];
}

import type { KeyValueStorage } from './storage.ts';

type Turns = <Result>(task: () => Promise<Result>) => Promise<Result>;

interface WebLocks {
  request<Result>(name: string, task: () => Promise<Result>): Promise<Result>;
}

/** Runs tasks one after another, whether or not they fail. */
export function inTurn(): Turns {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}

const turnsByStorage = new WeakMap<KeyValueStorage, Record<string, Turns>>();

/** Likewise for all who use a storage: in this program and, where there are Web Locks, in other tabs. */
export function inTurnAt(storage: KeyValueStorage, purpose = 'storage'): Turns {
  const all = turnsByStorage.get(storage) ?? {};
  const turns = (all[purpose] ??= inTurn());
  turnsByStorage.set(storage, all);
  const locks = (globalThis as { navigator?: { locks?: WebLocks } }).navigator?.locks;
  return (task) => turns(() => locks?.request(`bamf-sdk ${purpose}`, task) ?? task());
}

/** Where text outlives the app. `localStorage` and React Native's `AsyncStorage` fit as they are. */
export interface KeyValueStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

/** Storage that lasts as long as the process, for tests. */
export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

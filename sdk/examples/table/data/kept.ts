import { createContext, useContext, useState } from 'react';

/** Who is signed in. The next to use this tab must not find what they typed. */
export const Typist = createContext('stranger');

/**
 * State for what a person has typed or picked and not yet saved. It outlives a closed dialog, another page and a reload of
 * the tab. Until it is set, and again once it is dropped, it follows `saved`. `key` names the record and the field.
 */
export function useKept<Value>(key: string, saved: Value): [Value, set: (value: Value) => void, drop: () => void] {
  const slot = `kept ${useContext(Typist)} ${key}`;
  const [, changed] = useState({});
  const kept = sessionStorage.getItem(slot);
  return [
    kept === null ? saved : (JSON.parse(kept) as Value),
    (value) => {
      sessionStorage.setItem(slot, JSON.stringify(value));
      changed({});
    },
    () => {
      sessionStorage.removeItem(slot);
      changed({});
    },
  ];
}

// A builder saves as it goes, but a text may still be half typed when someone approves the draft.
import { useEffect } from 'react';

const saves = new Set<() => unknown>();

/** Says how to save what is typed and unsaved, or null while nothing is. */
export function useUnsaved(save: (() => unknown) | null): void {
  useEffect(() => {
    if (!save) return;
    saves.add(save);
    return () => void saves.delete(save);
  }, [save]);
}

/** It fails if one of them is refused, so that nothing goes on without it. */
export async function saveUnsaved(): Promise<void> {
  // A save renders its part anew, which would put it in the set again.
  const pending = [...saves];
  for (const save of pending) await save();
}

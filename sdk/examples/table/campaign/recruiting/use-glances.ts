import { useEffect, useReducer } from 'react';

const INTERVAL_MS = 30_000;

/**
 * Rises when the reader comes back to the window, and now and then while it is in sight. A changed or withdrawn
 * application brings no news, since strangers must not be able to fill the journal, and an applicant gets none at all.
 */
export function useGlances(): number {
  const [glances, glance] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || glance(), INTERVAL_MS);
    addEventListener('focus', glance);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', glance);
    };
  }, []);
  return glances;
}

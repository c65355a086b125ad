import { REQUEST_LIMITS } from '../../rules/limits';

export interface Holder {
  /** Lets go of all that it holds. */
  shed(): void;
}

const held = new Map<Holder, number>();
let total = 0;

export function release(holder: Holder): void {
  total -= held.get(holder) ?? 0;
  held.delete(holder);
}

/**
 * Notes what a large reply takes, half made or unsent. One person can be many callers, so the bound is on all together,
 * and past it the largest are shed.
 */
export function holdBytes(holder: Holder, bytes: number): void {
  total += bytes - (held.get(holder) ?? 0);
  held.set(holder, bytes);
  while (total > REQUEST_LIMITS.allRepliesBytes) {
    const [largest] = [...held].reduce((most, each) => (each[1] > most[1] ? each : most));
    release(largest);
    largest.shed();
  }
}

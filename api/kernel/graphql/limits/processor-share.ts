/** Reading the processor's time takes a system call, so short requests share one reading. */
const MS_BETWEEN_READINGS = 5;

let [sharers, readAt, used] = [0, -Infinity, 0];
/** The microseconds of one who had been sharing all along. */
let share = 0;

function settle(): void {
  const now = performance.now();
  if (now < readAt + MS_BETWEEN_READINGS) return;
  const { user, system } = process.cpuUsage();
  if (sharers > 0) share += (user + system - used) / sharers;
  [readAt, used] = [now, user + system];
}

/**
 * Divides the process's time equally among the requests that are under way. That is rough, but it covers what no price
 * foresees. Call what it returns once, at the request's end, for its microseconds.
 */
export function shareProcessor(): () => number {
  settle();
  sharers++;
  const before = share;
  return () => {
    settle();
    sharers--;
    return share - before;
  };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * The median milliseconds of each contender's `run`, whose result goes to its `check` off the clock. They take turns,
 * in an order that flips each round, so that whatever else the machine does falls on all alike.
 */
export async function race(contenders, { warmUp, rounds }) {
  const timed = contenders.map((contender) => ({ ...contender, times: [] }));
  for (let round = -warmUp; round < rounds; round++) {
    for (const { run, check, times } of round % 2 ? timed.toReversed() : timed) {
      const start = performance.now();
      const result = await run();
      if (round >= 0) times.push(performance.now() - start);
      await check(result);
    }
  }
  return timed.map(({ times }) => median(times));
}

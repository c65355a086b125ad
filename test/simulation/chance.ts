import { hash } from 'node:crypto';

/** Choices that follow from a seed. */
export function newChance(seed) {
  let drawn = 0;
  const next = () => parseInt(hash('sha256', `${seed}:${drawn++}`).slice(0, 8), 16) / 2 ** 32;
  const below = (bound) => Math.floor(next() * bound);
  return {
    below,
    percent: (share) => below(100) < share,
    pick: (items) => items[below(items.length)],
    /** A key of an object, each as often as its value says. */
    weighted(weights) {
      let left = next() * Object.values<number>(weights).reduce((sum, weight) => sum + weight);
      return Object.keys(weights).find((key) => (left -= weights[key]) < 0);
    },
    /** Mostly one of the last few. */
    recent: (items) => items.at(-1 - Math.floor(next() ** 3 * items.length)),
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

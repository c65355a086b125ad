import { createHash } from 'node:crypto';

/** Choices that follow from a seed. */
export function newChance(seed) {
  let drawn = 0;
  const next = () => createHash('sha256').update(`${seed}:${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (bound) => Math.floor(next() * bound);
  return {
    below,
    percent: (share) => below(100) < share,
    pick: (items) => items[below(items.length)],
    /** Mostly one of the last few. */
    recent: (items) => items.at(-1 - Math.floor(next() ** 3 * items.length)),
    shuffled: (items) =>
      items
        .map((item) => [next(), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}

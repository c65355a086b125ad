/** Of each caller. A request takes one, and one more for each part of its body. */
const PLACES = 100;
const BYTES_A_PLACE = 32 * 1024;
const MOST_FOR_ONE = 25;

interface Line {
  taken: number;
  waiting: Set<() => boolean>;
}

const lines = new Map<string, Line>();

/** Bounds the requests that one caller has in the process, in the order of arrival. It gives what frees the place, once. */
export function takePlace(key: string, bodyBytes = 0): (() => void) | Promise<() => void> {
  const line = lines.get(key) ?? { taken: 0, waiting: new Set() };
  lines.set(key, line);
  const places = Math.min(1 + Math.floor(bodyBytes / BYTES_A_PLACE), MOST_FOR_ONE);
  let freed = false;

  function free(): void {
    if (freed) return;
    freed = true;
    line.taken -= places;
    for (const next of line.waiting) {
      if (!next()) break;
      line.waiting.delete(next);
    }
    if (line.taken === 0) lines.delete(key);
  }

  function take(): boolean {
    if (line.taken + places > PLACES) return false;
    line.taken += places;
    return true;
  }

  if (line.waiting.size === 0 && take()) return free;
  return new Promise((enter) => {
    line.waiting.add(() => {
      if (!take()) return false;
      enter(free);
      return true;
    });
  });
}

/** Long work of all kinds together gets this much of each turn of the event loop. */
const SLICE_MS = 2;

/** Says whether its owner may go on to another step in the same slice. */
type Step = () => boolean;

/** Each owner's steps, in the order in which the owners get a slice. */
const waiting = new Map<string, Step[]>();
let sliceEnds: number | null = null;

function hasTime(): boolean {
  if (sliceEnds === null) {
    sliceEnds = performance.now() + SLICE_MS;
    setImmediate(nextSlice);
  }
  return performance.now() < sliceEnds;
}

function nextSlice(): void {
  sliceEnds = null;
  const [next] = waiting;
  if (!next) return;
  const [owner, steps] = next;
  hasTime();
  while (steps.shift()?.() && hasTime());
  waiting.delete(owner);
  if (steps.length > 0) waiting.set(owner, steps);
}

function wait(owner: string, step: Step): void {
  const steps = waiting.get(owner);
  if (steps) steps.push(step);
  else waiting.set(owner, [step]);
}

/**
 * Await it between the steps of a long loop. Once the slice is used up, it lets everything else run first. Owners,
 * such as campaigns or callers, get their slices in rotation, however much work each has waiting.
 */
export function giveWay(owner: string): Promise<void> | undefined {
  if (hasTime()) return undefined;
  return new Promise((resume) => {
    wait(owner, () => {
      resume();
      return false;
    });
  });
}

/** Likewise for one of many steps that start together, as under `Promise.all`: it runs now, or in a later slice. */
export function inTurn<Result>(owner: string, step: () => Result | Promise<Result>): Result | Promise<Result> {
  if (hasTime()) return step();
  return new Promise((settle) => {
    wait(owner, () => {
      settle(new Promise<Result>((resolve) => resolve(step())));
      return true;
    });
  });
}

/** Long work of all kinds together gets this much of each turn of the event loop. */
const SLICE_MS = 2;

/** After a turn this long, such as one with a step that cannot be divided, long work rests, so that short work can finish. */
const OVERRUN_MS = 25;
const REST_MS = 10;

/** Says whether its owner may go on to another step in the same slice. */
type Step = () => boolean;

/** Each owner's steps, in the order in which the owners get a slice. */
const waiting = new Map<string, Step[]>();
let sliceEnds: number | null = null;

/** Whether anything is left of this turn's slice. */
export function hasTime(): boolean {
  if (sliceEnds === null) {
    sliceEnds = performance.now() + SLICE_MS;
    setImmediate(endSlice);
  }
  return performance.now() < sliceEnds;
}

function endSlice(): void {
  if (waiting.size > 0 && performance.now() > (sliceEnds ?? 0) + OVERRUN_MS) setTimeout(nextSlice, REST_MS);
  else nextSlice();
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

/** Lets everything else run, and then has a slice. Owners get theirs in rotation, however much work each has waiting. */
export function nextTurn(owner: string): Promise<void> {
  hasTime();
  return new Promise((resume) => {
    wait(owner, () => {
      resume();
      return false;
    });
  });
}

/** Await it between the steps of a long loop. An owner is a campaign or a caller, say. */
export const giveWay = (owner: string): Promise<void> | undefined => (hasTime() ? undefined : nextTurn(owner));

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

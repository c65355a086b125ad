import { refuse } from '../refusal';
import { sum } from './explained-roll';
import type { RollRequest } from './rolls';

/** How many times one question may run its rule. */
export const MOST_TRIALS = 20_000;

export interface Chance<Outcome> {
  outcome: Outcome;
  probability: number;
}

/** It yields after each trial, so that whoever drives it can attend to other work. */
export type Computation<Result> = Generator<undefined, Result, undefined>;

type Fall = Chance<number[]>;

export function tooMany(): never {
  refuse(
    'LIMIT_EXCEEDED',
    null,
    `These dice fall in too many ways: odds are worked out in ${MOST_TRIALS} trials at most.`,
  );
}

/** Every way in which the dice can fall, with one set of faces standing for all that are alike. Totals come least first. */
export function fallsOf({ count, sides }: RollRequest, byTotal: boolean): Fall[] {
  let falls: Fall[] = [{ outcome: [], probability: 1 }];
  for (let die = 0; die < count; die++) {
    const next = new Map<string | number, Fall>();
    for (const { outcome, probability } of falls) {
      for (let face = 1; face <= sides; face++) {
        const faces = [...outcome, face].sort((a, b) => a - b);
        const key = byTotal ? sum(faces) : faces.join();
        const fall = next.get(key) ?? { outcome: faces, probability: 0 };
        fall.probability += probability / sides;
        if (next.set(key, fall).size > MOST_TRIALS) tooMany();
      }
    }
    falls = [...next.values()];
  }
  return falls;
}

/**
 * Each run of falls that `tryOut` finds to be of one kind: the trial of its first, and the chance of them all. What lies between
 * two of a kind is of that kind too, so the end of a run is found by halving.
 */
export function* runsOf<Trial extends { kind: unknown }>(
  falls: readonly Fall[],
  tryOut: (faces: number[]) => Trial,
): Computation<Chance<Trial>[]> {
  function* trialAt(index: number): Computation<Trial> {
    const trial = tryOut(falls[index]?.outcome ?? []);
    yield;
    return trial;
  }

  const first = yield* trialAt(0);
  const starts = [{ index: 0, trial: first }];
  function* findStarts(low: number, lowest: Trial, high: number, highest: Trial): Computation<void> {
    if (lowest.kind === highest.kind) return;
    if (high === low + 1) return void starts.push({ index: high, trial: highest });
    const middle = (low + high) >> 1;
    const between = yield* trialAt(middle);
    yield* findStarts(low, lowest, middle, between);
    yield* findStarts(middle, between, high, highest);
  }
  if (falls.length > 1) yield* findStarts(0, first, falls.length - 1, yield* trialAt(falls.length - 1));
  return starts.map(({ index, trial }, run) => ({
    outcome: trial,
    probability: sum(falls.slice(index, starts[run + 1]?.index).map(({ probability }) => probability)),
  }));
}

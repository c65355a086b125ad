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
  const trials = new Map<Fall, Trial>();
  function* trialOf(fall: Fall): Computation<Trial> {
    const known = trials.get(fall);
    if (known) return known;
    const trial = tryOut(fall.outcome);
    trials.set(fall, trial);
    yield;
    return trial;
  }

  const runs: Chance<Trial>[] = [];
  function* cover(span: readonly Fall[]): Computation<void> {
    const [first, last] = [span[0], span.at(-1)];
    if (!first || !last) return;
    const outcome = yield* trialOf(first);
    if (outcome.kind === (yield* trialOf(last)).kind) {
      const [run, probability] = [runs.at(-1), sum(span.map((fall) => fall.probability))];
      if (run && run.outcome.kind === outcome.kind) run.probability += probability;
      else runs.push({ outcome, probability });
    } else {
      yield* cover(span.slice(0, span.length >> 1));
      yield* cover(span.slice(span.length >> 1));
    }
  }
  yield* cover(falls);
  return runs;
}

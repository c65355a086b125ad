import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import type { RuleSystem } from '../../../kernel/rules/system';
import { type Sample, sample, type Sampling } from './sampling';

/** Where a thread finds a game's rules, without loading the rest of the server. */
export interface RulesAddress {
  file: string;
  key: string;
}

export interface Job {
  rules: RulesAddress;
  sampling: Sampling;
}

/** Without a job, it calls off the one of that number. */
export interface Order {
  number: number;
  job?: Job;
}

export type Answer = { number: number } & ({ sample: Sample } | { error: unknown });

const SLICE_MS = 10;

const load: (file: string) => Record<string, RuleSystem | undefined> = createRequire(__filename);

function rulesAt({ file, key }: RulesAddress): RuleSystem {
  const system = Object.values(load(file)).find((exported) => exported?.key === key);
  if (!system) throw new Error(`${file} does not export the rules of ${key}.`);
  return system;
}

function* stepsOf({ rules, sampling }: Job): Generator<void, Sample> {
  return yield* sample(rulesAt(rules), sampling);
}

/** In the order in which they get a slice. Each has its own dice, so the slicing changes no result. */
const running = new Map<number, Generator<void, Sample>>();
let nextSlice: NodeJS.Immediate | undefined;

function answer(message: Answer): void {
  parentPort?.postMessage(message);
}

function runSlice(): void {
  nextSlice = undefined;
  const [next] = running;
  if (!next) return;
  const [number, steps] = next;
  running.delete(number);
  try {
    const end = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (step.done) answer({ number, sample: step.value });
    else running.set(number, steps);
  } catch (error) {
    answer({ number, error });
  }
  nextSlice = setImmediate(runSlice);
}

parentPort?.on('message', ({ number, job }: Order) => {
  if (job) running.set(number, stepsOf(job));
  else running.delete(number);
  nextSlice ??= setImmediate(runSlice);
});

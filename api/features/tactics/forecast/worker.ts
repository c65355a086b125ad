import { createRequire } from 'node:module';
import { parentPort } from 'node:worker_threads';
import type { RuleSystem } from '../../../kernel/rules/system';
import { sample, type Sampling } from './sampling';

/** Where a thread finds a game's rules, without loading the rest of the server. */
export interface RulesAddress {
  file: string;
  key: string;
}

export interface Job {
  rules: RulesAddress;
  sampling: Sampling;
  /** Shared memory, since a busy thread reads no messages. */
  calledOff: Int32Array;
}

const load: (file: string) => Record<string, RuleSystem | undefined> = createRequire(__filename);

function rulesAt({ file, key }: RulesAddress): RuleSystem {
  const system = Object.values(load(file)).find((exported) => exported?.key === key);
  if (!system) throw new Error(`${file} does not export the rules of ${key}.`);
  return system;
}

parentPort?.on('message', ({ rules, sampling, calledOff }: Job) => {
  parentPort?.postMessage(sample(rulesAt(rules), sampling, () => Atomics.load(calledOff, 0) !== 0));
});

import { validate } from './graphql/declare/input';
import type { FeatureSettings, Runtime } from './pipeline/runtime';
import type { ReadSnapshot } from './store/connection/snapshot';

/** Where a task's words go: results to standard output, progress to standard error. */
export interface Report {
  result: (line: string) => void;
  progress: (line: string) => void;
}

interface TaskContext {
  runtime: Runtime;
  report: Report;
  readSnapshot: ReadSnapshot;
  /** Resolves a path as the operator meant it: the task may be run by a server that was started elsewhere. */
  path: (file: string) => string;
}

/** One command of `bamf` that works on the database. `Input` has a field for each argument and, in camel case, each option. */
export interface Task<Input = object> {
  name: string;
  description: string;
  /** Descriptions by name, in order. All are required. */
  arguments?: Record<string, string>;
  /** Descriptions by flag, such as `--device <name>`. */
  options?: Record<string, string>;
  /** It takes the database as it finds it. Any other task runs the pending migrations first. */
  withoutMigrating?: true;
  /** Refuses what the settings rule out, before the database is opened. */
  check?(settings: FeatureSettings, input: Input): void;
  run(context: TaskContext, input: Input): Promise<void> | void;
}

/** The command line is held to the same checks as the API. */
export function checked<Input extends object>(Input: new () => Input, fields: Input): Input {
  const input = Object.assign(new Input(), fields);
  validate(input);
  return input;
}

// Only one process can have the embedded database open. While a server has it, the command line hands its task to
// that server through the folder's lock socket, which only the folder's owner can open: one JSON task in, JSON lines out.
import { createInterface } from 'node:readline';
import { StartFailure } from '../kernel/host/start-failure';
import { connectToOwner } from '../kernel/store/embedded/folder-lock';
import type { Report, Task } from '../kernel/task';
import type { Settings } from './settings';

export interface Request {
  name: string;
  input: object;
  /** Where the command was typed. */
  folder: string;
}

export type Line = { result: string } | { progress: string } | { end: string | null };

export type Usage = Omit<Task, 'run'>;

const USAGE = 'usage';

/** False if no server takes it: there is none, it is still starting, or the folder's owner is another command. */
export async function handOver({ database }: Settings, task: Request, report: Report): Promise<boolean> {
  // What is wrong with the folder is told by whoever opens it.
  const owner = 'folder' in database && (await connectToOwner(database.folder).catch(() => null));
  if (!owner) return false;
  let answered = false;
  try {
    for await (const json of createInterface(owner.end(JSON.stringify(task)))) {
      const line = JSON.parse(json) as Line;
      answered = true;
      if ('result' in line) report.result(line.result);
      else if ('progress' in line) report.progress(line.progress);
      else if (line.end === null) return true;
      else throw new StartFailure(line.end);
    }
  } catch (error) {
    if (error instanceof StartFailure) throw error;
  }
  if (answered) throw new StartFailure('The server stopped before it had finished the task.');
  return false;
}

/** By this a server tells how a task is typed. One with a `check` needs its own code where it is typed. */
export const tellingUsage = (tasks: readonly Task[]): Task<{ name?: string }> => ({
  name: USAGE,
  description: 'print how a task is typed',
  withoutMigrating: true,
  run({ report }, { name }) {
    const task = tasks.find((each) => each.name === name);
    if (task && !task.check) report.result(JSON.stringify(task));
  },
});

/** From the running server, which spares the command line loading a second copy of every module beside it. */
export async function askUsage(settings: Settings, name: string): Promise<Usage | undefined> {
  let usage: Usage | undefined;
  const report = { result: (json: string) => (usage = JSON.parse(json) as Usage), progress: () => undefined };
  await handOver(settings, { name: USAGE, input: { name }, folder: process.cwd() }, report);
  return usage;
}

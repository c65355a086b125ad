import type { Socket } from 'node:net';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { errorMessage, StartFailure } from '../kernel/host/start-failure';
import { contentsOf, type Modules, tasksOf } from '../kernel/modules';
import { Runtime } from '../kernel/pipeline/runtime';
import { Database } from '../kernel/store/connection/database';
import { migrate } from '../kernel/store/connection/migration';
import { type ReadSnapshot, snapshotBesidePlay, snapshotInTransaction } from '../kernel/store/connection/snapshot';
import type { Report, Task } from '../kernel/task';
import { type Line, type Request, tellingUsage } from './hand-over';
import type { Settings } from './settings';

/** What the process that runs a task gives it. */
interface Host {
  runtime: Runtime;
  readSnapshot: ReadSnapshot;
}

async function runTask(
  { runtime, readSnapshot }: Host,
  tasks: readonly Task[],
  { name, input, folder }: Request,
  report: Report,
): Promise<void> {
  const task = tasks.find((each) => each.name === name);
  if (!task) throw new StartFailure(`The running server is of a version without \`${name}\`; restart it.`);
  if (!task.withoutMigrating) await migrate(runtime.database);
  await task.run({ runtime, readSnapshot, report, path: (file) => resolve(folder, file) }, input);
}

export function answerTasks(runtime: Runtime, tasks: readonly Task[]): void {
  const lock = runtime.database.embedded?.lock;
  const host = { runtime, readSnapshot: snapshotBesidePlay(runtime.database) };
  if (lock) lock.onConnection = (socket) => void answer(host, [...tasks, tellingUsage(tasks)], socket);
}

async function answer(host: Host, tasks: readonly Task[], socket: Socket): Promise<void> {
  const send = (line: Line) => void socket.write(`${JSON.stringify(line)}\n`);
  try {
    const request = await text(socket.iterator({ destroyOnReturn: false }));
    // A process that only tests the lock sends nothing.
    if (request) {
      const report: Report = { result: (result) => send({ result }), progress: (progress) => send({ progress }) };
      await runTask(host, tasks, JSON.parse(request) as Request, report);
      send({ end: null });
    }
  } catch (error) {
    send({ end: errorMessage(error) });
  }
  socket.end();
}

/** Runs a task that no server has taken. */
export async function runAlone(modules: Modules, settings: Settings, task: Request, report: Report): Promise<void> {
  const database = await Database.open(settings.database, contentsOf(modules));
  try {
    const host = { runtime: new Runtime(database, settings), readSnapshot: snapshotInTransaction(database) };
    await runTask(host, tasksOf(modules), task, report);
  } finally {
    await database.close();
  }
}

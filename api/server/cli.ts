import { Command } from 'commander';
import { errorCode, errorMessage, StartFailure } from '../kernel/host/start-failure';
import { serverVersion } from '../kernel/host/version';
import { type Modules, tasksOf } from '../kernel/modules';
import { Refusal } from '../kernel/rules/refusal';
import { oneLine } from '../kernel/rules/text/wording';
import { isOutage } from '../kernel/store/connection/outage';
import type { Task } from '../kernel/task';
import { readSettings } from './settings';
import { dispatchTask } from './task-channel';

async function perform(modules: Modules, task: Task, command: Command): Promise<void> {
  const given = Object.keys(task.arguments ?? {}).map((name, index) => [name, command.args[index]] as const);
  const input = { ...command.opts(), ...Object.fromEntries(given) };
  const settings = readSettings(process.env);
  task.check?.(settings, input);
  await dispatchTask(
    modules,
    settings,
    { name: task.name, input, folder: process.cwd() },
    { result: (line) => process.stdout.write(`${line}\n`), progress: (line) => process.stderr.write(`${line}\n`) },
  );
}

/** The `bamf` command, for a server that is made of these modules. */
export function runCommandLine(modules: Modules): void {
  // A reader that leaves early, as `head` does, must not stop a task before its database is closed.
  process.stdout.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });

  const program = new Command('bamf')
    .version(serverVersion())
    .description('A GraphQL server that referees tabletop role-playing campaigns. Settings come from the environment.');

  program
    .command('serve')
    .description('migrate the database, then serve the API')
    .action(async () => {
      const settings = readSettings(process.env);
      await (await import('./serve.js')).serve(modules, settings);
    });

  for (const task of tasksOf(modules)) {
    const command = program.command(task.name).description(task.description);
    for (const [name, description] of Object.entries(task.arguments ?? {})) command.argument(`<${name}>`, description);
    for (const [flags, description] of Object.entries(task.options ?? {})) command.option(flags, description);
    command.action(() => perform(modules, task, command));
  }

  program.parseAsync().catch((error: unknown) => {
    const foreseen = error instanceof StartFailure || error instanceof Refusal || isOutage(error);
    console.error(foreseen ? `bamf: ${oneLine(errorMessage(error))}` : error);
    process.exitCode = 1;
  });
}

import { Command } from 'commander';
import { errorCode, errorMessage, StartFailure } from '../kernel/host/start-failure';
import { serverVersion } from '../kernel/host/version';
import type { Modules } from '../kernel/modules';
import { Refusal } from '../kernel/rules/refusal';
import { oneLine } from '../kernel/rules/text/wording';
import type { Report } from '../kernel/task';
import { askUsage, handOver, type Usage } from './hand-over';
import { readSettings } from './settings';

/** Loading them takes 100 MB, which a task for a running server does without. */
type LoadModules = () => Promise<Modules>;

const REPORT: Report = {
  result: (line) => process.stdout.write(`${line}\n`),
  progress: (line) => process.stderr.write(`${line}\n`),
};

async function perform(load: LoadModules, task: Usage, command: Command): Promise<void> {
  const given = Object.keys(task.arguments ?? {}).map((name, index) => [name, command.args[index]] as const);
  const input = { ...command.opts(), ...Object.fromEntries(given) };
  const settings = readSettings(process.env);
  task.check?.(settings, input);
  const request = { name: task.name, input, folder: process.cwd() };
  if (await handOver(settings, request, REPORT)) return;
  const modules = await load();
  await (await import('./task-channel.js')).runAlone(modules, settings, request, REPORT);
}

async function tasksFor(load: LoadModules, name = 'help'): Promise<readonly Usage[]> {
  if (name === 'serve') return [];
  try {
    const usage = await askUsage(readSettings(process.env), name);
    if (usage) return [usage];
  } catch {
    // Bad settings are told when the task is performed. A server of an older version knows no such question.
  }
  const modules = await load();
  return (await import('../kernel/modules.js')).tasksOf(modules);
}

async function run(load: LoadModules): Promise<void> {
  const program = new Command('bamf')
    .version(serverVersion())
    .description('A GraphQL server that referees tabletop role-playing campaigns. Settings come from the environment.');

  program
    .command('serve')
    .description('migrate the database, then serve the API')
    .action(async () => {
      const settings = readSettings(process.env);
      const modules = await load();
      await (await import('./serve.js')).serve(modules, settings);
    });

  for (const task of await tasksFor(load, process.argv[2])) {
    const command = program.command(task.name).description(task.description);
    for (const [name, description] of Object.entries(task.arguments ?? {})) command.argument(`<${name}>`, description);
    for (const [flags, description] of Object.entries(task.options ?? {})) command.option(flags, description);
    command.action(() => perform(load, task, command));
  }
  await program.parseAsync();
}

/** The `bamf` command, for a server that is made of these modules. */
export function runCommandLine(load: LoadModules): void {
  // A reader that leaves early, as `head` does, must not stop a task before its database is closed.
  process.stdout.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE') throw error;
  });

  run(load).catch(async (error: unknown) => {
    const foreseen =
      error instanceof StartFailure ||
      error instanceof Refusal ||
      (await import('../kernel/store/connection/outage.js')).isOutage(error);
    console.error(foreseen ? `bamf: ${oneLine(errorMessage(error))}` : error);
    process.exitCode = 1;
  });
}

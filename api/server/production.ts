// The `bamf` command imports this file before any other.
import { setFlagsFromString } from 'node:v8';

/** The embedded database shares the process's memory, so a little speed is then worth less than the room. */
const IS_EMBEDDED = !process.env.DATABASE_URL;

const START_FLAGS = [
  // New objects get twice this many megabytes. Node 20 takes 16, and later ones several times that where there is room.
  `--max-semi-space-size=${IS_EMBEDDED ? 4 : 16}`,
  // This compiler, which Node 20 lacks, takes 130 MB for one of the long functions that check an import.
  '--no-maglev',
];

/** Left to itself, glibc raises this after each large block that is freed, and then keeps the memory of the next ones. */
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: String(512 * 1024) };

/** These must be set as a process starts. So a Node that can do so replaces itself, and keeps its process id. */
function restartSmaller(): void {
  const { execve, execPath, execArgv, argv, env } = process as NodeJS.Process & {
    execve?: (file: string, args: string[], environment: NodeJS.ProcessEnv) => never;
  };
  const isChosen = /semi.space.size/.test([...execArgv, env.NODE_OPTIONS].join());
  // The channel to a parent, such as a process manager's, would not survive.
  if (isChosen || process.connected || process.platform === 'win32' || 'permission' in process) return;
  execve?.(execPath, [execPath, ...START_FLAGS, ...execArgv, ...argv.slice(1)], { ...ALLOCATOR, ...env });
}

restartSmaller();

// graphql and Apollo read this as they load.
process.env.NODE_ENV ??= 'production';

// On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
setFlagsFromString(`--heap-growing-percent=${IS_EMBEDDED ? 15 : 30}`);

// Optimizing the embedded database's largest functions takes 120 MB, which the allocator then keeps, and as much processor
// time as it saves over the first few thousand commands.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');

// A request's objects outlive a wait for the database, so V8 would learn to make them among the old ones, and collect those twice as often.
setFlagsFromString('--no-allocation-site-pretenuring');

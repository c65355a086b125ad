import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

export const ROOT = join(__dirname, '../..');
export const OPERATOR_TOKEN = 'operator-token-for-tests';

export const newFolder = () => mkdtemp(join(tmpdir(), 'bamf-test-'));

const dataRoot = () => process.env.TEST_DATA_ROOT ?? tmpdir();

/** A data folder with nothing in it. `env` points a server at it. */
export async function newEmbeddedStore() {
  const folder = await mkdtemp(join(dataRoot(), 'bamf-test-'));
  return { folder, env: { BAMF_DATA_DIR: folder }, remove: () => rm(folder, { recursive: true, force: true }) };
}

/** An empty schema on the Postgres of TEST_DATABASE_URL, which is otherwise left alone. */
export async function newPostgresStore(server = process.env.TEST_DATABASE_URL) {
  const schema = `bamf_test_${randomBytes(6).toString('hex')}`;
  const url = new URL(server);
  url.searchParams.set('options', `-csearch_path=${schema}`);
  const connect = async () => {
    const client = new Client({ connectionString: url.href });
    await client.connect();
    return client;
  };
  const sql = async (text, values = []) => {
    const client = await connect();
    try {
      return (await client.query(text, values)).rows;
    } finally {
      await client.end();
    }
  };
  await sql(`CREATE SCHEMA ${schema}`);
  return { env: { DATABASE_URL: url.href }, connect, sql, remove: () => sql(`DROP SCHEMA ${schema} CASCADE`) };
}

/** An empty database of the kind that this run tests. */
export const newStore = () => (process.env.TEST_DATABASE_URL ? newPostgresStore() : newEmbeddedStore());

/**
 * For the processes that tests start, which live for seconds: V8 would spend longer collecting a small heap
 * than they do working. The shared server and the benchmarks run as a user's server does.
 */
export const QUICK_START = process.env.JEST_WORKER_ID
  ? ['--single-threaded-gc', '--min-semi-space-size=16', '--require', join(__dirname, 'module-cache.cjs')]
  : [];

/** Starts the built `bamf` command with nothing of this process's environment but `env`. */
export function spawnBamf(args, env) {
  const child = spawn(process.execPath, [...QUICK_START, join(ROOT, 'dist/api/server/bamf.js'), ...args], {
    env: { PATH: process.env.PATH, TMPDIR: dataRoot(), ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

/** Runs `bamf` to its end. */
export const bamf = (args, env) => spawnBamf(args, env).ended;

/** A real server process on a free port. */
export async function startServer(env) {
  const { child, output, ended } = spawnBamf(['serve'], {
    PORT: '0',
    BAMF_OPERATOR_TOKEN: OPERATOR_TOKEN,
    BAMF_LOG_LEVEL: 'warn',
    BAMF_RATE_LIMIT: 'off',
    ...env,
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', () => {
      // With BAMF_PUBLIC_URL, its links lead elsewhere.
      const found = /listens at (\S+)\.\n|(http:\S+)\/graphql/.exec(output.stdout);
      if (found) resolve(`${found[1] ?? found[2]}/graphql`);
    });
    void ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { url, origin: new URL(url).origin, pid: child.pid, output, ended, stop };
}

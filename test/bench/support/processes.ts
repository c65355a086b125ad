import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { open, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newCluster } from '../../support/cluster';
import { newFolder } from '../../support/server';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** One of the memory figures of `/proc`: `VmRSS` for now, `VmHWM` for the peak. */
export const megabytesOf = (pid, figure) =>
  Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** The processor time that a process has used, with all its threads. Linux counts it in hundredths of a second. */
export function cpuSecondsOf(pid) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

/** Starts a Node program that prints its URL. Its log goes to a file; with BENCH_PROFILE, its profile to that folder. */
export async function startProgram(args, env) {
  const folder = await newFolder();
  const log = await open(join(folder, 'log'), 'w');
  const profiling = process.env.BENCH_PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`] : [];
  const child = spawn(process.execPath, [...profiling, ...args], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', log.fd],
  });
  const ended = once(child, 'close').then(async () => {
    const lines = await readFile(join(folder, 'log'), 'utf8');
    await log.close();
    await rm(folder, { recursive: true });
    return lines;
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (text) => {
      const found = /http:\S+\/graphql/.exec(text);
      if (found) resolve(found[0]);
    });
    void ended.then((lines) => reject(new Error(`${args[0]} did not start: ${lines}`)));
  });
  return { url, pid: child.pid, stdout: child.stdout, stop: () => (child.kill(), ended) };
}

export function postgresPrograms() {
  const debian = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  return [
    process.env.TEST_POSTGRES_BIN,
    ...process.env.PATH.split(':'),
    ...debian.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ].find((folder) => folder && existsSync(join(folder, 'initdb')));
}

/**
 * Gives `measure` the URL of the tests' Postgres, or else of a throw-away one, and `defer`, which takes what is to be
 * done at the end, in reverse order. Where there is no Postgres, there are no figures.
 */
export async function onPostgres(measure) {
  const deferred = [];
  try {
    let url = process.env.TEST_DATABASE_URL;
    if (!url) {
      const programs = postgresPrograms();
      if (!programs) {
        console.log('  Skipped: it needs TEST_DATABASE_URL, or Postgres’s programs in TEST_POSTGRES_BIN.');
        return [];
      }
      process.env.TEST_POSTGRES_BIN = programs;
      const cluster = await newCluster();
      deferred.push(cluster.remove);
      url = cluster.urls.TCP;
      console.log(`  On a throw-away ${execFileSync(join(programs, 'postgres'), ['--version']).toString().trim()}`);
    }
    return await measure(url, (step) => deferred.push(step));
  } finally {
    for (const step of deferred.reverse()) await step();
  }
}

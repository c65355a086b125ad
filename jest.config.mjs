import { existsSync, statfsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ON_BOTH, ON_EMBEDDED, SLOWEST } from './test/support/test-files.cjs';

// Files named *.postgres.test.ts need a real server: two processes on one database, or a socket to stand between.
const embedded = !process.env.TEST_DATABASE_URL;
// Those named *.cluster.test.ts start and stop a Postgres of their own, and need its programs.
const clusters = Boolean(process.env.TEST_POSTGRES_BIN);

/** Those named *.nginx.test.ts or *.pgbouncer.test.ts need Postgres and that program, which they find in TEST_NGINX or TEST_PGBOUNCER. */
function canRun(program) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  if (path) process.env[`TEST_${program.toUpperCase()}`] = path;
  return path && !embedded;
}

// Those named *.python.test.ts need TEST_PYTHON, a Python that has gql and requests.
const python = Boolean(process.env.TEST_PYTHON);

const gone = [...ON_BOTH, ...ON_EMBEDDED, ...SLOWEST].filter((file) => !existsSync(new URL(file, import.meta.url)));
if (gone.length > 0) throw new Error(`test/support/test-files.cjs names files that are gone: ${gone.join(', ')}`);

// CI makes two runs, one on each database, and with TEST_SPLIT each takes its own share of the files.
const split = Boolean(process.env.TEST_SPLIT);
const inRoot = (files) => files.map((file) => `<rootDir>/${file}`);

// The embedded database flushes every commit, which costs nothing in memory. A container's /dev/shm is often too small.
const MEMORY = '/dev/shm';
const freeBytes = ({ bavail, bsize }) => bavail * bsize;
if (existsSync(MEMORY) && freeBytes(statfsSync(MEMORY)) > 8 * 2 ** 30) process.env.TEST_DATA_ROOT ??= MEMORY;

export default {
  roots: ['<rootDir>/test'],
  testMatch: split && embedded ? inRoot([...ON_BOTH, ...ON_EMBEDDED]) : ['**/*.test.ts'],
  testPathIgnorePatterns: [
    '<rootDir>/test/browser/',
    '<rootDir>/test/packages/',
    ...(embedded ? ['\\.postgres\\.test\\.ts$'] : []),
    ...(split && !embedded ? inRoot(ON_EMBEDDED) : []),
    ...(clusters ? [] : ['\\.cluster\\.test\\.ts$']),
    ...(python ? [] : ['\\.python\\.test\\.ts$']),
    ...['nginx', 'pgbouncer'].flatMap((program) => (canRun(program) ? [] : `\\.${program}\\.test\\.ts$`)),
  ],
  transform: {
    '\\.[jt]s$': [
      '@swc/jest',
      {
        jsc: {
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, useDefineForClassFields: false },
          target: 'es2022',
        },
      },
    ],
  },
  // These ship only ES modules, which Node can require and jest cannot.
  transformIgnorePatterns: [
    '/node_modules/(?!(stream-(json|chain)|openid-client|oauth4webapi|jose)/)',
    '<rootDir>/(sdk/)?dist/',
  ],
  moduleNameMapper: {
    '^bamf-sdk$': '<rootDir>/sdk/src',
    '^bamf-sdk/operations$': '<rootDir>/sdk/src/generated/operations',
  },
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
  setupFilesAfterEnv: ['<rootDir>/test/support/matchers.ts'],
  // A global is slow to reach inside jest's sandbox, and the rules reach for these all the time.
  // JSON cannot be among them: a file of graphql-scalars declares that name.
  sandboxInjectedGlobals: ['Array', 'Boolean', 'Map', 'Math', 'Number', 'Object', 'Reflect', 'Set', 'String'],
  testSequencer: '<rootDir>/test/support/sequencer.mjs',
  // A test mostly waits for a server, so there are more workers than a small machine has cores.
  maxWorkers: 3,
  testTimeout: 120_000,
};

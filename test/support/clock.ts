import { renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { newFolder } from './server';

/** A clock for servers that are started with its `env`. It runs as usual, and can be put forward. */
export async function newClock() {
  const folder = await newFolder();
  const file = join(folder, 'ahead');
  let ahead = 0;
  function advance(seconds) {
    ahead += seconds * 1000;
    writeFileSync(`${file}.new`, String(ahead));
    renameSync(`${file}.new`, file);
  }
  advance(0);
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'clock-ahead.cjs'))}`, TEST_CLOCK_FILE: file },
    advance,
    remove: () => rm(folder, { recursive: true }),
  };
}

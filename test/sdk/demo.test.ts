import { execFile } from 'node:child_process';
import { readdir, rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { newFolder, ROOT } from '../support/server';

test('`npm run demo` plays its game to the end, and leaves no data behind', async () => {
  const temporary = await newFolder();
  // Without its `predemo`, which could rebuild what the other tests are running.
  const { stdout, stderr } = await promisify(execFile)('npm', ['run', '--silent', '--ignore-scripts', 'demo'], {
    cwd: ROOT,
    env: { ...process.env, TMPDIR: temporary },
  });
  const left = await readdir(temporary);
  await rm(temporary, { recursive: true });

  const story = [
    'creates the campaign "The Glass Coast"',
    'Player One joins as a player',
    'creates Mirela',
    'Stealth',
    'Detect Evil',
    '"A duel on the quay" begins',
    '"A duel on the quay" ends',
    'A duel well fought',
    'Lock Picking',
  ];
  expect(stdout).toMatch(new RegExp(story.join('.*'), 's'));
  expect(stdout).not.toMatch(/undefined|NaN|\[object/);
  expect(stderr).toBe('');
  expect(left.filter((name) => name.startsWith('bamf-'))).toEqual([]);
});

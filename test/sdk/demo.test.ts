import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { newFolder, ROOT } from '../support/server';
import { anonymous } from '../support/table';

test('`npm run demo` without a terminal plays its game to the end, and leaves no data behind', async () => {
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
    '" begins',
    'Captain Voss',
    '" ends',
    'A duel well fought',
    'Lock Picking',
    ...['The Asteroid Belt', 'After the Cataclysm'].flatMap((name) => [name, 'creates Raider', '" begins', 'attack']),
  ];
  expect(stdout).toMatch(new RegExp(story.join('.*'), 's'));
  expect(stdout).not.toMatch(/#code=|undefined|NaN|\[object/);
  expect(stderr).toBe('');
  expect(left.filter((name) => name.startsWith('bamf-'))).toEqual([]);
});

test('with --open it prints links that sign in, new ones at Enter, and stays until Ctrl-C', async () => {
  const temporary = await newFolder();
  const demo = spawn(process.execPath, ['sdk/dist/examples/demo.js', '--open'], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, TMPDIR: temporary },
  });
  const ended = once(demo, 'exit');
  const lines = createInterface(demo.stdout)[Symbol.asyncIterator]();
  async function signInByNextLink() {
    let link;
    while (!link) link = /http:\S+#code=\S+/.exec((await lines.next()).value.trim())?.[0];
    const { code, campaign } = Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1)));
    const visitor = anonymous(new URL('graphql', link).href);
    const { token } = await visitor.redeemSignInCode({ code });
    return (await visitor.withToken(token).campaign({ id: campaign })).viewerRole;
  }
  try {
    expect([await signInByNextLink(), await signInByNextLink()]).toEqual(['GAME_MASTER', 'PLAYER']);
    demo.stdin.write('\n');
    expect(await signInByNextLink()).toBe('GAME_MASTER');
  } finally {
    demo.kill('SIGINT');
  }
  expect(await ended).toEqual([0, null]);
  expect(await readdir(temporary)).toEqual([]);
  await rm(temporary, { recursive: true });
});

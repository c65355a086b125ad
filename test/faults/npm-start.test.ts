import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { newStore, ROOT } from '../support/server';

// npm passes a signal only to the shell that runs the script, and Debian's does not pass it on. So the script begins
// with `exec`; what follows its `||` is for Windows, which has none.
test('SIGTERM to `npm start` stops the server cleanly', async () => {
  const store = await newStore();
  const npm = spawn('npm', ['start', '--ignore-scripts', '--no-update-notifier'], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, PORT: '0', ...store.env },
    detached: true,
  });
  const ended = once(npm, 'exit');
  try {
    let banner = '';
    for await (const text of npm.stdout.setEncoding('utf8').iterator({ destroyOnReturn: false }))
      if ((banner += text).includes('#code=')) break;
    const health = new URL('/healthz', /http:\S+/.exec(banner)[0]);
    expect((await fetch(health)).status).toBe(200);

    npm.kill('SIGTERM');
    expect(await ended).toEqual([0, null]);
    await expect(fetch(health)).rejects.toThrow('fetch failed');
  } finally {
    if (npm.exitCode === null) process.kill(-npm.pid, 'SIGKILL');
    await store.remove();
  }
});

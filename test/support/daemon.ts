import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { until } from './load';

const accepts = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(Boolean(socket.destroy())));
    socket.on('error', () => resolve(false));
  });

/** Runs a program in the foreground, and waits until it listens on a loopback port. Returns the way to stop it. */
export async function startDaemon(program, args, port, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const ended = once(child, 'close');
  await until(() => {
    if (child.exitCode !== null) throw new Error(`${program} did not start: ${log}`);
    return accepts(port);
  });
  return () => {
    child.kill();
    return ended;
  };
}

import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BamfClient } from 'bamf-sdk';

const BAMF = join(__dirname, '../../../dist/api/server/bamf.js');

/** Runs `play` as the operator of a server on a free port, whose data is gone afterwards. `stopped` is Ctrl-C, or the server's end. */
export async function withThrowAwayServer(
  play: (operator: BamfClient, url: string, stopped: Promise<unknown>) => Promise<void>,
): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'bamf-demo-'));
  const token = randomUUID();
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    BAMF_DATA_DIR: folder,
    BAMF_OPERATOR_TOKEN: token,
    BAMF_LOG_LEVEL: 'error',
  };
  const server = spawn(process.execPath, [BAMF, 'serve'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  // The signal stops the server, and so the game; dying of it here would leave the folder behind.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => server.kill());
  try {
    let url: string | undefined;
    for await (const line of createInterface(server.stdout)) {
      url = /http:\S+\/graphql/.exec(line)?.[0];
      if (url) break;
    }
    if (!url) throw new Error('The server did not start.');
    await play(new BamfClient({ url, token }), url, exited);
  } catch (error) {
    if (!server.killed) throw error;
  } finally {
    server.kill();
    await exited;
    await rm(folder, { recursive: true, force: true });
  }
}

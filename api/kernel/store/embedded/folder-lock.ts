import { createHash, randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmod, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorCode, StartFailure } from '../../host/start-failure';

const SOCKET_NAME = /^owner-\w+\.sock$/;
/** The path of a Unix socket must fit in about a hundred bytes. */
const LONGEST_FOLDER = 70;
const ATTEMPTS = 3;

/**
 * Two processes on one folder would corrupt it, so its owner listens on a socket inside it. The system closes that
 * socket when the process dies, however it dies: a stale lock is told from a live one at once, and with no process id.
 */
export class FolderLock {
  /** Other processes can speak to the owner through the same socket. */
  onConnection: (socket: Socket) => void = (socket) => socket.destroy();

  private readonly server: Server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    this.onConnection(socket);
  }).unref();
  private file: string | undefined;

  static async take(folder: string): Promise<FolderLock> {
    for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
      const lock = new FolderLock();
      if (await lock.claim(folder)) return lock;
      // Two that start together each see the other and step back; the pause parts them.
      await setTimeout(randomInt(10, 80));
    }
    throw new StartFailure(
      `The data folder ${folder} is in use by another bamf process; stop it, or set BAMF_DATA_DIR to another folder.`,
    );
  }

  async release(): Promise<void> {
    this.server.close();
    if (this.file) await rm(this.file, { force: true });
  }

  private async claim(folder: string): Promise<boolean> {
    if (process.platform === 'win32') {
      // A named pipe has one listener at most.
      return once(this.server.listen(await pipeOf(folder)), 'listening').then(
        () => true,
        () => false,
      );
    }
    const name = `owner-${randomBytes(6).toString('hex')}.sock`;
    await viaShortPath(folder, (path) => once(this.server.listen(join(path, name)), 'listening'));
    this.file = join(folder, name);
    await chmod(this.file, 0o600);
    const rival = await connectToOwner(folder, name);
    rival?.destroy();
    if (rival) await this.release();
    return !rival;
  }
}

/** A connection to the process that owns the folder, or null if none does. Clears away the sockets of dead ones. */
export async function connectToOwner(folder: string, except?: string): Promise<Socket | null> {
  if (process.platform === 'win32') return tryConnect(await pipeOf(folder));
  for (const name of await readdir(folder)) {
    if (!SOCKET_NAME.test(name) || name === except) continue;
    const socket = await viaShortPath(folder, (path) => tryConnect(join(path, name)));
    if (socket) return socket;
    await rm(join(folder, name), { force: true });
  }
  return null;
}

async function tryConnect(path: string): Promise<Socket | null> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT', 'ECONNRESET'].includes(errorCode(error) ?? '')) return null;
    throw error;
  }
}

async function viaShortPath<Result>(folder: string, use: (path: string) => Promise<Result>): Promise<Result> {
  if (Buffer.byteLength(folder) <= LONGEST_FOLDER) return use(folder);
  const link = join(tmpdir(), `bamf-${randomBytes(6).toString('hex')}`);
  await symlink(await realpath(folder), link);
  try {
    return await use(link);
  } finally {
    await rm(link, { force: true });
  }
}

async function pipeOf(folder: string): Promise<string> {
  return `\\\\.\\pipe\\bamf-${createHash('sha256')
    .update(await realpath(folder))
    .digest('hex')}`;
}

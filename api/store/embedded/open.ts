import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';

import type { PoolConfig } from 'pg';
import { errorMessage, StartFailure } from '../start-failure';
import { FolderLock } from './folder-lock';
import { type Engine, PGliteSocket } from './socket';

export interface Embedded {
  pool: PoolConfig;
  lock: FolderLock;
  close(): Promise<void>;
}

export async function openEmbedded(folder: string): Promise<Embedded> {
  let lock: FolderLock | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const held = (lock = await FolderLock.take(folder));
    const engine = await startEngine(join(folder, 'postgres'));
    return {
      lock,
      // PGlite is one session, so the pool is one connection that is never let go.
      pool: {
        max: 1,
        idleTimeoutMillis: 0,
        connectionTimeoutMillis: 30_000,
        user: 'postgres',
        database: 'postgres',
        ssl: false,
        stream: () => new PGliteSocket(engine),
      },
      async close() {
        await engine.close();
        await held.release();
      },
    };
  } catch (error) {
    await lock?.release();
    throw error instanceof StartFailure
      ? error
      : new StartFailure(`Cannot open the data folder ${folder}: ${errorMessage(error)}`);
  }
}

async function startEngine(path: string): Promise<Engine> {
  // Loaded here, so that a server on Postgres never pays for it.
  const { PGlite } = await import('@electric-sql/pglite');
  if (!existsSync(path)) {
    // Made aside and then moved, so that a first start that is cut short leaves no half-made database.
    const draft = `${path}.new`;
    await rm(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    await rename(draft, path);
  }
  return PGlite.create(path);
}

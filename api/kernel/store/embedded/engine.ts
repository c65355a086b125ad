import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { errorMessage, StartFailure } from '../../host/start-failure';
import { createDatabase, POSTGRES_MAJOR } from './empty-database';
import { hostDisk } from './host-disk';

const SETTINGS = [
  // The default, fdatasync, does nothing in PGlite.
  'wal_sync_method=fsync',
  // How much of the log a checkpoint keeps for reuse.
  'min_wal_size=32MB',
  'max_wal_size=48MB',
  // PGlite touches every buffer as it starts, and never gives memory back. The system caches the files anyway.
  'shared_buffers=24MB',
  'maintenance_work_mem=8MB',
];

type Running = Pick<PGlite, 'exec' | 'execProtocolRawStream' | 'close'>;

/** With the code that Postgres gives its clients when it crashes, so that it counts as an outage. */
class Crash extends Error {
  readonly code = '57P02';
}

/** PGlite on a folder. Like a real Postgres it flushes each commit, and after a crash starts again from its log. */
export class Engine {
  private running: Running | undefined;
  private lastWords = '';

  private constructor(private readonly path: string) {}

  static async start(path: string): Promise<Engine> {
    if (existsSync(path)) await requireOwnMajor(path);
    else await createDatabase(path);
    const engine = new Engine(path);
    engine.running = await engine.boot();
    return engine;
  }

  /** For a new connection: the one session outlives a connection that the pool dropped, and must keep nothing of it. */
  async reset(): Promise<void> {
    this.running ??= await this.boot();
    await this.running.exec('ROLLBACK; DEALLOCATE ALL');
  }

  /** Answers whole messages of the wire protocol. */
  async execute(messages: Buffer): Promise<Buffer> {
    // Not `execProtocolRaw`, which also parses every answer and keeps it for good. The bytes are lent, and so copied.
    const answer: Buffer[] = [];
    await this.running?.execProtocolRawStream(messages, { onRawData: (bytes) => answer.push(Buffer.from(bytes)) });
    if (!this.running) throw new Crash(this.lastWords);
    return Buffer.concat(answer);
  }

  async close(): Promise<void> {
    await this.running?.close();
  }

  private async boot(): Promise<Running> {
    // Only now, so that a server on Postgres never pays for it.
    const { PGlite } = await import('@electric-sql/pglite');
    // Postgres never touches this file, and no copy of it can keep the time of its last change. See `seeds.ts`.
    const { ctimeMs } = await stat(join(this.path, 'PG_VERSION'));
    this.lastWords = '';
    return PGlite.create(this.path, {
      startParams: [
        ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
        ...[...SETTINGS, `bamf.folder=${ctimeMs}`].flatMap((setting) => ['-c', setting]),
      ],
      extensions: { disk: hostDisk(PGlite.paths.PGDATA, () => (this.running = undefined)) },
      onStderr: (line) => {
        this.lastWords ||= /^[^[]*\[\d+\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? '';
        return false;
      },
    }).catch((error: unknown) => {
      throw new Crash(this.lastWords || errorMessage(error));
    });
  }
}

/** PGlite would take a folder without this file for an empty one, and write a new database over it. */
async function requireOwnMajor(path: string): Promise<void> {
  const file = join(path, 'PG_VERSION');
  const major = existsSync(file) ? (await readFile(file, 'utf8')).trim() : '';
  if (major === POSTGRES_MAJOR) return;
  throw new StartFailure(
    /^\d+(\.\d+)?$/.test(major)
      ? `${path} was written by Postgres ${major}, and the embedded database of this version is Postgres ${POSTGRES_MAJOR}. Nothing was changed. Run \`bamf backup\` with the version of bamf-server that wrote it, then \`bamf restore\` with this one and an empty BAMF_DATA_DIR.`
      : `${path} is not a whole database: its file PG_VERSION is missing or damaged. Nothing was changed. Restore a backup into an empty BAMF_DATA_DIR.`,
  );
}

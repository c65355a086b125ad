// Writes the empty embedded database that a first start unpacks. It needs writing again only for a new major of Postgres.
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';
import { EMPTY_DATABASE } from '../kernel/store/embedded/empty-database';

/** The server never makes a second database, and the log of `initdb` is of no use after a checkpoint. */
const TRIMMING = [
  'UPDATE pg_database SET datistemplate = false',
  'DROP DATABASE template0',
  'DROP DATABASE template1',
  'SELECT pg_switch_wal()',
  'CHECKPOINT',
];

async function initialize(folder: string): Promise<void> {
  const database = await PGlite.create(folder);
  for (const statement of TRIMMING) await database.exec(statement);
  const { rows } = await database.query<{ name: string }>(
    `SELECT name FROM pg_ls_waldir() WHERE name <> pg_walfile_name(pg_current_wal_lsn())`,
  );
  await database.close();
  for (const { name } of rows) await rm(join(folder, 'pg_wal', name));
}

async function main(): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'bamf-empty-'));
  try {
    await initialize(folder);
    const files: Record<string, Uint8Array> = {};
    for (const name of (await readdir(folder, { recursive: true })).sort()) {
      const path = join(folder, name);
      if ((await stat(path)).isDirectory()) files[`${name}/`] = new Uint8Array();
      else files[name] = await readFile(path);
    }
    await writeFile(join('api/kernel/store/embedded', EMPTY_DATABASE), zipSync(files, { level: 9 }));
  } finally {
    await rm(folder, { recursive: true });
  }
}

void main();

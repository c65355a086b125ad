import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { flushTree, renameDurably } from '../../host/flush';

/** Of the Postgres inside PGlite, which opens no other's files. A PGlite that changes it must bring a way to upgrade them. */
export const POSTGRES_MAJOR = '19';

/**
 * What `initdb` leaves, since running that takes over 500 MB. `npm run empty-database` writes it. It has had no migration,
 * so it holds no key, seed or identity of a server.
 */
export const EMPTY_DATABASE = `empty-database-${POSTGRES_MAJOR}.zip`;

/** Aside and then moved, so that a first start that is cut short leaves no half-made database. */
export async function createDatabase(path: string): Promise<void> {
  const { unzipSync } = await import('fflate');
  const draft = `${path}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  for (const [name, bytes] of Object.entries(unzipSync(await readFile(join(__dirname, EMPTY_DATABASE))))) {
    if (name.endsWith('/')) await mkdir(join(draft, name), { mode: 0o700 });
    else await writeFile(join(draft, name), bytes, { mode: 0o600 });
  }
  await flushTree(draft);
  await renameDurably(draft, path);
}

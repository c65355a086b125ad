import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { bamf, newEmbeddedStore, newFolder, ROOT } from './server';

const FOLDER = join(ROOT, 'test/fixtures');

export const backupOf = (version) => join(FOLDER, `backup-${version}.jsonl`);
export const exportOf = (version, system, subject) =>
  join(FOLDER, `${subject}-${version}-${system.toLowerCase().replaceAll('_', '-')}.json`);

/** The backup that each version left, with the tokens and ids that open it. */
export const FIXTURES = readdirSync(FOLDER)
  .filter((name) => /^backup-.*\.jsonl$/.test(name))
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((name) => ({
    name,
    version: name.slice('backup-'.length, -'.jsonl'.length),
    file: join(FOLDER, name),
    text: readFileSync(join(FOLDER, name), 'utf8'),
    ...JSON.parse(readFileSync(join(FOLDER, name.replace(/l$/, '')), 'utf8')),
  }));

export const FIXTURE = FIXTURES.at(-1);

/** The data folder of a 0.1.0 server that had restored that version's backup, and was then killed. */
export async function releasedFolder() {
  const store = await newEmbeddedStore();
  const input = brotliDecompressSync(await readFile(join(FOLDER, 'folder-0.1.0.tar.br')));
  execFileSync('tar', ['-xf', '-', '-C', store.folder], { input });
  return store;
}

/** Each table of a backup by name, with its heading and the lines of its rows. */
export function tablesOf(text) {
  const lines = text.trimEnd().split('\n').slice(1, -1);
  const tables = new Map();
  while (lines.length > 0) {
    const heading = JSON.parse(lines.shift());
    tables.set(heading.table, { heading, rows: lines.splice(0, heading.rows) });
  }
  return tables;
}

/** Gives an edited backup the checksum of what it now holds. */
export function resealed(text) {
  const body = text.slice(0, text.lastIndexOf('{"sha256"'));
  return `${body}${JSON.stringify({ sha256: createHash('sha256').update(body).digest('hex') })}\n`;
}

/** Every row of every table, as one text. */
export async function everythingIn({ env }) {
  const folder = await newFolder();
  try {
    const { status, stderr } = await bamf(['backup', join(folder, 'all')], env);
    if (status !== 0) throw new Error(stderr);
    return await readFile(join(folder, 'all'), 'utf8');
  } finally {
    await rm(folder, { recursive: true });
  }
}

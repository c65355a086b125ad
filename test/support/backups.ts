import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { bamf, newFolder, ROOT } from './server';

const FOLDER = join(ROOT, 'test/fixtures');

/** The backup that each version left, with the tokens and ids that open it. */
export const FIXTURES = readdirSync(FOLDER)
  .filter((name) => /^backup-.*\.jsonl$/.test(name))
  .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
  .map((name) => ({
    name,
    file: join(FOLDER, name),
    text: readFileSync(join(FOLDER, name), 'utf8'),
    ...JSON.parse(readFileSync(join(FOLDER, name.replace(/l$/, '')), 'utf8')),
  }));

export const FIXTURE = FIXTURES.at(-1);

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

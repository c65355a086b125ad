import { createHash } from 'node:crypto';
import { StartFailure } from '../../kernel/host/start-failure';

// A backup is JSON Lines: a header; for each table a heading and then its rows; and last the checksum of all that.
// docs/backups.md specifies it. It knows nothing of what the tables mean, so only a change to this layout needs a new
// VERSION, and every older one must then still be read.

export const BACKUP_FORMAT = 'bamf-backup';
const VERSION = 1;

interface Header {
  createdAt: string;
  /** Those that had been run, oldest first. They fix the shape of the tables. */
  migrations: string[];
}

export interface Heading {
  table: string;
  columns: string[];
  rows: number;
}

/** A row stays the JSON text that Postgres wrote, so that no number or date passes through JavaScript. */
export type Part = { header: Header } | { heading: Heading } | { row: string };

/** Why a file is no backup that can be restored. Its message goes on from the file's name. */
export class BadBackup extends StartFailure {}

export async function* encode(parts: AsyncIterable<Part>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const part of parts) {
    const line = `${lineOf(part)}\n`;
    hash.update(line);
    yield line;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

function lineOf(part: Part): string {
  if ('row' in part) return part.row;
  return JSON.stringify('header' in part ? { format: BACKUP_FORMAT, version: VERSION, ...part.header } : part.heading);
}

/** The checksum comes last, so nothing that this yields can be trusted until it has ended without throwing. */
export async function* decode(lines: AsyncIterable<string>): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  let [number, started, sealed] = [0, false, false];
  let [table, rowsDue] = ['', 0];
  // A line that is out of place may only be the last of a file that was cut, which the next line tells.
  let stray: number | undefined;

  for await (const line of lines) {
    number++;
    if (line === '') continue;
    if (stray !== undefined) throw new BadBackup(`has been altered or damaged: line ${stray} is not what was written`);
    if (sealed) throw new BadBackup(`has been altered: line ${number} comes after its checksum`);

    if (!started) {
      started = true;
      yield { header: headerOf(line) };
    } else if (rowsDue > 0) {
      if (line.startsWith('{"sha256"')) throw new BadBackup(`has been altered: rows of the table ${table} are missing`);
      rowsDue--;
      yield { row: line };
    } else {
      const { sha256, ...fields } = fieldsOf(line);
      if (isHeading(fields)) {
        ({ table, rows: rowsDue } = fields);
        yield { heading: fields };
      } else if (typeof sha256 !== 'string') stray = number;
      else if (sha256 === hash.copy().digest('hex')) sealed = true;
      else throw new BadBackup('has been altered, reformatted or damaged: its contents do not match its checksum');
    }
    hash.update(`${line}\n`);
  }
  if (!started) throw new BadBackup('is empty');
  if (!sealed) throw new BadBackup(`is truncated: it ends at line ${number}, without its checksum`);
}

function headerOf(line: string): Header {
  const { format, version, createdAt, migrations } = fieldsOf(line);
  if (format !== BACKUP_FORMAT) {
    throw new BadBackup(
      line.includes(`"${BACKUP_FORMAT}"`)
        ? 'is truncated or has been reformatted: its first line is not a whole header'
        : 'is not a file that `bamf backup` wrote: its first line is not a backup’s header',
    );
  }
  if (typeof version === 'number' && version > VERSION)
    throw new BadBackup(`was written by a newer version of bamf-server, in format ${version}; upgrade this one`);
  if (version !== VERSION || typeof createdAt !== 'string' || !isNames(migrations))
    throw new BadBackup('has been altered or damaged: its header is not what was written');
  return { createdAt, migrations };
}

function fieldsOf(line: string): Partial<Record<string, unknown>> {
  try {
    const value: unknown = JSON.parse(line);
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

const isName = (value: unknown): value is string => typeof value === 'string' && /^\w{1,200}$/.test(value);
const isNames = (value: unknown): value is string[] => Array.isArray(value) && value.length > 0 && value.every(isName);

const isHeading = (fields: Partial<Record<keyof Heading, unknown>>): fields is Heading =>
  isName(fields.table) && isNames(fields.columns) && Number.isSafeInteger(fields.rows) && Number(fields.rows) >= 0;

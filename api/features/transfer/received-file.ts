import type { Hash } from 'node:crypto';
import { decodeUnicode } from '../../kernel/host/text-decoding';
import { canonical, Checksum } from './checksum';
import { refuseFile, refuseLargeFile } from './faults';
import { FileParser, NO_EXPORT } from './file-parser';
import { FILE_VERSION } from './formats';
import { isPatched } from './patched-rows';
import { counting, type Progress } from './progress';
import { Spool } from './spool';

/** Nothing else runs while a page is checked, or while the embedded database takes it in. */
const PAGE_LENGTH = 64 * 1024;
const BYTES_PER_REPORT = 50_000_000;

/** Where one list lies in the spool. */
interface Stretch {
  start: number;
  end: number;
  rows: number;
  hash: Hash;
}

export type Bytes = AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>;

export interface Reception {
  mostBytes?: number;
  /** The characters that its patches may stand for, each counted as the whole row before it. */
  mostExpanded?: number;
  /** What a refusal for its size says to do. */
  remedy?: string;
  progress?: Progress;
}

const refuseBinary = () => refuseFile('is not UTF-8 text; if it is compressed, unpack it first');

/** A file that has arrived whole and, unless it is a pack, unaltered, in a version that this server reads. Nothing else of it is checked yet. */
export class ReceivedFile {
  readonly head = new Map<string, unknown>();
  readonly lists = new Map<string, Stretch>();
  /** Or U+FFFD itself, which a note may hold. So it only explains a checksum that fails. */
  private hasUnreadBytes = false;
  /** Of the content as it came. */
  private digest = '';
  private lastWholeLength = 0;
  private expanded = 0;

  private constructor(
    private readonly spool: Spool,
    private readonly reception: Reception,
  ) {}

  /** Reads to the end before `use` begins, so that no transaction waits for a slow sender. */
  static async from<Result>(
    bytes: Bytes,
    reception: Reception,
    use: (file: ReceivedFile) => Promise<Result>,
  ): Promise<Result> {
    const file = new ReceivedFile(await Spool.open(), reception);
    try {
      file.requireIntact(await file.receive(bytes));
      return await use(file);
    } finally {
      await file.spool.close();
    }
  }

  /** What stands for the file in the hash of an idempotent request. */
  toJSON(): unknown {
    return this.digest;
  }

  /** Whether its content differs from what was exported. */
  get edited(): boolean {
    return this.head.get('checksum') !== this.digest;
  }

  /** A list's rows, as JSON texts. */
  pages(name: string): AsyncIterable<string[]> {
    const list = this.lists.get(name);
    if (!list) refuseFile(`has no list of ${name}`);
    return counting(this.linesOf(list), (rows) =>
      this.reception.progress?.(`Importing ${name}: ${rows} of ${list.rows}.`),
    );
  }

  private async *linesOf({ start, end }: Stretch): AsyncGenerator<string[]> {
    let held = '';
    for await (const text of this.spool.read(start, end)) {
      held += text;
      if (held.length < PAGE_LENGTH || !text.includes('\n')) continue;
      const lines = held.split('\n');
      held = lines.pop() ?? '';
      yield lines;
    }
    if (held) yield held.slice(0, -1).split('\n');
  }

  private refuseSize(cause: string): never {
    const { remedy } = this.reception;
    refuseLargeFile(remedy ? `${cause}; ${remedy}` : cause);
  }

  /** A patch is checked as the whole revision that it makes, so a small file could otherwise ask for hours of work. */
  private meterRow(row: unknown, length: number): void {
    const { mostExpanded = Infinity } = this.reception;
    if (!isPatched(row)) this.lastWholeLength = length;
    else if ((this.expanded += this.lastWholeLength) > mostExpanded)
      this.refuseSize(`has patches that stand for more than ${mostExpanded} characters of revisions`);
  }

  private async *metered(bytes: Bytes): AsyncGenerator<Uint8Array> {
    const { mostBytes = Infinity, progress } = this.reception;
    let received = 0;
    for await (const piece of bytes) {
      const chunk = typeof piece === 'string' ? Buffer.from(piece) : piece;
      const reports = Math.floor(received / BYTES_PER_REPORT);
      received += chunk.length;
      if (received > mostBytes) this.refuseSize(`is larger than ${mostBytes} bytes`);
      if (Math.floor(received / BYTES_PER_REPORT) > reports) progress?.(`Read ${Math.floor(received / 1e6)} MB.`);
      yield chunk;
    }
  }

  private async receive(bytes: Bytes): Promise<Checksum> {
    const parser = new FileParser();
    const checksum = new Checksum();
    let list: Stretch | undefined;
    for await (const text of decodeUnicode(this.metered(bytes), refuseBinary)) {
      this.hasUnreadBytes ||= text.includes('\uFFFD');
      let lines = '';
      for (const part of parser.write(text)) {
        if ('field' in part) this.head.set(part.field, part.value);
        else if ('list' in part) {
          const start = list?.end ?? 0;
          this.lists.set(part.list, (list = { start, end: start, rows: 0, hash: checksum.list(part.list) }));
        } else if (list) {
          const line = `${canonical(part.row)}\n`;
          this.meterRow(part.row, line.length);
          list.hash.update(line);
          list.end += Buffer.byteLength(line);
          list.rows++;
          lines += line;
        }
      }
      if (lines) await this.spool.append(lines);
    }
    parser.end();
    return checksum;
  }

  /** The version comes first: a later one may sum its content in another way. */
  private requireIntact(computed: Checksum): void {
    const { checksum, ...head } = Object.fromEntries(this.head);
    const { type, version } = head;
    if (typeof type !== 'string' || !type.startsWith('bamf-')) refuseFile(NO_EXPORT);
    if (type !== 'bamf-campaign' && type !== 'bamf-character' && type !== 'bamf-pack')
      refuseFile(`is a ${type}, not a campaign, a character or a pack`);
    if (typeof version === 'number' && version > FILE_VERSION)
      refuseFile(`is of version ${version}, newer than the ${FILE_VERSION} that this server reads; upgrade the server`);
    if (checksum === undefined) refuseFile('has no checksum');
    this.digest = computed.digest(head);
    // A pack holds no history to vouch for, and game masters edit theirs. But letters that an editor has spoiled are a loss.
    if (!this.edited || (type === 'bamf-pack' && !this.hasUnreadBytes)) return;
    if (type === 'bamf-pack') refuseFile('has letters that cannot be read; save it as UTF-8');
    const hint = this.hasUnreadBytes ? '; it may have been saved in another encoding than UTF-8' : '';
    refuseFile(`has been altered: its content does not match its checksum${hint}`);
  }
}

/** A file as an import takes it: its text, or a large one that was received ahead of the transaction. */
export type Document = string | ReceivedFile;

export const withFile = <Result>(document: Document, use: (file: ReceivedFile) => Promise<Result>): Promise<Result> =>
  typeof document === 'string' ? ReceivedFile.from([document], {}, use) : use(document);

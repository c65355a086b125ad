import { LRUCache } from 'lru-cache';
import type { Trace } from '../kernel/store/look-ups/reading';

const MOST_BYTES = 16_000_000;
/** For the tokens of one principal, who can so push out no more than that of the others'. */
const MOST_BYTES_EACH = MOST_BYTES / 8;
export const LARGEST_KEPT_REPLY = 250_000;
/** What the objects of an entry take, and those of each of its questions. */
const OVERHEAD = { entry: 500, question: 150 };

/** A reply as it goes on the wire. */
export interface Reply {
  type: string;
  body: Buffer;
  /** Of a body that has been compressed. */
  encoding?: string;
  /** Only a GET has one. */
  tag: string | undefined;
}

/** The last run of one request. */
export interface Run {
  principalId: string;
  /** Of the caller's `Confirmation`. */
  mark: string;
  trace: Trace;
  /** The campaigns whose allowance it was counted against. */
  metered: readonly (string | undefined)[];
  /** Null if it went by more than its trace. The trace then still says what the next run will need. */
  reply: Reply | null;
}

function sizeOf({ mark, trace: { questions, texts }, reply }: Run): number {
  const ofTrace = questions.reduce(
    (sum, { key }, index) => sum + OVERHEAD.question + key.length + (texts[index]?.length ?? 0),
    0,
  );
  return OVERHEAD.entry + mark.length + ofTrace + (reply?.body.length ?? 0);
}

/** A small buffer is a slice of a larger one, which it would keep alive. */
export function ownBuffer(contents: Buffer | string): Buffer {
  const buffer = Buffer.allocUnsafeSlow(Buffer.byteLength(contents));
  if (typeof contents === 'string') buffer.write(contents);
  else contents.copy(buffer);
  return buffer;
}

/** The last run of each request, by a hash of all that it was sent with. Nothing has to clear it: each use checks the trace. */
export class KeptReplies {
  /** By principal, with the oldest key first. */
  private readonly shares = new Map<string, { keys: Set<string>; bytes: number }>();
  private readonly runs = new LRUCache<string, Run>({
    maxSize: MOST_BYTES,
    dispose: (run, key) => {
      const share = this.shares.get(run.principalId);
      if (!share?.keys.delete(key)) return;
      share.bytes -= sizeOf(run);
      if (share.keys.size === 0) this.shares.delete(run.principalId);
    },
  });

  find(key: string): Run | undefined {
    const run = this.runs.get(key);
    const keys = run && this.shares.get(run.principalId)?.keys;
    if (keys?.delete(key)) keys.add(key);
    return run;
  }

  keep(key: string, run: Run): void {
    this.runs.delete(key);
    const size = sizeOf(run);
    if (size > MOST_BYTES_EACH) return;
    const own = this.shares.get(run.principalId);
    for (const oldest of own?.keys ?? []) {
      if (own && own.bytes + size <= MOST_BYTES_EACH) break;
      this.runs.delete(oldest);
    }
    this.runs.set(key, run, { size });
    const { keys, bytes } = this.shares.get(run.principalId) ?? { keys: new Set<string>(), bytes: 0 };
    this.shares.set(run.principalId, { keys: keys.add(key), bytes: bytes + size });
  }
}

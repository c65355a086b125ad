import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newEmbeddedStore } from './server';

/** A disk that knows what has been flushed to it. A server started with `env` keeps its data there. */
export async function newRecordedDisk() {
  const { folder, remove } = await newEmbeddedStore();
  const [disk, record] = ['disk', 'record'].map((name) => join(folder, name));
  for (const made of [disk, record]) mkdirSync(made);
  let cuts = 0;

  /** Each has the `end` at which it was complete, on the scale of `now`. */
  function events() {
    let end = 0;
    const lines = readFileSync(join(record, 'log'), 'utf8').trimEnd().split('\n');
    return lines.map((line) => ({ ...JSON.parse(line), end: (end += line.length + 1) }));
  }

  function rebuild(path, id, kept) {
    const { blocks = [], names = {} } = kept.get(id) ?? {};
    if (id.startsWith('file'))
      return writeFileSync(path, Buffer.concat(blocks.map((block) => readFileSync(join(record, block)))));
    mkdirSync(path);
    for (const [name, inner] of Object.entries(names)) rebuild(join(path, name), inner, kept);
  }

  return {
    env: {
      BAMF_DATA_DIR: join(disk, 'data'),
      TEST_FLUSH_RECORD: record,
      NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'record-flushes.cjs'))}`,
    },
    events,
    now: () => statSync(join(record, 'log')).size,

    /** The data folder as a power cut at a moment leaves it: nothing unflushed, or with `earlyNames` only the renames and deletions. */
    cutAt(moment, { earlyNames }) {
      const reached = events().filter(({ end, unflushed }) => end <= moment && (earlyNames || !unflushed));
      const copy = join(folder, `cut-${++cuts}`);
      rebuild(copy, `folder-${statSync(disk).ino}`, new Map(reached.map((event) => [event.id, event])));
      return join(copy, 'data');
    },

    remove,
  };
}

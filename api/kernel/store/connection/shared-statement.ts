import DataLoader from 'dataloader';
import type { Db, Statement } from './database';

const MOST_REQUESTS = 100;

type Work<Key, Found> = (db: Db, keys: readonly Key[]) => Promise<Found[]>;

/**
 * Lets the requests that are under way together share one statement. `find` answers each key in its place. Nothing is
 * kept, and the statement is sent after every one of them has asked, so none reads anything older than it would alone.
 */
export function shared<Key, Found>(find: Work<Key, Found>, mostRequests = MOST_REQUESTS): Work<Key, Found> {
  const loaders = new WeakMap<Db, DataLoader<readonly Key[], Found[]>>();
  const newLoader = (db: Db) =>
    new DataLoader<readonly Key[], Found[]>(
      async (asked) => {
        const found = await find(db, new Array<Key>().concat(...asked));
        return asked.map(({ length }) => found.splice(0, length));
      },
      // After the event loop has read every socket that is ready.
      { cache: false, maxBatchSize: mostRequests, batchScheduleFn: setImmediate },
    );
  return (given, keys) => {
    const db = given.underlying?.() ?? given;
    const loader = loaders.get(db) ?? newLoader(db);
    loaders.set(db, loader);
    return loader.load(keys);
  };
}

/**
 * The rows `k` of some arrays of text, numbered from 1 in `k.n`. Their lengths are hidden from the planner, which would
 * otherwise find a plan for each length better than its general one, and so plan the statement anew every time.
 */
export const keyRows = (...columns: string[]): string =>
  `unnest(${columns.map((_, index) => `(SELECT $${index + 1}::text[])`).join(', ')}) WITH ORDINALITY AS k (${columns.join(', ')}, n)`;

/** For a statement that gives each key's answer as the JSON `found`, or null. */
export async function findEach<Found>(db: Db, statement: Statement, values: unknown[]): Promise<(Found | null)[]> {
  return (await db.prepared<{ found: Found | null }>(statement, values)).map(({ found }) => found);
}

/** Some fields of the rows, each as an array, which is how `unnest` takes them. */
export const arraysOf = <Row>(rows: readonly Row[], ...fields: (keyof Row)[]): unknown[][] =>
  fields.map((field) => rows.map((row) => row[field]));

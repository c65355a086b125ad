import type { Db } from '../store/connection/database';

const lockNeeded = new Error('The command has SQL of its own, and so needs the lock.');

/**
 * Lets `play` try a command with no transaction, on a `Db` that runs no SQL. Null if it wanted any: nothing has
 * happened then, and the command is to be played again under the lock.
 */
export async function withoutSql<Played>(
  { records, systems }: Db,
  play: (db: Db) => Promise<Played>,
): Promise<Played | null> {
  const wanted = { sql: false };
  function stop(): never {
    wanted.sql = true;
    throw lockNeeded;
  }
  const db: Db = {
    records,
    systems,
    prepared: stop,
    get manager() {
      return stop();
    },
  };
  try {
    const played = await play(db);
    return wanted.sql ? null : played;
  } catch (error) {
    if (wanted.sql) return null;
    throw error;
  }
}

/** Within `withoutSql`, has the command played again under the lock. */
export const requireLock = (db: Db): Promise<unknown> => db.manager.query('SELECT');

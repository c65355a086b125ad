import type { Pool } from 'pg';

// A real Postgres has processes of its own for these. PGlite is the one session alone.

const LOOK_EVERY_MS = 1_000;
const VACUUM_EVERY_MS = 10 * 60_000;
/** The log is kept, and replayed after a crash, from the last checkpoint on. */
const CHECKPOINT_AFTER_BYTES = 16 * 1024 * 1024;

const LOG_IS_LONG = `SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_AFTER_BYTES}`;

const TABLES = `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables WHERE schemaname IN ('public', 'pg_catalog')`;
/** It samples 3,000 rows, a tenth of the usual. */
const analyze = (table: string) => `SET LOCAL default_statistics_target = 10; ANALYZE ${table}`;

/** Checkpoints and vacuums the embedded database, until the function that it returns is called. */
export function startUpkeep(pool: Pool, onError: (error: unknown) => void): () => Promise<void> {
  let vacuumAt = Date.now() + VACUUM_EVERY_MS;
  let working: Promise<void> | undefined;

  async function work(): Promise<void> {
    if (Date.now() >= vacuumAt) {
      vacuumAt = Date.now() + VACUUM_EVERY_MS;
      // A statement for each, so that requests get the connection in between.
      for (const { name } of (await pool.query<{ name: string }>(TABLES)).rows) {
        await pool.query(`VACUUM ${name}`);
        await pool.query(analyze(name));
      }
    }
    if ((await pool.query(LOG_IS_LONG)).rowCount) await pool.query('CHECKPOINT');
  }

  const timer = setInterval(() => {
    working ??= work()
      .catch(onError)
      .finally(() => (working = undefined));
  }, LOOK_EVERY_MS).unref();
  return async () => {
    clearInterval(timer);
    await working;
  };
}

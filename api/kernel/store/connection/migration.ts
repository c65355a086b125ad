import { MigrationExecutor, QueryFailedError, type QueryRunner } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { StartFailure } from '../../host/start-failure';
import type { Database } from './database';
import { closeToOtherRoles } from './privacy';
import { allowSlowStatements } from './reply-deadline';

const MIGRATION_LOCK = 0x62616d66;

/** They belong to one server, or can be made again, and so have no entity and are in no backup. */
const LOCAL_TABLES = [
  'first_sign_in_codes',
  'migrations',
  'migrations_id_seq',
  'rate_limits',
  'search_lines',
  'search_marks',
  'server_identity',
];

/** Until the transaction ends, no other process changes the shape of the tables. */
export async function lockMigrations(runner: QueryRunner): Promise<void> {
  await allowSlowStatements(runner.manager);
  await runner.query('SET LOCAL lock_timeout = 0');
  await runner.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
}

/** The migrations that a database has had, oldest first. It writes nothing, and refuses one of a newer version. */
export async function pastMigrations(runner: QueryRunner): Promise<string[]> {
  if (!(await runner.hasTable('migrations'))) return [];
  const past = await runner.manager.query<{ name: string }[]>('SELECT name FROM migrations ORDER BY timestamp');
  if (past.some(({ name }) => !MIGRATIONS.some((known) => known.name === name)))
    throw new StartFailure('The database was written by a newer version of bamf-server; upgrade this one.');
  return past.map(({ name }) => name);
}

/** For a transaction that holds the lock. */
export async function runPending(
  { source, tables }: Database,
  runner: QueryRunner,
  progress: (line: string) => void,
): Promise<void> {
  const ran = await new MigrationExecutor(source, runner).executePendingMigrations();
  await closeToOtherRoles(runner, [...tables, ...LOCAL_TABLES]);
  const [first, ...more] = ran;
  if (first) progress(`Ran ${first.name}${more.length > 0 ? ` and ${more.length} more` : ''}.`);
}

/** Runs what is pending under a lock, so that replicas can start together. The embedded database is copied first. */
export function migrate(database: Database, progress: (line: string) => void = () => undefined): Promise<void> {
  return database
    .transaction(async (_, runner) => {
      await requireUnicode(runner);
      await lockMigrations(runner);
      const { length } = await pastMigrations(runner);
      if (database.embedded && length > 0 && length < MIGRATIONS.length)
        progress(`Copied the database to ${await database.embedded.keepCopy()} before upgrading it.`);
      await runPending(database, runner, progress);
    })
    .catch((error: unknown) => {
      throw error instanceof QueryFailedError
        ? new StartFailure(`Cannot migrate the database: ${error.message}`)
        : error;
    });
}

/** SQL_ASCII keeps whatever bytes it is sent, and so loses nothing either. */
async function requireUnicode({ manager }: QueryRunner): Promise<void> {
  const [row] = await manager.query<{ server_encoding: string }[]>('SHOW server_encoding');
  if (!row || ['UTF8', 'SQL_ASCII'].includes(row.server_encoding)) return;
  throw new StartFailure(
    `The database's encoding is ${row.server_encoding}, which cannot hold all that people type. Make one with \`createdb --encoding UTF8 --locale C --template template0\`, and move any data with \`bamf backup\` and \`bamf restore\`.`,
  );
}

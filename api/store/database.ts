import { Client, Pool, type QueryConfig, type QueryResultRow } from 'pg';
import {
  AbstractLogger,
  DataSource,
  type EntityManager,
  MigrationExecutor,
  QueryFailedError,
  type QueryRunner,
} from 'typeorm';
import { MIGRATIONS } from '../../migrations';
import { openEmbedded } from './embedded/open';
import type { FolderLock } from './embedded/folder-lock';
import { ENTITIES } from './entities';
import { poolSettings, type PostgresLocation, requireRoleTimeouts } from './pool-settings';
import { RecordCache } from './record-cache';
import { errorMessage, StartFailure } from './start-failure';

/** SQL that is parsed and planned once for each connection. */
export interface Statement {
  name: string;
  text: string;
}

/** The pool, or one transaction on it. */
export interface Session {
  readonly manager: EntityManager;
  readonly records: RecordCache;
  prepared<Row extends QueryResultRow>(statement: Statement, values: unknown[]): Promise<Row[]>;
}

export type DatabaseLocation = PostgresLocation | { folder: string };

const MIGRATION_LOCK = 0x62616d66;

/** For the operator's long transactions, which may wait on a slow disk. */
export const WITHOUT_TIMEOUTS = 'SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0';

/** Until the transaction ends, no other process changes the shape of the tables. */
export async function lockMigrations(runner: QueryRunner): Promise<void> {
  await runner.query('SET LOCAL lock_timeout = 0');
  await runner.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
}

/** Whatever its settings, TypeORM's own logger prints a failed migration on standard output. */
class Silence extends AbstractLogger {
  protected writeLog(): void {
    // Every error that it would print is also thrown.
  }
}

/** Postgres or the embedded database: both are reached through the same driver and the same code. */
export class Database implements Session {
  readonly records = new RecordCache();

  private constructor(
    readonly source: DataSource,
    /** Present on the embedded database. */
    readonly folderLock: FolderLock | null,
    private readonly closeEngine: () => Promise<void>,
    /** False behind a pooler in transaction mode, where a connection keeps no prepared statement and no LISTEN. */
    readonly ownsConnections: boolean,
  ) {}

  static async open(
    location: DatabaseLocation,
    onIdleError: (error: unknown) => void = () => undefined,
  ): Promise<Database> {
    const embedded = 'folder' in location ? await openEmbedded(location.folder) : null;
    const source = new DataSource({
      type: 'postgres',
      ...('url' in location && { url: location.url }),
      applicationName: 'bamf',
      extra: 'url' in location ? poolSettings(location) : embedded?.pool,
      poolErrorHandler: onIdleError,
      logger: new Silence(),
      installExtensions: false,
      entities: ENTITIES,
      migrations: MIGRATIONS,
    });
    const ownsConnections = 'folder' in location || location.poolMode !== 'transaction';
    const database = new Database(source, embedded?.lock ?? null, async () => embedded?.close(), ownsConnections);
    try {
      await source.initialize();
    } catch (error) {
      await embedded?.close();
      throw new StartFailure(`Cannot reach the database at ${describe(location)}: ${errorMessage(error)}`);
    }
    if (!ownsConnections) {
      await requireRoleTimeouts(source.manager).catch(async (error: unknown) => {
        await database.close();
        throw error;
      });
    }
    return database;
  }

  get manager(): EntityManager {
    return this.source.manager;
  }

  get pool(): Pool {
    const { driver } = this.source;
    if ('master' in driver && driver.master instanceof Pool) return driver.master;
    throw new TypeError('TypeORM’s pool is not one of the pg driver.');
  }

  async prepared<Row extends QueryResultRow>(statement: Statement, values: unknown[]): Promise<Row[]> {
    return (await this.pool.query<Row>(this.queryOf(statement, values))).rows;
  }

  /** `work` must use only the session that it is given: the embedded database has one connection. */
  async transaction<Result>(
    work: (session: Session, runner: QueryRunner) => Promise<Result>,
    isolation?: 'REPEATABLE READ',
  ): Promise<Result> {
    const runner = this.source.createQueryRunner();
    try {
      await runner.startTransaction(isolation);
      const result = await work(this.sessionOn(runner), runner);
      await runner.commitTransaction();
      return result;
    } catch (error) {
      // If the connection is gone, so is the transaction, and the first error is the one to report.
      await runner.rollbackTransaction().catch(() => undefined);
      throw error;
    } finally {
      await runner.release();
    }
  }

  /** Runs what is pending under a lock, so that replicas can start together. Returns the names of what it ran. */
  migrate(): Promise<string[]> {
    return this.transaction(async (_, runner) => {
      await lockMigrations(runner);
      const executor = new MigrationExecutor(this.source, runner);
      const known = MIGRATIONS.map(({ name }) => name);
      if ((await executor.getExecutedMigrations()).some(({ name }) => !known.includes(name))) {
        throw new StartFailure('The database was written by a newer version of bamf-server; upgrade this one.');
      }
      return (await executor.executePendingMigrations()).map(({ name }) => name);
    }).catch((error: unknown) => {
      throw error instanceof QueryFailedError
        ? new StartFailure(`Cannot migrate the database: ${error.message}`)
        : error;
    });
  }

  async close(): Promise<void> {
    await this.source.destroy();
    await this.closeEngine();
  }

  private sessionOn(runner: QueryRunner): Session {
    return {
      manager: runner.manager,
      records: this.records,
      prepared: async <Row extends QueryResultRow>(statement: Statement, values: unknown[]) => {
        const client: unknown = await runner.connect();
        if (!(client instanceof Client)) throw new TypeError('TypeORM’s connection is not one of the pg driver.');
        return (await client.query<Row>(this.queryOf(statement, values))).rows;
      },
    };
  }

  private queryOf({ name, text }: Statement, values: unknown[]): QueryConfig {
    return this.ownsConnections ? { name, text, values } : { text, values };
  }
}

/** Where the database is, without its password. */
export function describe(location: DatabaseLocation): string {
  if ('folder' in location) return location.folder;
  const { host, pathname } = new URL(location.url);
  return host + pathname;
}

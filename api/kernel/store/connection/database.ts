import { Client, DatabaseError, Pool, type PoolConfig, type QueryConfig, type QueryResultRow } from 'pg';
import { AbstractLogger, DataSource, type EntityManager, type QueryRunner } from 'typeorm';
import { MIGRATIONS } from '../../../../migrations';
import { errorCode, errorMessage, StartFailure } from '../../host/start-failure';
import type { RuleSystems } from '../../rules/systems';
import { type Embedded, openEmbedded } from '../embedded/open';
import { dropSnapshot } from '../embedded/snapshot';
import { RecordCache } from '../records/record-cache';
import { KERNEL_TABLES } from '../tables';
import { isOutage, READ_ONLY } from './outage';
import { poolSettings, type PostgresLocation, requireRoleSettings } from './pool-settings';
import { enforceReplyDeadline, restoreDeadlineOnRelease } from './reply-deadline';
import { withTlsModes } from './tls';

/** SQL that is parsed and planned once for each connection. */
export interface Statement {
  name: string;
  text: string;
}

/** The pool, or one transaction on it. */
export interface Db {
  readonly manager: EntityManager;
  readonly records: RecordCache;
  /** The games whose records it can read. */
  readonly systems: RuleSystems;
  prepared<Row extends QueryResultRow>(statement: Statement, values: unknown[]): Promise<Row[]>;
  /** Of one that stands in for another: that other, for SQL that is about to run. */
  underlying?(): Db;
}

export type DatabaseLocation = PostgresLocation | { folder: string };

/** What the games and the features keep in it. */
interface Contents {
  tables: readonly (new () => object)[];
  systems: RuleSystems;
}

interface Options extends Contents {
  onIdleError: (error: unknown) => void;
}

/** Whatever its settings, TypeORM's own logger prints a failed migration on standard output. */
class Silence extends AbstractLogger {
  protected writeLog(): void {
    // Every error that it would print is also thrown.
  }
}

const connect = (pool: PoolConfig, { tables, onIdleError }: Options): Promise<DataSource> =>
  new DataSource({
    type: 'postgres',
    applicationName: 'bamf',
    extra: pool,
    poolErrorHandler: onIdleError,
    logger: new Silence(),
    installExtensions: false,
    entities: [...KERNEL_TABLES, ...tables],
    migrations: MIGRATIONS,
  }).initialize();

/** Postgres or the embedded database: both are reached through the same driver and the same code. */
export class Database implements Db {
  readonly records: RecordCache;
  readonly systems: RuleSystems;
  /** The names of the entities' tables, each after those that it refers to. */
  readonly tables: string[];

  private constructor(
    { systems, tables }: Contents,
    readonly source: DataSource,
    /** Null on Postgres. */
    readonly embedded: Embedded | null,
    /** The URL by which Postgres was reached. Null on the embedded database. */
    readonly url: string | null,
    /** False behind a pooler in transaction mode, where a connection keeps no prepared statement and no LISTEN. */
    readonly ownsConnections: boolean,
  ) {
    this.records = new RecordCache(embedded ? 'embedded' : 'postgres');
    this.systems = systems;
    this.tables = [...KERNEL_TABLES, ...tables].map((entity) => source.getMetadata(entity).tableName);
    restoreDeadlineOnRelease(this.pool);
  }

  static async open(
    location: DatabaseLocation,
    contents: Contents,
    onIdleError: Options['onIdleError'] = () => undefined,
  ): Promise<Database> {
    const options = { ...contents, onIdleError };
    try {
      return await ('folder' in location
        ? Database.inFolder(location.folder, options)
        : Database.onPostgres(location, options));
    } catch (error) {
      if (error instanceof StartFailure) throw error;
      throw new StartFailure(`Cannot reach the database at ${describe(location)}: ${errorMessage(error)}`);
    }
  }

  private static async inFolder(folder: string, options: Options): Promise<Database> {
    const embedded = await openEmbedded(folder);
    try {
      const source = await connect(embedded.pool, options);
      await dropSnapshot(source.manager);
      return new Database(options, source, embedded, null, true);
    } catch (error) {
      await embedded.close();
      throw error;
    }
  }

  private static async onPostgres(location: PostgresLocation, options: Options): Promise<Database> {
    const failures: unknown[] = [];
    for (const url of withTlsModes(location.url)) {
      const pool = { ...poolSettings(location, enforceReplyDeadline), connectionString: url };
      const source = await connect(pool, options).catch((error: unknown) => {
        if (isOutage(error)) throw error;
        failures.push(error);
      });
      if (!source) continue;
      const database = new Database(options, source, null, url, location.poolMode !== 'transaction');
      try {
        if (!database.ownsConnections) await requireRoleSettings(source.manager);
        return database;
      } catch (error) {
        await database.close();
        throw error;
      }
    }
    // What Postgres itself said, such as that the password is wrong, tells more than that it has no TLS.
    const said = failures.filter((failure) => failure instanceof DatabaseError);
    throw new Error([...new Set((said.length > 0 ? said : failures).map(errorMessage))].join('; '));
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

  /** `work` must use only the `db` that it is given: the embedded database has one connection. */
  async transaction<Result>(
    work: (db: Db, runner: QueryRunner) => Promise<Result>,
    isolation?: 'REPEATABLE READ',
  ): Promise<Result> {
    const runner = this.source.createQueryRunner();
    try {
      await runner.startTransaction(isolation);
      const result = await work(this.dbOn(runner), runner);
      await runner.commitTransaction();
      return result;
    } catch (error) {
      // If the connection is gone, so is the transaction, and the first error is the one to report.
      await runner.rollbackTransaction().catch(() => undefined);
      // A connection stays read-only when its database no longer is, or has been replaced by another primary.
      if (errorCode(error) === READ_ONLY) await (await clientOf(runner)).end();
      throw error;
    } finally {
      await runner.release();
    }
  }

  async close(): Promise<void> {
    await this.source.destroy();
    await this.embedded?.close();
  }

  private dbOn(runner: QueryRunner): Db {
    return {
      manager: runner.manager,
      records: this.records,
      systems: this.systems,
      prepared: async <Row extends QueryResultRow>(statement: Statement, values: unknown[]) =>
        (await (await clientOf(runner)).query<Row>(this.queryOf(statement, values))).rows,
    };
  }

  private queryOf({ name, text }: Statement, values: unknown[]): QueryConfig {
    return this.ownsConnections ? { name, text, values } : { text, values };
  }
}

async function clientOf(runner: QueryRunner): Promise<Client> {
  const client: unknown = await runner.connect();
  if (client instanceof Client) return client;
  throw new TypeError('TypeORM’s connection is not one of the pg driver.');
}

/** Where the database is, without its password. */
export function describe(location: DatabaseLocation): string {
  if ('folder' in location) return location.folder;
  const { host, pathname } = new URL(location.url);
  return host + pathname;
}

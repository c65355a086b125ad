import type { QueryResultRow } from 'pg';
import type { QueryRunner } from 'typeorm';
import { KeyedSemaphore } from '../../host/keyed-semaphore';
import { withSnapshot } from '../embedded/snapshot';
import type { Database, Db, Statement } from './database';
import { allowSlowStatements } from './reply-deadline';

/** Has `work` read the whole database as of one moment, for as long as it likes. `catalog` is for asking about the tables themselves. */
export type ReadSnapshot = <Result>(work: (db: Db, catalog: QueryRunner) => Promise<Result>) => Promise<Result>;

/** For a process that has a connection to spare. It writes nothing. */
export const snapshotInTransaction =
  (database: Database): ReadSnapshot =>
  (work) =>
    database.transaction(async (db, runner) => {
      await allowSlowStatements(db.manager);
      // Its reader may wait for a slow disk. Without row security, a role that it would hide rows from gets an error.
      await db.manager.query(
        `SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL row_security = off; SET LOCAL TimeZone = 'UTC'`,
      );
      return work(db, runner);
    }, 'REPEATABLE READ');

/** For a server on the embedded database. */
export function snapshotBesidePlay(database: Database): ReadSnapshot {
  const turns = new KeyedSemaphore(1);
  return async (work) => {
    const release = await turns.acquire('snapshot');
    return withSnapshot(database.manager, database.tables, (schema) =>
      work(dbIn(database, schema), runnerIn(database, 'public')),
    ).finally(release);
  };
}

/** It takes the connection only for each statement. */
function runnerIn(database: Database, schema: string): QueryRunner {
  const query = (text: string, values?: unknown[], structured?: boolean): Promise<unknown> =>
    database.transaction(async (_, own) => {
      await own.query(`SET LOCAL search_path = ${schema}; SET LOCAL TimeZone = 'UTC'`);
      return structured ? own.query(text, values, true) : (own.query(text, values) as Promise<unknown>);
    });
  return Object.assign(database.source.createQueryRunner(), { query });
}

function dbIn(database: Database, schema: string): Db {
  const { manager } = runnerIn(database, schema);
  return {
    manager,
    records: database.records,
    systems: database.systems,
    prepared: <Row extends QueryResultRow>({ text }: Statement, values: unknown[]) =>
      manager.query<Row[]>(text, values),
  };
}

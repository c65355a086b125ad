import { existsSync } from 'node:fs';
import { type EntityMetadata, MigrationExecutor, type QueryRunner } from 'typeorm';
import { type Database, WITHOUT_TIMEOUTS } from '../database';
import { ENTITIES } from '../entities';
import { type Census, isEmpty, takeCensus } from './census';
import { writeLines } from './file';
import { BadBackup, encode, type Part } from './format';
import { type Progress, reported } from './progress';

const ROWS_PER_FETCH = 200;

/** Writes the table of every entity to a file, all as of one moment. */
export function backUp(database: Database, file: string, progress: Progress): Promise<Census> {
  return database.transaction(async (session, runner) => {
    await runner.query(`${WITHOUT_TIMEOUTS}; SET LOCAL TimeZone = 'UTC'`);
    const census = await takeCensus(session);
    // A command that is run without the server's settings finds a new database, and must not replace last night's backup.
    if (isEmpty(census) && existsSync(file))
      throw new BadBackup('exists, and this database has no users or campaigns; check DATABASE_URL and BAMF_DATA_DIR');
    await writeLines(file, encode(reported(partsOf(database, runner), progress)));
    return census;
  }, 'REPEATABLE READ');
}

async function* partsOf({ source }: Database, runner: QueryRunner): AsyncGenerator<Part> {
  const executed = await new MigrationExecutor(source, runner).getExecutedMigrations();
  const migrations = executed.sort((a, b) => a.timestamp - b.timestamp).map(({ name }) => name);
  yield { header: { createdAt: new Date().toISOString(), migrations } };
  for (const entity of ENTITIES) yield* tableOf(source.getMetadata(entity), runner);
}

async function* tableOf(entity: EntityMetadata, { manager }: QueryRunner): AsyncGenerator<Part> {
  const { tableName: table } = entity;
  const columns = entity.columns.map(({ databaseName }) => databaseName);
  yield { heading: { table, columns, rows: await manager.count(entity.target) } };

  const key = entity.primaryColumns.map(({ databaseName }) => `"${databaseName}"`).join();
  await manager.query(
    `DECLARE dump NO SCROLL CURSOR FOR SELECT row_to_json(t)::text AS row FROM "${table}" t ORDER BY ${key}`,
  );
  let rows: { row: string }[];
  do {
    rows = await manager.query<{ row: string }[]>(`FETCH ${ROWS_PER_FETCH} FROM dump`);
    yield* rows;
  } while (rows.length === ROWS_PER_FETCH);
  await manager.query('CLOSE dump');
}

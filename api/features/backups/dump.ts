import { existsSync } from 'node:fs';
import type { Database, Db } from '../../kernel/store/connection/database';
import { migrate, pastMigrations } from '../../kernel/store/connection/migration';
import type { ReadSnapshot } from '../../kernel/store/connection/snapshot';
import { type Census, isEmpty, takeCensus } from './census';
import { writeLines } from './file';
import { BadBackup, encode, type Part } from './format';
import { type Shape, TablePages } from './pages';
import { type Progress, reported } from './progress';

/** From the catalog and not from the entities, since the tables may still be those of an older version. */
const SHAPES = `
  SELECT name AS table,
    ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) AS columns,
    ARRAY(
      SELECT attname::text FROM pg_constraint, unnest(conkey) WITH ORDINALITY AS k (attnum, place) JOIN pg_attribute USING (attnum)
      WHERE conrelid = c.oid AND contype = 'p' AND attrelid = c.oid ORDER BY place) AS key
  FROM unnest($1::text[]) WITH ORDINALITY AS wanted (name, place) JOIN pg_class c ON c.oid = to_regclass(name)
  ORDER BY wanted.place`;

/** Writes the table of every entity to a file, all as of one moment. It leaves an older version's tables as they are. */
export async function backUp(
  database: Database,
  readSnapshot: ReadSnapshot,
  file: string,
  progress: Progress,
): Promise<Census> {
  // A database that has no tables yet has nothing that a migration could harm.
  if ((await database.transaction((_, runner) => pastMigrations(runner))).length === 0) await migrate(database);
  return readSnapshot(async (db, catalog) => {
    const migrations = await pastMigrations(catalog);
    const shapes = await catalog.manager.query<Shape[]>(SHAPES, [database.tables]);
    const unlisted = await findUnlisted(db, shapes);
    const { users, campaigns } = await takeCensus(db);
    const census = { users, campaigns: campaigns - unlisted.length };
    // A command that is run without the server's settings finds a new database, and must not replace last night's backup.
    if (isEmpty(census) && existsSync(file))
      throw new BadBackup('exists, and this database has no users or campaigns; check DATABASE_URL and BAMF_DATA_DIR');

    async function* parts(): AsyncGenerator<Part> {
      yield { header: { createdAt: new Date().toISOString(), migrations } };
      for (const shape of shapes) {
        const pages = new TablePages(db.manager, shape, unlisted);
        yield { heading: { table: shape.table, columns: shape.columns, rows: await pages.count() } };
        for await (const row of pages.rows()) yield { row };
      }
    }
    await writeLines(file, encode(reported(parts(), progress)));
    return census;
  });
}

/** The campaigns that are half imported or half deleted. An older version has none. */
async function findUnlisted({ manager }: Db, shapes: readonly Shape[]): Promise<string[]> {
  if (!shapes.some(({ columns }) => columns.includes('unlisted_until'))) return [];
  const rows = await manager.query<{ id: string }[]>('SELECT id FROM campaigns WHERE unlisted_until IS NOT NULL');
  return rows.map(({ id }) => id);
}

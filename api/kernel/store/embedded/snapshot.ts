import type { EntityManager } from 'typeorm';

// A transaction would hold the one connection for as long as it read. So a snapshot is made by copying on write: a
// trigger keeps each row of the moment that is about to change, and a view of each table shows the rows that are older
// than the moment, with those that were kept. The views have the tables' names, in a schema of their own.

const SCHEMA = 'bamf_snapshot';

/** False until the moment has been set. */
const isOlder = (transaction: string) => `age(${transaction}) > (SELECT age(began) FROM ${SCHEMA}.moment)`;

const SET_UP = `
  CREATE SCHEMA ${SCHEMA};
  CREATE TABLE ${SCHEMA}.moment (began xid);
  CREATE FUNCTION ${SCHEMA}.keep() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF ${isOlder('OLD.xmin')} THEN
      EXECUTE format('INSERT INTO ${SCHEMA}.%I SELECT ($1).*', 'kept_' || TG_TABLE_NAME) USING OLD;
    END IF;
    RETURN NULL;
  END $$`;

const COLUMNS = `
  SELECT string_agg(quote_ident(attname), ',' ORDER BY attnum) AS columns FROM pg_attribute
  WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped`;

/** The condition stands outside the union, or no index could give the rows in order. Transaction 2 is older than any. */
const watching = (table: string, columns: string) => `
  CREATE TABLE ${SCHEMA}.kept_${table} (LIKE ${table} INCLUDING INDEXES);
  CREATE VIEW ${SCHEMA}.${table} AS SELECT ${columns} FROM (
    SELECT *, xmin AS written_by FROM ${table} UNION ALL SELECT *, '2'::xid FROM ${SCHEMA}.kept_${table}) both_tables
  WHERE ${isOlder('written_by')};
  CREATE TRIGGER ${SCHEMA} AFTER UPDATE OR DELETE ON ${table} FOR EACH ROW EXECUTE FUNCTION ${SCHEMA}.keep()`;

/** With its triggers. A crash leaves one behind, which would stand in the way of a migration. */
export const dropSnapshot = (manager: EntityManager): Promise<void> =>
  manager.query(`DROP SCHEMA IF EXISTS ${SCHEMA} CASCADE`);

/** Gives `work` the schema whose views show the tables as they are now. There can be one at a time. */
export async function withSnapshot<Result>(
  manager: EntityManager,
  tables: readonly string[],
  work: (schema: string) => Promise<Result>,
): Promise<Result> {
  await dropSnapshot(manager);
  try {
    await manager.query(SET_UP);
    for (const table of tables) {
      const [found] = await manager.query<{ columns: string }[]>(COLUMNS, [table]);
      await manager.query(watching(table, found?.columns ?? ''));
    }
    await manager.query(`INSERT INTO ${SCHEMA}.moment VALUES (pg_current_xact_id()::xid)`);
    return await work(SCHEMA);
  } finally {
    for (const table of tables)
      await manager.query(
        `DROP TRIGGER IF EXISTS ${SCHEMA} ON ${table}; DROP TABLE IF EXISTS ${SCHEMA}.kept_${table} CASCADE`,
      );
    await dropSnapshot(manager);
  }
}

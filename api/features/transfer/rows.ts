import { type EntityTarget, IsNull, type ObjectLiteral } from 'typeorm';
import type { Db } from '../../kernel/store/connection/database';
import { findRevisionsAsOf } from '../../kernel/store/queries/revisions';
import { chaining } from '../../kernel/store/records/chains';
import type { StoredRecord } from '../../kernel/store/records/stored-record';
import { CampaignRow } from '../../kernel/store/tables/campaigns';
import type { RevisionRow } from '../../kernel/store/tables/journal';

/** Few enough that a page is done with before the garbage collector takes it for long-lived. */
const PAGE_ROWS = 64;

interface Selection<Row> {
  campaignId: string;
  /** The rest of a unique key. Pages follow it, so an index must too. */
  order: readonly (keyof Row & string)[];
  only?: Partial<Row>;
  /** The last journal entry whose rows are wanted. */
  through?: number;
}

/** A campaign's rows of one table, a page at a time. */
export async function* pagesOf<Row extends ObjectLiteral>(
  { manager }: Db,
  entity: EntityTarget<Row>,
  { campaignId, order, only, through }: Selection<Row>,
): AsyncGenerator<Row[]> {
  const columns = order.map((property) => `t.${property}`);
  for (let last: Row | undefined; ;) {
    const query = manager
      .createQueryBuilder(entity, 't')
      .where({ campaignId, ...only })
      .limit(PAGE_ROWS);
    for (const column of columns) query.addOrderBy(column);
    if (last)
      query.andWhere(`(${columns.join(', ')}) > (:...last)`, { last: order.map((key): unknown => last?.[key]) });
    const { entities: rows, raw } = await query.getRawAndEntities();
    // The driver's callback holds this list until a full garbage collection, and pages would pile up till then.
    raw.length = 0;
    // Filtered here: given this condition too, a planner without statistics sorts the whole table for every page.
    yield through === undefined ? rows : rows.filter(({ sequence }) => sequence <= through);
    if (rows.length < PAGE_ROWS) return;
    last = rows.at(-1);
  }
}

const RECORDS = `SELECT id, created FROM records WHERE campaign_id = $1 AND id > $2 ORDER BY id LIMIT ${PAGE_ROWS}`;

/** Likewise its records, as the entry `sequence` left them. */
export async function* pagesOfRecords(db: Db, campaignId: string, sequence: number): AsyncGenerator<StoredRecord[]> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Pick<StoredRecord, 'id' | 'created'>[] = await db.manager.query(RECORDS, [campaignId, after]);
    const revisions = await findRevisionsAsOf(
      db,
      rows.map(({ id }) => ({ campaignId, id, sequence })),
    );
    yield rows.flatMap((row, index) => (revisions[index] ? { ...revisions[index], ...row } : []));
    after = rows[PAGE_ROWS - 1]?.id;
  }
}

/** Waits for a reading of history. A campaign that was deleted meanwhile took the rest with it, whether or not that showed. */
export const unlessDeleted = ({ manager }: Db, campaignId: string, reading: Promise<void>, refusal: () => never) =>
  reading.finally(async () => {
    if (!(await manager.existsBy(CampaignRow, { id: campaignId, unlistedUntil: IsNull() }))) refusal();
  });

/** Takes whole revisions, each record's in order, and gives the rows that store them. */
export function storing(): (revision: Omit<RevisionRow, 'base' | 'patch'> & { document: object }) => RevisionRow {
  const chain = chaining();
  return (revision) => {
    const { base, patch } = chain(revision.recordId, revision.version, revision.document);
    return { ...revision, base, patch, document: patch ? null : revision.document };
  };
}

/** Inserts any number of rows as one parameter of one statement. */
export async function insertRows<Row extends ObjectLiteral>(
  { manager }: Db,
  entity: new () => Row,
  rows: readonly NoInfer<Row>[],
): Promise<void> {
  const { tableName, columns } = manager.getRepository(entity).metadata;
  const named = rows.map((row) =>
    Object.fromEntries(
      columns.map(({ databaseName, propertyName }): [string, unknown] => [databaseName, row[propertyName]]),
    ),
  );
  await manager.query(`INSERT INTO ${tableName} SELECT * FROM json_populate_recordset(NULL::${tableName}, $1)`, [
    JSON.stringify(named),
  ]);
}

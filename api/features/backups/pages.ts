import type { EntityManager } from 'typeorm';

// Each statement does a bounded part of a table, since nothing else runs on the embedded database meanwhile.

const ROWS_COUNTED = 1_000;
/** Its bytes are as stored, and so compressed. */
const PAGE = { rows: 250, bytes: 64 * 1024 };

export interface Shape {
  table: string;
  columns: string[];
  key: string[];
}

/** One table in the order of its key, without the rows of some campaigns. */
export class TablePages {
  private readonly key: string;
  private readonly keyAsText: string;
  private readonly isWanted: string;

  constructor(
    private readonly manager: EntityManager,
    private readonly shape: Shape,
    private readonly exceptCampaigns: readonly string[],
  ) {
    const { table, columns, key } = shape;
    this.key = key.map((column) => `"${column}"`).join();
    this.keyAsText = `ARRAY[${key.map((column) => `"${column}"::text`).join()}]`;
    const campaign = table === 'campaigns' ? 'id' : columns.includes('campaign_id') ? 'campaign_id' : 'NULL';
    this.isWanted = `(${campaign} = ANY($1::text[])) IS NOT TRUE`;
  }

  async count(): Promise<number> {
    const select = (page: string) => `
      SELECT (SELECT count(*)::int FROM ${page} WHERE ${this.isWanted}) AS wanted, ${this.keyAsText} AS key
      FROM ${page} ORDER BY ${this.shape.key.map((column) => `t."${column}" DESC`).join()} LIMIT 1`;
    let count = 0;
    for await (const [row] of this.pages<{ wanted: number }>(ROWS_COUNTED, select)) count += row?.wanted ?? 0;
    return count;
  }

  /** As the JSON text that Postgres writes. */
  async *rows(): AsyncGenerator<string> {
    const bytes = this.shape.columns.map((column) => `coalesce(pg_column_size("${column}"), 0)`).join(' + ');
    const select = (page: string) => `
      SELECT CASE WHEN ${this.isWanted} THEN (
        SELECT row_to_json(whole)::text FROM (SELECT ${this.shape.columns.map((column) => `t."${column}"`).join()}) whole) END AS json,
        ${this.keyAsText} AS key
      FROM (SELECT *, sum(${bytes}) OVER earlier AS bytes_before FROM ${page}
        WINDOW earlier AS (ORDER BY ${this.key} ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)) t
      WHERE coalesce(bytes_before, 0) < ${PAGE.bytes} ORDER BY ${this.shape.key.map((column) => `t."${column}"`).join()}`;
    for await (const rows of this.pages<{ json: string | null }>(PAGE.rows, select))
      for (const { json } of rows) if (json !== null) yield json;
  }

  /** `select` reads from a page called `t`. The next page follows the `key` of the last row that it gives. */
  private async *pages<Row>(limit: number, select: (page: string) => string): AsyncGenerator<Row[]> {
    for (let after: string[] | undefined = []; after;) {
      const beyond = after.length > 0 ? `WHERE (${this.key}) > (${after.map((_, at) => `$${at + 2}`).join()})` : '';
      const rows: (Row & { key: string[] })[] = await this.manager.query(
        `WITH page AS (SELECT * FROM "${this.shape.table}" ${beyond} ORDER BY ${this.key} LIMIT ${limit}) ${select('page t')}`,
        [this.exceptCampaigns, ...after],
      );
      after = rows.at(-1)?.key;
      yield rows;
    }
  }
}

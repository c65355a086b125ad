import { isDeepStrictEqual } from 'node:util';
import { Any } from 'typeorm';
import { errorMessage } from '../../kernel/host/start-failure';
import { brokenInvariants } from '../../kernel/rules/stored/invariants';
import { idsOf, referencesOf } from '../../kernel/rules/stored/links';
import type { Link } from '../../kernel/rules/stored/record-kinds';
import { upgradesSince } from '../../kernel/rules/stored/upgrades';
import type { RuleSystem } from '../../kernel/rules/system';
import type { Db } from '../../kernel/store/connection/database';
import { columnsOf, RECORD_COLUMNS, type StoredRecord } from '../../kernel/store/records/stored-record';
import { upgraded } from '../../kernel/store/records/upgraded';
import { RecordRow } from '../../kernel/store/tables/journal';

const PAGE = 100;

type Row = StoredRecord & ReturnType<typeof columnsOf>;

const RECORDS = `
  SELECT kind, search, player, archived, removed, links, next_due AS "nextDue", ended_at AS "endedAt", ${RECORD_COLUMNS} FROM records r WHERE campaign_id = $1 AND id > $2 ORDER BY r.id LIMIT ${PAGE}`;

const SUMS = `
  SELECT holder, currency, sum(amount)::float8 AS sum, max(ARRAY[sequence, position]) AS "end" FROM (
    SELECT * FROM ledger WHERE campaign_id = $1 AND holder <= $2 AND (holder, currency, sequence, position) > ($3, $4, $5, $6)
    ORDER BY holder, currency, sequence, position LIMIT (SELECT 2000)) part
  GROUP BY holder, currency ORDER BY holder, currency`;

interface LedgerSum {
  holder: string;
  currency: string;
  sum: number;
}

interface Linking {
  row: Row;
  links: Link[];
}

/** The faults that show only once a record's document is read. */
export async function* recordFaults(db: Db, campaignId: string, system: RuleSystem): AsyncGenerator<string> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: Row[] = await db.manager.query(RECORDS, [campaignId, after]);
    const sums = await ledgerSums(db, campaignId, rows);
    const linking: Linking[] = [];
    for (const row of rows) {
      const own = sums.filter(({ holder }) => holder === row.id);
      try {
        for (const fault of faultsOf(row, own, system)) yield `The ${row.kind} ${row.id} ${fault}.`;
        if (upgradesSince(row.format, system))
          linking.push({ row, links: referencesOf(system, upgraded(system, row)) });
      } catch (error) {
        yield `The ${row.kind} ${row.id} cannot be read: ${errorMessage(error)}.`;
      }
    }
    yield* linkFaults(db, campaignId, linking);
    after = rows.length === PAGE ? rows.at(-1)?.id : undefined;
  }
}

async function* linkFaults({ manager }: Db, campaignId: string, linking: readonly Linking[]): AsyncGenerator<string> {
  const named = await manager.find(RecordRow, {
    select: { id: true, kind: true },
    where: { campaignId, id: Any(linking.flatMap(({ links }) => idsOf(links))) },
  });
  const kinds = new Map(named.map(({ id, kind }) => [id, kind]));
  for (const { row, links } of linking) {
    for (const { kind, id } of links) {
      // The check of the column `links` has reported one that is listed there and does not exist.
      const reported = !kinds.has(id) && row.links.includes(id);
      if (kinds.get(id) !== kind && !reported)
        yield `The ${row.kind} ${row.id} names the ${kind} ${id}, which does not exist.`;
    }
  }
}

/** Of a page of records. A long ledger is summed in parts, so one holder may have several. */
async function ledgerSums({ manager }: Db, campaignId: string, holders: readonly Row[]): Promise<LedgerSum[]> {
  const [first, last] = [holders[0]?.id ?? '', holders.at(-1)?.id ?? ''];
  const sums: LedgerSum[] = [];
  for (let after: unknown[] = [first, '', -(2 ** 31), 0]; ;) {
    const part = await manager.query<(LedgerSum & { end: number[] })[]>(SUMS, [campaignId, last, ...after]);
    const final = part.at(-1);
    if (!final) return sums;
    sums.push(...part);
    after = [final.holder, final.currency, ...final.end];
  }
}

function* faultsOf(row: Row, sums: readonly LedgerSum[], system: RuleSystem): Generator<string> {
  if (!upgradesSince(row.format, system)) {
    yield `is in format ${row.format}, which is newer than this server's`;
    return;
  }
  const record = upgraded(system, row);
  for (const [column, due] of Object.entries(columnsOf(record))) {
    if (!isDeepStrictEqual(Reflect.get(row, column), due)) yield `differs from its document in the column ${column}`;
  }
  for (const broken of brokenInvariants(system, record)) yield `breaks an invariant: ${broken}`;
  if (record.kind !== 'character') return;
  for (const currency of new Set([...Object.keys(record.balances), ...sums.map((each) => each.currency)])) {
    const held = record.balances[currency] ?? 0;
    const sum = sums.reduce((total, each) => total + (each.currency === currency ? each.sum : 0), 0);
    if (held !== sum) yield `holds ${held} of ${currency}, but its ledger sums to ${sum}`;
  }
}

import type { Posting } from '../rules/core/scene';
import type { LiveSeeds } from './command-load';
import type { Session } from './database';
import type { ReceiptRow } from './entities/accounts';
import type { EntryRow } from './entities/journal';
import { columnsOf, deadlineOf, type StoredRecord } from './stored-record';

export interface Written {
  entry: EntryRow;
  records: StoredRecord[];
  postings: Posting[];
  /** The counters of the seeds, if any server die was rolled. */
  seeds: Pick<LiveSeeds, 'number' | 'openRolls' | 'secretRolls'> | null;
  receipt: Pick<ReceiptRow, 'owner' | 'key' | 'hash' | 'result'> | null;
}

const WRITE = {
  name: 'write-command',
  text: `
    WITH changed AS (
      SELECT * FROM jsonb_to_recordset($11::jsonb) AS c (
        id text, kind text, version int, lineage int, created int, format int, document jsonb,
        search text, player text, archived boolean, removed boolean, links text[], "dueAt" float8)
    ), current AS (
      INSERT INTO records (campaign_id, id, kind, version, lineage, created, format, document, search, player, archived, removed, links, due_at)
      SELECT $1, id, kind, version, lineage, created, format, document, search, player, archived, removed, links, "dueAt" FROM changed
      ON CONFLICT (campaign_id, id) DO UPDATE SET
        version = excluded.version, lineage = excluded.lineage, format = excluded.format, document = excluded.document,
        search = excluded.search, player = excluded.player, archived = excluded.archived, removed = excluded.removed, links = excluded.links,
        -- A deadline that lapsed stays so until a rule sets another.
        due_at = CASE WHEN excluded.due_at IS NULL THEN NULL
          WHEN NOT records.removed AND records.document->'dueAt' = excluded.document->'dueAt' THEN records.due_at
          ELSE excluded.due_at END
    ), history AS (
      INSERT INTO revisions (campaign_id, record_id, version, sequence, lineage, format, document)
      SELECT $1, id, version, $2, lineage, format, document FROM changed
    ), posted AS (
      INSERT INTO ledger (campaign_id, holder, currency, sequence, position, amount, balance, reason, integration, source)
      SELECT $1, holder, currency, $2, position, amount, balance, reason, integration, source
      FROM jsonb_to_recordset($12::jsonb) AS p (holder text, currency text, position int, amount int, balance int, reason text, integration text, source text)
    ), rolled AS (
      UPDATE play_sessions SET open_rolls = $14, secret_rolls = $15 WHERE campaign_id = $1 AND number = $13
    ), receipt AS (
      INSERT INTO receipts (owner, key, hash, result, campaign_id, sequence)
      SELECT $16, $17, $18, $19::jsonb, $1, $2 WHERE $17::text IS NOT NULL
    ), counted AS (
      UPDATE campaigns SET sequence = $2 WHERE id = $1
    )
    INSERT INTO entries (campaign_id, sequence, at, command, author, format, events, rolls, permanent, undoes, redoes, via)
    VALUES ($1::text, $2::int, $3, $4, $5, $6, $7::jsonb -> 'events', $7::jsonb -> 'rolls', $8, $9, $10, $20)`,
};

/** Everything that a command leaves behind, in one statement: writes are bound by round trips. */
export async function writeCommand(
  session: Session,
  { entry, records, postings, seeds, receipt }: Written,
): Promise<void> {
  const positions = new Map<string, number>();
  const ledger = postings.map((posting) => {
    const position = (positions.get(posting.holder) ?? 0) + 1;
    positions.set(posting.holder, position);
    return { ...posting, position };
  });
  await session.prepared(WRITE, [
    entry.campaignId,
    entry.sequence,
    entry.at,
    entry.command,
    entry.author,
    entry.format,
    JSON.stringify({ events: entry.events, rolls: entry.rolls }),
    entry.permanent,
    entry.undoes,
    entry.redoes,
    JSON.stringify(records.map((record) => ({ ...record, ...columnsOf(record.document), dueAt: deadlineOf(record) }))),
    JSON.stringify(ledger),
    seeds?.number,
    seeds?.openRolls,
    seeds?.secretRolls,
    receipt?.owner,
    receipt?.key,
    receipt?.hash,
    JSON.stringify(receipt?.result ?? null),
    entry.via,
  ]);
}

import { DatabaseError } from 'pg';
import type { Posting } from '../../rules/scene';
import type { Db } from '../connection/database';
import { shared } from '../connection/shared-statement';
import { nextLink, outlineOf } from '../records/chains';
import { STAMP } from '../records/record-cache';
import { columnsOf, deadlineOf, type RevisedRecord } from '../records/stored-record';
import type { CurrentEntry } from '../records/upgraded';
import type { ReceiptRow } from '../tables/accounts';
import { PREMISE_COLUMNS, premiseColumnsOf, type Premises, PREMISES_HOLD } from './premises';
import type { LiveSeeds } from './seeds';

export interface Written {
  entry: CurrentEntry;
  records: RevisedRecord[];
  postings: Posting[];
  /** The counters of the seeds, if any server die was rolled. */
  seeds: Pick<LiveSeeds, 'number' | 'part' | 'openRolls' | 'secretRolls'> | null;
  receipt: Pick<ReceiptRow, 'owner' | 'key' | 'hash' | 'result'> | null;
  /** Absent under the campaign's lock. */
  premises?: Premises;
}

const timesOf = (row: string) =>
  `jsonb_build_array(${row}.document->'dueAt', ${row}.document->'deadline'->'at', ${row}.document->'resumeAt')`;

// A command is `due` if its campaign is not locked by another, stands at the entry before, and is as the command found it. Only those are written.
const WRITE = {
  name: 'write-commands',
  text: `
    WITH due AS (
      SELECT e.* FROM jsonb_to_recordset($1) AS e (
        "campaignId" text, sequence int, at timestamptz, "gameTime" float8, command text, author text, via text, format int, events jsonb,
        rolls jsonb, permanent boolean, undoes int[], redoes int[],
        number int, part int, "openRolls" int, "secretRolls" int, owner text, key text, hash text, result jsonb,
        ${PREMISE_COLUMNS}),
      LATERAL (
        SELECT FROM campaigns c WHERE c.id = e."campaignId" AND c.sequence = e.sequence - 1 AND ${PREMISES_HOLD}
        FOR NO KEY UPDATE SKIP LOCKED) locked
    ), changed AS (
      SELECT * FROM jsonb_to_recordset($2) AS c (
        campaign text, sequence int, id text, kind text, version int, lineage int, created int, format int, document jsonb,
        base int, room int, patch text, search text, player text, archived boolean, removed boolean, links text[], "dueAt" float8, "nextDue" float8, "endedAt" float8)
      WHERE campaign = ANY(ARRAY(SELECT "campaignId" FROM due))
    ), current AS (
      INSERT INTO records AS r (campaign_id, id, kind, version, lineage, created, format, document, base, room, search, player, archived, removed, links, due_at, next_due, ended_at)
      SELECT campaign, id, kind, version, lineage, created, format, document, base, room, search, player, archived, removed, links, "dueAt", "nextDue", "endedAt" FROM changed
      ON CONFLICT (campaign_id, id) DO UPDATE SET
        version = excluded.version, lineage = excluded.lineage, format = excluded.format, document = excluded.document,
        search = excluded.search, player = excluded.player, archived = excluded.archived, removed = excluded.removed,
        base = excluded.base, room = excluded.room, next_due = excluded.next_due, ended_at = excluded.ended_at,
        -- Those of a large fight lie outside the row, and are written again unless the row's own value is kept.
        links = CASE WHEN r.links = excluded.links THEN r.links ELSE excluded.links END,
        -- A deadline that lapsed stays so until a rule sets another.
        due_at = CASE WHEN excluded.due_at IS NULL THEN NULL
          WHEN NOT r.removed AND ${timesOf('r')} = ${timesOf('excluded')} THEN r.due_at
          ELSE excluded.due_at END
      RETURNING r.campaign_id AS campaign, r.id, ${STAMP} AS stamp
    ), history AS (
      INSERT INTO revisions (campaign_id, record_id, version, sequence, lineage, format, base, patch, document)
      SELECT campaign, id, version, sequence, lineage, format, base, patch::json, CASE WHEN base IS NULL THEN document END FROM changed
    ), posted AS (
      INSERT INTO ledger (campaign_id, holder, currency, sequence, position, amount, balance, reason, integration, source)
      SELECT * FROM jsonb_to_recordset($3) AS p (
        campaign text, holder text, currency text, sequence int, position int, amount int, balance int, reason text, integration text, source text)
      WHERE campaign = ANY(ARRAY(SELECT "campaignId" FROM due))
    ), rolled AS (
      UPDATE play_sessions s SET (open_roll_count, secret_roll_count) = (SELECT "openRolls", "secretRolls" FROM due WHERE "campaignId" = s.campaign_id)
      WHERE campaign_id = ANY(ARRAY(SELECT "campaignId" FROM due WHERE number IS NOT NULL))
        AND (number, part) = (SELECT number, part FROM due WHERE "campaignId" = s.campaign_id)
    ), receipt AS (
      INSERT INTO receipts (owner, key, hash, result, campaign_id, sequence)
      SELECT owner, key, hash, result, "campaignId", sequence FROM due WHERE key IS NOT NULL
    ), counted AS (
      UPDATE campaigns SET sequence = sequence + 1 WHERE id = ANY(ARRAY(SELECT "campaignId" FROM due))
    )
    INSERT INTO entries (campaign_id, sequence, at, game_time, command, author, via, format, events, rolls, permanent, undoes, redoes)
    SELECT "campaignId", sequence, at, "gameTime", command, author, via, format, events, rolls, permanent, undoes, redoes FROM due
    RETURNING campaign_id AS id, xmin::text AS mark, (SELECT json_object_agg(id, stamp) FROM current WHERE campaign = campaign_id) AS stamps`,
};

/** The JSON of one object with the fields of all, which is quicker to make than that object. */
const joinedJson = (...parts: (object | null | undefined)[]): string =>
  `{${parts.flatMap((part) => (part ? JSON.stringify(part).slice(1, -1) : [])).join()}}`;

/** The seeds themselves stay out of it, since Postgres may log a statement's parameters. */
const entryRow = ({ entry, seeds, receipt, premises }: Written) =>
  joinedJson(
    entry,
    seeds && { number: seeds.number, part: seeds.part, openRolls: seeds.openRolls, secretRolls: seeds.secretRolls },
    receipt,
    premises && premiseColumnsOf(premises),
  );

const recordRows = ({ entry: { campaignId: campaign, sequence }, records }: Written) =>
  records.map((revised) => {
    const { record, previous } = revised;
    const { version, lineage, created, format, document } = record;
    const link = nextLink(previous, version, document);
    const { base, room, patch, text } = link;
    const row = JSON.stringify({
      campaign,
      sequence,
      version,
      lineage,
      created,
      format,
      base,
      room,
      patch: patch && text,
      dueAt: deadlineOf(record),
      ...columnsOf(document),
    });
    const json = `${row.slice(0, -1)},"document":${patch ? JSON.stringify(outlineOf(document)) : text}}`;
    return { campaign, revised, link, json };
  });

function ledgerRows({ entry: { campaignId: campaign, sequence }, postings }: Written) {
  const positions = new Map<string, number>();
  return postings.map((posting) => {
    const position = (positions.get(posting.holder) ?? 0) + 1;
    positions.set(posting.holder, position);
    return { ...posting, campaign, sequence, position };
  });
}

/** Of one campaign that was written to. */
interface Marked {
  id: string;
  mark: string;
  /** Those of its records, by their ids. */
  stamps: Record<string, string> | null;
}

/** All that some commands leave behind, in one statement. Each is of another campaign, and is written whole or not at all. */
async function writeDue(
  db: Db,
  commands: readonly Written[],
  records: readonly { json: string }[],
): Promise<Map<string, Marked>> {
  const rows = await db.prepared<Marked>(WRITE, [
    `[${commands.map(entryRow).join()}]`,
    `[${records.map(({ json }) => json).join()}]`,
    JSON.stringify(commands.flatMap(ledgerRows)),
  ]);
  return new Map(rows.map((row) => [row.id, row]));
}

/** For a transaction that holds the campaign's lock. */
export async function writeCommand(db: Db, command: Written): Promise<void> {
  const written = await writeDue(db, [command], recordRows(command));
  if (written.size === 0) throw new Error(`The entry ${command.entry.sequence} is not the next of its campaign.`);
}

/** Outside a transaction, a reply means a commit, so the cache may keep what was written. */
async function commitDue(db: Db, commands: readonly Written[]): Promise<(string | undefined)[]> {
  const records = commands.flatMap(recordRows);
  const written = await writeDue(db, commands, records);
  for (const { campaign, revised, link } of records) {
    const stamp = written.get(campaign)?.stamps?.[revised.record.id];
    if (stamp) db.records.keepWritten(campaign, stamp, revised, link);
  }
  return commands.map(({ entry }) => written.get(entry.campaignId)?.mark);
}

/** SQLSTATE classes 22 (data), 23 (constraints), 54 (limits) and P0 (triggers), a deadlock and a lock timeout. */
const ROLLED_BACK = /^(2[23]...|40P01|54...|55P03|P0...)$/;

/** More would share little more, and would keep one core of Postgres busy while the others, and this process, wait. */
const MOST_COMMANDS = 16;

const writeTogether = shared<Written, string | undefined>(
  (db, commands) =>
    commitDue(db, commands).catch((error: unknown) => {
      // Postgres rolled the statement back, perhaps for one command's fault. After any other failure, it may have committed.
      if (error instanceof DatabaseError && ROLLED_BACK.test(error.code ?? '')) return commands.map(() => undefined);
      throw error;
    }),
  MOST_COMMANDS,
);

/**
 * For a command that was played without the lock. It commits together with those of other campaigns, unless its own is
 * locked or its premises no longer hold. Returns the campaign's new mark; without one, nothing of it was written.
 */
export async function writeIfNext(db: Db, command: Written, premises: Premises): Promise<string | undefined> {
  return (await writeTogether(db, [{ ...command, premises }]))[0];
}

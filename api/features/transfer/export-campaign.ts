import type { Caller } from '../../kernel/identity/caller';
import { notFound, requireId } from '../../kernel/identity/ids';
import { GAME_MASTERS, requirePermission } from '../../kernel/identity/permission';
import { Reader } from '../../kernel/reading/reader';
import { refuse } from '../../kernel/rules/refusal';
import { formatOf } from '../../kernel/rules/stored/upgrades';
import type { RuleSystem } from '../../kernel/rules/system';
import type { Database, Db } from '../../kernel/store/connection/database';
import { pagesOfEntries } from '../../kernel/store/queries/entries';
import { pagesOfRevisions } from '../../kernel/store/queries/revisions';
import { upgraded, upgradedEntry } from '../../kernel/store/records/upgraded';
import { CampaignRow, MemberRow, PlaySessionRow } from '../../kernel/store/tables/campaigns';
import { EntryRow, LedgerRow, REVERSES } from '../../kernel/store/tables/journal';
import { type Destination, FileWriter } from './file-writer';
import { type CampaignHead, type CampaignLists, FILE_VERSION, type PortablePlaySession } from './formats';
import { patching } from './patched-rows';
import { pagesOf, pagesOfRecords, unlessDeleted } from './rows';

interface Snapshot {
  file: FileWriter<CampaignHead, CampaignLists>;
  system: RuleSystem;
  /** The last entry. */
  through: number;
}

async function* mapped<From, To>(pages: AsyncIterable<From[]>, change: (row: From) => To | To[]): AsyncGenerator<To[]> {
  for await (const page of pages) yield page.flatMap(change);
}

/**
 * Writes a campaign as one entry left it. Only its seats and play sessions are read in a transaction. The rest is read
 * from history, which cannot change, so play goes on between its pages, on the embedded database's one connection too.
 */
export async function exportCampaign(database: Database, caller: Caller, id: string, to: Destination): Promise<void> {
  const campaignId = requireId('campaign', id, 'id').owner;
  const snapshot = await database.transaction((db) => writePresent(db, caller, campaignId, to), 'REPEATABLE READ');
  await unlessDeleted(database, campaignId, writeHistory(database, campaignId, snapshot), () =>
    notFound('campaign', 'id'),
  );
  await snapshot.file.end();
}

/** For each entry that was undone just after the entry `through`, the one that undid it. */
async function findUndoers({ manager }: Db, campaignId: string, through: number): Promise<Map<number, number>> {
  const reversals = await manager.query<Pick<EntryRow, 'sequence' | 'undoes' | 'redoes'>[]>(
    `SELECT sequence, undoes, redoes FROM entries WHERE campaign_id = $1 AND (${REVERSES}) AND sequence <= $2 ORDER BY sequence`,
    [campaignId, through],
  );
  const undoers = new Map<number, number>();
  for (const { sequence, undoes, redoes } of reversals) {
    for (const undone of undoes) undoers.set(undone, sequence);
    for (const redone of redoes) undoers.delete(redone);
  }
  return undoers;
}

async function writeHistory(database: Db, campaignId: string, { file, system, through }: Snapshot): Promise<void> {
  await file.list(
    'records',
    mapped(pagesOfRecords(database, campaignId, through), (row) => {
      const { id, version, lineage, created } = row;
      return { id, version, lineage, created, document: upgraded(system, row) };
    }),
  );
  const kept = patching();
  await file.list(
    'revisions',
    mapped(pagesOfRevisions(database, campaignId, through), (revision) => {
      const { id, version, lineage, sequence, origin } = revision;
      return { id, version, lineage, sequence, origin, ...kept(id, version, upgraded(system, revision)) };
    }),
  );
  const undoneBy = await findUndoers(database, campaignId, through);
  await file.list(
    'entries',
    mapped(pagesOfEntries(database, campaignId, through), (row) => {
      const { campaignId, format, gameTime, ...entry } = upgradedEntry(system, row);
      return {
        ...entry,
        ...(gameTime > 0 && { gameTime }),
        at: entry.at.toISOString(),
        undoneBy: undoneBy.get(entry.sequence) ?? null,
      };
    }),
  );
  await file.list(
    'ledger',
    mapped(
      pagesOf(database, LedgerRow, { campaignId, through, order: ['holder', 'currency', 'sequence', 'position'] }),
      ({ campaignId, ...row }) => row,
    ),
  );
}

async function writePresent(db: Db, caller: Caller, campaignId: string, to: Destination): Promise<Snapshot> {
  const { manager } = db;
  const { seat, system, sequence } = (await new Reader(db, caller).campaign(campaignId)) ?? notFound('campaign', 'id');
  requirePermission(seat.via ?? seat, GAME_MASTERS);
  // The file holds what not even a game master reads, such as sealed bids.
  if (seat.limits) refuse('FORBIDDEN', null, 'A limited token may not export a campaign.');
  const { createdAt } = await manager.findOneByOrFail(CampaignRow, { id: campaignId });
  const lastEntry = await manager.findOneByOrFail(EntryRow, { campaignId, sequence });
  const file = new FileWriter<CampaignHead, CampaignLists>(
    {
      type: 'bamf-campaign',
      version: FILE_VERSION,
      system: system.key,
      format: formatOf(system),
      createdAt: createdAt.toISOString(),
      sequence,
      exportedBy: seat.id,
    },
    to,
  );
  await file.list(
    'seats',
    mapped(pagesOf(db, MemberRow, { campaignId, order: ['id'] }), ({ id, name, role, scopes, active, joinedAt }) => ({
      id,
      name,
      role,
      scopes,
      active,
      joinedAt: joinedAt.toISOString(),
    })),
  );
  await file.list(
    'playSessions',
    mapped(pagesOf(db, PlaySessionRow, { campaignId, order: ['number', 'part'] }), (row) => closed(row, lastEntry.at)),
  );
  return { file, system, through: sequence };
}

/** The live session's seeds stay behind, so it ends with the journal. If nothing happened in it, it is left out. */
function closed(row: PlaySessionRow, end: Date): PortablePlaySession[] {
  const { number, part, name, openCommitment, secretCommitment, openRolls, secretRolls, openedAt, closedAt } = row;
  if (!closedAt && !openedAt && openRolls + secretRolls === 0) return [];
  return [
    {
      number,
      part,
      name,
      openSeed: closedAt && row.openSeed,
      secretSeed: closedAt && row.secretSeed,
      openCommitment,
      secretCommitment,
      openRolls,
      secretRolls,
      openedAt: openedAt?.toISOString() ?? null,
      closedAt: (closedAt ?? end).toISOString(),
    },
  ];
}

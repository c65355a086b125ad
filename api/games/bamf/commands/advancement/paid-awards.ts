import { PLAYER_THEN } from '../../../../features/attendance/paid';
import type { Db } from '../../../../kernel/store/connection/database';
import { LedgerRow } from '../../../../kernel/store/tables/journal';

// One spreadsheet can make the ledger's statistics wrong a thousandfold. So this has no join to get backwards, and is not
// prepared: Postgres hashes the list only if it plans with it in hand.
const SOURCED = `
  SELECT holder, source, sequence FROM ledger l
  WHERE campaign_id = $1 AND source = ANY($3) AND integration IS NOT DISTINCT FROM $2
    AND (SELECT undone_by FROM entries WHERE campaign_id = l.campaign_id AND sequence = l.sequence) IS NULL`;

/** The postings that stand under any of these source references of one integration's, or of people's. */
export const findSourced = (db: Db, campaignId: string, integration: string | null, sources: readonly string[]) =>
  db.manager.query<Pick<LedgerRow, 'holder' | 'source' | 'sequence'>[]>(SOURCED, [
    campaignId,
    integration,
    [...new Set(sources)],
  ]);

export type SheetPosting = Pick<LedgerRow, 'holder' | 'sequence' | 'position' | 'amount' | 'reason'> & {
  source: string;
};

/** For a sheet that names people, the holder of a posting is whoever played its character at the time. */
const holderOf = (byPerson: boolean) => (byPerson ? `coalesce(${PLAYER_THEN}, l.holder)` : 'l.holder');

export interface Payer {
  db: Db;
  campaignId: string;
  integration: string | null;
  byPerson: boolean;
}

const sheetPostings = (holder: string) => `
  SELECT ${holder} AS holder, source, sequence, position, amount, reason FROM ledger l
  WHERE campaign_id = $1 AND (${holder} = ANY($6) OR reason = ANY($7)) AND source IS NOT NULL AND integration IS NOT DISTINCT FROM $2
    AND CASE WHEN source ^@ $3 AND NOT source ^@ ANY($4) THEN false ELSE (
      SELECT undone_by IS NULL AND (command = 'awardPlusPointsFromCsv' OR ${holder} = ANY($5))
      FROM entries WHERE campaign_id = l.campaign_id AND sequence = l.sequence) END
  ORDER BY sequence, position`;

/**
 * The postings to `holders` or for one of the `reasons`, of one integration's or of people's, that stand and that a
 * spreadsheet paid; to the `sourced` holders, those with any source. Of the sources that begin with `generated`, only those
 * that begin with one of `wanted`.
 */
export const findSheetPostings = (
  { db, campaignId, integration, byPerson }: Payer,
  {
    generated,
    wanted,
    holders,
    sourced,
    reasons,
  }: { generated: string; wanted: string[]; holders: string[]; sourced: string[]; reasons: string[] },
) =>
  db.manager.query<SheetPosting[]>(sheetPostings(holderOf(byPerson)), [
    campaignId,
    integration,
    generated,
    wanted,
    [...new Set(sourced)],
    holders,
    [...new Set(reasons)],
  ]);

const sourcedCounts = (holder: string) => `
  SELECT sequence, count(*)::integer AS postings FROM ledger l
  WHERE campaign_id = $1 AND sequence = ANY($2) AND ${holder} = ANY($3) AND source IS NOT NULL GROUP BY sequence`;

/** How many postings with a source each of these entries has to any of the `holders`. */
export async function countSourced(
  { db, campaignId, byPerson }: Payer,
  sequences: readonly number[],
  holders: readonly string[],
): Promise<Map<number, number>> {
  const counts = await db.manager.query<{ sequence: number; postings: number }[]>(sourcedCounts(holderOf(byPerson)), [
    campaignId,
    [...new Set(sequences)],
    holders,
  ]);
  return new Map(counts.map(({ sequence, postings }) => [sequence, postings]));
}

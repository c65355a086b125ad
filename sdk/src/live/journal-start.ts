import type { Connection } from '../connection.ts';
import { NotFoundError } from '../errors.ts';

const JOURNAL_END = 'query($id:ID!){campaign(id:$id){sequence journal(last:1){nodes{sequence at}}}}';

interface JournalEnd {
  sequence: number;
  journal: { nodes: { sequence: number; at: string }[] };
}

/**
 * Ties a subscription that starts at the journal's end to the last entry that its caller can see. Otherwise a reconnection
 * before the first entry would skip what came meanwhile, or go on from a number that a restore has given to another entry.
 */
export async function journalStart(
  connection: Connection,
  { campaignId, afterSequence }: Record<string, unknown>,
  signal: AbortSignal,
): Promise<{ afterSequence?: number; afterAt?: string }> {
  if (afterSequence != null) return {};
  const { campaign } = await connection.request<{ campaign: JournalEnd | null }>(
    JOURNAL_END,
    { id: campaignId },
    { signal, maxRetries: 0 },
  );
  if (!campaign) throw new NotFoundError('There is no such campaign, or you may not see it.');
  const [last] = campaign.journal.nodes;
  return last ? { afterSequence: last.sequence, afterAt: last.at } : { afterSequence: campaign.sequence };
}

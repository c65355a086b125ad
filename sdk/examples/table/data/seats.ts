import type { BamfClient } from 'bamf-sdk';
import { NewsSubscriptionDocument, SeatQueryDocument } from '../generated/documents';
import { saveCommitments } from './commitments';
import type { ReadOptions } from './reading';
import type { Seat } from './seat';

async function readSeat(client: BamfClient, campaignId: string, options: ReadOptions): Promise<Seat | null> {
  const { campaign, viewer } = await client.request(SeatQueryDocument, { campaignId }, options);
  if (!campaign) return null;
  saveCommitments(campaign);
  return {
    client,
    campaign,
    campaignId,
    memberId: campaign.viewerMember.id,
    gameMaster: campaign.viewerRole === 'GAME_MASTER',
    awaited: viewer,
    news: campaign.sequence,
  };
}

/** The seat now, and again after each entry of the journal that it does not yet reflect. */
export async function* seatsAt(client: BamfClient, campaignId: string, options: ReadOptions) {
  let seat = await readSeat(client, campaignId, options);
  yield seat;
  if (!seat) return;
  let last: { sequence: number; at: string | null } = seat.campaign.journal.nodes.at(-1) ?? {
    sequence: seat.news,
    at: null,
  };
  const bookmark = () => ({ campaignId, afterSequence: last.sequence, afterAt: last.at });
  for await (const { journal } of client.subscribe(NewsSubscriptionDocument, bookmark, options)) {
    last = journal;
    if (!seat || journal.sequence > seat.news) yield (seat = await readSeat(client, campaignId, options));
  }
}

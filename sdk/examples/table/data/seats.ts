import type { BamfClient } from 'bamf-sdk';
import { SeatQueryDocument } from '../generated/documents';
import { readAwaited } from './awaited';
import { saveCommitments } from './commitments';
import { newsOf } from './feed';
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

/** The seat now, and again after each piece of news that it does not yet reflect. It is null while the viewer has none. */
export async function* seatsAt(client: BamfClient, campaignId: string, options: ReadOptions) {
  let seat = null as Seat | null;
  for await (const batch of newsOf(client, options)) {
    const read = seat?.news ?? 0;
    // An item without an entry may be about any campaign: something was hidden, or a seat was lost.
    const here = batch.some(({ campaign, entry }) => !entry || (campaign?.id === campaignId && entry.sequence > read));
    const elsewhere = batch.some(({ campaign }) => campaign?.id !== campaignId);
    if (here) yield (seat = await readSeat(client, campaignId, options));
    else if (seat && elsewhere) yield (seat = { ...seat, awaited: await readAwaited(client, options) });
  }
}

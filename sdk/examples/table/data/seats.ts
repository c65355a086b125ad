import type { BamfClient } from 'bamf-sdk';
import { saveCommitments } from './commitments';
import type { ReadOptions } from './reading';
import type { Seat } from './seat';

async function readSeat(client: BamfClient, campaignId: string, options: ReadOptions): Promise<Seat | null> {
  // First, so that all the rest is at least as new as its `sequence`.
  const campaign = await client.campaign({ id: campaignId }, options);
  if (!campaign) return null;
  const [member, characters, session] = await Promise.all([
    client.viewerMember({ campaignId }, options),
    client.characters({ campaignId }, options),
    client.livePlaySession({ campaignId }, options),
  ]);
  saveCommitments(campaignId, session);
  return {
    client,
    campaign,
    campaignId,
    memberId: member.id,
    gameMaster: campaign.viewerRole === 'GAME_MASTER',
    characters: characters.nodes,
    moreCharacters: characters.pageInfo.hasNextPage,
    news: campaign.sequence,
  };
}

/** The seat now, and again after each entry of the journal that it does not yet reflect. */
export async function* seatsAt(client: BamfClient, campaignId: string, options: ReadOptions) {
  let seat = await readSeat(client, campaignId, options);
  yield seat;
  if (!seat) return;
  const { news } = seat;
  const [last] = (await client.journal({ campaignId, last: 1 }, options)).nodes;
  if (last && last.sequence > news) yield (seat = await readSeat(client, campaignId, options));
  const start = { campaignId, afterSequence: last?.sequence ?? news, afterAt: last?.at ?? null };
  for await (const { sequence } of client.watchJournal(start, options))
    if (!seat || sequence > seat.news) yield (seat = await readSeat(client, campaignId, options));
}

import type { Action } from 'bamf-sdk';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';

/** Awards, wounds and gifts are actions of the campaign. They are read again only when `occasion` changes. */
export function useCampaignActions(occasion: string): readonly Action[] {
  const { client, campaignId, campaign } = useSeat();
  const { value } = useQuery(
    (options) => client.campaignActions({ id: campaignId }, options),
    [client, campaignId],
    [occasion, campaign.version, campaign.viewerRole, campaign.bamf?.auction?.lots.length].join(),
  );
  return value ?? [];
}

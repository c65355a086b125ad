import { every } from '../data/every';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';

/** All that are in use, read once. */
export function useEveryNote() {
  const { client, campaignId } = useSeat();
  return useQuery((options) => every(client.notes({ campaignId, first: 100 }, options)), [client, campaignId]);
}

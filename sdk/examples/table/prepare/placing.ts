import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { PlacementQueryDocument } from '../generated/documents';
import { group, int, type Shapes, text } from '../parts/shape';

const FEET = { needed: true, initial: 0 };
const PLACES = {
  POSITION: {
    position: group('Give a place', { x: int('x, in feet', FEET), y: int('y, in feet', FEET) }, { optional: true }),
  },
  ZONE: { zone: text('Zone') },
};

/** The fields that say where a group stands in this game. Undefined until that is known. */
export function usePlacing(): Shapes | undefined {
  const { client, campaignId } = useSeat();
  const { value } = useQuery(
    (options) => client.request(PlacementQueryDocument, { campaignId }, options),
    [client, campaignId],
  );
  const placedBy = value?.campaign?.placedBy;
  return value && (placedBy ? PLACES[placedBy] : {});
}

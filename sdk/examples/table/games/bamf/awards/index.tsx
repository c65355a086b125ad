import { AwardActions, playersOf } from '../../../campaign/awards/desk';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { BamfAwardsQueryDocument } from '../../../generated/documents';
import { Unread } from '../../../parts/refusal';
import { ToPeople } from './people';
import { Pending } from './pending';
import { Spreadsheet } from './spreadsheet';

const SHOWN_AS_PENDING = ['approve-award', 'decline-award'];

export function BamfAwards() {
  const { client, campaignId, news } = useSeat();
  const desk = useQuery(
    async (options) => (await client.request(BamfAwardsQueryDocument, { campaignId }, options)).campaign,
    [client, campaignId],
    news,
  );
  if (!desk.value?.bamf) return <Unread reading={desk} />;
  const { actions, bamf } = desk.value;
  return (
    <>
      {bamf.pendingAwards.length > 0 && <Pending awards={bamf.pendingAwards} />}
      <AwardActions
        actions={actions.filter(({ group, key }) => group === 'Rewards' && !SHOWN_AS_PENDING.includes(key))}
      />
      <ToPeople players={playersOf(desk.value)} />
      <Spreadsheet />
    </>
  );
}

import { amend, place } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { useStore } from '../data/store';
import { Choice } from '../parts/fields';

/** The people at the table from whom something can be kept. */
export function useAudience() {
  const { client, campaignId } = useSeat();
  const members = useQuery((options) => client.members({ campaignId }, options), [client, campaignId]);
  return members.value?.filter(({ role, user }) => user && role !== 'GAME_MASTER') ?? [];
}

/** The server does the filtering, so this is just what that person would be sent. */
export function ViewAs() {
  const audience = useAudience().map(({ id, name }) => [id, name] as const);
  const { as } = useStore(place);
  if (audience.length === 0) return null;
  return (
    <div className="view-as">
      <Choice
        label="See as"
        name="asMemberId"
        value={as}
        onChange={(id) => amend({ as: id, after: undefined })}
        options={[[undefined, 'Myself'], ...audience]}
      />
    </div>
  );
}

import { ActionList } from '../../actions/action-list';
import { useQuery } from '../../data/reading';
import { useSeat } from '../../data/seat';
import { type AwardsDesk, AwardsQueryDocument } from '../../generated/documents';
import { Card } from '../../parts/card';
import type { Options } from '../../parts/fields';

export function useDesk() {
  const { client, campaignId, news } = useSeat();
  return useQuery(
    async (options) => (await client.request(AwardsQueryDocument, { campaignId }, options)).campaign,
    [client, campaignId],
    news,
  );
}

export const AwardActions = ({ actions }: Pick<AwardsDesk, 'actions'>) => (
  <Card title="To characters">
    <ActionList actions={actions} />
  </Card>
);

/** The members who have a character to be paid to, by id. */
export const playersOf = ({ members }: AwardsDesk): Options<string> =>
  members.flatMap(({ id, name, activeCharacter }) =>
    activeCharacter ? [[id, `${name} (${activeCharacter.name})`] as const] : [],
  );

export const NO_PLAYERS = 'Nobody has a character to be paid to yet. A player with several chooses one under People.';

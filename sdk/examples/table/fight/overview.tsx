import type { Action, BamfClient, RequestOptions } from 'bamf-sdk';
import { ActionButton } from '../actions/action-button';
import type { Chosen } from '../actions/performing';
import { go, hrefOf } from '../data/address';
import { useQuery } from '../data/reading';
import { useSeat } from '../data/seat';
import { FightOpeningsQueryDocument, type PastFight, PastFightsQueryDocument } from '../generated/documents';
import { Card, Heading } from '../parts/card';
import { Unread } from '../parts/refusal';
import { resultOf } from './sides';

/** The ways to begin a fight, which have the same keys in every game. */
const OPENINGS = [
  { key: 'start-fight', name: 'Start a fight' },
  { key: 'bring-in', name: 'Start one from the bestiary', given: { fight: ['new'] } },
  { key: 'start-prepared', name: 'Start a prepared encounter' },
];

/** A game whose fights the bestiary cannot join does not ask which. */
const takes = ({ refusal, parameters }: Action, given: Chosen = {}) =>
  refusal !== null || Object.keys(given).every((key) => parameters.some((parameter) => parameter.key === key));

/** Newest first. */
async function readPast(
  client: BamfClient,
  campaignId: string,
  options: RequestOptions,
  after?: string | null,
): Promise<PastFight[]> {
  const { campaign } = await client.request(PastFightsQueryDocument, { campaignId, after }, options);
  if (!campaign) return [];
  const { nodes, pageInfo } = campaign.encounters;
  const later = pageInfo.hasNextPage ? await readPast(client, campaignId, options, pageInfo.endCursor) : [];
  return [...later, ...nodes.reverse()];
}

/** Every fight of the campaign, and the ways to start another. */
export function Overview() {
  const { client, campaign, campaignId, gameMaster, news } = useSeat();
  const starts = gameMaster && !campaign.archived;
  const running = campaign.encounters.nodes;
  const past = useQuery(
    (options) => readPast(client, campaignId, options),
    [client, campaignId],
    running.map(({ id }) => id).join(),
  );
  const openings = useQuery(
    async (options) => (starts ? client.request(FightOpeningsQueryDocument, { campaignId }, options) : null),
    [client, campaignId, starts],
    news,
  );
  const ways = OPENINGS.flatMap((way) => {
    const action = openings.value?.campaign?.actions.find(({ key }) => key === way.key);
    return action && takes(action, way.given) ? { ...way, action } : [];
  });
  const likeliest = ways.find(({ action }) => action.refusal === null);
  const placeOf = (encounter?: string) => ({ campaign: campaignId, view: 'fight', encounter });
  const row = ({ id, name }: { id: string; name: string }, result?: string) => (
    <li key={id}>
      <a href={hrefOf(placeOf(id))}>{name}</a> <small>{result}</small>
    </li>
  );
  return (
    <>
      <Heading title="Fights">
        {ways.map(({ key, name, given, action }) => (
          <ActionButton
            key={key}
            action={action}
            given={given}
            title={name}
            className={key === likeliest?.key ? 'primary' : ''}
            quiet
            onDone={({ encounter }) => go(placeOf(encounter?.id))}
          >
            {name}
          </ActionButton>
        ))}
      </Heading>
      {running.length > 0 ? (
        <Card title="On now">
          <ul className="rows fight-list">{running.map((fight) => row(fight))}</ul>
        </Card>
      ) : (
        <p className="empty">
          All is quiet.{' '}
          {starts
            ? 'Start a fight, and it appears for everyone.'
            : 'A fight appears here as soon as the game master starts one.'}
        </p>
      )}
      {past.error !== undefined && <Unread reading={past} />}
      {!!past.value?.length && (
        <Card title="Past fights">
          <ul className="rows fight-list">{past.value.map((fight) => row(fight, resultOf(fight)))}</ul>
        </Card>
      )}
    </>
  );
}

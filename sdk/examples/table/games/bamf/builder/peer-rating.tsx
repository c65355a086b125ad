import type { BamfScoreRating, BamfSheet, Character } from 'bamf-sdk';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { BamfViewerRatingsQueryDocument } from '../../../generated/documents';
import { Card } from '../../../parts/card';
import { Choice } from '../../../parts/fields';
import { Unread } from '../../../parts/refusal';
import { spoken } from '../../../wording';
import { scoresOf } from '../sheet/scores';
import { useAutosave } from './autosave';
import { RATINGS } from './score-words';
import { Saving } from './step';

type Ratings = Partial<Record<string, BamfScoreRating>>;

/** For the other members, while a draft waits for their opinion. */
export function PeerRating({ character, sheet: { draft } }: { character: Character; sheet: BamfSheet }) {
  const { campaign, memberId } = useSeat();
  const method = draft && (draft.scoreMethod ?? campaign.bamf?.settings.creation.scoreMethods.join());
  const mayRate =
    character.player?.id !== memberId &&
    campaign.viewerRole !== 'SPECTATOR' &&
    !campaign.archived &&
    !character.archived;
  return method === 'PEER_RATING' && mayRate && <Asked key={character.id} character={character} />;
}

function Asked({ character: { id, name, version } }: { character: Character }) {
  const { client } = useSeat();
  const reading = useQuery(
    (options) => client.request(BamfViewerRatingsQueryDocument, { id }, options),
    [client, id],
    version,
  );
  const given = reading.value?.character?.bamf?.viewerRatings;
  return (
    <Card title="Your rating">
      <p className="muted">
        The table decides the scores of {name}. Rate as many as you like: each score is the average of what is said, and
        nobody is shown your ratings.
      </p>
      {given ? (
        <Opinions characterId={id} saved={Object.fromEntries(given.map(({ ability, rating }) => [ability, rating]))} />
      ) : (
        <Unread reading={reading} />
      )}
    </Card>
  );
}

function Opinions({ characterId, saved }: { characterId: string; saved: Ratings }) {
  const { client, campaign, memberId } = useSeat();
  const ratings = useAutosave(`${characterId} rated by ${memberId}`, saved, (edits) =>
    client.rateBamfCharacter({
      characterId,
      ratings: Object.entries(edits).flatMap(([ability, rating]) => (rating ? { ability, rating } : [])),
    }),
  );
  return (
    <>
      <div className="grid">
        {scoresOf(campaign.bamf?.settings).map(({ key, name }) => {
          const rating = ratings.values[key];
          return (
            <Choice
              key={key}
              label={name}
              name={key}
              value={rating}
              onChange={(picked) => picked && ratings.pick({ [key]: picked })}
              options={(rating ? RATINGS : [undefined, ...RATINGS]).map((each) => [
                each,
                each ? spoken(each) : 'Not rated',
              ])}
            />
          );
        })}
      </div>
      <Saving {...ratings} />
    </>
  );
}

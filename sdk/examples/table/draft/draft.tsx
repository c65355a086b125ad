import type { BamfDraft, BamfSheet, Character, UpdateBamfDraftInput } from 'bamf-sdk';
import { useQuery } from '../data/reading';
import { controls, useSeat } from '../data/seat';
import { Action } from '../parts/action';
import { Card } from '../parts/card';
import { Refusal, Unread } from '../parts/refusal';
import { Pools } from '../sheet/pools';
import { counted } from '../wording';
import { Abilities, Equipment, Profession } from './choices';
import { PeerRating } from './peer-rating';
import { Profile } from './profile';
import { Scores } from './scores';
import { Skills } from './skills';
import type { Step } from './step';

/** Each change goes to the server at once, which says what is left to spend and what is wrong. */
export function Draft({ character, sheet, draft }: { character: Character; sheet: BamfSheet; draft: BamfDraft }) {
  const seat = useSeat();
  const { client, campaign, campaignId, gameMaster, memberId } = seat;
  const rules = useQuery(
    (options) => client.bamfRules({ campaignId }, options),
    [client, campaignId],
    campaign.version,
  );
  if (!rules.value || !campaign.bamf) return <Unread reading={rules} />;
  const characterId = character.id;
  const { settings } = campaign.bamf;
  const update = (changes: Omit<UpdateBamfDraftInput, 'characterId'>) =>
    client.updateBamfDraft({ characterId, ...changes });
  const step: Step = { characterId, sheet, draft, settings, rules: rules.value, update };
  const rating = draft.scoreMethod === 'PEER_RATING' &&
    character.player?.id !== memberId &&
    campaign.viewerRole !== 'SPECTATOR' && <PeerRating {...step} />;
  if (!controls(seat, character)) return rating;
  return (
    <>
      <Card title="So far">
        <Pools character={character} />
        <Refusal violations={draft.faults} />
        {draft.advice.map((advice) => (
          <p className="advice" key={advice}>
            {advice}
          </p>
        ))}
        <div className="buttons">
          {gameMaster && (
            <Action className="primary" act={() => client.approveBamfCharacter({ characterId })}>
              Approve
            </Action>
          )}
          <p className="muted">
            {draft.missingScores.length > 0 && `${counted(draft.missingScores.length, 'score')} to go. `}A draft joins
            play when the game master approves it.
          </p>
        </div>
      </Card>
      <Scores {...step} />
      {rating}
      <div className="columns">
        <Skills {...step} />
        {settings.creation.professions && <Profession {...step} />}
        {settings.specialAbilities && <Abilities {...step} />}
        <Equipment {...step} />
        <Profile {...step} />
      </div>
    </>
  );
}

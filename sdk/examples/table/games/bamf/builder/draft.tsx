import type { UpdateBamfDraftInput } from 'bamf-sdk';
import { useQuery } from '../../../data/reading';
import { controls, useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Unread } from '../../../parts/refusal';
import type { SheetProps } from '../../look';
import { Pools } from '../sheet/pools';
import { Abilities, Equipment, Profession } from './choices';
import { PeerRating } from './peer-rating';
import { Profile } from './profile';
import { Scores } from './scores';
import { Skills } from './skills';
import type { Step } from './step';

/** Each change goes to the server at once, which says what is left to spend and what is wrong. */
export function Draft({ character }: Pick<SheetProps, 'character'>) {
  const sheet = character.bamf;
  const draft = sheet?.draft;
  const seat = useSeat();
  const { client, campaign, campaignId, memberId } = seat;
  const rules = useQuery(
    (options) => client.bamfRules({ campaignId }, options),
    [client, campaignId],
    campaign.version,
  );
  if (!rules.value || !campaign.bamf || !sheet || !draft) return <Unread reading={rules} />;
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
        <Pools sheet={sheet} />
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

import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Values } from '../../../parts/figures';
import { Unread } from '../../../parts/refusal';
import type { SheetProps } from '../../look';
import { Offered } from '../../common/offers';
import { Auction } from '../auction';
import { Glossary } from '../sheet/glossary';
import { Pools } from '../sheet/pools';
import { Abilities } from './abilities';
import { Equipment } from './equipment';
import { PeerRating } from './peer-rating';
import { Profile } from './profile';
import { Scores } from './scores';
import { Skills } from './skills';
import type { Step } from './step';

/** Each change goes to the server as it is made, which says what is left to spend and what is wrong. */
export function Draft({ character, actions }: SheetProps) {
  const { client, campaign, campaignId } = useSeat();
  const rules = useQuery(
    (options) => client.bamfRules({ campaignId }, options),
    [client, campaignId],
    campaign.version,
  );
  const { id: characterId, bamf: sheet } = character;
  if (!rules.value || !campaign.bamf || !sheet?.draft) return <Unread reading={rules} />;
  const { settings } = campaign.bamf;
  const update: Step['update'] = (changes) => client.updateBamfDraft({ characterId, ...changes });
  const step: Step = { characterId, sheet, draft: sheet.draft, settings, rules: rules.value, update };
  return (
    <div className="sheet builder" key={characterId}>
      <p className="muted">
        Work down the page: scores first, since the rest builds on them. Everything saves as you go, and the game master
        approves the character at the end.
      </p>
      <Offered.Provider value={actions}>
        <Auction bidderId={characterId} />
      </Offered.Provider>
      <Scores {...step} />
      <PeerRating character={character} sheet={sheet} />
      <Skills {...step} />
      {settings.specialAbilities && <Abilities {...step} />}
      <Equipment {...step} />
      <Profile {...step} />
      <Card title="So far">
        {sheet.draft.missingScores.length > 0 && (
          <p className="muted">Hit points, TAL and speed follow from the ability scores.</p>
        )}
        <Pools sheet={sheet} />
        <Values
          look="figures"
          values={{ 'Combat speed': sheet.combatSpeed, Evasion: sheet.evasion, Soak: sheet.soak }}
        />
        <Glossary />
      </Card>
    </div>
  );
}

import type { BamfImprovementOdds, BamfSheet, JournalEntry } from 'bamf-sdk';
import { useState } from 'react';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { Outcome } from '../../../journal/entry';
import { Action } from '../../../parts/action';
import { Dialog } from '../../../parts/dialog';
import { TextField } from '../../../parts/fields';
import { Form } from '../../../parts/form';
import { Unread } from '../../../parts/refusal';
import { counted, dotted, percent } from '../../../wording';

interface Props {
  characterId: string;
  sheet: BamfSheet;
}

export const Spend = (props: Props) => (
  <Dialog title="Spend plus points" button="Spend">
    {() => <Purchases {...props} />}
  </Dialog>
);

function Purchases({ characterId, sheet }: Props) {
  const { client, news } = useSeat();
  const [entry, setEntry] = useState<JournalEntry | null>(null);
  const [skill, setSkill] = useState('');
  const odds = useQuery((options) => client.bamfImprovementOdds({ characterId }, options), [client, characterId], news);
  const { value: slot } = useQuery(
    (options) => client.plusPointQuote({ characterId, purchase: 'BUY_KNACK_SLOT' }, options),
    [client, characterId],
    news,
  );
  const show = (payload: { entry: JournalEntry }) => setEntry(payload.entry);

  function improve({ purchase, key }: BamfImprovementOdds) {
    if (purchase === 'IMPROVE_SKILL') return client.improveBamfSkill({ characterId, skill: key });
    if (purchase === 'IMPROVE_ABILITY_SCORE') return client.improveBamfAbilityScore({ characterId, ability: key });
    return client.improveSpecialAbility({ characterId, specialAbility: key });
  }
  return (
    <>
      <p className="muted">{counted(sheet.plusPoints, 'plus point')} to spend. The best buys come first.</p>
      <Outcome entry={entry} />
      {!odds.value && <Unread reading={odds} />}
      <ul className="rows">
        {odds.value?.map((each) => (
          <li key={`${each.purchase} ${each.key}`}>
            <span>
              {each.name} <b>{each.rating}</b>
              <br />
              <small>{dotted(`${percent(each.success)} to gain`, `+${each.gain.mean.toFixed(1)} expected`)}</small>
            </span>
            <Action
              className={each.affordable ? 'small' : 'small quiet'}
              label={`Improve ${each.name} for ${each.cost}`}
              act={() => improve(each).then(show)}
            >
              Improve for {each.cost}
            </Action>
          </li>
        ))}
        {slot?.total != null && (
          <li>
            <span>A knack slot, for a new skill</span>
            <Action
              className={slot.allowed ? 'small' : 'small quiet'}
              act={() => client.buyKnackSlot({ characterId }).then(show)}
            >
              Buy for {slot.total}
            </Action>
          </li>
        )}
      </ul>
      {sheet.training.knackSlots > 0 && (
        <Form inline submit="Use a knack slot" onSubmit={() => client.useKnackSlot({ characterId, skill }).then(show)}>
          <TextField label="New skill" name="skill" value={skill} onChange={setSkill} />
        </Form>
      )}
    </>
  );
}

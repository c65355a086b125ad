import type { BamfDifficulty, JournalEntry } from 'bamf-sdk';
import { type ReactNode, useState } from 'react';
import { useQuery } from '../../../data/reading';
import { useSeat } from '../../../data/seat';
import { violationsOf } from '../../../data/use-action';
import { Outcome } from '../../../journal/entry';
import { Dialog } from '../../../parts/dialog';
import { Choice } from '../../../parts/fields';
import { modifiersText, Values } from '../../../parts/figures';
import { Form } from '../../../parts/form';
import { percent, spoken } from '../../../wording';

const DIFFICULTIES: BamfDifficulty[] = [
  'EXTREMELY_EASY',
  'VERY_EASY',
  'EASY',
  'AVERAGE',
  'SLIGHTLY_CHALLENGING',
  'DIFFICULT',
  'VERY_DIFFICULT',
  'EXTREMELY_DIFFICULT',
  'NIGH_IMPOSSIBLE',
];

type Subject = { skill: string; ability?: undefined } | { ability: string; skill?: undefined };

interface Props {
  /** Null for a reader who may not roll it. */
  characterId: string | null;
  name: string;
  of: Subject;
  className: string;
  children: ReactNode;
}

/** A skill or a score on the sheet, which opens its check. */
export function Rating({ characterId, name, of, className, children }: Props) {
  if (characterId === null) return <div className={className}>{children}</div>;
  return (
    <Dialog title={`${name} check`} className={className} button={children}>
      {() => <Check characterId={characterId} of={of} />}
    </Dialog>
  );
}

function Check({ characterId, of }: { characterId: string; of: Subject }) {
  const { client, news } = useSeat();
  const [difficulty, setDifficulty] = useState<BamfDifficulty>('AVERAGE');
  const [entry, setEntry] = useState<JournalEntry | null>(null);
  const { skill, ability } = of;
  const { value: odds, error } = useQuery(
    (options) => client.bamfCheckOdds({ characterId, skill, ability, difficulty }, options),
    [client, characterId, skill, ability, difficulty],
    news,
  );
  async function roll() {
    const payload = await (of.skill === undefined
      ? client.checkBamfAbilityScore({ characterId, ability: of.ability, difficulty })
      : client.checkBamfSkill({ characterId, skill: of.skill, difficulty }));
    setEntry(payload.entry);
  }
  return (
    <>
      <Form submit="Roll" onSubmit={roll} foreseen={violationsOf(error)}>
        <Choice
          label="Difficulty"
          name="difficulty"
          value={difficulty}
          onChange={setDifficulty}
          options={DIFFICULTIES.map((each) => [each, spoken(each)])}
        />
        {odds && <Values look="figures" values={{ Chance: percent(odds.success), Target: odds.target ?? 'No roll' }} />}
        {odds && (
          <Values
            look="facts"
            values={{
              'On the roll': modifiersText(odds.modifiers),
              'In the target': modifiersText(odds.targetModifiers),
            }}
          />
        )}
      </Form>
      <Outcome entry={entry} />
    </>
  );
}

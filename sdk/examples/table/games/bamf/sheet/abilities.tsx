import type { BamfSheet, JournalEntry, SpecialAbility } from 'bamf-sdk';
import { useState } from 'react';
import { useEveryCharacter } from '../../../data/every-character';
import { useSeat } from '../../../data/seat';
import { Outcome } from '../../../journal/entry';
import { Action } from '../../../parts/action';
import { Card } from '../../../parts/card';
import { Dialog } from '../../../parts/dialog';
import { modifiersText } from '../../../parts/figures';
import { dotted, lasting, spoken } from '../../../wording';
import { Activation } from './activation';

interface Props {
  /** Null for a reader who may only look. */
  characterId: string | null;
  sheet: BamfSheet;
}

export function SpecialAbilities({ characterId, sheet }: Props) {
  if (sheet.specialAbilities.length === 0) return null;
  return (
    <Card title="Special abilities">
      {sheet.specialAbilities.map((ability) => (
        <div className="ability" key={ability.key}>
          <header>
            <h3>
              {ability.name} <span className="muted">{ability.rating}</span>
            </h3>
            {characterId && ability.type !== 'LATENT' && (
              <Dialog
                title={`Activate ${ability.name}`}
                label={`Activate ${ability.name}`}
                button="Activate"
                className="small"
              >
                {() => <Activate characterId={characterId} ability={ability} />}
              </Dialog>
            )}
          </header>
          <p>{ability.description}</p>
          <p className="muted">{termsOf(ability)}</p>
        </div>
      ))}
    </Card>
  );
}

const termsOf = ({
  type,
  hidden,
  activationCost,
  upkeepCost,
  range,
  durationSeconds,
  sizes,
  sideEffect,
  spells,
  choices,
}: SpecialAbility) =>
  dotted(
    spoken(type),
    hidden && 'hidden',
    activationCost !== null && `${activationCost} TAL`,
    upkeepCost !== null && `upkeep ${upkeepCost}`,
    range && `range ${range}`,
    durationSeconds !== null && lasting(durationSeconds),
    ...sizes.map(({ name, amount, unit }) => `${name} ${amount} ${unit}`),
    ...choices,
    ...spells.map(({ name }) => `spell “${name}”`),
    sideEffect && `${spoken(sideEffect.level)} side effect: ${sideEffect.description}`,
  );

function Activate({ characterId, ability }: { characterId: string; ability: SpecialAbility }) {
  const { client } = useSeat();
  const characters = useEveryCharacter();
  const [entry, setEntry] = useState<JournalEntry | null>(null);
  return (
    <>
      <Activation
        characterId={characterId}
        ability={ability}
        targets={characters.filter(({ bamf }) => !bamf?.draft)}
        send={async (wish) => setEntry((await client.activateSpecialAbility({ characterId, ...wish })).entry)}
      />
      <Outcome entry={entry} />
    </>
  );
}

export function Effects({ characterId, sheet: { effects, activating } }: Props) {
  const { client } = useSeat();
  if (effects.length === 0 && !activating) return null;
  return (
    <Card title="In effect">
      <ul className="rows">
        {activating && <li>{`${activating.name}, in ${lasting(activating.secondsLeft)}`}</li>}
        {effects.map(({ id, name, detail, secondsLeft, upkeepCost, numbers }) => (
          <li key={id}>
            <span>
              {name}{' '}
              <small>
                {dotted(
                  detail,
                  modifiersText(numbers),
                  secondsLeft !== null && `${lasting(secondsLeft)} left`,
                  upkeepCost !== null && `upkeep ${upkeepCost}`,
                )}
              </small>
            </span>
            {characterId && (
              <Action
                className="small"
                label={`End ${name}`}
                act={() => client.endBamfEffect({ characterId, effectId: id })}
              >
                End
              </Action>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

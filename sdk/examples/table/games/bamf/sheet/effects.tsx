// What is happening to the character now.
import type { BamfEffect } from 'bamf-sdk';
import { Card } from '../../../parts/card';
import { modifiersText } from '../../../parts/figures';
import { dotted, lasting, spoken } from '../../../wording';
import { Deed } from '../../common/offers';
import type { Part } from './part';

function timeOf({ secondsLeft, upkeepCost }: BamfEffect): string {
  if (secondsLeft === null) return 'until ended';
  const left = lasting(secondsLeft);
  return upkeepCost === null ? `${left} left` : `kept up: ${upkeepCost} TAL more in ${left}`;
}

export function Effects({ sheet: { effects, activating } }: Part) {
  if (effects.length === 0 && !activating) return null;
  return (
    <Card title="In effect">
      <ul className="rows">
        {activating && (
          <li>
            <span>
              {activating.name} <small>takes effect in {lasting(activating.secondsLeft)}</small>
            </span>
            <Deed does="interrupt-ability">Break off</Deed>
          </li>
        )}
        {effects.map((effect) => (
          <li key={effect.id}>
            <span>
              {effect.name}{' '}
              <small>
                {dotted(effect.detail, ...effect.statuses.map(spoken), modifiersText(effect.numbers), timeOf(effect))}
              </small>
            </span>
            <Deed does="end-effect" given={{ effect: effect.id }} title={`End ${effect.name}`}>
              End
            </Deed>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Questions({ sheet: { questions } }: Part) {
  if (questions.length === 0) return null;
  return (
    <Card title="For the game master to answer">
      <ul className="rows">
        {questions.map(({ id, name, text, detail, figures, waits }) => (
          <li key={id}>
            <span>
              <b>{name}.</b> {text}
              <br />
              <small>
                {dotted(
                  detail,
                  ...figures.map((figure) => `${figure.name} ${figure.amount} ${figure.unit}`),
                  waits && 'the ability waits for the answer',
                )}
              </small>
            </span>
            <Deed does="answer-question" given={{ question: id }} title={`Answer ${name}`}>
              Answer
            </Deed>
          </li>
        ))}
      </ul>
    </Card>
  );
}

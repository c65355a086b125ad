import { useState } from 'react';
import { useSeat } from '../../../data/seat';
import { Action } from '../../../parts/action';
import { Card } from '../../../parts/card';
import { Choice } from '../../../parts/fields';
import { Values } from '../../../parts/figures';
import { Form } from '../../../parts/form';
import { counted, spoken } from '../../../wording';
import { Left, type Step } from './step';

export function Scores(step: Step) {
  const { characterId, draft, settings, update } = step;
  const { client } = useSeat();
  const { scoreMethod, arrayLeft, scoreChoices, missingScores, raters } = draft;
  const abilities = settings.abilitySets.flatMap((set) => set.abilities);
  const saved = (ability: string) => draft.startingScores.find(({ key }) => key === ability)?.score ?? null;
  const [edits, setEdits] = useState<Record<string, number | null>>({});
  const abilityScores = abilities.flatMap(({ key }) => {
    const score = edits[key] ?? saved(key);
    return score === null ? [] : { ability: key, score };
  });
  return (
    <Card
      title="Ability scores"
      aside={!!arrayLeft?.length && <Left>{`Left in the array: ${arrayLeft.join(', ')}`}</Left>}
    >
      <div className="buttons" role="group" aria-label="Method">
        {settings.creation.scoreMethods.map((method) => (
          <Action
            key={method}
            className={method === scoreMethod ? 'small chosen' : 'small'}
            act={() => update({ scoreMethod: method }).then(() => setEdits({}))}
          >
            {spoken(method)}
          </Action>
        ))}
      </div>
      {scoreChoices.length > 0 ? (
        <Form submit="Save scores" onSubmit={() => update({ abilityScores })}>
          <div className="grid">
            {abilities.map(({ key, name }) => {
              const index = abilityScores.findIndex(({ ability }) => ability === key);
              const score = abilityScores[index]?.score ?? null;
              const choices = [...new Set([...(saved(key) === null ? [null] : []), ...scoreChoices, score])];
              return (
                <Choice
                  key={key}
                  label={name}
                  name={`abilityScores.${index}`}
                  value={score}
                  onChange={(chosen) => setEdits({ ...edits, [key]: chosen })}
                  options={choices.map((each) => [each, String(each ?? '–')])}
                />
              );
            })}
          </div>
        </Form>
      ) : (
        <Values look="figures" values={Object.fromEntries(abilities.map(({ key, name }) => [name, saved(key)]))} />
      )}
      {scoreMethod === 'ROLLING' && missingScores.length > 0 && (
        <Action className="primary" act={() => client.rollBamfScores({ characterId })}>
          Roll the scores, for keeps
        </Action>
      )}
      {scoreMethod === 'PEER_RATING' && (
        <p className="muted">The others rate it on this page: {counted(raters, 'member')} so far.</p>
      )}
    </Card>
  );
}

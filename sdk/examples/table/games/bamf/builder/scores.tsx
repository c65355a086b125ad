import type { BamfScoreMethod } from 'bamf-sdk';
import { useSeat } from '../../../data/seat';
import { Card } from '../../../parts/card';
import { Choice } from '../../../parts/fields';
import { counted } from '../../../wording';
import { useAutosave } from './autosave';
import { type Method, Methods } from './methods';
import { SCORE_MEANINGS, SCORE_METHODS } from './score-words';
import { Left, Saving, type Step } from './step';

const isByHand = (method: BamfScoreMethod | null) => method !== 'PEER_RATING' && method !== 'ROLLING';

export function Scores({ characterId, draft, settings, update }: Step) {
  const { client, gameMaster } = useSeat();
  const { scoreMethods: allowed, scoreArray } = settings.creation;
  const { scoreMethod, arrayLeft, scoreChoices, startingScores, missingScores, raters } = draft;
  const saved = Object.fromEntries(startingScores.map(({ key, score }) => [key, score]));
  // With faults allowed, two numbers of the array can change places one at a time.
  const scores = useAutosave<Partial<Record<string, number>>>(`${characterId} scores`, saved, (edits) =>
    update({ abilityScores: Object.entries(edits).map(([ability, score]) => ({ ability, score })), allowFaults: true }),
  );
  const given = Object.keys(scores.values).length;
  const rolled = scoreMethod === 'ROLLING' && given > 0;

  function methodOf(method: BamfScoreMethod): Method {
    const clears = given > 0 && !(isByHand(method) && isByHand(scoreMethod));
    const lost = clears ? `The ${counted(given, 'score')} that you have so far will be lost. ` : '';
    return {
      ...SCORE_METHODS[method],
      chosen: method === scoreMethod && (method !== 'ROLLING' || missingScores.length === 0),
      warning:
        method === 'ROLLING' ? `${lost}What you roll stands: it cannot be changed or rolled again.` : clears && lost,
      async take() {
        if (clears) scores.forget();
        await scores.save();
        if (method === 'ROLLING') await client.rollBamfScores({ characterId });
        else await update({ scoreMethod: method, allowFaults: true });
      },
    };
  }
  const open = allowed.filter(
    (method) =>
      (method !== 'ARRAY' || scoreArray) &&
      (!rolled || gameMaster || method === 'ROLLING' || !allowed.includes('ROLLING')),
  );
  const picks = scoreChoices.length > 0;
  return (
    <Card
      title="Ability scores"
      aside={<Left>{missingScores.length > 0 ? `${missingScores.length} to go` : 'All set'}</Left>}
    >
      <p className="muted">
        Scores are natural gifts: 30 is poor, 50 ordinary and 70 exceptional. To test one, you roll that number or less
        on a d100, and half of it is your chance with a skill that you never learned.
      </p>
      <Methods label="How to get scores" methods={open.map(methodOf)} />
      {scoreMethod === 'PEER_RATING' && (
        <p className="advice">Ask the others to open this character and rate it: {counted(raters, 'member')} so far.</p>
      )}
      {scoreMethod === 'ARRAY' && arrayLeft && (
        <p className="advice" role="status">
          Left to deal: {arrayLeft.join(', ') || 'nothing'}
        </p>
      )}
      {settings.abilitySets.map(({ key, name, abilities }) => (
        <fieldset className="score-set" key={key}>
          <legend>{name}</legend>
          {abilities.map(({ key: ability, name: label }) => {
            const score = scores.values[ability];
            return (
              <div key={ability}>
                {picks ? (
                  <Choice
                    label={label}
                    name={ability}
                    value={score}
                    onChange={(picked) => picked !== undefined && scores.pick({ [ability]: picked })}
                    options={(score && scoreChoices.includes(score) ? scoreChoices : [score, ...scoreChoices]).map(
                      (each) => [each, String(each ?? '–')],
                    )}
                  />
                ) : (
                  <p>
                    {label} <b>{score ?? '–'}</b>
                  </p>
                )}
                <small>{SCORE_MEANINGS[ability]}</small>
              </div>
            );
          })}
        </fieldset>
      ))}
      {draft.faults
        .filter(({ field }) => field === 'abilityScores')
        .map(({ message }) => (
          <p className="advice" key={message}>
            {message}
          </p>
        ))}
      {picks && <Saving {...scores} />}
    </Card>
  );
}

// The numbers that can be rolled.
import { Card } from '../../../parts/card';
import { counted } from '../../../wording';
import { Deed, Tap, useOffered } from '../../common/offers';
import type { Part } from './part';
import { useScoreName } from './scores';

export function Scores({ sheet }: Part) {
  const nameOf = useScoreName();
  const offered = useOffered();
  if (sheet.abilityScores.length === 0) return null;
  const rolls = offered({ does: 'check-score' });
  return (
    <Card title="Ability scores" aside={rolls && <span className="hint">Choose a score or a skill to roll it</span>}>
      <div className="scores">
        {sheet.abilityScores.map(({ key, score, ownScore, baseSkill, contestRoll, aptitudeRolls }) => (
          <Tap
            key={key}
            className="score"
            does="check-score"
            given={{ ability: key }}
            title={`Roll ${nameOf(key)} ${score}`}
          >
            <span>{nameOf(key)}</span> <b>{score}</b> {score !== ownScore && <small>usually {ownScore}</small>}
            <small>
              <i>base {baseSkill}</i> <i>contest {contestRoll}</i> <i>aptitude {aptitudeRolls}</i>
            </small>
          </Tap>
        ))}
      </div>
    </Card>
  );
}

export function Skills({ sheet: { skills, training } }: Part) {
  const nameOf = useScoreName();
  return (
    <Card title="Skills" aside={<Deed does="check-skill">Try another</Deed>}>
      {skills.length === 0 && <p className="muted">None learned. Any skill can be tried untrained.</p>}
      <div>
        {skills.map(({ key, name, rating, ability }) => (
          <Tap key={key} className="skill" does="check-skill" given={{ skill: key }} title={`Roll ${name} ${rating}`}>
            <span>{name}</span> <small>{nameOf(ability)}</small> <b>{rating}</b>
          </Tap>
        ))}
      </div>
      {training.knackSlots > 0 && (
        <header>
          <span className="muted">{counted(training.knackSlots, 'knack slot')}, for a new skill</span>
          <Deed does="use-knack-slot">Use a knack</Deed>
        </header>
      )}
    </Card>
  );
}
